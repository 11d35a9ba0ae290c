format: 2
source:
  code: 5057d7c78d01
  options: 2554e7ca08d3
  setup: fd0453579566
measured: 2027-01-08
duration: 1
with:
  cc: gcc 16.2.0
  method: '5'
environment:
  build files: 30e8dcb46951
  system files: defa31355fc5
  toolchain cc: ceea530f165d
baseline: 64909
times:
  call: 9.382 µs ±2.1% (9.412 9.374 9.358 9.409 9.382 9.357 9.389 9.378); frequency 3.239 GHz (3.239 3.238 3.239 3.238 3.239 3.238 3.240 3.239); cpu-bound; rejected 1/129 batches, 0/8 processes
first:
  call: 9.397 µs ±2.1% (9.378 9.398 9.387 9.398 21.98 9.387 9.407 9.407); frequency 3.239 GHz (3.239 3.238 3.239 3.238 3.239 3.238 3.240 3.239); cpu-bound
