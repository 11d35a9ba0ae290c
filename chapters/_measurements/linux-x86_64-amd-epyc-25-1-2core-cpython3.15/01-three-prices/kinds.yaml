format: 2
source:
  code: fee2c7c8e593
  options: d8ef94abd2bd
  setup: 072b266aba7f
measured: 2027-01-08
with:
  method: '5'
  numpy: 2.5.5
  python: 3.15.1
environment:
  interpreter python3.15: d9f5558b815b
  other files: 6fe06a5c1050
  package numpy: fcae39850203
  system files: e8c63d87f776
  toolchain python: 14c8fc5f9695
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
output: |
  list:  <class 'float'> same object twice: True
  array: <class 'numpy.float64'> same object twice: False
