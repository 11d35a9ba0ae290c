format: 2
source:
  code: 801abe476be6
  options: 1506b8600ca2
  setup: b70b7cb5cd53
measured: 2027-01-08
duration: 3
with:
  method: '5'
  numpy: 2.5.5
  python: 3.15.1
environment:
  interpreter python3.15: d9f5558b815b
  other files: 6fe06a5c1050
  package numpy: fcae39850203
  system files: e8c63d87f776
  toolchain python: 14c8fc5f9695
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
baseline: 64909
times:
  n=1: 999.7 ns ±2.4% (1002 992.7 1014 980.7 992.0 1028 1005 992.7); frequency 3.239 GHz (3.238 3.238 3.239 3.239 3.238 3.239 3.239 3.239); cpu-bound; rejected 3/129 batches, 0/8 processes
  n=1000000: 173.9 µs ±4.3% (175.8 153.2 146.0 190.9 196.2 160.0 168.8 138.2 175.4 175.2 175.3 193.6 185.5 171.5 177.0 171.1 173.4 175.1 177.1); frequency 3.239 GHz (3.238 3.239 3.239 3.239 3.235 3.239 3.240 3.240 3.239 3.238 3.239 3.240 3.239 3.239 3.239 3.238 3.238 3.238 3.240); cpu-bound; rejected 4/248 batches, 0/19 processes
first:
  n=1: 26.62 µs ±14.2% (30.11 26.32 25.25 24.78); frequency 3.238 GHz (3.237 3.238 3.239 3.239); cpu-bound
  n=1000000: 253.0 µs ±9.1% (304.9 278.3 380.4 248.0 291.6 237.3 248.1 272.4 260.5 265.0 221.1 224.0 224.9 210.2 242.3); frequency 3.239 GHz (3.238 3.238 3.234 3.240 3.239 3.238 3.239 3.239 3.239 3.239 3.239 3.238 3.238 3.238 3.240); cpu-bound
