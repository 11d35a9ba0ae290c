format: 2
source:
  code: afd4c3789b05
  options: d697e5089ace
  setup: 6f8b34a7df7e
files:
  .numba_config.yaml: absent
measured: 2027-01-08
duration: 10
with:
  llvmlite: 0.50.0
  method: '5'
  numba: 0.68.1
  numpy: 2.5.5
  python: 3.15.1
environment:
  interpreter python3.15: 68926be4d070
  other files: 927dd2ca68eb
  package llvmlite: f497b2c5dec4
  package numba: 46180bb70c27
  package numpy: de1a8528d2c2
  system files: 3171cc3f2375
  toolchain python: 14c8fc5f9695
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
used_by:
  .numba_config.yaml: numba
  llvmlite: numba
  numba: numba
  package llvmlite: numba
  package numba: numba
baseline: 64909
times:
  loop: 1.766 ms ±2.9% (1.742 1.725 1.833 1.860 1.658 1.796 1.700 1.859 1.661 1.805 1.744 1.727 1.803 1.789 1.764); frequency 3.239 GHz (3.239 3.239 3.239 3.240 3.239 3.239 3.239 3.239 3.238 3.238 3.239 3.239 3.238 3.239 3.238); cpu-bound; rejected 1/76 batches, 0/15 processes
  builtin: 694.1 µs ±2.1% (694.7 692.6 695.4 694.1 693.2 692.4 694.8 696.8); frequency 3.239 GHz (3.239 3.238 3.240 3.238 3.239 3.239 3.240 3.239); cpu-bound; rejected 2/45 batches, 0/8 processes
  numpy: 23.84 µs ±3.1% (23.10 25.38 23.27 23.53 24.60 24.19 24.20 24.31 23.36 23.85 23.08 24.50 24.74 22.64 24.08 23.09); frequency 3.239 GHz (3.239 3.240 3.238 3.239 3.240 3.239 3.239 3.238 3.238 3.238 3.239 3.239 3.240 3.238 3.239 3.240); cpu-bound; rejected 1/226 batches, 0/16 processes
  numba: 95.08 µs ±2.1% (95.22 95.23 94.88 95.20 95.03 94.72); frequency 3.239 GHz (3.238 3.239 3.239 3.239 3.239 3.239); cpu-bound; rejected 0/77 batches, 0/6 processes
first:
  loop: 2.020 ms ±3.8% (1.978 2.357 1.982 2.108 2.133 1.963 1.827 2.085 1.963 2.131 1.974 2.055 2.033 1.999 1.937); frequency 3.239 GHz (3.239 3.239 3.239 3.240 3.239 3.239 3.239 3.239 3.238 3.238 3.239 3.239 3.238 3.239 3.238); cpu-bound
  builtin: 715.4 µs ±3.4% (705.0 741.0 719.7 722.9 692.9 690.6 730.3 721.3); frequency 3.239 GHz (3.239 3.238 3.240 3.238 3.239 3.238 3.240 3.239); cpu-bound
  numpy: 63.34 µs ±11.4% (50.26 79.07 61.53 55.83 64.40 52.24 56.35 68.56 54.33 74.06 75.59 58.57 73.20 81.92 57.36 63.52); frequency 3.239 GHz (3.239 3.240 3.238 3.239 3.240 3.239 3.239 3.238 3.238 3.238 3.239 3.239 3.240 3.238 3.237 3.240); cpu-bound
  numba: 193.4 ms ±4.1% (197.7 186.8 194.0 190.7 199.7 191.1); frequency 3.239 GHz (3.238 3.239 3.239 3.239 3.239 3.239); cpu-bound
