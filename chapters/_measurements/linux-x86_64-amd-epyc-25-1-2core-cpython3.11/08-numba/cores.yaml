format: 2
source:
  code: 05f3482b0667
  options: 5693d65c42d1
  setup: 36a690c22d96
files:
  .numba_config.yaml: absent
measured: 2027-01-08
duration: 16
with:
  llvmlite: 0.50.0
  method: '5'
  numba: 0.68.1
  numpy: 2.4.6
  python: 3.11.7
environment:
  interpreter python3.11: fa76ed3021c8
  package llvmlite: f497b2c5dec4
  package numba: 039e3b4707f0
  package numpy: f9d78a7573fe
  system files: 35002e1212f7
  toolchain python: 8adb9a9a7504
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
baseline: 64909
times:
  prange threads=1: 5.583 ms ±2.1% (5.607 5.553 5.582 5.739 5.592 5.520); frequency 3.186 GHz (3.202 3.196 3.183 3.101 3.186 3.222); cpu-bound; rejected 3/15 batches, 0/6 processes
  prange threads=2: 2.884 ms ±2.5% (2.901 2.924 2.856 2.833 2.885 2.894); frequency 3.215 GHz (3.198 3.209 3.182 3.072 3.239 3.239); multithreaded; rejected 3/21 batches, 1/7 processes
  nogil threads=1: 5.826 ms ±2.6% (5.764 5.832 5.741 6.239 5.850 5.859); frequency 3.085 GHz (3.063 3.170 3.035 3.139 3.133 2.808); multithreaded; rejected 2/14 batches, 0/6 processes
  nogil threads=2: 3.034 ms ±9.2% (2.947 2.981 3.825 3.443 2.910 2.955 2.928 2.949); frequency 3.148 GHz (3.090 3.214 3.188 3.114 3.205 3.078 3.123 3.194); waiting; rejected 2/26 batches, 0/8 processes
first:
  prange threads=1: 707.3 ms ±12.4% (746.5 678.8 696.5); frequency 3.202 GHz (3.202 3.183 3.222); cpu-bound
  prange threads=2: 715.9 ms ±8.3% (768.3 688.2 713.8 693.2); frequency 3.176 GHz (3.209 3.182 3.072 3.239); multithreaded
  nogil threads=1: 298.5 ms ±12.1% (303.6 282.5 309.3); frequency 3.117 GHz (3.170 3.035 3.139); multithreaded
  nogil threads=2: 299.2 ms ±14.1% (311.6 325.9 288.0 282.9 298.0); frequency 3.121 GHz (3.090 3.114 3.078 3.123 3.194); waiting
