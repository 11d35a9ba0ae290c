format: 2
source:
  code: b829828fd5e2
  options: d8ef94abd2bd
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
  multiply: 440.1 ns ±2.3% (420.5 433.4 439.0 444.1 436.4 447.8 447.9 439.9); frequency 3.099 GHz (3.239 3.161 3.074 3.114 3.112 3.077 3.046 3.074); cpu-bound; rejected 1/115 batches, 0/8 processes
  reduce: 1.152 µs ±2.6% (1.078 1.118 1.151 1.165 1.152 1.161 1.207 1.163); frequency 3.111 GHz (3.239 3.179 3.103 3.140 3.114 3.063 3.054 3.068); cpu-bound; rejected 1/115 batches, 0/8 processes
  sum: 3.019 µs ±2.4% (2.924 2.867 3.076 2.949 3.058 3.040 3.065 3.088); frequency 3.117 GHz (3.239 3.238 3.080 3.118 3.097 3.066 3.081 3.090); cpu-bound; rejected 1/115 batches, 0/8 processes
first:
  multiply: 27.70 µs ±11.3% (27.83 27.31 27.13 24.28 29.19 32.85 30.47 22.74); frequency 3.123 GHz (3.239 3.161 3.075 3.114 3.112 3.077 3.046 3.074); cpu-bound
  reduce: 41.41 µs ±8.3% (44.98 39.23 39.10 42.14 39.29 45.53 43.71 39.11); frequency 3.114 GHz (3.239 3.179 3.103 3.140 3.114 3.063 3.054 3.068); cpu-bound
  sum: 64.27 µs ±8.6% (53.85 61.65 69.91 60.31 89.03 68.78 60.90 64.07); frequency 3.111 GHz (3.239 3.238 3.080 3.118 3.097 3.066 3.081 3.090); cpu-bound
