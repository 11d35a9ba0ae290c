format: 2
source:
  code: de66a03db0df
  options: 0d35b5d280fe
  setup: a14dd916d73b
measured: 2027-01-08
duration: 3
with:
  method: '5'
  numpy: 2.5.5
  python: 3.15.1
environment:
  interpreter python3.15: 8b68c6a4a7aa
  other files: 932da274a403
  package numpy: 2553bdec389b
  system files: e8c63d87f776
  toolchain python: 14c8fc5f9695
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
baseline: 64909
times:
  loop: 33.39 ms ±2.2% (33.57 33.19 33.36 33.16 33.44 33.60 33.02 34.01); frequency 3.239 GHz (3.239 3.239 3.239 3.239 3.239 3.239 3.239 3.201); cpu-bound; rejected 0/8 batches, 0/8 processes
  numpy: 925.9 µs ±2.6% (883.0 929.8 938.6 921.4 903.2 938.7 957.0 932.1 917.5); frequency 3.239 GHz (3.238 3.238 3.238 3.239 3.240 3.238 3.239 3.239 3.240); cpu-bound; rejected 0/36 batches, 0/9 processes
first:
  loop: 33.62 ms ±2.3% (34.02 33.48 33.37 33.69 33.25 34.08 33.43 33.72); frequency 3.233 GHz (3.239 3.239 3.239 3.239 3.239 3.239 3.239 3.201); cpu-bound
  numpy: 5.124 ms ±2.3% (5.092 5.083 5.055 5.131 5.177 5.191 5.119 5.075 5.598); frequency 3.239 GHz (3.238 3.238 3.238 3.239 3.240 3.238 3.239 3.239 3.240); cpu-bound
