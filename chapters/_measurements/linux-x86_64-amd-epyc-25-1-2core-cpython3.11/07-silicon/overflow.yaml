format: 2
source:
  code: 598f896e3642
  options: a4894bb7a73d
  setup: fab253778703
measured: 2027-01-08
with:
  cc: gcc 12.2.0
  method: '5'
environment:
  build files: a83b4acc7e6e
  system files: a1d06c99eaf7
  toolchain cc: 12e8235ade5c
output: |
  items[0];0;0x4141414141414141
  items[1];0;0x4141414141414141
  saved frame pointer;the stack at +32;0x4141414141414141
  return address;20 bytes into caller;0x4141414141414141
