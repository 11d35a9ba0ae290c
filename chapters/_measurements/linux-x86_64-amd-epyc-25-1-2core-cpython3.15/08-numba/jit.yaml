format: 2
source:
  code: 6b08057b48ad
  options: e9f75bfe2081
  setup: a14dd916d73b
files:
  .numba_config.yaml: absent
measured: 2027-01-08
duration: 11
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
  default: 1.094 ms ±2.2% (1.099 1.092 1.088 1.102 1.092 1.091); frequency 3.240 GHz (3.240 3.238 3.239 3.239 3.240 3.240); cpu-bound; rejected 2/48 batches, 0/6 processes
  fast: 277.3 µs ±2.9% (275.0 279.0 274.7 283.2 275.0 280.2); frequency 3.238 GHz (3.239 3.239 3.238 3.239 3.238 3.238); cpu-bound; rejected 0/68 batches, 0/6 processes
  checked: 277.7 µs ±2.1% (278.2 277.2 277.6 277.6 276.4 280.8); frequency 3.238 GHz (3.239 3.240 3.238 3.237 3.241 3.239); cpu-bound; rejected 1/71 batches, 0/6 processes
first:
  default: 218.3 ms ±7.1% (233.0 228.2 214.2 206.9 217.9 213.0); frequency 3.239 GHz (3.240 3.238 3.239 3.239 3.240 3.240); cpu-bound
  fast: 220.8 ms ±7.3% (225.9 230.6 205.5 227.0 219.0 211.5); frequency 3.239 GHz (3.239 3.239 3.238 3.239 3.238 3.238); cpu-bound
  checked: 224.8 ms ±4.1% (221.5 232.2 217.3 229.3 226.6 221.7); frequency 3.239 GHz (3.238 3.240 3.238 3.237 3.241 3.239); cpu-bound
