format: 2
source:
  code: ee00de8c60f6
  options: ee070ecb1593
  setup: 36a690c22d96
files:
  .numba_config.yaml: absent
measured: 2027-01-08
duration: 12
with:
  llvmlite: 0.50.0
  method: '5'
  numba: 0.68.1
  numpy: 2.5.5
  python: 3.15.1
environment:
  interpreter python3.15: 932a92d9df30
  other files: 927dd2ca68eb
  package llvmlite: f497b2c5dec4
  package numba: 46180bb70c27
  package numpy: de1a8528d2c2
  system files: 3171cc3f2375
  toolchain python: 14c8fc5f9695
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
baseline: 64909
times:
  lazy: 228.3 ms ±2.7% (227.1 227.0 229.5 227.0 229.8 240.2); frequency 3.196 GHz (3.150 3.191 3.158 3.239 3.198 3.153); cpu-bound; rejected 0/6 batches, 0/6 processes
  signature: 228.1 ms ±3.0% (228.9 230.6 220.8 221.6 239.0 231.2); frequency 3.159 GHz (3.167 3.160 3.239 3.194 3.121 3.085); cpu-bound; rejected 1/7 batches, 1/7 processes
  cached: 146.5 ms ±2.5% (142.4 146.4 147.4 145.1 147.2 154.4); frequency 3.181 GHz (3.123 3.163 3.148 3.239 3.177 3.040); cpu-bound; rejected 0/6 batches, 0/6 processes
