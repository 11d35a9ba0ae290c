format: 2
source:
  code: f49c912f2054
  options: d8ef94abd2bd
  setup: af22ec369219
measured: 2027-01-08
duration: 6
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
  call: 5.280 ms ±2.1% (5.231 5.263 5.285 5.291 5.279 5.296); frequency 3.239 GHz (3.239 3.239 3.238 3.239 3.239 3.238); cpu-bound; rejected 0/12 batches, 0/6 processes
first:
  call: 5.264 ms ±14.2% (5.432 4.711 5.854 5.420 4.762 5.444); frequency 3.239 GHz (3.239 3.239 3.238 3.239 3.239 3.238); cpu-bound
