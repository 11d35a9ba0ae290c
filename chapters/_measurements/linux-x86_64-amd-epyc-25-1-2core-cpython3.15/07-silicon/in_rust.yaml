format: 2
source:
  code: d22a8bef6386
  options: 2e82a9d95681
  setup: d53d18c23212
measured: 2027-01-08
duration: 1
with:
  method: '5'
  rustc: 1.100.1
environment:
  build files: 3ae75a8f7de9
  system files: 03d88fb82323
  toolchain rustc: c93f661dd2b7
baseline: 64909
times:
  call: 94.36 µs ±2.1% (94.65 94.20 94.77 94.01 94.27 94.10 94.15 94.83); frequency 3.239 GHz (3.239 3.239 3.239 3.239 3.239 3.239 3.239 3.239); cpu-bound; rejected 0/136 batches, 0/8 processes
first:
  call: 94.52 µs ±3.1% (110.8 92.67 94.42 95.90 92.93 96.70 92.68 94.52); frequency 3.239 GHz (3.239 3.239 3.239 3.239 3.239 3.239 3.239 3.239); cpu-bound
