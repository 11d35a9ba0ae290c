format: 2
source:
  code: de66a03db0df
  options: 0d35b5d280fe
  setup: a14dd916d73b
measured: 2027-01-08
duration: 5
with:
  method: '5'
  numpy: 2.4.6
  python: 3.11.7
environment:
  interpreter python3.11: f0aed57bd6b4
  package numpy: 2e782e43c7a3
  system files: 8781d25603fd
  toolchain python: 8adb9a9a7504
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
baseline: 64909
times:
  loop: 35.28 ms ±2.5% (35.22 35.21 36.03 34.88 35.10 35.97 35.21 34.97); frequency 3.239 GHz (3.239 3.239 3.239 3.239 3.239 3.239 3.239 3.239); cpu-bound; rejected 0/8 batches, 0/8 processes
  numpy: 1.036 ms ±5.1% (0.9417 1.072 1.092 0.9822 1.030 1.021 1.245 1.141 1.053 1.055 0.9815 0.9791); frequency 3.239 GHz (3.238 3.238 3.238 3.238 3.238 3.239 3.239 3.238 3.238 3.241 3.238 3.238); cpu-bound; rejected 0/40 batches, 0/12 processes
first:
  loop: 38.30 ms ±22.9% (35.16 35.02 35.94 35.11 35.26 35.77 52.55 52.61); frequency 3.239 GHz (3.239 3.239 3.239 3.239 3.239 3.239 3.239 3.239); cpu-bound
  numpy: 6.784 ms ±15.2% (5.700 5.624 6.349 5.984 5.990 7.974 8.336 8.334 6.851 6.508 12.73 6.283); frequency 3.239 GHz (3.238 3.238 3.238 3.238 3.238 3.239 3.239 3.238 3.238 3.241 3.238 3.238); cpu-bound
