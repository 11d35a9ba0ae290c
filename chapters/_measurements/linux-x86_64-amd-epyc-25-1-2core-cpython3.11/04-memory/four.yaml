format: 2
source:
  code: 8203ff2c45a7
  options: d8ef94abd2bd
  setup: 93e6c8eb34ed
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
  values:
  - 396.25
  - 6001.625
  - 10792.25
  - 2807.375
  columns:
  - 3
  - 1
  - 0
  - 2
  sorted_values:
  - 10792.25
  - 6001.625
  - 2807.375
  - 396.25
  offsets:
  - 0
  - 865952
  - 2142176
  - 9452352
units:
  offsets: B
