format: 2
source:
  code: 1f613c76f5e8
  options: d8ef94abd2bd
  setup: af22ec369219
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
  before: 1
  after: 1001
