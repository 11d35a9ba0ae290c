format: 2
source:
  code: 5057d7c78d01
  options: 2554e7ca08d3
  setup: fd0453579566
measured: 2027-01-08
duration: 1
with:
  cc: gcc 12.2.0
  method: '5'
environment:
  build files: 03e01dab71cc
  system files: a1d06c99eaf7
  toolchain cc: 12e8235ade5c
baseline: 64909
times:
  call: 9.419 µs ±2.1% (9.388 9.479 9.431 9.443 9.385 9.437 9.385 9.428); frequency 3.239 GHz (3.239 3.237 3.240 3.239 3.239 3.240 3.239 3.239); cpu-bound; rejected 0/130 batches, 0/8 processes
first:
  call: 10.30 µs ±10.2% (15.50 10.98 11.17 9.507 9.528 9.418 9.608 10.98); frequency 3.239 GHz (3.239 3.237 3.240 3.239 3.239 3.240 3.239 3.239); cpu-bound
