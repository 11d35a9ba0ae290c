format: 2
source:
  code: 7d90f4128970
  options: d8ef94abd2bd
  setup: 072b266aba7f
measured: 2027-01-08
duration: 6
with:
  method: '5'
  numpy: 2.5.5
  python: 3.15.1
environment:
  interpreter python3.15: 0d694f0b356f
  other files: 932da274a403
  package numpy: 2553bdec389b
  system files: e8c63d87f776
  toolchain python: 14c8fc5f9695
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
baseline: 64909
times:
  fetch_list: 53.94 µs ±2.3% (59.48 53.85 63.29 54.41 50.79 54.19 54.34 52.79 53.62 53.23); frequency 3.082 GHz (3.062 3.051 3.040 3.064 3.060 3.062 3.070 3.104 3.118 3.128); cpu-bound; rejected 5/144 batches, 0/10 processes
  fetch_array: 378.5 µs ±2.7% (372.8 374.0 387.3 380.3 385.2 382.2 389.6 366.5 368.0); frequency 3.063 GHz (3.058 3.053 3.056 3.052 3.053 3.069 3.093 3.108 3.103); cpu-bound; rejected 3/82 batches, 0/9 processes
  times_float: 181.9 µs ±2.7% (182.8 181.0 188.8 181.8 190.5 193.5 179.5 178.4 185.9 173.9 173.3 178.3 180.5); frequency 3.076 GHz (3.033 3.048 3.039 3.047 3.041 3.065 3.075 3.112 3.097 3.128 3.096 3.112 3.123); cpu-bound; rejected 1/163 batches, 0/13 processes
  times_scalar: 555.0 µs ±2.1% (557.9 555.7 557.9 556.9 557.6 543.4 553.1 548.7); frequency 3.058 GHz (3.052 3.046 3.050 3.068 3.044 3.081 3.074 3.076); cpu-bound; rejected 1/50 batches, 0/8 processes
first:
  fetch_list: 70.64 µs ±8.9% (88.26 69.44 66.57 64.68 92.11 72.78 70.39 50.81 76.78 67.90); frequency 3.079 GHz (3.062 3.051 3.042 3.064 3.060 3.062 3.070 3.103 3.118 3.128); cpu-bound
  fetch_array: 456.9 µs ±3.8% (450.9 461.1 471.2 441.1 561.9 473.9 455.3 445.1 407.4); frequency 3.070 GHz (3.058 3.053 3.056 3.053 3.053 3.069 3.093 3.108 3.103); cpu-bound
  times_float: 248.8 µs ±6.2% (235.8 272.7 241.3 222.3 242.2 237.0 235.9 306.7 262.0 250.1 281.8 233.4 262.5); frequency 3.078 GHz (3.033 3.048 3.039 3.047 3.041 3.067 3.075 3.112 3.097 3.128 3.096 3.112 3.123); cpu-bound
  times_scalar: 605.4 µs ±6.7% (607.9 629.9 625.3 636.2 631.8 571.0 566.7 553.7); frequency 3.057 GHz (3.052 3.045 3.050 3.068 3.044 3.081 3.074 3.076); cpu-bound
