format: 2
source:
  code: e4a5d5cd29a5
  options: 0d35b5d280fe
  setup: d53d18c23212
measured: 2027-01-08
duration: 6
with:
  method: '5'
  numpy: 2.4.6
  python: 3.11.7
environment:
  interpreter python3.11: 41b803956fea
  package numpy: f44f264240d4
  system files: 8781d25603fd
  toolchain python: 8adb9a9a7504
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
baseline: 64909
times:
  rows: 15.11 ms ±4.5% (15.79 14.87 14.99 14.83 15.52 16.04 14.64 14.63); frequency 3.238 GHz (3.238 3.238 3.238 3.238 3.239 3.239 3.239 3.239); cpu-bound; rejected 0/8 batches, 0/8 processes
  columns: 160.7 ms ±2.1% (160.7 161.3 160.8 160.7 160.1 160.4); frequency 3.153 GHz (3.151 3.130 3.185 3.151 3.137 3.170); waiting; rejected 0/6 batches, 0/6 processes
first:
  rows: 15.34 ms ±5.4% (15.71 14.98 15.07 15.13 16.80 16.32 14.86 14.78); frequency 3.238 GHz (3.238 3.238 3.238 3.238 3.239 3.239 3.239 3.239); cpu-bound
  columns: 161.7 ms ±2.1% (161.1 162.7 162.0 162.1 160.6 161.7); frequency 3.154 GHz (3.151 3.130 3.185 3.151 3.137 3.170); waiting
