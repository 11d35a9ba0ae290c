format: 2
source:
  code: b4c784b20298
  options: abe9936b7d9d
  setup: b70b7cb5cd53
measured: 2027-01-08
duration: 6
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
  empty source="list": 141.4 µs ±2.8% (147.9 143.1 140.2 154.6 139.4 139.0 137.7 139.2 140.7); frequency 3.170 GHz (3.099 3.130 3.215 3.155 3.150 3.157 3.173 3.224 3.221); cpu-bound; rejected 4/114 batches, 0/9 processes
  empty source="array": 625.5 µs ±2.9% (631.4 640.4 641.2 641.0 612.6 622.8 598.0 604.8); frequency 3.130 GHz (3.136 2.989 3.188 3.105 3.140 3.174 3.213 3.234); cpu-bound; rejected 2/44 batches, 0/8 processes
  two source="list": 633.4 µs ±2.8% (640.5 657.8 622.5 658.4 617.6 621.1 640.8 613.8); frequency 3.141 GHz (3.171 2.990 3.209 3.140 3.172 3.170 3.140 3.179); cpu-bound; rejected 2/46 batches, 0/8 processes
  two source="array": 2.614 ms ±2.6% (2.595 2.621 2.678 2.608 2.665 2.585 2.544 2.612); frequency 3.158 GHz (3.126 3.159 3.185 3.148 3.142 3.177 3.173 3.195); cpu-bound; rejected 2/31 batches, 0/8 processes
  six source="list": 1.560 ms ±2.5% (1.558 1.563 1.569 1.630 1.542 1.554 1.571 1.529); frequency 3.178 GHz (3.162 3.165 3.210 3.128 3.174 3.173 3.185 3.174); cpu-bound; rejected 4/48 batches, 0/8 processes
  six source="array": 6.463 ms ±2.2% (6.460 6.823 6.396 6.559 6.469 6.475 6.420 6.323); frequency 3.163 GHz (3.145 3.015 3.183 3.142 3.133 3.164 3.207 3.215); cpu-bound; rejected 1/17 batches, 0/8 processes
first:
  empty source="list": 199.7 µs ±21.9% (210.2 175.3 202.8 228.3 186.1); frequency 3.157 GHz (3.099 3.154 3.157 3.173 3.221); cpu-bound
  empty source="array": 1.058 ms ±24.4% (1.154 1.186 0.8477 1.045); frequency 3.135 GHz (2.989 3.188 3.140 3.234); cpu-bound
  two source="list": 752.6 µs ±13.6% (794.0 803.2 668.8 744.5); frequency 3.136 GHz (2.990 3.209 3.172 3.179); cpu-bound
  two source="array": 3.305 ms ±36.3% (4.020 3.866 2.601 2.734); frequency 3.149 GHz (3.116 3.148 3.177 3.173); cpu-bound
  six source="list": 1.836 ms ±13.7% (1.723 2.045 1.704 1.873); frequency 3.156 GHz (3.162 3.121 3.174 3.174); cpu-bound
  six source="array": 7.674 ms ±41.7% (11.05 6.602 6.547 6.496); frequency 3.124 GHz (3.015 3.185 3.164 3.207); cpu-bound
