format: 2
source:
  code: 8d561904a9f8
  options: ad7cd2285d6b
  setup: 39998f5395fb
measured: 2027-01-08
duration: 14
with:
  cc: gcc 12.2.0
  method: '5'
environment:
  build files: 03e01dab71cc
  system files: a1d06c99eaf7
  toolchain cc: 12e8235ade5c
baseline: 64909
times:
  size=16384 stride=8: 708.2 ns ±2.1% (707.8 709.2 708.6 707.1 709.9 705.9 706.7 710.0); frequency 3.239 GHz (3.239 3.238 3.238 3.240 3.240 3.239 3.239 3.239); cpu-bound; rejected 0/128 batches, 0/8 processes
  size=16384 stride=32: 187.0 ns ±2.5% (186.5 185.9 193.4 190.7 186.4 186.6 185.7 185.8); frequency 3.239 GHz (3.240 3.240 3.239 3.238 3.238 3.238 3.239 3.239); cpu-bound; rejected 2/130 batches, 0/8 processes
  size=16384 stride=128: 50.00 ns ±2.1% (50.89 49.80 49.89 50.05 49.97 50.06 50.09 49.94); frequency 3.239 GHz (3.238 3.238 3.239 3.238 3.239 3.239 3.239 3.239); cpu-bound; rejected 0/132 batches, 0/8 processes
  size=16384 stride=512: 11.26 ns ±2.1% (12.15 11.27 11.22 11.22 11.28 11.28 11.23 11.26); frequency 3.238 GHz (3.240 3.238 3.237 3.238 3.238 3.238 3.239 3.238); cpu-bound; rejected 2/129 batches, 0/8 processes
  size=65536 stride=8: 2.771 µs ±2.2% (2.897 2.785 2.764 2.758 2.751 2.775 2.733 2.790); frequency 3.239 GHz (3.238 3.239 3.239 3.238 3.239 3.239 3.239 3.238); cpu-bound; rejected 1/136 batches, 0/8 processes
  size=65536 stride=32: 678.3 ns ±2.1% (677.9 679.0 681.4 679.5 675.9 686.1 675.5 676.0); frequency 3.239 GHz (3.240 3.239 3.239 3.239 3.239 3.239 3.238 3.238); cpu-bound; rejected 0/128 batches, 0/8 processes
  size=65536 stride=128: 321.1 ns ±2.1% (321.8 322.3 319.6 320.8 320.2 321.4 320.5 321.8); frequency 3.239 GHz (3.239 3.238 3.239 3.238 3.239 3.239 3.240 3.240); cpu-bound; rejected 1/129 batches, 0/8 processes
  size=65536 stride=512: 161.9 ns ±2.1% (163.0 161.0 162.2 162.3 161.2 161.9 162.8 160.6); frequency 3.238 GHz (3.239 3.239 3.237 3.238 3.239 3.238 3.239 3.240); cpu-bound; rejected 0/128 batches, 0/8 processes
  size=262144 stride=8: 10.98 µs ±2.7% (11.12 10.93 10.89 11.18 10.93 11.39 10.72 10.83); frequency 3.239 GHz (3.239 3.238 3.239 3.239 3.238 3.239 3.239 3.240); cpu-bound; rejected 0/135 batches, 0/8 processes
  size=262144 stride=32: 2.698 µs ±3.5% (2.736 2.677 2.624 2.747 2.604 2.604 2.740 2.614 2.626 2.790 2.816 2.608 2.860 2.864); frequency 3.239 GHz (3.238 3.238 3.238 3.240 3.239 3.238 3.239 3.239 3.239 3.240 3.240 3.238 3.239 3.239); cpu-bound; rejected 0/234 batches, 0/14 processes
  size=262144 stride=128: 1.308 µs ±2.7% (1.293 1.327 1.293 1.348 1.290 1.325 1.322 1.285); frequency 3.239 GHz (3.239 3.239 3.239 3.238 3.238 3.240 3.239 3.240); cpu-bound; rejected 2/130 batches, 0/8 processes
  size=262144 stride=512: 718.4 ns ±2.1% (721.0 718.2 720.5 718.3 715.9 719.0 718.6 715.5); frequency 3.239 GHz (3.238 3.239 3.238 3.239 3.239 3.239 3.239 3.238); cpu-bound; rejected 0/128 batches, 0/8 processes
  size=1048576 stride=8: 43.77 µs ±2.7% (44.10 43.15 43.17 44.43 44.31 44.92 43.28 43.35); frequency 3.239 GHz (3.239 3.239 3.239 3.240 3.238 3.238 3.240 3.238); cpu-bound; rejected 0/134 batches, 0/8 processes
  size=1048576 stride=32: 14.68 µs ±2.8% (16.03 14.64 16.20 14.66 15.16 14.97 14.52 14.57 14.47 14.57 14.46 14.43 14.52); frequency 3.239 GHz (3.238 3.239 3.239 3.238 3.240 3.240 3.238 3.238 3.239 3.239 3.238 3.239 3.239); cpu-bound; rejected 1/203 batches, 0/13 processes
  size=1048576 stride=128: 9.583 µs ±9.1% (10.61 10.57 10.58 9.201 10.35 8.530 8.730 8.590 8.601 10.24 8.284 8.616 10.19 10.17 10.15); frequency 3.239 GHz (3.238 3.238 3.238 3.238 3.239 3.239 3.239 3.238 3.239 3.238 3.238 3.239 3.237 3.239 3.240); cpu-bound; rejected 2/263 batches, 0/15 processes
  size=1048576 stride=512: 3.252 µs ±3.0% (3.163 3.308 3.345 3.332 3.294 3.390 3.018 2.999 3.235 3.251 3.229 3.013 3.249 3.206 3.356); frequency 3.239 GHz (3.239 3.239 3.239 3.238 3.238 3.239 3.240 3.238 3.238 3.239 3.240 3.238 3.238 3.239 3.238); cpu-bound; rejected 1/330 batches, 0/15 processes
  size=4194304 stride=8: 175.3 µs ±2.4% (173.7 175.9 176.7 173.8 173.5 178.1 174.4 177.5); frequency 3.239 GHz (3.238 3.238 3.239 3.239 3.238 3.239 3.240 3.239); cpu-bound; rejected 0/180 batches, 0/8 processes
  size=4194304 stride=32: 60.21 µs ±3.9% (63.55 61.07 63.19 66.66 62.63 63.38 59.66 58.33 58.28 57.48 58.38 58.89 58.28 57.37); frequency 3.239 GHz (3.238 3.239 3.240 3.239 3.238 3.239 3.239 3.239 3.240 3.238 3.239 3.239 3.239 3.239); cpu-bound; rejected 1/266 batches, 0/14 processes
  size=4194304 stride=128: 43.65 µs ±4.8% (52.36 40.19 45.44 45.48 44.25 39.58 43.86 44.77 37.45 43.46 43.39 43.75 43.76); frequency 3.239 GHz (3.239 3.238 3.239 3.240 3.238 3.239 3.239 3.239 3.238 3.239 3.238 3.239 3.240); cpu-bound; rejected 1/187 batches, 0/13 processes
  size=4194304 stride=512: 13.28 µs ±4.8% (12.62 13.69 12.35 12.17 14.02 13.59 13.58 13.53 13.47 12.08 13.39 12.02 13.51 13.48 13.73); frequency 3.239 GHz (3.240 3.239 3.240 3.239 3.239 3.238 3.240 3.240 3.239 3.240 3.239 3.239 3.238 3.239 3.239); cpu-bound; rejected 4/317 batches, 0/15 processes
  size=16777216 stride=8: 748.2 µs ±4.2% (743.7 762.4 732.8 735.3 739.5 808.0 775.4 713.7 798.7 721.1); frequency 3.238 GHz (3.239 3.239 3.239 3.237 3.239 3.239 3.238 3.239 3.240 3.240); cpu-bound; rejected 0/109 batches, 0/10 processes
  size=16777216 stride=32: 317.1 µs ±7.8% (336.7 369.6 319.8 331.2 314.4 362.5 299.2 294.0 301.2 299.2); frequency 3.239 GHz (3.238 3.239 3.239 3.239 3.238 3.239 3.239 3.239 3.239 3.239); cpu-bound; rejected 1/244 batches, 0/10 processes
  size=16777216 stride=128: 213.8 µs ±9.2% (249.2 210.0 211.2 220.7 220.8 231.8 187.8 187.1 183.2 199.5 228.6 238.5); frequency 3.239 GHz (3.238 3.239 3.240 3.239 3.240 3.239 3.239 3.238 3.239 3.238 3.239 3.239); cpu-bound; rejected 2/226 batches, 0/12 processes
  size=16777216 stride=512: 62.93 µs ±5.5% (74.33 61.00 66.20 67.84 61.37 64.11 63.37 61.52 60.27 60.35); frequency 3.237 GHz (3.240 3.239 3.239 3.239 3.239 3.224 3.240 3.239 3.238 3.239); cpu-bound; rejected 1/208 batches, 0/10 processes
  size=67108864 stride=8: 4.718 ms ±2.8% (5.189 4.754 4.705 4.664 4.748 4.537); frequency 3.239 GHz (3.239 3.239 3.239 3.239 3.239 3.239); cpu-bound; rejected 1/13 batches, 0/6 processes
  size=67108864 stride=32: 3.627 ms ±7.8% (3.519 3.592 3.985 3.645 3.750 3.460); frequency 3.226 GHz (3.185 3.239 3.239 3.238 3.240 3.239); cpu-bound; rejected 1/18 batches, 0/6 processes
  size=67108864 stride=128: 2.412 ms ±5.5% (2.380 2.593 2.408 2.493 2.332 2.367); frequency 3.239 GHz (3.238 3.238 3.239 3.239 3.239 3.240); cpu-bound; rejected 0/24 batches, 0/6 processes
  size=67108864 stride=512: 813.3 µs ±3.6% (846.0 811.5 803.1 828.3 606.9 810.2); frequency 3.238 GHz (3.238 3.238 3.237 3.238 3.239 3.239); cpu-bound; rejected 1/64 batches, 0/6 processes
first:
  size=16384 stride=128: 361.0 ns ±30.1% (361.0); frequency 3.239 GHz (3.239); cpu-bound
  size=16384 stride=512: 181.0 ns ±30.1% (181.0); frequency 3.238 GHz (3.238); cpu-bound
  size=65536 stride=8: 4.008 µs ±30.1% (4.008); frequency 3.238 GHz (3.238); cpu-bound
  size=65536 stride=32: 1.212 µs ±30.1% (1.212); frequency 3.239 GHz (3.239); cpu-bound
  size=262144 stride=32: 4.358 µs ±30.1% (4.358); frequency 3.238 GHz (3.238); cpu-bound
  size=262144 stride=128: 8.697 µs ±30.1% (8.697); frequency 3.238 GHz (3.238); cpu-bound
  size=1048576 stride=32: 33.31 µs ±30.1% (33.31); frequency 3.238 GHz (3.238); cpu-bound
  size=1048576 stride=128: 11.23 µs ±30.1% (11.23); frequency 3.238 GHz (3.238); cpu-bound
  size=1048576 stride=512: 4.418 µs ±30.1% (4.418); frequency 3.238 GHz (3.238); cpu-bound
  size=4194304 stride=512: 40.95 µs ±30.1% (34.12 47.78); frequency 3.238 GHz (3.239 3.238); cpu-bound
  size=16777216 stride=32: 783.2 µs ±30.1% (783.2); frequency 3.239 GHz (3.239); cpu-bound
  size=16777216 stride=512: 227.5 µs ±30.1% (227.5); frequency 3.238 GHz (3.238); cpu-bound
  size=67108864 stride=32: 4.031 ms ±30.1% (4.031); frequency 3.240 GHz (3.240); cpu-bound
  size=67108864 stride=128: 3.602 ms ±30.1% (3.602); frequency 3.238 GHz (3.238); cpu-bound
