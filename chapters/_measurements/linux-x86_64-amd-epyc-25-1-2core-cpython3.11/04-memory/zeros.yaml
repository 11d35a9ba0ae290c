format: 2
source:
  code: 1f613c76f5e8
  options: d8ef94abd2bd
  setup: af22ec369219
measured: 2027-01-08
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
values:
  before: 1
  after: 1001
