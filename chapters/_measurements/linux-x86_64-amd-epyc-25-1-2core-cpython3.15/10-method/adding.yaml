format: 2
source:
  code: 014c29dbf321
  options: d8ef94abd2bd
  setup: d53d18c23212
measured: 2027-01-08
duration: 3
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
  call: 7.350 µs ±2.2% (7.427 7.454 7.383 7.410 7.404 7.286 7.072 7.187); frequency 3.104 GHz (3.076 3.086 3.078 3.061 3.063 3.121 3.239 3.199); cpu-bound; rejected 2/156 batches, 0/8 processes
first:
  call: 10.23 µs ±14.3% (12.43 9.858 9.759 9.569 9.989 9.778 9.238 13.24); frequency 3.090 GHz (3.069 3.086 3.078 3.061 3.063 3.121 3.239 3.199); cpu-bound
