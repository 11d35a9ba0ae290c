format: 2
source:
  code: 55164c7db06e
  options: 0d35b5d280fe
  setup: 09a05c0539a0
measured: 2027-01-08
duration: 3
with:
  method: '5'
  numpy: 2.5.5
  python: 3.15.1
environment:
  interpreter python3.15: 8b68c6a4a7aa
  other files: 932da274a403
  package numpy: 2553bdec389b
  system files: e8c63d87f776
  toolchain python: 14c8fc5f9695
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
baseline: 64909
times:
  floats: 243.8 µs ±2.7% (240.6 247.4 245.4 238.1 248.6 247.4 240.5 241.8); frequency 3.238 GHz (3.237 3.239 3.238 3.239 3.238 3.238 3.239 3.237); cpu-bound; rejected 1/77 batches, 0/8 processes
  array: 5.570 ms ±2.3% (5.613 5.470 5.499 5.587 5.617 5.537 5.577 5.606); frequency 3.239 GHz (3.239 3.238 3.239 3.238 3.239 3.239 3.239 3.239); cpu-bound; rejected 2/18 batches, 0/8 processes
first:
  floats: 307.1 µs ±9.4% (329.4 299.7 340.6 311.4 320.5 307.5 274.2 264.2); frequency 3.238 GHz (3.237 3.239 3.238 3.239 3.238 3.238 3.239 3.237); cpu-bound
  array: 5.651 ms ±2.4% (5.667 5.519 5.630 5.727 5.711 5.650 5.572 5.677); frequency 3.239 GHz (3.239 3.234 3.239 3.238 3.239 3.239 3.238 3.239); cpu-bound
