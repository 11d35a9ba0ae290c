format: 2
source:
  code: 5428a6eca65f
  options: 230cc2c8c8c0
  setup: 273615fee2a2
measured: 2027-01-08
with:
  cc: gcc 12.2.0
  method: '5'
environment:
  build files: 03e01dab71cc
  system files: a1d06c99eaf7
  toolchain cc: 12e8235ade5c
output: |
  values + 0 is  0 bytes on, and holds 0.5
  values + 1 is  8 bytes on, and holds 1.5
  values + 2 is 16 bytes on, and holds 2.5
