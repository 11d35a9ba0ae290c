format: 2
source:
  code: 3c50ce045203
  options: 79bd4aef33b8
  setup: cfbc272fde81
measured: 2027-01-08
duration: 2
with:
  cc: gcc 16.2.0
  method: '5'
environment:
  build files: 30e8dcb46951
  system files: defa31355fc5
  toolchain cc: ceea530f165d
baseline: 64909
times:
  O0: 377.0 µs ±2.1% (371.9 379.3 376.6 375.9 375.1 379.4 377.1 378.1); frequency 3.239 GHz (3.240 3.238 3.238 3.239 3.239 3.239 3.238 3.240); cpu-bound; rejected 0/164 batches, 0/8 processes
  O2: 94.40 µs ±2.1% (94.44 94.34 94.40 94.42 94.51 94.27 94.25 94.55); frequency 3.239 GHz (3.238 3.240 3.238 3.239 3.238 3.239 3.240 3.239); cpu-bound; rejected 0/136 batches, 0/8 processes
first:
  O0: 375.0 µs ±3.1% (370.4 382.4 385.7 384.6 370.6 370.6 371.6 370.3); frequency 3.239 GHz (3.240 3.238 3.238 3.239 3.239 3.239 3.238 3.240); cpu-bound
  O2: 95.12 µs ±8.7% (92.69 92.71 110.2 92.65 92.68 92.62 92.69 107.3); frequency 3.239 GHz (3.238 3.240 3.238 3.239 3.238 3.239 3.240 3.239); cpu-bound
