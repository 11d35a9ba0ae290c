format: 2
source:
  code: 8893dc526c46
  options: d8ef94abd2bd
  setup: 3d5d9ffea0a7
measured: 2027-01-08
with:
  method: '5'
  python: 3.11.7
environment:
  interpreter python3.11: 4d78d3a55342
  system files: 0f1cb1e164a2
  toolchain python: 8adb9a9a7504
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
output: |
  class:    3 30 3
  function: UnboundLocalError
  module:   30 3
