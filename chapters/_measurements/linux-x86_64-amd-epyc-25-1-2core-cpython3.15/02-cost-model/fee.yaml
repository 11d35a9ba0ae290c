format: 2
source:
  code: b829828fd5e2
  options: d8ef94abd2bd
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
  multiply: 415.7 ns ±2.8% (411.8 427.8 408.3 413.0 427.1 413.9 419.1 406.1 416.4); frequency 3.239 GHz (3.238 3.238 3.239 3.239 3.239 3.239 3.240 3.240 3.238); cpu-bound; rejected 1/138 batches, 0/9 processes
  reduce: 532.3 ns ±2.3% (539.1 526.0 531.1 530.6 534.7 528.9 529.2 543.1); frequency 3.239 GHz (3.240 3.239 3.240 3.239 3.239 3.240 3.238 3.238); cpu-bound; rejected 0/125 batches, 0/8 processes
  sum: 1.474 µs ±2.8% (1.464 1.462 1.521 1.461 1.465 1.447 1.477 1.513); frequency 3.239 GHz (3.240 3.238 3.238 3.238 3.239 3.238 3.239 3.238); cpu-bound; rejected 0/123 batches, 0/8 processes
first:
  multiply: 27.53 µs ±15.9% (32.97 30.73 26.50 24.70 43.38 30.54 21.67 23.92 23.38); frequency 3.239 GHz (3.238 3.238 3.239 3.239 3.239 3.238 3.240 3.240 3.238); cpu-bound
  reduce: 33.65 µs ±15.8% (61.07 35.92 29.25 25.49 33.11 31.72 31.87 40.02); frequency 3.239 GHz (3.240 3.239 3.240 3.239 3.239 3.240 3.238 3.238); cpu-bound
  sum: 44.39 µs ±12.6% (39.59 59.99 46.02 43.34 47.80 35.77 49.64 39.97); frequency 3.239 GHz (3.240 3.238 3.238 3.238 3.239 3.238 3.239 3.238); cpu-bound
