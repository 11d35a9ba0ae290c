format: 2
source:
  code: bbd8091c7286
  options: 946e729e561c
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
  wait=0.00002: 20.36 µs ±2.1% (20.34 20.34 20.19 20.26 20.60 20.26 20.42 20.51); frequency 3.224 GHz (3.239 3.239 3.194 3.217 3.238 3.217 3.195 3.239); waiting; rejected 6/123 batches, 0/8 processes
  wait=0.001: 1.001 ms ±2.1% (1.001 1.001 1.001 1.001 1.001 1.001 1.001 1.001); frequency 3.225 GHz (3.239 3.239 3.200 3.239 3.239 3.158 3.197 3.241); waiting; rejected 3/67 batches, 0/8 processes
first:
  wait=0.00002: 23.00 µs ±19.2% (27.37 21.39 21.51 21.73); frequency 3.228 GHz (3.239 3.194 3.237 3.237); waiting
  wait=0.001: 1.004 ms ±2.1% (1.002 1.008 1.002 1.002); frequency 3.208 GHz (3.239 3.239 3.158 3.197); waiting
