format: 2
source:
  code: 685ab5c6e70d
  options: 3127a9d71cfd
  setup: 072b266aba7f
measured: 2027-01-08
duration: 35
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
  list n=1: 105.3 ns ±3.3% (104.2 105.8 103.2 107.6 105.9 103.2 107.3); frequency 3.239 GHz (3.239 3.240 3.240 3.239 3.239 3.238 3.238); cpu-bound; rejected 1/108 batches, 0/7 processes
  list n=3: 173.9 ns ±3.0% (175.2 168.7 184.5 169.8 174.5 164.6 179.4 175.6); frequency 3.215 GHz (3.219 3.239 3.032 3.239 3.239 3.238 3.239 3.239); cpu-bound; rejected 0/123 batches, 0/8 processes
  list n=10: 409.9 ns ±2.9% (398.9 417.1 403.1 428.0 410.1 400.5 426.3 402.1); frequency 3.220 GHz (3.238 3.239 3.238 3.133 3.239 3.240 3.152 3.239); cpu-bound; rejected 1/126 batches, 0/8 processes
  list n=30: 1.033 µs ±4.1% (0.9944 1.019 1.086 0.9987 1.055 1.024 1.066); frequency 3.216 GHz (3.239 3.239 3.072 3.238 3.240 3.239 3.239); cpu-bound; rejected 3/106 batches, 0/7 processes
  list n=100: 3.149 µs ±2.3% (3.131 3.085 3.148 3.230 3.136 3.103 3.180 3.138 3.207); frequency 3.233 GHz (3.239 3.238 3.240 3.178 3.238 3.239 3.239 3.239 3.240); cpu-bound; rejected 0/135 batches, 0/9 processes
  list n=300: 9.435 µs ±3.3% (9.470 9.236 9.877 9.470 9.160 9.142 10.37 8.990 9.693); frequency 3.197 GHz (3.240 3.239 3.038 3.157 3.238 3.239 3.175 3.239 3.238); cpu-bound; rejected 5/133 batches, 0/9 processes
  list n=1000: 30.89 µs ±2.4% (41.66 30.66 30.75 31.17 30.97 30.50); frequency 3.222 GHz (3.239 3.239 3.239 3.173 3.239 3.239); cpu-bound; rejected 0/85 batches, 0/6 processes
  list n=3000: 92.40 µs ±2.2% (91.57 92.30 91.22 94.50 92.12 92.20 93.81); frequency 3.223 GHz (3.239 3.239 3.240 3.136 3.239 3.240 3.215); cpu-bound; rejected 0/91 batches, 0/7 processes
  list n=10000: 309.4 µs ±2.8% (306.3 307.6 314.7 309.0 323.3 302.7 317.4 306.4 304.6); frequency 3.239 GHz (3.239 3.238 3.239 3.240 3.240 3.238 3.239 3.237 3.240); cpu-bound; rejected 2/95 batches, 0/9 processes
  list n=30000: 927.5 µs ±2.5% (914.8 944.5 918.3 928.6 992.4 918.5); frequency 3.214 GHz (3.240 3.136 3.239 3.239 3.239 3.240); cpu-bound; rejected 0/23 batches, 0/6 processes
  list n=100000: 3.066 ms ±2.2% (3.051 3.120 3.071 3.059 3.085 3.054 3.062); frequency 3.239 GHz (3.239 3.239 3.237 3.239 3.239 3.239 3.239); cpu-bound; rejected 1/22 batches, 0/7 processes
  list n=300000: 9.220 ms ±2.2% (9.255 9.292 9.159 9.256 9.188 9.174 9.226); frequency 3.239 GHz (3.239 3.239 3.240 3.239 3.239 3.239 3.239); cpu-bound; rejected 1/8 batches, 0/7 processes
  list n=1000000: 30.67 ms ±2.1% (30.70 30.67 30.68 31.49 30.77 30.53 30.54); frequency 3.234 GHz (3.239 3.238 3.239 3.140 3.239 3.239 3.239); cpu-bound; rejected 0/7 batches, 0/7 processes
  list n=3000000: 93.55 ms ±3.7% (92.73 95.36 93.75 110.2 92.00 92.36); frequency 3.158 GHz (3.198 3.177 3.080 3.218 3.092 3.179); waiting; rejected 3/9 batches, 1/7 processes
  list n=10000000: 317.1 ms ±8.4% (306.0 322.5 361.4 307.8 306.2 331.8); frequency 3.228 GHz (3.191 3.239 3.168 3.239 3.219 3.217); waiting; rejected 3/9 batches, 1/7 processes
  numpy n=1: 3.478 µs ±2.8% (3.529 3.510 3.471 3.626 3.510 3.371 3.481 3.328 3.477); frequency 3.234 GHz (3.239 3.240 3.239 3.159 3.239 3.239 3.206 3.239 3.238); cpu-bound; rejected 1/138 batches, 0/9 processes
  numpy n=3: 3.441 µs ±2.4% (3.576 3.476 3.422 3.543 3.422 3.410 3.388 3.423 3.475 3.426); frequency 3.237 GHz (3.239 3.239 3.239 3.239 3.238 3.240 3.237 3.239 3.240 3.191); cpu-bound; rejected 2/153 batches, 0/10 processes
  numpy n=10: 3.444 µs ±2.7% (3.484 3.588 3.398 3.639 3.423 3.390 3.378 3.379); frequency 3.223 GHz (3.239 3.145 3.239 3.195 3.239 3.239 3.238 3.239); cpu-bound; rejected 0/124 batches, 0/8 processes
  numpy n=30: 3.478 µs ±2.5% (3.514 3.517 3.439 3.979 3.537 3.441 3.434 3.410 3.466); frequency 3.239 GHz (3.239 3.239 3.240 3.137 3.238 3.238 3.239 3.238 3.239); cpu-bound; rejected 2/138 batches, 0/9 processes
  numpy n=100: 3.516 µs ±2.6% (3.588 3.551 3.584 3.755 3.443 3.463 3.463 3.461 3.504); frequency 3.228 GHz (3.238 3.239 3.165 3.130 3.240 3.239 3.239 3.239 3.238); cpu-bound; rejected 1/138 batches, 0/9 processes
  numpy n=300: 3.758 µs ±2.6% (3.850 3.822 3.982 3.891 3.687 3.643 3.602 3.699 3.753 3.725 3.772); frequency 3.223 GHz (3.239 3.238 3.040 3.167 3.238 3.239 3.239 3.238 3.240 3.238 3.240); cpu-bound; rejected 0/166 batches, 0/11 processes
  numpy n=1000: 4.130 µs ±3.8% (4.208 4.250 4.008 4.396 4.255 4.019 4.020 3.993 4.151 4.131); frequency 3.235 GHz (3.239 3.239 3.240 3.140 3.212 3.238 3.239 3.239 3.239 3.238); cpu-bound; rejected 4/157 batches, 0/10 processes
  numpy n=3000: 5.009 µs ±3.5% (5.176 5.138 5.029 4.994 5.303 4.829 4.891 4.838 4.967 5.035); frequency 3.239 GHz (3.239 3.238 3.239 3.240 3.238 3.240 3.240 3.239 3.239 3.239); cpu-bound; rejected 1/153 batches, 0/10 processes
  numpy n=10000: 8.493 µs ±2.9% (8.563 8.460 8.903 8.713 8.625 8.277 9.373 8.062 8.092 8.489 8.326); frequency 3.219 GHz (3.239 3.238 3.036 3.239 3.238 3.239 3.153 3.238 3.239 3.240 3.238); cpu-bound; rejected 3/162 batches, 0/11 processes
  numpy n=30000: 18.65 µs ±3.8% (18.30 20.81 18.49 19.19 18.00 19.18 18.42 18.03 26.65 18.32); frequency 3.238 GHz (3.239 3.238 3.239 3.237 3.238 3.238 3.238 3.239 3.239 3.238); cpu-bound; rejected 3/140 batches, 0/10 processes
  numpy n=100000: 56.99 µs ±4.6% (56.69 52.59 54.57 53.51 57.33 58.16 60.13 58.90 56.59 58.58); frequency 3.237 GHz (3.239 3.239 3.240 3.239 3.239 3.239 3.141 3.239 3.239 3.240); cpu-bound; rejected 0/118 batches, 0/10 processes
  numpy n=300000: 167.7 µs ±5.6% (157.1 169.6 157.0 164.0 173.0 176.8 186.2 171.9 159.1 168.8); frequency 3.239 GHz (3.241 3.238 3.239 3.239 3.239 3.238 3.190 3.238 3.238 3.239); cpu-bound; rejected 0/103 batches, 0/10 processes
  numpy n=1000000: 547.0 µs ±5.0% (565.2 555.3 572.7 607.8 532.6 557.3 501.5 515.5 530.5); frequency 3.239 GHz (3.240 3.239 3.238 3.168 3.237 3.239 3.239 3.239 3.239); cpu-bound; rejected 0/55 batches, 0/9 processes
  numpy n=3000000: 3.124 ms ±8.6% (3.692 2.959 3.229 3.169 3.140 2.925); frequency 3.239 GHz (3.240 3.239 3.239 3.239 3.239 3.239); cpu-bound; rejected 0/18 batches, 0/6 processes
  numpy n=10000000: 18.20 ms ±5.2% (18.12 17.12 19.68 18.32 18.02 19.33 17.23); frequency 3.174 GHz (3.140 3.239 3.052 3.152 3.239 3.238 3.239); cpu-bound; rejected 1/8 batches, 0/7 processes
  sum_alone n=10000: 5.136 µs ±2.3% (5.113 5.097 5.192 5.188 5.109 5.115 5.642 5.074); frequency 3.231 GHz (3.239 3.239 3.239 3.191 3.239 3.239 3.128 3.239); cpu-bound; rejected 0/123 batches, 0/8 processes
  sum_alone n=30000: 9.817 µs ±3.1% (10.18 9.921 9.919 10.01 9.644 9.831 10.48 9.354 9.575 9.475); frequency 3.223 GHz (3.220 3.240 3.239 3.147 3.238 3.240 3.221 3.238 3.238 3.239); cpu-bound; rejected 1/151 batches, 0/10 processes
  sum_alone n=100000: 26.93 µs ±4.7% (26.91 28.51 26.56 26.99 28.25 26.03 28.22 25.56 25.22); frequency 3.221 GHz (3.240 3.240 3.238 3.177 3.239 3.239 3.179 3.240 3.239); cpu-bound; rejected 1/126 batches, 0/9 processes
  sum_alone n=300000: 74.08 µs ±3.0% (77.00 71.57 73.95 78.03 81.80 73.35 74.97 72.38 71.47 72.80); frequency 3.223 GHz (3.165 3.238 3.240 3.105 3.239 3.239 3.238 3.240 3.238 3.238); cpu-bound; rejected 1/137 batches, 0/10 processes
  sum_alone n=1000000: 216.3 µs ±4.9% (228.7 215.0 235.9 230.0 211.5 204.7 212.4 205.8 210.8); frequency 3.220 GHz (3.239 3.237 3.239 3.126 3.238 3.240 3.231 3.238 3.239); cpu-bound; rejected 0/91 batches, 0/9 processes
  sum_alone n=3000000: 1.259 ms ±2.7% (1.368 1.247 1.241 1.284 1.264 1.022); frequency 3.220 GHz (3.238 3.240 3.238 3.164 3.239 3.238); cpu-bound; rejected 0/40 batches, 0/6 processes
  sum_alone n=10000000: 4.737 ms ±7.8% (4.847 4.919 5.034 4.714 4.469 4.269); frequency 3.181 GHz (3.239 3.077 3.238 3.177 3.238 3.240); cpu-bound; rejected 1/13 batches, 0/6 processes
first:
  list n=1: 2.765 µs ±30.1% (2.765); frequency 3.238 GHz (3.238); cpu-bound
  list n=3: 2.424 µs ±30.1% (2.424); frequency 3.239 GHz (3.239); cpu-bound
  list n=10: 4.498 µs ±30.1% (4.498); frequency 3.238 GHz (3.238); cpu-bound
  list n=30: 4.438 µs ±30.1% (4.438); frequency 3.238 GHz (3.238); cpu-bound
  list n=100: 8.977 µs ±30.1% (8.977); frequency 3.240 GHz (3.240); cpu-bound
  list n=300: 13.73 µs ±30.1% (13.73); frequency 3.239 GHz (3.239); cpu-bound
  list n=1000: 55.66 µs ±30.1% (55.66); frequency 3.239 GHz (3.239); cpu-bound
  list n=3000: 92.73 µs ±30.1% (92.73); frequency 3.240 GHz (3.240); cpu-bound
  list n=10000: 302.6 µs ±30.1% (302.6); frequency 3.238 GHz (3.238); cpu-bound
  list n=30000: 977.9 µs ±30.1% (977.9); frequency 3.239 GHz (3.239); cpu-bound
  list n=100000: 3.173 ms ±30.1% (3.173); frequency 3.239 GHz (3.239); cpu-bound
  list n=300000: 9.203 ms ±30.1% (9.203); frequency 3.239 GHz (3.239); cpu-bound
  list n=1000000: 31.15 ms ±30.1% (31.15); frequency 3.239 GHz (3.239); cpu-bound
  list n=3000000: 94.99 ms ±30.1% (94.99); frequency 3.080 GHz (3.080); waiting
  list n=10000000: 312.1 ms ±30.1% (312.1); frequency 3.217 GHz (3.217); waiting
  numpy n=1: 41.67 µs ±30.1% (41.67); frequency 3.239 GHz (3.239); cpu-bound
  numpy n=3: 68.05 µs ±30.1% (68.05); frequency 3.191 GHz (3.191); cpu-bound
  numpy n=10: 68.10 µs ±30.1% (68.10); frequency 3.195 GHz (3.195); cpu-bound
  numpy n=30: 68.58 µs ±30.1% (68.58); frequency 3.239 GHz (3.239); cpu-bound
  numpy n=100: 47.96 µs ±30.1% (47.96); frequency 3.239 GHz (3.239); cpu-bound
  numpy n=300: 50.99 µs ±30.1% (50.99); frequency 3.240 GHz (3.240); cpu-bound
  numpy n=1000: 48.33 µs ±30.1% (48.33); frequency 3.239 GHz (3.239); cpu-bound
  numpy n=3000: 41.08 µs ±30.1% (41.08); frequency 3.239 GHz (3.239); cpu-bound
  numpy n=10000: 113.6 µs ±30.1% (113.6); frequency 3.238 GHz (3.238); cpu-bound
  numpy n=30000: 218.4 µs ±30.1% (218.4); frequency 3.238 GHz (3.238); cpu-bound
  numpy n=100000: 611.5 µs ±30.1% (611.5); frequency 3.239 GHz (3.239); cpu-bound
  numpy n=300000: 2.169 ms ±30.1% (2.169); frequency 3.190 GHz (3.190); cpu-bound
  numpy n=1000000: 2.367 ms ±30.1% (2.367); frequency 3.239 GHz (3.239); cpu-bound
  numpy n=3000000: 33.07 ms ±30.1% (33.07); frequency 3.240 GHz (3.240); cpu-bound
  numpy n=10000000: 100.6 ms ±30.1% (100.6); frequency 3.239 GHz (3.239); cpu-bound
  sum_alone n=10000: 45.93 µs ±30.1% (45.93); frequency 3.239 GHz (3.239); cpu-bound
  sum_alone n=30000: 49.34 µs ±30.1% (54.98 43.69); frequency 3.228 GHz (3.220 3.238); cpu-bound
  sum_alone n=100000: 77.24 µs ±30.1% (77.24); frequency 3.239 GHz (3.239); cpu-bound
  sum_alone n=300000: 151.0 µs ±52.9% (119.8 149.8 183.3); frequency 3.239 GHz (3.238 3.240 3.238); cpu-bound
  sum_alone n=1000000: 306.3 µs ±30.1% (306.3); frequency 3.240 GHz (3.240); cpu-bound
  sum_alone n=3000000: 1.302 ms ±30.1% (1.302); frequency 3.238 GHz (3.238); cpu-bound
  sum_alone n=10000000: 4.643 ms ±30.1% (4.643); frequency 3.177 GHz (3.177); cpu-bound
