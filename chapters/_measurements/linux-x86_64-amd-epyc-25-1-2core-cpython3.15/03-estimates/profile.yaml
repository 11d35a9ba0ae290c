format: 2
source:
  code: b9f5d8062aa4
  options: d8ef94abd2bd
  setup: 09a05c0539a0
measured: 2027-01-08
with:
  method: '5'
  numpy: 2.5.5
  python: 3.15.1
environment:
  interpreter python3.15: 54a9edc821d6
  other files: 932da274a403
  package numpy: 2553bdec389b
  system files: e8c63d87f776
  toolchain python: 14c8fc5f9695
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
values:
  share: 0.03787878787878788
