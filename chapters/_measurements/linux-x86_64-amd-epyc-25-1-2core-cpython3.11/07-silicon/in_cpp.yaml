format: 2
source:
  code: 3224f1c19439
  options: c771affbdd5c
  setup: ba8b42d5b26a
measured: 2027-01-08
duration: 2
with:
  cxx: gcc 12.2.0
  method: '5'
environment:
  build files: 0d099eaf56be
  system files: 24ff92ba0274
  toolchain cxx: 3ca3af479e9d
baseline: 64909
times:
  call: 97.70 µs ±2.1% (98.27 97.77 96.99 97.73 97.98 97.12 97.92 97.66); frequency 3.172 GHz (3.180 3.183 3.169 3.162 3.160 3.180 3.173 3.177); cpu-bound; rejected 3/131 batches, 0/8 processes
first:
  call: 98.06 µs ±5.6% (103.0 107.7 103.5 95.19 95.57 95.08 95.10 95.97); frequency 3.173 GHz (3.180 3.183 3.169 3.162 3.161 3.180 3.173 3.176); cpu-bound
