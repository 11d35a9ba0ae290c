format: 2
source:
  code: 88a15783ee43
  options: d8ef94abd2bd
  setup: 09a05c0539a0
measured: 2027-01-08
duration: 9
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
  station: 17.73 ms ±9.3% (18.43 21.09 19.82 16.79 16.32 16.86 17.29 17.16); frequency 3.117 GHz (3.174 3.120 3.102 3.127 3.139 3.102 3.083 3.114); cpu-bound; rejected 0/8 batches, 0/8 processes
  frame: 10.78 ms ±3.8% (10.48 12.45 10.76 10.39 10.73 11.12 10.36 11.52 11.31 10.33 10.11 12.05 10.83 9.715); frequency 3.135 GHz (3.195 3.089 3.139 3.145 3.066 3.108 3.102 3.089 3.065 3.152 3.238 3.239 3.238 3.239); cpu-bound; rejected 0/14 batches, 0/14 processes
  rows: 7.979 ms ±2.8% (8.188 8.491 7.919 7.995 8.016 8.045 8.531 8.186 7.926 7.795 7.654 7.905 7.812 7.604); frequency 3.162 GHz (3.213 3.126 3.152 3.112 3.127 3.088 3.086 3.089 3.167 3.194 3.239 3.240 3.239 3.238); cpu-bound; rejected 0/20 batches, 0/14 processes
  bootstrap: 8.324 ms ±2.7% (8.167 8.204 8.456 8.383 8.340 8.242 8.318 8.610); frequency 3.121 GHz (3.139 3.138 3.127 3.151 3.114 3.115 3.064 3.101); cpu-bound; rejected 0/8 batches, 0/8 processes
first:
  station: 47.91 ms ±100.5% (97.08 84.89 55.62 16.46 18.75 92.28 17.58 18.34); frequency 3.109 GHz (3.174 3.120 3.102 3.127 3.139 3.102 3.083 3.114); cpu-bound
  frame: 12.25 ms ±13.1% (15.48 13.92 10.98 10.77 11.64 13.92 10.62 11.42 11.80 10.63 11.98 28.83 16.26 10.46); frequency 3.133 GHz (3.195 3.089 3.139 3.145 3.066 3.108 3.102 3.089 3.065 3.152 3.238 3.239 3.238 3.239); cpu-bound
  rows: 8.190 ms ±3.6% (8.024 8.950 8.103 8.199 8.312 8.239 9.045 8.412 8.626 7.922 7.892 8.169 7.821 7.844); frequency 3.163 GHz (3.213 3.126 3.152 3.112 3.127 3.088 3.086 3.089 3.167 3.194 3.239 3.240 3.239 3.238); cpu-bound
  bootstrap: 8.583 ms ±2.4% (8.520 8.687 8.620 8.539 8.444 8.630 8.502 15.91); frequency 3.127 GHz (3.139 3.138 3.127 3.151 3.114 3.115 3.064 3.101); cpu-bound
