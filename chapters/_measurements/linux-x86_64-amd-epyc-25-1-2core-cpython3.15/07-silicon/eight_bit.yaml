format: 2
source:
  code: 30bd7c6f5c97
  options: d8ef94abd2bd
  setup: 6f8b34a7df7e
measured: 2027-01-08
with:
  method: '5'
  python: 3.15.1
environment:
  interpreter python3.15: 9081b769e8a0
  other files: 43d77eba1ba9
  system files: 5612896cf24d
  toolchain python: 14c8fc5f9695
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
values:
  instructions: 15
  ticks: 47
