format: 2
source:
  code: 5e50f79fa963
  options: d8ef94abd2bd
  setup: 072b266aba7f
measured: 2027-01-08
duration: 2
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
  call: 1.988 ms ±2.2% (2.003 1.975 2.009 1.973 1.980 2.008 1.981 1.983); frequency 3.239 GHz (3.239 3.238 3.239 3.239 3.239 3.239 3.239 3.239); cpu-bound; rejected 1/33 batches, 0/8 processes
first:
  call: 2.016 ms ±2.3% (2.024 1.995 2.018 1.985 2.033 2.019 2.007 2.050); frequency 3.239 GHz (3.239 3.238 3.239 3.239 3.239 3.239 3.239 3.239); cpu-bound
