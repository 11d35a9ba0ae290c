format: 2
source:
  code: df4bce7e05f3
  options: d8ef94abd2bd
  setup: b70b7cb5cd53
measured: 2027-01-08
duration: 2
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
  call: 283.0 µs ±2.7% (279.8 281.7 276.5 277.7 290.6 281.8 299.2 287.1 277.1 286.1 286.6); frequency 3.239 GHz (3.239 3.239 3.240 3.240 3.238 3.239 3.240 3.237 3.240 3.241 3.239); cpu-bound; rejected 0/124 batches, 0/11 processes
first:
  call: 841.7 µs ±2.7% (850.6 841.5 839.8 827.0 809.1 861.1 897.9 822.6 839.1 857.1 836.5); frequency 3.240 GHz (3.239 3.239 3.240 3.240 3.238 3.239 3.240 3.237 3.240 3.241 3.239); cpu-bound
