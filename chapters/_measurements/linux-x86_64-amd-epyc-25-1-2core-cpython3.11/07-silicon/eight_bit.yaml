format: 2
source:
  code: 30bd7c6f5c97
  options: d8ef94abd2bd
  setup: 6f8b34a7df7e
measured: 2027-01-08
with:
  method: '5'
  python: 3.11.7
environment:
  interpreter python3.11: 4d78d3a55342
  system files: 0f1cb1e164a2
  toolchain python: 8adb9a9a7504
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
values:
  instructions: 15
  ticks: 47
