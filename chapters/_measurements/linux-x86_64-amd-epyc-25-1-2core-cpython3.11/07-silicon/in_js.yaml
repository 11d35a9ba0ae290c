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
  interpreted: 4.057 ms ±2.6% (4.101 4.427 4.026 4.056 4.045 4.003 4.219 3.946 3.959 4.113); frequency 3.239 GHz (3.238 3.239 3.239 3.239 3.239 3.240 3.239 3.239 3.239 3.238); cpu-bound; rejected 0/20 batches, 0/10 processes
  jit: 95.16 µs ±2.1% (95.57 94.73 94.67 95.63 94.44 95.26 95.40 95.35); frequency 3.239 GHz (3.239 3.238 3.239 3.239 3.239 3.238 3.238 3.239); cpu-bound; rejected 0/95 batches, 0/8 processes
first:
  interpreted: 4.687 ms ±7.3% (5.822 5.221 4.791 5.043 4.511 4.508 4.503 4.632 4.531 4.614); frequency 3.239 GHz (3.238 3.239 3.239 3.239 3.239 3.240 3.239 3.239 3.239 3.238); cpu-bound
  jit: 2.272 ms ±4.6% (2.356 2.337 2.276 2.314 2.085 2.152 2.270 2.285); frequency 3.239 GHz (3.239 3.238 3.239 3.239 3.239 3.238 3.238 3.239); cpu-bound
