format: 2
source:
  code: ee00de8c60f6
  options: ee070ecb1593
  setup: 36a690c22d96
files:
  .numba_config.yaml: absent
measured: 2027-01-08
duration: 13
with:
  llvmlite: 0.50.0
  method: '5'
  numba: 0.68.1
  numpy: 2.4.6
  python: 3.11.7
environment:
  interpreter python3.11: e1a7dd318c98
  package llvmlite: f497b2c5dec4
  package numba: c17e1f973028
  package numpy: f9d78a7573fe
  system files: 7702d80fef12
  toolchain python: 8adb9a9a7504
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
baseline: 64909
times:
  lazy: 280.4 ms ±4.4% (288.3 283.3 275.3 291.7 267.5 274.6); frequency 3.224 GHz (3.193 3.239 3.226 3.207 3.239 3.239); cpu-bound; rejected 0/6 batches, 0/6 processes
  signature: 286.9 ms ±4.6% (281.7 287.7 297.4 267.8 280.9 319.1); frequency 3.213 GHz (3.210 3.239 3.168 3.238 3.239 3.239); cpu-bound; rejected 1/7 batches, 1/7 processes
  cached: 192.5 ms ±3.6% (199.9 191.2 194.2 196.5 188.0 186.6); frequency 3.214 GHz (3.196 3.239 3.211 3.181 3.226 3.239); cpu-bound; rejected 0/6 batches, 0/6 processes
