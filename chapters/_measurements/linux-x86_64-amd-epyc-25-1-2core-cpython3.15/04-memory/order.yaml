format: 2
source:
  code: 20bb67beb798
  options: 08912a5bf064
  setup: 93e6c8eb34ed
measured: 2027-01-08
duration: 17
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
  built n=1000: 7.005 µs ±2.1% (7.007 6.983 6.974 7.028 7.039 6.968 7.077 6.999); frequency 3.238 GHz (3.238 3.237 3.239 3.237 3.240 3.239 3.239 3.239); cpu-bound; rejected 2/122 batches, 0/8 processes
  built n=10000: 70.15 µs ±2.1% (70.14 72.29 69.32 70.11 70.04 70.08 70.16 70.36); frequency 3.238 GHz (3.239 3.146 3.238 3.239 3.239 3.239 3.240 3.239); cpu-bound; rejected 3/108 batches, 0/8 processes
  built n=100000: 696.4 µs ±2.1% (689.1 692.9 695.5 701.1 695.3 696.8 712.3 696.5); frequency 3.240 GHz (3.237 3.238 3.241 3.239 3.240 3.239 3.239 3.240); cpu-bound; rejected 0/39 batches, 0/8 processes
  built n=1000000: 7.039 ms ±2.1% (7.342 6.979 7.006 7.034 7.025 7.037 7.093); frequency 3.233 GHz (3.102 3.238 3.239 3.238 3.239 3.239 3.238); cpu-bound; rejected 1/15 batches, 0/7 processes
  built n=2000000: 14.05 ms ±2.1% (14.08 13.92 14.03 14.14 14.07 14.04); frequency 3.239 GHz (3.239 3.239 3.238 3.240 3.239 3.239); cpu-bound; rejected 0/6 batches, 0/6 processes
  shuffled n=1000: 7.017 µs ±2.1% (6.981 7.022 7.070 6.993 7.027 7.007 6.985 7.080); frequency 3.239 GHz (3.239 3.239 3.239 3.240 3.239 3.240 3.240 3.239); cpu-bound; rejected 0/160 batches, 0/8 processes
  shuffled n=10000: 70.80 µs ±2.1% (72.07 71.01 70.70 71.06 70.32 70.85 70.84 70.32); frequency 3.239 GHz (3.238 3.239 3.239 3.240 3.239 3.239 3.239 3.240); cpu-bound; rejected 1/137 batches, 0/8 processes
  shuffled n=100000: 818.0 µs ±3.3% (854.3 780.6 799.1 836.0 836.9 812.0 800.2 823.8); frequency 3.236 GHz (3.154 3.239 3.239 3.240 3.239 3.239 3.239 3.239); cpu-bound; rejected 0/80 batches, 0/8 processes
  shuffled n=1000000: 43.01 ms ±9.2% (42.62 38.71 41.65 46.96 42.50 45.27); frequency 3.215 GHz (3.141 3.239 3.239 3.238 3.239 3.239); cpu-bound; rejected 0/6 batches, 0/6 processes
  shuffled n=2000000: 99.25 ms ±10.2% (94.98 109.9 124.0 108.6 92.32 92.51 93.89 95.62) unsteady; frequency 3.172 GHz (3.176 3.156 3.135 3.156 3.192 3.154 3.170 3.192); waiting; rejected 1/9 batches, 0/8 processes
first:
  built n=1000: 9.408 µs ±30.1% (9.227 9.588); frequency 3.239 GHz (3.238 3.239); cpu-bound
  built n=10000: 86.62 µs ±30.1% (94.27 78.97); frequency 3.189 GHz (3.147 3.239); cpu-bound
  built n=100000: 766.0 µs ±30.1% (710.6 821.4); frequency 3.240 GHz (3.241 3.240); cpu-bound
  built n=1000000: 7.061 ms ±30.1% (7.061); frequency 3.238 GHz (3.238); cpu-bound
  built n=2000000: 14.06 ms ±30.1% (14.06); frequency 3.239 GHz (3.239); cpu-bound
  shuffled n=1000: 12.80 µs ±30.1% (12.80); frequency 3.239 GHz (3.239); cpu-bound
  shuffled n=10000: 80.94 µs ±30.1% (74.49 87.40); frequency 3.239 GHz (3.239 3.239); cpu-bound
  shuffled n=100000: 1.176 ms ±30.1% (0.9751 1.377); frequency 3.239 GHz (3.239 3.239); cpu-bound
  shuffled n=1000000: 55.37 ms ±30.1% (63.96 46.78); frequency 3.238 GHz (3.238 3.239); cpu-bound
  shuffled n=2000000: 91.55 ms ±30.1% (91.55); frequency 3.156 GHz (3.156); waiting
