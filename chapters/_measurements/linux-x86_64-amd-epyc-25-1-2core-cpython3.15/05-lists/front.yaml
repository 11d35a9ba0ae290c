format: 2
source:
  code: 2e544873da94
  options: 2ab3874d4adf
  setup: d53d18c23212
measured: 2027-01-08
duration: 10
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
  insert n=10: 415.0 ns ±2.4% (411.2 405.9 417.8 418.5 420.2 417.4 415.6 409.5); frequency 3.239 GHz (3.239 3.239 3.239 3.239 3.239 3.239 3.239 3.238); cpu-bound; rejected 0/128 batches, 0/8 processes
  insert n=30: 1.130 µs ±2.9% (1.123 1.083 1.155 1.110 1.152 1.164 1.113 1.097 1.140 1.136 1.097 1.159 1.144); frequency 3.239 GHz (3.238 3.239 3.239 3.239 3.239 3.240 3.239 3.239 3.239 3.239 3.240 3.238 3.239); cpu-bound; rejected 3/215 batches, 0/13 processes
  insert n=100: 4.407 µs ±2.7% (4.309 4.423 4.474 4.261 4.502 4.405 4.130 4.424 4.658 4.443 4.370); frequency 3.239 GHz (3.240 3.239 3.238 3.239 3.238 3.237 3.240 3.239 3.238 3.239 3.239); cpu-bound; rejected 0/175 batches, 0/11 processes
  insert n=300: 19.44 µs ±2.7% (21.82 19.67 19.13 18.75 19.44 18.83 19.88 19.63 19.22 19.52); frequency 3.238 GHz (3.216 3.236 3.239 3.238 3.239 3.240 3.238 3.239 3.239 3.238); cpu-bound; rejected 4/155 batches, 0/10 processes
  insert n=1000: 134.5 µs ±2.8% (138.3 133.6 129.8 136.9 135.0 132.1 131.1 131.7 150.3 133.5 140.3 134.9 134.5); frequency 3.239 GHz (3.239 3.238 3.237 3.239 3.237 3.239 3.239 3.239 3.239 3.239 3.239 3.239 3.239); cpu-bound; rejected 1/170 batches, 0/13 processes
  insert n=3000: 1.062 ms ±2.4% (1.070 1.083 1.066 1.062 1.072 1.048 1.023 1.053); frequency 3.239 GHz (3.241 3.239 3.239 3.238 3.239 3.237 3.239 3.238); cpu-bound; rejected 0/64 batches, 0/8 processes
  insert n=10000: 11.60 ms ±3.2% (11.81 11.73 11.65 11.76 11.43 11.33 11.33 11.33 12.57 11.71); frequency 3.239 GHz (3.239 3.239 3.238 3.238 3.239 3.238 3.239 3.239 3.238 3.239); cpu-bound; rejected 3/13 batches, 0/10 processes
  insert n=30000: 104.2 ms ±2.4% (109.4 104.8 104.5 104.2 103.5 103.4); frequency 3.184 GHz (3.218 3.177 3.183 3.177 3.198 3.185); waiting; rejected 1/7 batches, 0/6 processes
  deque n=10: 400.7 ns ±2.4% (400.5 395.8 394.8 407.3 404.2 405.3 397.7 400.7); frequency 3.239 GHz (3.239 3.239 3.238 3.239 3.238 3.239 3.238 3.240); cpu-bound; rejected 2/134 batches, 0/8 processes
  deque n=30: 893.9 ns ±2.7% (894.4 881.6 895.0 886.2 876.7 920.4 892.7 913.7); frequency 3.239 GHz (3.239 3.238 3.239 3.239 3.239 3.238 3.239 3.238); cpu-bound; rejected 1/129 batches, 0/8 processes
  deque n=100: 2.669 µs ±2.4% (2.707 2.653 2.637 2.678 2.645 2.778 2.684 2.645); frequency 3.238 GHz (3.238 3.239 3.239 3.239 3.238 3.239 3.238 3.239); cpu-bound; rejected 1/133 batches, 0/8 processes
  deque n=300: 7.595 µs ±2.1% (7.562 7.578 7.618 7.567 7.591 7.911 7.600 7.613); frequency 3.239 GHz (3.238 3.239 3.241 3.239 3.238 3.238 3.239 3.237); cpu-bound; rejected 0/127 batches, 0/8 processes
  deque n=1000: 25.43 µs ±2.4% (25.33 25.70 25.19 25.74 25.13 27.77 25.21 25.43); frequency 3.239 GHz (3.239 3.239 3.239 3.239 3.239 3.218 3.239 3.239); cpu-bound; rejected 1/127 batches, 0/8 processes
  deque n=3000: 95.65 µs ±2.7% (95.36 99.26 94.17 94.90 99.31 99.20 94.66 94.69 95.22 95.87 95.48 95.11 94.98); frequency 3.239 GHz (3.240 3.239 3.239 3.239 3.238 3.239 3.239 3.238 3.238 3.240 3.239 3.239 3.239); cpu-bound; rejected 0/163 batches, 0/13 processes
  deque n=10000: 282.5 µs ±2.8% (278.3 290.6 278.4 284.6 281.8 291.6 282.4 275.3 281.4); frequency 3.238 GHz (3.238 3.238 3.238 3.239 3.239 3.240 3.239 3.241 3.238); cpu-bound; rejected 0/82 batches, 0/9 processes
  deque n=30000: 868.2 µs ±2.7% (871.1 904.0 857.6 848.5 850.5 906.1 878.1 854.9 883.6 860.9 871.0); frequency 3.239 GHz (3.240 3.239 3.239 3.240 3.239 3.239 3.239 3.237 3.239 3.237 3.239); cpu-bound; rejected 1/40 batches, 0/11 processes
first:
  insert n=10: 3.667 µs ±30.1% (3.667); frequency 3.238 GHz (3.238); cpu-bound
  insert n=30: 5.265 µs ±30.1% (4.308 6.222); frequency 3.240 GHz (3.239 3.240); cpu-bound
  insert n=100: 9.408 µs ±30.1% (9.648 9.168); frequency 3.238 GHz (3.238 3.238); cpu-bound
  insert n=300: 27.25 µs ±30.1% (29.70 24.80); frequency 3.227 GHz (3.217 3.238); cpu-bound
  insert n=1000: 190.4 µs ±75.6% (168.0 144.1 259.0); frequency 3.239 GHz (3.238 3.239 3.239); cpu-bound
  insert n=3000: 1.143 ms ±30.1% (1.143); frequency 3.237 GHz (3.237); cpu-bound
  insert n=10000: 11.64 ms ±30.1% (11.64); frequency 3.239 GHz (3.239); cpu-bound
  insert n=30000: 113.3 ms ±30.1% (113.3); frequency 3.177 GHz (3.177); waiting
  deque n=10: 4.338 µs ±30.1% (4.338); frequency 3.240 GHz (3.240); cpu-bound
  deque n=30: 4.428 µs ±30.1% (4.428); frequency 3.238 GHz (3.238); cpu-bound
  deque n=100: 6.442 µs ±30.1% (6.442); frequency 3.238 GHz (3.238); cpu-bound
  deque n=300: 11.79 µs ±30.1% (11.79); frequency 3.238 GHz (3.238); cpu-bound
  deque n=1000: 72.74 µs ±30.1% (72.74); frequency 3.239 GHz (3.239); cpu-bound
  deque n=3000: 175.8 µs ±32.9% (164.5 205.5 200.9 132.2); frequency 3.239 GHz (3.238 3.240 3.239 3.239); cpu-bound
  deque n=10000: 580.7 µs ±30.1% (662.5 498.9); frequency 3.239 GHz (3.239 3.238); cpu-bound
  deque n=30000: 2.058 ms ±30.1% (1.636 2.480); frequency 3.239 GHz (3.239 3.239); cpu-bound
