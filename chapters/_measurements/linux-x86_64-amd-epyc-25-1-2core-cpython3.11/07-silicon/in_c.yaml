format: 2
source:
  code: 3c50ce045203
  options: 79bd4aef33b8
  setup: cfbc272fde81
measured: 2027-01-08
duration: 2
with:
  cc: gcc 12.2.0
  method: '5'
environment:
  build files: 03e01dab71cc
  system files: a1d06c99eaf7
  toolchain cc: 12e8235ade5c
baseline: 64909
times:
  O0: 382.9 µs ±2.1% (382.8 382.8 386.3 382.6 388.0 381.7 381.1 377.6); frequency 3.222 GHz (3.212 3.239 3.212 3.204 3.222 3.225 3.239 3.239); cpu-bound; rejected 1/167 batches, 0/8 processes
  O2: 95.28 µs ±2.1% (94.79 95.53 94.81 96.05 95.07 94.63 95.41 96.08); frequency 3.230 GHz (3.237 3.232 3.239 3.212 3.224 3.240 3.238 3.239); cpu-bound; rejected 1/137 batches, 0/8 processes
first:
  O0: 379.1 µs ±3.3% (373.5 384.6 391.8 373.6 388.8 370.3 370.5 383.7); frequency 3.226 GHz (3.212 3.239 3.212 3.204 3.222 3.225 3.239 3.239); cpu-bound
  O2: 101.1 µs ±8.0% (113.3 106.0 110.9 97.40 94.74 96.95 98.83 96.44); frequency 3.233 GHz (3.237 3.232 3.239 3.212 3.224 3.239 3.238 3.239); cpu-bound
