format: 2
source:
  code: ca15aff12dc0
  options: d8ef94abd2bd
  setup: 072b266aba7f
measured: 2027-01-08
with:
  method: '5'
  numpy: 2.5.5
  python: 3.15.1
environment:
  interpreter python3.15: 7acac74e3b51
  other files: 932da274a403
  package numpy: 2553bdec389b
  system files: e8c63d87f776
  toolchain python: 14c8fc5f9695
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
values:
  list: 50.63235973467918
  array: 273.9972382441216
