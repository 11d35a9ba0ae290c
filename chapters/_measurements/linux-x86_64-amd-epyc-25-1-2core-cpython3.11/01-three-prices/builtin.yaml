format: 2
source:
  code: 463ae281ee85
  options: d8ef94abd2bd
  setup: 072b266aba7f
measured: 2027-01-08
duration: 3
with:
  method: '5'
  numpy: 2.4.6
  python: 3.11.7
environment:
  interpreter python3.11: dd9c2ff7c21a
  package numpy: 2e782e43c7a3
  system files: 8781d25603fd
  toolchain python: 8adb9a9a7504
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
baseline: 64909
times:
  call: 6.531 ms ±3.2% (6.485 6.489 6.420 6.461 6.812 6.437 6.892 6.530 6.505); frequency 3.239 GHz (3.239 3.239 3.238 3.239 3.239 3.239 3.239 3.239 3.239); cpu-bound; rejected 1/19 batches, 0/9 processes
first:
  call: 7.039 ms ±2.6% (7.011 7.000 7.097 6.808 6.934 7.164 12.94 7.135 6.934); frequency 3.239 GHz (3.239 3.239 3.238 3.239 3.239 3.239 3.237 3.239 3.239); cpu-bound
