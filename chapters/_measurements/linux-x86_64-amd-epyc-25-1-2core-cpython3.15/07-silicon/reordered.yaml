format: 2
source:
  code: dfa2a7d3f440
  options: 5319dae8df6e
  setup: cfbc272fde81
measured: 2027-01-08
duration: 1
with:
  cc: gcc 16.2.0
  method: '5'
environment:
  build files: 8a7ad1cad11e
  system files: defa31355fc5
  toolchain cc: ceea530f165d
baseline: 64909
times:
  call: 47.26 µs ±2.1% (47.04 47.05 47.12 47.47 47.18 47.31 47.40 47.53); frequency 3.239 GHz (3.239 3.238 3.239 3.240 3.240 3.239 3.239 3.240); cpu-bound; rejected 0/136 batches, 0/8 processes
first:
  call: 48.85 µs ±10.0% (46.62 55.47 46.67 62.81 46.49 47.23 46.48 50.64); frequency 3.239 GHz (3.239 3.238 3.239 3.240 3.240 3.239 3.239 3.240); cpu-bound
