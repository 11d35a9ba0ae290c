format: 2
source:
  code: fc2cf6d8680c
  options: d8ef94abd2bd
  setup: 3d5d9ffea0a7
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
output: |
  script:   LOAD_NAME STORE_NAME
  function: LOAD_FAST LOAD_FAST_BORROW STORE_FAST STORE_FAST_LOAD_FAST
