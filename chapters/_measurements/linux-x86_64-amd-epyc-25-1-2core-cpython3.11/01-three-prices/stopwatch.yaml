format: 2
source:
  code: ca15aff12dc0
  options: d8ef94abd2bd
  setup: 072b266aba7f
measured: 2027-01-08
with:
  method: '5'
  numpy: 2.4.6
  python: 3.11.7
environment:
  interpreter python3.11: 42c871b367a8
  package numpy: 2e782e43c7a3
  system files: 8781d25603fd
  toolchain python: 8adb9a9a7504
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
values:
  list: 56.93155947263575
  array: 232.37571085310438
