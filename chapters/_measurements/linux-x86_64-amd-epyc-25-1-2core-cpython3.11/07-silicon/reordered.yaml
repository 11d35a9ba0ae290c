format: 2
source:
  code: dfa2a7d3f440
  options: 5319dae8df6e
  setup: cfbc272fde81
measured: 2027-01-08
duration: 1
with:
  cc: gcc 12.2.0
  method: '5'
environment:
  build files: ad79dd726c9a
  system files: a1d06c99eaf7
  toolchain cc: 12e8235ade5c
baseline: 64909
times:
  call: 47.50 µs ±2.2% (47.09 47.89 47.37 47.46 47.53 48.13 47.61 47.16); frequency 3.239 GHz (3.239 3.240 3.238 3.239 3.238 3.238 3.238 3.239); cpu-bound; rejected 0/136 batches, 0/8 processes
first:
  call: 53.96 µs ±10.8% (55.79 60.49 49.60 63.31 48.40 49.71 56.10 52.05); frequency 3.239 GHz (3.239 3.240 3.238 3.239 3.238 3.238 3.238 3.239); cpu-bound
