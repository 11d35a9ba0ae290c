format: 2
source:
  code: 685ab5c6e70d
  options: 3127a9d71cfd
  setup: 072b266aba7f
measured: 2027-01-08
duration: 30
with:
  method: '5'
  numpy: 2.5.5
  python: 3.15.1
environment:
  interpreter python3.15: d9f5558b815b
  other files: 6fe06a5c1050
  package numpy: fcae39850203
  system files: e8c63d87f776
  toolchain python: 14c8fc5f9695
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
baseline: 64909
times:
  list n=1: 66.38 ns ±3.0% (65.72 68.46 65.58 66.77 65.80 67.71 65.91); frequency 3.239 GHz (3.238 3.239 3.238 3.237 3.239 3.239 3.240); cpu-bound; rejected 3/121 batches, 0/7 processes
  list n=3: 113.9 ns ±2.3% (113.3 116.2 113.6 114.1 113.0 113.8 113.2 113.5 116.0); frequency 3.239 GHz (3.238 3.239 3.238 3.238 3.238 3.239 3.240 3.238 3.239); cpu-bound; rejected 0/153 batches, 0/9 processes
  list n=10: 289.6 ns ±2.3% (288.1 288.0 288.8 287.8 292.6 290.5 297.4); frequency 3.238 GHz (3.239 3.237 3.239 3.239 3.238 3.239 3.239); cpu-bound; rejected 0/112 batches, 0/7 processes
  list n=30: 787.5 ns ±2.1% (791.5 784.3 785.0 787.0 787.3 793.0 786.7); frequency 3.239 GHz (3.238 3.239 3.239 3.239 3.239 3.239 3.239); cpu-bound; rejected 1/118 batches, 0/7 processes
  list n=100: 2.479 µs ±2.1% (2.521 2.478 2.452 2.487 2.485 2.488 2.461 2.477); frequency 3.238 GHz (3.238 3.239 3.238 3.238 3.239 3.238 3.239 3.238); cpu-bound; rejected 1/137 batches, 0/8 processes
  list n=300: 7.284 µs ±2.1% (7.291 7.305 7.232 7.323 7.226 7.290 7.265 7.346); frequency 3.239 GHz (3.238 3.238 3.240 3.240 3.239 3.239 3.238 3.240); cpu-bound; rejected 0/130 batches, 0/8 processes
  list n=1000: 24.40 µs ±2.3% (24.42 23.87 24.53 24.55 24.94 24.10 24.50 24.29); frequency 3.239 GHz (3.239 3.239 3.238 3.240 3.239 3.240 3.239 3.239); cpu-bound; rejected 0/127 batches, 0/8 processes
  list n=3000: 72.62 µs ±2.5% (72.08 71.84 70.99 73.63 71.75 73.00 73.42 74.78); frequency 3.239 GHz (3.239 3.239 3.239 3.240 3.239 3.238 3.238 3.239); cpu-bound; rejected 0/114 batches, 0/8 processes
  list n=10000: 242.8 µs ±2.3% (245.6 240.3 243.9 242.4 241.4 244.7 240.3 244.2); frequency 3.239 GHz (3.239 3.239 3.238 3.238 3.240 3.240 3.238 3.238); cpu-bound; rejected 0/108 batches, 0/8 processes
  list n=30000: 732.6 µs ±2.2% (729.1 737.1 722.5 727.2 731.5 732.3 738.3 742.2); frequency 3.238 GHz (3.238 3.238 3.239 3.239 3.239 3.238 3.239 3.239); cpu-bound; rejected 0/38 batches, 0/8 processes
  list n=100000: 2.437 ms ±2.5% (2.442 2.461 2.398 2.405 2.441 2.434 2.516); frequency 3.239 GHz (3.239 3.238 3.239 3.239 3.239 3.239 3.239); cpu-bound; rejected 0/28 batches, 0/7 processes
  list n=300000: 7.245 ms ±2.3% (7.326 7.200 7.206 7.404 7.235 7.213 7.244); frequency 3.239 GHz (3.239 3.238 3.238 3.239 3.239 3.239 3.238); cpu-bound; rejected 0/14 batches, 0/7 processes
  list n=1000000: 24.27 ms ±2.4% (24.49 24.04 24.47 24.03 24.63 24.17 24.16); frequency 3.239 GHz (3.239 3.238 3.238 3.239 3.239 3.239 3.239); cpu-bound; rejected 0/7 batches, 0/7 processes
  list n=3000000: 75.86 ms ±9.9% (92.18 87.62 74.26 91.45 73.44 72.62 74.45 73.48 73.62 73.47 74.12); frequency 3.205 GHz (3.202 3.239 3.239 3.197 3.163 3.176 3.217 3.149 3.164 3.218 3.193); waiting; rejected 1/12 batches, 0/11 processes
  list n=10000000: 245.3 ms ±2.4% (265.3 246.7 243.7 244.1 246.6 240.1); frequency 3.220 GHz (3.167 3.212 3.177 3.239 3.239 3.239); waiting; rejected 0/6 batches, 0/6 processes
  numpy n=1: 2.032 µs ±2.8% (1.988 2.055 2.014 2.084 2.010 1.989 2.027 2.043 3.141); frequency 3.239 GHz (3.237 3.239 3.239 3.239 3.238 3.239 3.239 3.238 3.239); cpu-bound; rejected 1/133 batches, 0/9 processes
  numpy n=3: 2.010 µs ±2.4% (1.978 2.010 2.023 2.026 1.980 1.998 2.026 2.031); frequency 3.239 GHz (3.239 3.238 3.239 3.238 3.239 3.239 3.239 3.238); cpu-bound; rejected 1/124 batches, 0/8 processes
  numpy n=10: 2.023 µs ±2.4% (1.989 2.027 2.044 2.047 2.000 2.028 2.033 2.041 1.986); frequency 3.239 GHz (3.238 3.238 3.238 3.239 3.239 3.240 3.239 3.239 3.238); cpu-bound; rejected 0/138 batches, 0/9 processes
  numpy n=30: 2.032 µs ±2.3% (2.006 2.047 2.046 2.061 2.016 2.023 2.059 2.026 2.000); frequency 3.239 GHz (3.238 3.239 3.239 3.238 3.240 3.239 3.239 3.238 3.240); cpu-bound; rejected 0/138 batches, 0/9 processes
  numpy n=100: 2.066 µs ±2.5% (2.039 2.078 2.089 2.081 2.029 2.036 2.071 2.219); frequency 3.239 GHz (3.238 3.238 3.238 3.240 3.239 3.238 3.239 3.239); cpu-bound; rejected 0/120 batches, 0/8 processes
  numpy n=300: 2.224 µs ±2.1% (2.208 2.216 2.242 2.216 2.219 2.213 2.254 2.240 2.225); frequency 3.239 GHz (3.238 3.239 3.239 3.240 3.238 3.239 3.238 3.239 3.239); cpu-bound; rejected 0/137 batches, 0/9 processes
  numpy n=1000: 2.620 µs ±2.1% (2.609 2.609 2.625 2.631 2.600 2.618 2.633 2.630); frequency 3.239 GHz (3.237 3.240 3.239 3.239 3.238 3.239 3.240 3.239); cpu-bound; rejected 0/120 batches, 0/8 processes
  numpy n=3000: 3.471 µs ±2.2% (3.441 3.486 3.445 3.497 3.444 3.502 3.439 3.483 3.512); frequency 3.239 GHz (3.239 3.239 3.238 3.238 3.239 3.239 3.239 3.239 3.238); cpu-bound; rejected 0/138 batches, 0/9 processes
  numpy n=10000: 6.489 µs ±2.2% (6.509 6.569 6.144 6.457 6.633 6.454 6.507 6.430 6.498); frequency 3.239 GHz (3.238 3.239 3.239 3.238 3.239 3.240 3.239 3.239 3.240); cpu-bound; rejected 1/131 batches, 0/9 processes
  numpy n=30000: 16.29 µs ±2.6% (16.10 16.53 15.91 16.05 16.62 16.50 16.34 16.24); frequency 3.238 GHz (3.238 3.238 3.239 3.239 3.239 3.239 3.238 3.239); cpu-bound; rejected 1/118 batches, 0/8 processes
  numpy n=100000: 54.76 µs ±8.9% (49.42 49.36 54.65 59.72 56.04 61.48 58.35 57.15 47.44 50.77 56.96); frequency 3.239 GHz (3.239 3.239 3.240 3.239 3.239 3.239 3.239 3.239 3.239 3.239 3.238); cpu-bound; rejected 1/141 batches, 0/11 processes
  numpy n=300000: 158.3 µs ±10.0% (151.3 157.2 162.9 175.9 150.8 151.1 183.1 142.7 151.7 178.5); frequency 3.238 GHz (3.239 3.239 3.239 3.237 3.238 3.237 3.240 3.238 3.239 3.241); cpu-bound; rejected 1/112 batches, 0/10 processes
  numpy n=1000000: 547.4 µs ±8.6% (575.5 617.1 530.6 525.9 500.5 563.9 508.7 509.8 677.6); frequency 3.229 GHz (3.174 3.239 3.240 3.238 3.239 3.239 3.239 3.240 3.175); cpu-bound; rejected 1/52 batches, 0/9 processes
  numpy n=3000000: 2.998 ms ±7.1% (3.251 3.570 2.828 2.765 3.025 2.688 2.949 3.098 3.073); frequency 3.239 GHz (3.239 3.239 3.239 3.239 3.238 3.239 3.239 3.239 3.239); cpu-bound; rejected 0/27 batches, 0/9 processes
  numpy n=10000000: 17.52 ms ±5.5% (17.63 17.96 16.88 17.01 18.04 17.47); frequency 3.239 GHz (3.239 3.239 3.239 3.239 3.239 3.239); cpu-bound; rejected 0/6 batches, 0/6 processes
  sum_alone n=10000: 3.659 µs ±2.1% (3.629 3.664 3.679 3.643 3.682 3.654 3.674 3.638); frequency 3.238 GHz (3.240 3.238 3.238 3.239 3.238 3.239 3.238 3.238); cpu-bound; rejected 1/125 batches, 0/8 processes
  sum_alone n=30000: 7.894 µs ±2.4% (7.914 7.715 7.982 7.877 7.945 7.847 8.035 7.800); frequency 3.239 GHz (3.239 3.239 3.239 3.238 3.239 3.239 3.239 3.238); cpu-bound; rejected 0/120 batches, 0/8 processes
  sum_alone n=100000: 24.59 µs ±3.4% (25.29 24.33 24.10 23.85 25.06 24.72 25.40 25.13 24.20 24.05); frequency 3.239 GHz (3.239 3.240 3.240 3.238 3.239 3.238 3.239 3.240 3.239 3.239); cpu-bound; rejected 0/147 batches, 0/10 processes
  sum_alone n=300000: 71.44 µs ±2.5% (72.51 72.41 71.27 70.53 72.39 70.75 71.26 69.72); frequency 3.239 GHz (3.238 3.238 3.238 3.240 3.240 3.239 3.239 3.239); cpu-bound; rejected 0/104 batches, 0/8 processes
  sum_alone n=1000000: 211.1 µs ±3.7% (214.1 216.0 215.4 205.3 204.0 219.5 213.4 204.4 211.7 206.6); frequency 3.239 GHz (3.238 3.240 3.239 3.240 3.239 3.239 3.239 3.239 3.239 3.238); cpu-bound; rejected 0/106 batches, 0/10 processes
  sum_alone n=3000000: 1.221 ms ±8.0% (1.312 1.340 1.280 0.9935 1.124 1.192 1.202 1.218); frequency 3.239 GHz (3.237 3.241 3.240 3.239 3.237 3.239 3.238 3.240); cpu-bound; rejected 0/54 batches, 0/8 processes
  sum_alone n=10000000: 4.528 ms ±3.5% (4.523 4.652 4.513 4.368 4.606 4.471); frequency 3.238 GHz (3.238 3.240 3.239 3.238 3.238 3.238); cpu-bound; rejected 1/13 batches, 0/6 processes
first:
  list n=1: 1.673 µs ±30.1% (1.673); frequency 3.239 GHz (3.239); cpu-bound
  list n=3: 2.254 µs ±30.1% (2.254); frequency 3.239 GHz (3.239); cpu-bound
  list n=10: 2.574 µs ±30.1% (2.574); frequency 3.239 GHz (3.239); cpu-bound
  list n=30: 3.897 µs ±30.1% (3.897); frequency 3.239 GHz (3.239); cpu-bound
  list n=100: 9.017 µs ±30.1% (9.017); frequency 3.239 GHz (3.239); cpu-bound
  list n=300: 9.418 µs ±30.1% (9.418); frequency 3.240 GHz (3.240); cpu-bound
  list n=1000: 34.71 µs ±30.1% (34.71); frequency 3.239 GHz (3.239); cpu-bound
  list n=3000: 102.9 µs ±30.1% (102.9); frequency 3.238 GHz (3.238); cpu-bound
  list n=10000: 369.8 µs ±30.1% (369.8); frequency 3.238 GHz (3.238); cpu-bound
  list n=30000: 773.5 µs ±30.1% (773.5); frequency 3.239 GHz (3.239); cpu-bound
  list n=100000: 2.534 ms ±30.1% (2.534); frequency 3.239 GHz (3.239); cpu-bound
  list n=300000: 7.545 ms ±30.1% (7.545); frequency 3.238 GHz (3.238); cpu-bound
  list n=1000000: 24.93 ms ±30.1% (24.93); frequency 3.239 GHz (3.239); cpu-bound
  list n=3000000: 73.61 ms ±30.1% (73.61); frequency 3.164 GHz (3.164); waiting
  list n=10000000: 244.9 ms ±30.1% (244.9); frequency 3.239 GHz (3.239); waiting
  numpy n=1: 36.60 µs ±30.1% (36.60); frequency 3.239 GHz (3.239); cpu-bound
  numpy n=3: 41.14 µs ±30.1% (41.14); frequency 3.238 GHz (3.238); cpu-bound
  numpy n=10: 34.23 µs ±30.1% (34.23); frequency 3.238 GHz (3.238); cpu-bound
  numpy n=30: 46.40 µs ±30.1% (46.40); frequency 3.240 GHz (3.240); cpu-bound
  numpy n=100: 54.04 µs ±30.1% (54.04); frequency 3.238 GHz (3.238); cpu-bound
  numpy n=300: 34.98 µs ±30.1% (34.98); frequency 3.239 GHz (3.239); cpu-bound
  numpy n=1000: 44.91 µs ±30.1% (44.91); frequency 3.237 GHz (3.237); cpu-bound
  numpy n=3000: 36.55 µs ±30.1% (36.55); frequency 3.238 GHz (3.238); cpu-bound
  numpy n=10000: 65.86 µs ±30.1% (65.86); frequency 3.240 GHz (3.240); cpu-bound
  numpy n=30000: 199.9 µs ±30.1% (199.9); frequency 3.239 GHz (3.239); cpu-bound
  numpy n=100000: 572.7 µs ±30.1% (572.7); frequency 3.239 GHz (3.239); cpu-bound
  numpy n=300000: 1.752 ms ±30.1% (1.752); frequency 3.240 GHz (3.240); cpu-bound
  numpy n=1000000: 2.228 ms ±30.1% (2.228); frequency 3.240 GHz (3.240); cpu-bound
  numpy n=3000000: 5.159 ms ±30.1% (5.159); frequency 3.239 GHz (3.239); cpu-bound
  numpy n=10000000: 67.91 ms ±30.1% (67.91); frequency 3.239 GHz (3.239); cpu-bound
  sum_alone n=10000: 29.71 µs ±30.1% (29.71); frequency 3.239 GHz (3.239); cpu-bound
  sum_alone n=30000: 39.52 µs ±30.1% (39.52); frequency 3.239 GHz (3.239); cpu-bound
  sum_alone n=100000: 70.59 µs ±30.1% (77.79 63.40); frequency 3.239 GHz (3.239 3.239); cpu-bound
  sum_alone n=300000: 102.8 µs ±30.1% (102.8); frequency 3.240 GHz (3.240); cpu-bound
  sum_alone n=1000000: 263.0 µs ±30.1% (268.0 258.0); frequency 3.239 GHz (3.239 3.238); cpu-bound
  sum_alone n=3000000: 1.336 ms ±30.1% (1.407 1.265); frequency 3.241 GHz (3.241 3.240); cpu-bound
  sum_alone n=10000000: 4.741 ms ±30.1% (4.741); frequency 3.239 GHz (3.239); cpu-bound
