format: 2
source:
  code: 4f9579bfec6a
  options: 5106d602d657
  setup: 09a05c0539a0
measured: 2027-01-08
duration: 12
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
  hour_list: 8.880 ms ±2.5% (8.898 8.786 8.856 9.088 9.065 8.901 8.617 8.775); frequency 3.237 GHz (3.238 3.240 3.239 3.238 3.226 3.238 3.239 3.239); cpu-bound; rejected 0/8 batches, 0/8 processes
  hour_array: 47.23 ms ±2.3% (47.77 46.77 47.01 46.61 47.94 48.87 46.68); frequency 3.223 GHz (3.239 3.239 3.239 3.239 3.184 3.142 3.239); cpu-bound; rejected 0/7 batches, 0/7 processes
  pairs: 129.5 ms ±3.0% (127.7 131.6 128.8 133.6 128.9 128.9); frequency 3.221 GHz (3.191 3.239 3.239 3.178 3.212 3.205); waiting; rejected 6/12 batches, 2/8 processes
  strip: 8.657 ms ±2.3% (8.520 8.464 8.531 8.621 8.827 8.941 10.23 8.504); frequency 3.205 GHz (3.239 3.238 3.239 3.239 3.143 3.139 3.240 3.239); cpu-bound; rejected 0/8 batches, 0/8 processes
  stencil: 8.687 ms ±2.1% (8.702 8.632 8.651 8.682 8.986 8.761 8.696 8.600); frequency 3.230 GHz (3.238 3.239 3.239 3.239 3.123 3.201 3.239 3.239); cpu-bound; rejected 0/8 batches, 0/8 processes
  darts: 17.20 ms ±2.1% (17.36 17.06 17.11 17.20 17.30 17.92 17.16 16.85); frequency 3.221 GHz (3.239 3.238 3.238 3.239 3.197 3.077 3.239 3.239); cpu-bound; rejected 0/8 batches, 0/8 processes
first:
  hour_list: 8.988 ms ±2.4% (8.945 8.840 9.060 8.956 9.455 9.112 8.890 8.967); frequency 3.238 GHz (3.238 3.240 3.239 3.238 3.226 3.238 3.239 3.239); cpu-bound
  hour_array: 47.39 ms ±2.9% (47.18 47.44 46.95 47.01 48.38 48.99 46.46); frequency 3.227 GHz (3.239 3.239 3.239 3.239 3.184 3.142 3.239); cpu-bound
  pairs: 128.8 ms ±2.7% (128.2 128.4 128.3 127.1 137.2 131.8 128.2 127.7); frequency 3.216 GHz (3.191 3.239 3.217 3.239 3.178 3.212 3.212 3.205); waiting
  strip: 9.067 ms ±9.8% (8.673 8.503 8.663 8.822 8.968 13.04 10.35 8.924); frequency 3.223 GHz (3.239 3.238 3.239 3.239 3.143 3.139 3.240 3.239); cpu-bound
  stencil: 8.761 ms ±2.4% (8.759 8.645 8.743 8.684 8.975 8.874 8.824 8.680); frequency 3.222 GHz (3.238 3.239 3.239 3.239 3.123 3.201 3.239 3.239); cpu-bound
  darts: 17.52 ms ±2.6% (17.44 17.24 17.35 17.76 17.70 18.12 17.65 17.12); frequency 3.215 GHz (3.239 3.238 3.238 3.239 3.197 3.077 3.239 3.239); cpu-bound
