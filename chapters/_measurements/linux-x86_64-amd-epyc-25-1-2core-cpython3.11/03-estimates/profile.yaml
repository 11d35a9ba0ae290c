format: 2
source:
  code: b9f5d8062aa4
  options: d8ef94abd2bd
  setup: 09a05c0539a0
measured: 2027-01-08
with:
  method: '5'
  numpy: 2.4.6
  python: 3.11.7
environment:
  interpreter python3.11: a85fcf391fb6
  package numpy: 2e782e43c7a3
  system files: 8781d25603fd
  toolchain python: 8adb9a9a7504
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
values:
  share: 0.0813953488372093
