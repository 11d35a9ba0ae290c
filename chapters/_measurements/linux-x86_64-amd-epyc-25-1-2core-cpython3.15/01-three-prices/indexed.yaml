format: 2
source:
  code: 5e50f79fa963
  options: d8ef94abd2bd
  setup: 072b266aba7f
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
  call: 2.241 ms ±2.6% (2.231 2.213 2.197 2.272 2.215 2.259 2.285 2.257); frequency 3.083 GHz (3.089 3.082 3.083 3.080 3.077 3.095 3.068 3.074); cpu-bound; rejected 2/34 batches, 0/8 processes
first:
  call: 2.365 ms ±3.5% (2.328 2.354 2.272 2.396 2.360 2.442 4.114 2.311); frequency 3.083 GHz (3.089 3.082 3.083 3.080 3.077 3.095 3.067 3.074); cpu-bound
