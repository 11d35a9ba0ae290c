format: 2
source:
  code: 6b08057b48ad
  options: e9f75bfe2081
  setup: a14dd916d73b
files:
  .numba_config.yaml: absent
measured: 2027-01-08
duration: 16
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
  default: 1.099 ms ±2.2% (1.097 1.101 1.090 1.109 1.103 1.094); frequency 3.238 GHz (3.238 3.237 3.237 3.230 3.237 3.239); cpu-bound; rejected 0/43 batches, 0/6 processes
  fast: 278.3 µs ±2.2% (276.8 278.3 279.3 278.7 281.2 273.5); frequency 3.239 GHz (3.240 3.239 3.239 3.239 3.238 3.238); cpu-bound; rejected 0/68 batches, 0/6 processes
  checked: 281.9 µs ±2.3% (291.0 282.6 277.6 280.6 281.8 282.6); frequency 3.229 GHz (3.229 3.201 3.238 3.239 3.238 3.239); cpu-bound; rejected 1/68 batches, 0/6 processes
first:
  default: 337.3 ms ±6.9% (373.8 343.6 322.8 345.1 337.7 318.9); frequency 3.235 GHz (3.238 3.237 3.237 3.230 3.237 3.239); cpu-bound
  fast: 343.9 ms ±8.6% (380.7 345.1 356.9 347.0 326.5 315.7); frequency 3.239 GHz (3.240 3.239 3.239 3.239 3.238 3.238); cpu-bound
  checked: 340.1 ms ±15.1% (439.5 365.1 337.2 346.9 311.1 310.2); frequency 3.228 GHz (3.225 3.201 3.238 3.239 3.238 3.239); cpu-bound
