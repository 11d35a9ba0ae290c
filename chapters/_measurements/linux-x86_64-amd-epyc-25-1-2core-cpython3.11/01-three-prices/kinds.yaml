format: 2
source:
  code: fee2c7c8e593
  options: d8ef94abd2bd
  setup: 072b266aba7f
measured: 2027-01-08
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
output: |
  list:  <class 'float'> same object twice: True
  array: <class 'numpy.float64'> same object twice: False
