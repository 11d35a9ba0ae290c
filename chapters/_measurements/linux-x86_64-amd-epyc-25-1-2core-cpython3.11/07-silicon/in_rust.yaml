format: 2
source:
  code: d22a8bef6386
  options: 2e82a9d95681
  setup: d53d18c23212
measured: 2027-01-08
duration: 2
with:
  method: '5'
  rustc: 1.100.1
environment:
  build files: 3ae75a8f7de9
  system files: 03d88fb82323
  toolchain rustc: c93f661dd2b7
baseline: 64909
times:
  call: 97.13 µs ±2.2% (97.13 96.73 97.49 96.84 98.43 97.27 96.99 97.04); frequency 3.180 GHz (3.188 3.207 3.180 3.195 3.203 3.162 3.152 3.157); cpu-bound; rejected 1/132 batches, 0/8 processes
first:
  call: 103.0 µs ±6.7% (99.01 101.9 106.0 116.6 98.75 94.81 111.2 100.9); frequency 3.180 GHz (3.188 3.206 3.180 3.195 3.203 3.162 3.152 3.157); cpu-bound
