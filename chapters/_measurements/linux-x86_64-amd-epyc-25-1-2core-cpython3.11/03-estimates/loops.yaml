format: 2
source:
  code: 4f9579bfec6a
  options: 5106d602d657
  setup: 09a05c0539a0
measured: 2027-01-08
duration: 14
with:
  method: '5'
  numpy: 2.4.6
  python: 3.11.7
environment:
  interpreter python3.11: dd9c2ff7c21a
  package numpy: 2e782e43c7a3
  system files: 8781d25603fd
  toolchain python: 8adb9a9a7504
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
baseline: 64909
times:
  hour_list: 11.22 ms ±2.9% (11.42 11.10 11.10 11.04 11.99 11.11 11.11 11.49); frequency 3.239 GHz (3.239 3.239 3.239 3.239 3.239 3.239 3.239 3.238); cpu-bound; rejected 0/8 batches, 0/8 processes
  hour_array: 44.73 ms ±2.1% (44.71 44.67 44.77 44.70 44.95 44.73); frequency 3.239 GHz (3.239 3.239 3.239 3.238 3.239 3.239); cpu-bound; rejected 0/6 batches, 0/6 processes
  pairs: 174.4 ms ±8.5% (219.6 183.7 187.2 183.4 163.7 163.7 164.5 163.3); frequency 3.219 GHz (3.182 3.214 3.239 3.239 3.239 3.236 3.143 3.092); waiting; rejected 6/14 batches, 1/9 processes
  strip: 11.17 ms ±2.1% (11.27 11.14 11.19 11.22 11.13 11.16 11.14 11.18); frequency 3.239 GHz (3.239 3.238 3.239 3.239 3.238 3.239 3.238 3.239); cpu-bound; rejected 0/8 batches, 0/8 processes
  stencil: 11.15 ms ±2.8% (11.01 11.41 11.67 10.98 11.29 11.01 11.06 11.11); frequency 3.238 GHz (3.238 3.238 3.239 3.238 3.239 3.239 3.238 3.239); cpu-bound; rejected 0/8 batches, 0/8 processes
  darts: 21.19 ms ±3.0% (21.04 21.63 21.26 20.80 21.59 21.18 20.88); frequency 3.239 GHz (3.239 3.239 3.239 3.239 3.239 3.239 3.239); cpu-bound; rejected 2/9 batches, 0/7 processes
first:
  hour_list: 11.12 ms ±2.2% (11.08 11.07 11.12 11.07 12.11 11.13 11.08 11.24); frequency 3.239 GHz (3.239 3.239 3.239 3.239 3.239 3.239 3.239 3.238); cpu-bound
  hour_array: 44.81 ms ±2.1% (44.79 44.77 44.78 44.88 44.80 46.44); frequency 3.239 GHz (3.239 3.239 3.239 3.238 3.239 3.239); cpu-bound
  pairs: 163.7 ms ±3.3% (170.4 163.1 183.0 158.5 163.3 162.2 165.5 161.8 159.7); frequency 3.200 GHz (3.197 3.145 3.205 3.221 3.239 3.239 3.236 3.143 3.092); waiting
  strip: 11.16 ms ±2.1% (11.17 11.09 11.19 11.10 11.26 11.13 11.18 11.20); frequency 3.239 GHz (3.239 3.238 3.239 3.239 3.238 3.239 3.238 3.239); cpu-bound
  stencil: 11.19 ms ±2.5% (11.12 11.47 11.26 10.93 11.32 11.02 11.24 11.21); frequency 3.239 GHz (3.238 3.238 3.239 3.238 3.239 3.239 3.238 3.239); cpu-bound
  darts: 21.36 ms ±2.8% (22.77 21.53 21.72 21.25 20.96 21.10 21.22); frequency 3.238 GHz (3.239 3.239 3.239 3.239 3.239 3.239 3.236); cpu-bound
