format: 2
source:
  code: 851ff0852dc4
  options: d8ef94abd2bd
  setup: d53d18c23212
measured: 2027-01-08
duration: 2
with:
  method: '5'
  python: 3.15.1
environment:
  interpreter python3.15: 9081b769e8a0
  other files: 43d77eba1ba9
  system files: 5612896cf24d
  toolchain python: 14c8fc5f9695
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
baseline: 64909
times:
  call: 60.47 ms ±2.2% (60.43 60.12 60.05 61.03 60.56 59.83 60.78 60.87); frequency 3.238 GHz (3.238 3.238 3.239 3.239 3.239 3.239 3.239 3.236); cpu-bound; rejected 0/8 batches, 0/8 processes
first:
  call: 60.45 ms ±2.4% (61.49 60.27 60.50 60.07 60.24 60.21 60.01 61.44); frequency 3.238 GHz (3.238 3.238 3.239 3.239 3.239 3.239 3.239 3.236); cpu-bound
