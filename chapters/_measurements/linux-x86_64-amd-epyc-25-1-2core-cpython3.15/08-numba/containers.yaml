format: 2
source:
  code: b6242b4b9dba
  options: 5b932fe5ec60
  setup: a14dd916d73b
files:
  .numba_config.yaml: absent
measured: 2027-01-08
duration: 10
with:
  llvmlite: 0.50.0
  method: '5'
  numba: 0.68.1
  numpy: 2.5.5
  python: 3.15.1
environment:
  interpreter python3.15: 68926be4d070
  other files: 927dd2ca68eb
  package llvmlite: f497b2c5dec4
  package numba: 46180bb70c27
  package numpy: de1a8528d2c2
  system files: 3171cc3f2375
  toolchain python: 14c8fc5f9695
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
baseline: 64909
times:
  container="list": 13.25 ms ±2.9% (13.27 14.18 13.30 13.12 13.32 13.07); frequency 3.200 GHz (3.239 3.077 3.089 3.210 3.167 3.239); cpu-bound; rejected 0/6 batches, 0/6 processes
  container="typed list": 185.6 µs ±5.3% (191.2 185.9 183.1 187.4 186.1 179.2); frequency 3.168 GHz (3.240 3.165 3.085 3.195 3.198 3.180); cpu-bound; rejected 2/76 batches, 0/6 processes
  container="array": 55.39 µs ±2.1% (54.64 54.48 56.82 55.52 55.81 56.48 54.44); frequency 3.192 GHz (3.240 3.234 3.103 3.189 3.176 3.141 3.209); cpu-bound; rejected 6/101 batches, 0/7 processes
first:
  container="list": 270.8 ms ±30.1% (273.4 268.3); frequency 3.128 GHz (3.089 3.167); cpu-bound
  container="typed list": 232.3 ms ±30.1% (228.4 236.3); frequency 3.180 GHz (3.165 3.195); cpu-bound
  container="array": 244.1 ms ±41.6% (214.0 225.7 292.5); frequency 3.196 GHz (3.240 3.141 3.207); cpu-bound
