format: 2
source:
  code: 315fdb871db1
  options: d8ef94abd2bd
  setup: d53d18c23212
measured: 2027-01-08
duration: 4
with:
  method: '5'
  numpy: 2.4.6
  python: 3.11.7
environment:
  interpreter python3.11: df494a4e1456
  package numpy: f44f264240d4
  system files: cca9fec3142c
  toolchain python: 8adb9a9a7504
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
baseline: 64909
times:
  call: 160.0 ms ±2.1% (158.1 160.0 160.0 163.6 160.4 159.7); frequency 3.173 GHz (3.205 3.170 3.157 3.183 3.172 3.185); waiting; rejected 0/6 batches, 0/6 processes
first:
  call: 197.2 ms ±67.6% (303.8 158.7 306.6 165.1 161.1 157.9); frequency 3.179 GHz (3.205 3.170 3.157 3.183 3.172 3.185); waiting
