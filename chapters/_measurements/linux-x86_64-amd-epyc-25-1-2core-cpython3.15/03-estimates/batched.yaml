format: 2
source:
  code: bde8892ca124
  options: d8ef94abd2bd
  setup: 09a05c0539a0
measured: 2027-01-08
duration: 2
with:
  method: '5'
  numpy: 2.5.5
  python: 3.15.1
environment:
  interpreter python3.15: 0d694f0b356f
  other files: 932da274a403
  package numpy: 2553bdec389b
  system files: e8c63d87f776
  toolchain python: 14c8fc5f9695
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
baseline: 64909
times:
  call: 4.639 ms ±2.3% (4.643 4.712 4.678 4.662 4.590 4.617 4.476 4.645); frequency 3.238 GHz (3.239 3.240 3.237 3.238 3.237 3.238 3.238 3.239); cpu-bound; rejected 0/16 batches, 0/8 processes
first:
  call: 12.83 ms ±53.8% (9.303 9.201 20.40 8.239 23.06 8.363 9.291 20.45); frequency 3.238 GHz (3.239 3.240 3.237 3.238 3.237 3.238 3.238 3.239); cpu-bound
