format: 2
source:
  code: 851ff0852dc4
  options: d8ef94abd2bd
  setup: d53d18c23212
measured: 2027-01-08
duration: 2
with:
  method: '5'
  python: 3.11.7
environment:
  interpreter python3.11: 4d78d3a55342
  system files: 0f1cb1e164a2
  toolchain python: 8adb9a9a7504
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
baseline: 64909
times:
  call: 61.46 ms ±2.9% (60.65 59.95 61.92 60.91 61.90 60.82 62.57 64.00); frequency 3.194 GHz (3.209 3.226 3.168 3.193 3.181 3.193 3.222 3.211); cpu-bound; rejected 0/8 batches, 0/8 processes
first:
  call: 62.27 ms ±2.5% (62.38 61.90 62.03 62.03 63.43 61.44 61.88 64.87); frequency 3.200 GHz (3.209 3.226 3.168 3.193 3.181 3.193 3.222 3.211); cpu-bound
