format: 2
source:
  code: 8203ff2c45a7
  options: d8ef94abd2bd
  setup: 93e6c8eb34ed
measured: 2027-01-08
with:
  method: '5'
  numpy: 2.5.5
  python: 3.15.1
environment:
  interpreter python3.15: 0d694f0b356f
  other files: 932da274a403
  package numpy: 2553bdec389b
  system files: e8c63d87f776
  toolchain python: 14c8fc5f9695
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
values:
  values:
  - 396.25
  - 6001.625
  - 10792.25
  - 2807.375
  columns:
  - 3
  - 2
  - 0
  - 1
  sorted_values:
  - 10792.25
  - 2807.375
  - 6001.625
  - 396.25
  offsets:
  - 0
  - 45024
  - 865952
  - 10435392
units:
  offsets: B
