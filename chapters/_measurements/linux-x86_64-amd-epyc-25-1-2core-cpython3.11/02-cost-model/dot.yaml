format: 2
source:
  code: 801abe476be6
  options: 1506b8600ca2
  setup: b70b7cb5cd53
measured: 2027-01-08
duration: 3
with:
  method: '5'
  numpy: 2.4.6
  python: 3.11.7
environment:
  interpreter python3.11: df494a4e1456
  package numpy: f44f264240d4
  system files: cca9fec3142c
  toolchain python: 8adb9a9a7504
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
baseline: 64909
times:
  n=1: 962.7 ns ±2.1% (958.5 963.7 957.3 961.0 963.8 959.3 979.5 969.8); frequency 3.239 GHz (3.239 3.240 3.239 3.237 3.239 3.239 3.239 3.239); cpu-bound; rejected 0/120 batches, 0/8 processes
  n=1000000: 176.0 µs ±2.8% (165.8 173.1 181.4 177.6 169.8 177.6 184.1 172.4 171.4 178.6 177.6 185.9 173.6 176.9); frequency 3.239 GHz (3.239 3.239 3.238 3.239 3.238 3.239 3.239 3.238 3.239 3.238 3.240 3.239 3.239 3.238); cpu-bound; rejected 1/176 batches, 0/14 processes
first:
  n=1: 23.36 µs ±6.9% (23.60 22.81 24.62 22.41); frequency 3.239 GHz (3.239 3.237 3.239 3.239); cpu-bound
  n=1000000: 296.5 µs ±13.3% (310.6 307.2 367.7 280.9 262.1 267.0 237.2 281.9 355.7 331.1); frequency 3.238 GHz (3.239 3.238 3.238 3.238 3.239 3.238 3.240 3.239 3.239 3.238); cpu-bound
