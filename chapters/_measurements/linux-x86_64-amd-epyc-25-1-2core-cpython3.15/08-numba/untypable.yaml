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
  numpy: 2.5.5
  python: 3.15.1
environment:
  interpreter python3.15: 68926be4d070
  other files: 927dd2ca68eb
  package llvmlite: f497b2c5dec4
  package numba: 69989556a53c
  package numpy: de1a8528d2c2
  system files: 3171cc3f2375
  toolchain python: 14c8fc5f9695
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
output: |
  Cannot unify Literal[str](empty) and float64
