format: 2
source:
  code: caa7d0daeae3
  options: d8ef94abd2bd
  setup: d53d18c23212
measured: 2027-01-08
with:
  method: '5'
  python: 3.11.7
environment:
  interpreter python3.11: a4eb18e7de5a
  system files: 0f1cb1e164a2
  toolchain python: 8adb9a9a7504
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
values:
  length: 5
  grown: 8
  written: 5
  grown_size: 120
  written_size: 96
units:
  grown_size: B
  written_size: B
