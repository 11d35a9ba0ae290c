format: 2
source:
  code: df4bce7e05f3
  options: d8ef94abd2bd
  setup: b70b7cb5cd53
measured: 2027-01-08
duration: 2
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
  call: 306.2 µs ±2.4% (309.8 316.6 309.2 304.6 299.4 322.6 295.5 297.4); frequency 3.148 GHz (3.048 3.085 3.115 3.175 3.188 3.240 3.239 3.240); cpu-bound; rejected 1/88 batches, 0/8 processes
first:
  call: 931.6 µs ±5.8% (1013 987.5 891.0 968.2 905.7 921.0 916.4 890.8); frequency 3.192 GHz (3.048 3.085 3.115 3.175 3.187 3.240 3.239 3.240); cpu-bound
