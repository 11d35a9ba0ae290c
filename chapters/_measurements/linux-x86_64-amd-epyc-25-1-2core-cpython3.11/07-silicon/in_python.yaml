format: 2
source:
  code: afd4c3789b05
  options: d697e5089ace
  setup: 6f8b34a7df7e
files:
  .numba_config.yaml: absent
measured: 2027-01-08
duration: 14
with:
  llvmlite: 0.50.0
  method: '5'
  numba: 0.68.1
  numpy: 2.4.6
  python: 3.11.7
environment:
  interpreter python3.11: 4200cc06121d
  package llvmlite: f497b2c5dec4
  package numba: c17e1f973028
  package numpy: f9d78a7573fe
  system files: 7702d80fef12
  toolchain python: 8adb9a9a7504
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
used_by:
  .numba_config.yaml: numba
  llvmlite: numba
  numba: numba
  package llvmlite: numba
  package numba: numba
baseline: 64909
times:
  loop: 2.191 ms ±2.9% (2.193 2.167 2.195 2.267 2.161 2.207 2.224 2.110); frequency 3.213 GHz (3.210 3.221 3.236 3.216 3.180 3.240 3.193 3.219); cpu-bound; rejected 0/32 batches, 0/8 processes
  builtin: 497.7 µs ±9.3% (507.8 515.6 421.6 506.4 527.1 512.0 427.5 509.1 505.4); frequency 3.214 GHz (3.211 3.224 3.208 3.228 3.170 3.196 3.172 3.227 3.232); cpu-bound; rejected 1/61 batches, 0/9 processes
  numpy: 24.84 µs ±2.7% (25.61 24.56 24.48 25.63 24.87 23.91 24.92 24.58); frequency 3.193 GHz (3.155 3.221 3.217 3.155 3.141 3.225 3.208 3.217); cpu-bound; rejected 0/111 batches, 0/8 processes
  numba: 97.11 µs ±2.2% (97.41 98.64 96.75 95.80 97.85 96.42); frequency 3.194 GHz (3.182 3.154 3.182 3.224 3.190 3.224); cpu-bound; rejected 2/74 batches, 0/6 processes
first:
  loop: 2.498 ms ±6.0% (2.536 2.342 2.507 2.625 3.380 2.529 2.449 2.278); frequency 3.219 GHz (3.210 3.221 3.236 3.216 3.180 3.240 3.193 3.219); cpu-bound
  builtin: 742.5 µs ±17.6% (576.3 980.2 744.1 1095 772.4 666.2 650.8 714.9 669.0); frequency 3.205 GHz (3.211 3.224 3.209 3.228 3.170 3.196 3.172 3.227 3.232); cpu-bound
  numpy: 194.3 µs ±9.1% (175.6 173.7 201.9 246.3 199.0 194.0 209.2 186.2); frequency 3.199 GHz (3.155 3.221 3.217 3.155 3.141 3.225 3.208 3.217); cpu-bound
  numba: 370.8 ms ±12.1% (354.0 354.6 331.1 376.0 420.1 398.6); frequency 3.197 GHz (3.182 3.153 3.182 3.224 3.190 3.224); cpu-bound
