format: 2
source:
  code: f49c912f2054
  options: d8ef94abd2bd
  setup: af22ec369219
measured: 2027-01-08
duration: 5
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
  call: 7.066 ms ±2.1% (7.045 7.061 7.063 7.059 7.082 7.094); frequency 3.239 GHz (3.238 3.239 3.239 3.239 3.238 3.239); cpu-bound; rejected 1/13 batches, 0/6 processes
first:
  call: 7.160 ms ±2.2% (7.133 7.193 7.190 7.148 7.121 7.171); frequency 3.239 GHz (3.238 3.239 3.239 3.239 3.237 3.239); cpu-bound
