format: 2
source:
  code: bde8892ca124
  options: d8ef94abd2bd
  setup: 09a05c0539a0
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
  call: 5.066 ms ±2.6% (5.073 4.964 5.012 5.001 5.079 5.077 5.153 5.249); frequency 3.116 GHz (3.139 3.143 3.125 3.105 3.113 3.083 3.133 3.059); cpu-bound; rejected 0/16 batches, 0/8 processes
first:
  call: 9.343 ms ±8.1% (10.22 8.762 9.758 8.993 10.34 8.966 8.817 9.305); frequency 3.108 GHz (3.139 3.143 3.125 3.105 3.113 3.083 3.133 3.059); cpu-bound
