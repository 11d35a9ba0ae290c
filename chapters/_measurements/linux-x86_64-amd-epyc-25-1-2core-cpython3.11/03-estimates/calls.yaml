format: 2
source:
  code: 88a15783ee43
  options: d8ef94abd2bd
  setup: 09a05c0539a0
measured: 2027-01-08
duration: 9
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
  station: 18.80 ms ±8.1% (16.78 19.00 19.67 20.14 18.71 17.81); frequency 3.197 GHz (3.238 3.126 3.189 3.239 3.239 3.237); cpu-bound; rejected 0/6 batches, 0/6 processes
  frame: 12.61 ms ±6.7% (11.29 12.22 13.32 13.04 12.59 12.85 12.05 12.93 11.64 13.04); frequency 3.207 GHz (3.239 3.102 3.127 3.239 3.238 3.227 3.239 3.239 3.239 3.238); cpu-bound; rejected 3/13 batches, 0/10 processes
  rows: 11.45 ms ±2.5% (11.00 11.69 11.66 11.43 11.52 11.54 11.15 11.39); frequency 3.209 GHz (3.239 3.139 3.189 3.239 3.239 3.165 3.239 3.240); cpu-bound; rejected 0/8 batches, 0/8 processes
  bootstrap: 13.42 ms ±3.5% (14.06 13.35 13.58 13.11 13.25 13.80 12.88 12.97 13.95 13.53 13.32); frequency 3.213 GHz (3.240 3.145 3.164 3.239 3.240 3.227 3.239 3.238 3.239 3.239 3.239); cpu-bound; rejected 2/13 batches, 0/11 processes
first:
  station: 65.18 ms ±146.4% (83.85 100.5 55.45 22.08 99.35 22.01); frequency 3.199 GHz (3.238 3.126 3.189 3.239 3.239 3.237); cpu-bound
  frame: 13.07 ms ±7.7% (11.64 12.53 15.48 13.89 13.91 12.88 11.47 12.76 47.74 12.46); frequency 3.214 GHz (3.239 3.102 3.127 3.239 3.234 3.227 3.239 3.239 3.239 3.238); cpu-bound
  rows: 11.39 ms ±3.1% (11.03 11.55 11.69 11.48 11.37 11.56 11.05 11.30); frequency 3.210 GHz (3.239 3.139 3.189 3.239 3.239 3.165 3.239 3.240); cpu-bound
  bootstrap: 13.73 ms ±3.0% (14.12 13.87 14.04 13.25 13.71 13.95 13.34 13.17 13.75 13.68 13.80); frequency 3.218 GHz (3.240 3.145 3.164 3.239 3.240 3.229 3.239 3.238 3.239 3.239 3.239); cpu-bound
