format: 2
source:
  code: 55164c7db06e
  options: 0d35b5d280fe
  setup: 09a05c0539a0
measured: 2027-01-08
duration: 3
with:
  method: '5'
  numpy: 2.4.6
  python: 3.11.7
environment:
  interpreter python3.11: f0aed57bd6b4
  package numpy: 2e782e43c7a3
  system files: 8781d25603fd
  toolchain python: 8adb9a9a7504
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
baseline: 64909
times:
  floats: 302.5 µs ±2.7% (327.6 301.0 301.4 297.5 310.0 305.1 296.2 299.8); frequency 3.203 GHz (3.238 3.199 3.172 3.200 3.189 3.195 3.241 3.239); cpu-bound; rejected 0/84 batches, 0/8 processes
  array: 5.439 ms ±2.2% (5.447 5.382 5.476 5.476 5.489 5.425 5.344 5.428); frequency 3.206 GHz (3.239 3.219 3.170 3.183 3.189 3.213 3.239 3.239); cpu-bound; rejected 1/17 batches, 0/8 processes
first:
  floats: 358.8 µs ±6.3% (378.6 341.7 380.1 369.0 317.4 345.4 344.6 373.7); frequency 3.210 GHz (3.238 3.199 3.172 3.200 3.189 3.195 3.241 3.239); cpu-bound
  array: 5.487 ms ±2.5% (5.373 5.508 5.404 5.535 5.564 5.545 5.444 5.489); frequency 3.216 GHz (3.239 3.217 3.170 3.183 3.189 3.213 3.239 3.239); cpu-bound
