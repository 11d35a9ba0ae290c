format: 2
source:
  code: b6242b4b9dba
  options: 5b932fe5ec60
  setup: a14dd916d73b
files:
  .numba_config.yaml: absent
measured: 2027-01-08
duration: 13
with:
  llvmlite: 0.50.0
  method: '5'
  numba: 0.68.1
  numpy: 2.4.6
  python: 3.11.7
environment:
  interpreter python3.11: 4200cc06121d
  package llvmlite: f497b2c5dec4
  package numba: c17e1f973028
  package numpy: f9d78a7573fe
  system files: 7702d80fef12
  toolchain python: 8adb9a9a7504
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
baseline: 64909
times:
  container="list": 17.99 ms ±2.3% (17.88 18.99 18.35 18.03 17.70 17.52); frequency 3.201 GHz (3.239 3.080 3.138 3.190 3.238 3.239); cpu-bound; rejected 0/6 batches, 0/6 processes
  container="typed list": 176.3 µs ±2.4% (172.4 183.8 175.2 173.2 173.0 197.5); frequency 3.184 GHz (3.239 3.079 3.191 3.235 3.238 3.238); cpu-bound; rejected 1/75 batches, 0/6 processes
  container="array": 54.66 µs ±2.1% (54.35 56.99 55.07 54.95 54.26 54.23); frequency 3.213 GHz (3.214 3.087 3.181 3.203 3.240 3.239); cpu-bound; rejected 2/82 batches, 0/6 processes
first:
  container="list": 360.8 ms ±30.1% (394.3 327.2); frequency 3.130 GHz (3.080 3.190); cpu-bound
  container="typed list": 342.8 ms ±30.1% (377.5 308.1); frequency 3.239 GHz (3.239 3.238); cpu-bound
  container="array": 267.7 ms ±30.1% (282.0 253.4); frequency 3.208 GHz (3.181 3.239); cpu-bound
