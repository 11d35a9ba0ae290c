format: 2
source:
  code: caa7d0daeae3
  options: d8ef94abd2bd
  setup: d53d18c23212
measured: 2027-01-08
with:
  method: '5'
  python: 3.15.1
environment:
  interpreter python3.15: 29ac3b3ef1dd
  other files: 43d77eba1ba9
  system files: 5612896cf24d
  toolchain python: 14c8fc5f9695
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
