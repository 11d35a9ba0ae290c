format: 2
source:
  code: 463ae281ee85
  options: d8ef94abd2bd
  setup: 072b266aba7f
measured: 2027-01-08
duration: 2
with:
  method: '5'
  numpy: 2.5.5
  python: 3.15.1
environment:
  interpreter python3.15: 0d694f0b356f
  other files: 932da274a403
  package numpy: 2553bdec389b
  system files: e8c63d87f776
  toolchain python: 14c8fc5f9695
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
baseline: 64909
times:
  call: 7.444 ms ±2.4% (7.424 7.447 7.318 7.404 7.917 7.394 7.468 7.526); frequency 3.048 GHz (3.052 3.040 3.059 3.040 3.087 3.046 3.047 3.065); cpu-bound; rejected 0/15 batches, 0/8 processes
first:
  call: 8.627 ms ±3.5% (8.678 8.691 8.842 8.507 8.686 8.355 8.287 14.83); frequency 3.054 GHz (3.052 3.040 3.059 3.040 3.087 3.046 3.047 3.065); cpu-bound
