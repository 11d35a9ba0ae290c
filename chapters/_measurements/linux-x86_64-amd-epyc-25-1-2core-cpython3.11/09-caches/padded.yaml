format: 2
source:
  code: 831b8cc09c75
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
  call: 105.5 ms ±2.5% (116.7 104.7 104.7 105.8 106.2 105.5); frequency 3.202 GHz (3.238 3.232 3.183 3.170 3.219 3.188); waiting; rejected 1/7 batches, 0/6 processes
first:
  call: 105.8 ms ±2.3% (108.8 105.2 105.1 105.6 106.4 105.9); frequency 3.202 GHz (3.191 3.232 3.183 3.170 3.219 3.188); waiting
