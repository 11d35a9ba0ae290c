format: 2
source:
  code: d4184d21a01a
  options: 0d35b5d280fe
  setup: 072b266aba7f
measured: 2027-01-08
duration: 8
with:
  method: '5'
  numpy: 2.4.6
  python: 3.11.7
environment:
  interpreter python3.11: f0aed57bd6b4
  package numpy: 2e782e43c7a3
  system files: 8781d25603fd
  toolchain python: 8adb9a9a7504
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
baseline: 64909
times:
  list: 31.17 ms ±2.1% (31.02 30.89 30.87 31.71 44.17 31.37 31.19 30.86); frequency 3.224 GHz (3.239 3.239 3.238 3.176 3.214 3.214 3.239 3.238); cpu-bound; rejected 0/8 batches, 0/8 processes
  array: 125.5 ms ±2.4% (128.0 124.4 125.8 125.7 126.0 124.4); frequency 3.110 GHz (3.070 3.127 3.104 3.208 3.077 3.122); waiting; rejected 0/6 batches, 0/6 processes
  numpy: 634.1 µs ±8.3% (609.2 554.6 719.1 621.3 843.7 614.0 672.8 580.9 618.3 612.4 690.8); frequency 3.214 GHz (3.239 3.239 3.129 3.090 3.238 3.209 3.239 3.239 3.239 3.239 3.240); cpu-bound; rejected 1/55 batches, 0/11 processes
first:
  list: 33.73 ms ±19.7% (31.08 31.15 31.04 47.82 44.15 33.55 31.31 31.16); frequency 3.229 GHz (3.239 3.239 3.238 3.176 3.214 3.214 3.239 3.238); cpu-bound
  array: 124.9 ms ±2.1% (124.8 124.4 124.7 125.3 124.7 148.6); frequency 3.127 GHz (3.070 3.127 3.104 3.208 3.077 3.122); waiting
  numpy: 4.961 ms ±78.4% (10.25 2.534 2.844 2.756 3.138 2.739 10.48 2.646 2.729 10.27 10.37); frequency 3.217 GHz (3.239 3.239 3.129 3.090 3.238 3.209 3.239 3.239 3.239 3.239 3.240); cpu-bound
