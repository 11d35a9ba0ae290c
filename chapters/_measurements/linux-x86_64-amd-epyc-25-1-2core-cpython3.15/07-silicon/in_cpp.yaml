format: 2
source:
  code: 3224f1c19439
  options: c771affbdd5c
  setup: ba8b42d5b26a
measured: 2027-01-08
duration: 2
with:
  cxx: gcc 16.2.0
  method: '5'
environment:
  build files: 98ef9b96d827
  other files: 32a850d11fd9
  system files: 0ff8d1c7051c
  toolchain cxx: b630d930490e
baseline: 64909
times:
  call: 94.50 µs ±2.1% (94.28 94.68 94.47 94.44 94.06 94.76 94.46 94.66); frequency 3.238 GHz (3.239 3.239 3.238 3.238 3.238 3.238 3.239 3.238); cpu-bound; rejected 0/136 batches, 0/8 processes
first:
  call: 92.79 µs ±2.1% (93.42 92.66 105.5 92.67 92.63 92.64 92.65 92.69); frequency 3.239 GHz (3.239 3.239 3.238 3.238 3.238 3.238 3.239 3.238); cpu-bound
