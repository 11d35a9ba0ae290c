format: 2
source:
  code: bbd8091c7286
  options: 946e729e561c
  setup: d53d18c23212
measured: 2027-01-08
duration: 4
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
  wait=0.00002: 20.47 µs ±2.1% (20.65 20.43 20.36 20.46 20.40 20.53 20.54 20.48); frequency 2.973 GHz (2.917 3.053 3.068 2.984 2.991 2.908 2.946 2.930); waiting; rejected 8/123 batches, 0/8 processes
  wait=0.001: 1.001 ms ±2.1% (1.001 1.001 1.001 1.001 1.002 1.001 1.002 1.001); frequency 3.007 GHz (3.067 3.086 3.015 3.009 3.080 2.926 2.924 2.943); waiting; rejected 11/75 batches, 0/8 processes
first:
  wait=0.00002: 21.38 µs ±2.1% (21.48 21.39 21.28 21.35); frequency 2.977 GHz (2.919 3.068 2.991 2.930); waiting
  wait=0.001: 1.002 ms ±2.1% (1.002 1.002 1.002 1.002); frequency 2.984 GHz (3.086 3.009 2.918 2.922); waiting
