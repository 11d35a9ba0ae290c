format: 2
source:
  code: 76056cb47be7
  options: 16d881cef788
  setup: d53d18c23212
measured: 2027-01-08
duration: 5
with:
  method: '5'
  node: 26.15.1
environment:
  interpreter node: 7c15c7e06bea
  system files: f0fdb1181cce
  toolchain node: 3c43ec104cb1
baseline: 64909
times:
  interpreted: 3.933 ms ±2.4% (3.968 3.925 3.889 3.922 3.982 3.878 3.911 4.004); frequency 3.239 GHz (3.239 3.239 3.239 3.239 3.239 3.239 3.240 3.239); cpu-bound; rejected 0/21 batches, 0/8 processes
  jit: 94.73 µs ±2.1% (95.51 94.84 95.20 94.56 95.04 94.45 94.26 94.23); frequency 3.239 GHz (3.239 3.238 3.239 3.239 3.238 3.239 3.240 3.239); cpu-bound; rejected 1/103 batches, 0/8 processes
first:
  interpreted: 4.121 ms ±3.9% (4.281 4.168 4.030 4.129 4.325 3.967 4.101 4.019); frequency 3.239 GHz (3.239 3.239 3.239 3.239 3.239 3.239 3.240 3.239); cpu-bound
  jit: 1.586 ms ±6.1% (1.525 1.620 1.676 1.644 1.715 1.539 1.459 1.511); frequency 3.239 GHz (3.239 3.238 3.239 3.238 3.238 3.239 3.240 3.239); cpu-bound
