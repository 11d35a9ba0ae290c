format: 2
machine:
  os: linux
  arch: x86_64
  vendor: AuthenticAMD
  cpu: AMD EPYC
  family: '25'
  model: '1'
  cores: 2
  l1: 32768
  l2: 524288
  l3: 33554432
  python: cpython 3.15
  label: null
baseline: 64909
