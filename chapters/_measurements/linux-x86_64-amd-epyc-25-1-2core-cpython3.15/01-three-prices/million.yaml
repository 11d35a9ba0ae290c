format: 2
source:
  code: d4184d21a01a
  options: 0d35b5d280fe
  setup: 072b266aba7f
measured: 2027-01-08
duration: 17
with:
  method: '5'
  numpy: 2.5.5
  python: 3.15.1
environment:
  interpreter python3.15: 8b68c6a4a7aa
  other files: 932da274a403
  package numpy: 2553bdec389b
  system files: e8c63d87f776
  toolchain python: 14c8fc5f9695
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
baseline: 64909
times:
  list: 26.87 ms ±4.6% (24.03 27.55 30.39 27.11 33.44 27.36 25.68 25.08 24.92); frequency 3.027 GHz (3.239 2.928 2.878 2.940 2.965 2.913 3.127 3.221 3.239); cpu-bound; rejected 1/10 batches, 0/9 processes
  array: 148.8 ms ±74.3% (136.4 140.7 158.8 149.8 130.3 130.7 175.3 172.2 147.7 159.4) busy; frequency 3.043 GHz (3.219 3.082 2.926 3.152 3.218 3.239 2.909 2.915 2.891 3.015); waiting; rejected 24/34 batches, 7/17 processes
  numpy: 607.7 µs ±6.3% (581.2 703.7 602.0 569.6 623.6 649.2 545.5 631.0 581.9 627.2 607.2); frequency 3.050 GHz (3.238 3.073 2.905 2.913 2.777 2.975 3.090 2.955 3.238 3.194 3.180); cpu-bound; rejected 2/61 batches, 0/11 processes
first:
  list: 27.08 ms ±5.5% (25.01 27.31 29.90 28.68 27.33 27.79 26.65 26.52 25.25); frequency 3.049 GHz (3.239 2.928 2.863 2.940 2.965 2.913 3.127 3.221 3.239); cpu-bound
  array: 142.3 ms ±69.8% (132.0 138.6 155.5 208.8 151.5 200.6 133.1 141.9 128.1 130.2 135.4 139.9 143.0 159.8 140.5 147.9 137.8) busy; frequency 3.005 GHz (3.219 3.125 2.909 2.926 2.870 2.965 3.141 3.143 3.218 3.239 2.889 2.956 2.909 2.954 2.915 2.891 3.015); waiting
  numpy: 5.718 ms ±79.6% (9.772 8.346 2.783 2.770 2.819 2.893 11.48 10.64 2.565 2.699 14.72); frequency 3.057 GHz (3.238 3.073 2.905 2.910 2.777 2.975 3.090 2.955 3.238 3.194 3.181); cpu-bound
