format: 2
source:
  code: c091bfa65c67
  options: b2b4839ac889
  setup: a14dd916d73b
files:
  .numba_config.yaml: absent
measured: 2027-01-08
with:
  llvmlite: 0.50.0
  method: '5'
  numba: 0.68.1
  numpy: 2.4.6
  python: 3.11.7
environment:
  interpreter python3.11: 4200cc06121d
  package llvmlite: f497b2c5dec4
  package numba: 19893dd153e0
  package numpy: f9d78a7573fe
  system files: 7702d80fef12
  toolchain python: 8adb9a9a7504
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
output: |
  Cannot unify Literal[str](empty) and float64
