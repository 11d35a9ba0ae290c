format: 2
source:
  code: 20bb67beb798
  options: 08912a5bf064
  setup: 93e6c8eb34ed
measured: 2027-01-08
duration: 37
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
  built n=1000: 5.424 µs ±2.6% (5.561 4.440 5.574 5.548 5.340 5.399 5.522 5.172); frequency 3.097 GHz (3.065 3.124 3.024 2.975 3.122 3.139 3.127 3.238); cpu-bound; rejected 4/181 batches, 0/8 processes
  built n=10000: 50.25 µs ±11.0% (53.80 43.18 54.26 56.23 55.45 42.46 52.50 52.99 41.84 41.56 50.88 51.92) unsteady; frequency 3.145 GHz (3.088 3.121 3.032 3.016 3.069 3.177 3.133 3.134 3.238 3.238 3.238 3.238); cpu-bound; rejected 6/185 batches, 0/12 processes
  built n=100000: 535.6 µs ±2.3% (540.1 534.5 538.0 558.7 535.1 546.6 519.3 511.2); frequency 3.088 GHz (3.068 3.077 3.040 2.954 3.132 3.078 3.156 3.238); cpu-bound; rejected 5/56 batches, 0/8 processes
  built n=1000000: 5.582 ms ±3.0% (5.598 5.631 5.216 5.684 5.691 5.416); frequency 3.066 GHz (3.047 3.085 3.015 2.989 3.108 3.145); cpu-bound; rejected 1/13 batches, 0/6 processes
  built n=2000000: 11.00 ms ±2.2% (11.18 11.04 9.655 10.89 13.30 10.90); frequency 3.111 GHz (3.077 3.102 3.025 3.127 3.189 3.139); cpu-bound; rejected 1/7 batches, 0/6 processes
  shuffled n=1000: 5.489 µs ±2.2% (5.606 5.437 5.686 5.658 5.500 5.346 5.388 5.266); frequency 3.096 GHz (3.064 3.090 3.017 3.008 3.098 3.153 3.151 3.216); cpu-bound; rejected 4/104 batches, 0/8 processes
  shuffled n=10000: 54.01 µs ±2.3% (55.04 54.63 54.50 54.23 53.26 54.28 53.18 53.10); frequency 3.103 GHz (3.059 3.095 3.032 3.115 3.118 3.135 3.137 3.134); cpu-bound; rejected 1/111 batches, 0/8 processes
  shuffled n=100000: 639.6 µs ±5.4% (672.5 645.5 648.7 661.4 602.8 601.9); frequency 3.060 GHz (3.069 3.078 3.040 2.992 3.103 3.142); cpu-bound; rejected 0/31 batches, 0/6 processes
  shuffled n=1000000: 38.99 ms ±4.0% (38.76 38.10 40.12 38.98 41.73 35.71); frequency 3.058 GHz (3.089 3.077 3.027 3.039 3.165 3.139); cpu-bound; rejected 0/6 batches, 0/6 processes
  shuffled n=2000000: 89.02 ms ±15.1% (105.8 110.6 83.03 80.16 103.4 99.42 74.14 89.90 101.9 72.07 80.20 72.64) unsteady; frequency 3.144 GHz (3.080 3.099 3.037 2.989 3.146 3.125 3.239 3.183 3.192 3.162 3.238 3.239); waiting; rejected 10/22 batches, 2/14 processes
first:
  built n=1000: 9.633 µs ±30.1% (11.45 7.815); frequency 3.124 GHz (3.122 3.127); cpu-bound
  built n=10000: 66.30 µs ±14.6% (67.53 79.11 63.17 62.32 72.17 61.16); frequency 3.208 GHz (3.121 3.134 3.238 3.238 3.238 3.237); cpu-bound
  built n=100000: 721.2 µs ±30.1% (574.9 867.6); frequency 3.066 GHz (3.038 3.084); cpu-bound
  built n=1000000: 5.833 ms ±30.1% (5.833); frequency 2.989 GHz (2.989); cpu-bound
  built n=2000000: 11.34 ms ±30.1% (11.34); frequency 3.077 GHz (3.077); cpu-bound
  shuffled n=1000: 15.51 µs ±30.1% (18.16 12.85); frequency 3.067 GHz (3.008 3.151); cpu-bound
  shuffled n=10000: 86.92 µs ±33.4% (66.84 107.0); frequency 3.095 GHz (3.032 3.134); cpu-bound
  shuffled n=100000: 976.9 µs ±30.1% (976.9); frequency 3.103 GHz (3.103); cpu-bound
  shuffled n=1000000: 38.66 ms ±30.1% (38.66); frequency 3.077 GHz (3.077); cpu-bound
  shuffled n=2000000: 86.42 ms ±38.0% (148.8 143.8 75.15 75.85 74.15 72.38 77.07 72.50); frequency 3.198 GHz (3.074 3.146 3.239 3.183 3.192 3.162 3.238 3.239); waiting
