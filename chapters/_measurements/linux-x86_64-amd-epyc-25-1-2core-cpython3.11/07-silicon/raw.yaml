format: 2
source:
  code: 4f6e09378ead
  options: d8ef94abd2bd
  setup: 6f8b34a7df7e
measured: 2027-01-08
with:
  method: '5'
  python: 3.11.7
environment:
  interpreter python3.11: 4d78d3a55342
  system files: 0f1cb1e164a2
  toolchain python: 8adb9a9a7504
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
output: "97 00 RESUME \n64 01 LOAD_CONST 0\n7d 01 STORE_FAST result\n7c 00 LOAD_FAST values\n44 00 GET_ITER \n"
