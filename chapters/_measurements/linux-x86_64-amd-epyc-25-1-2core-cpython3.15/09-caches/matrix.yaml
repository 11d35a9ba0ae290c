format: 2
source:
  code: e4a5d5cd29a5
  options: 0d35b5d280fe
  setup: d53d18c23212
measured: 2027-01-08
duration: 13
with:
  method: '5'
  numpy: 2.5.5
  python: 3.15.1
environment:
  interpreter python3.15: dc839af53eff
  other files: 53b783141655
  package numpy: fcae39850203
  system files: e8c63d87f776
  toolchain python: 14c8fc5f9695
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
baseline: 64909
times:
  rows: 13.36 ms ±3.0% (13.10 13.85 13.15 13.66 13.50 13.70 13.03 12.98); frequency 3.008 GHz (3.139 2.989 3.001 2.977 2.890 2.927 3.077 3.052); cpu-bound; rejected 5/13 batches, 0/8 processes
  columns: 167.5 ms ±71.7% (166.0 165.3 178.2 167.8 161.3 170.9) busy; frequency 3.114 GHz (3.195 3.117 2.930 3.132 3.115 3.064); waiting; rejected 14/20 batches, 3/9 processes
first:
  rows: 16.44 ms ±15.8% (16.36 16.84 19.26 19.06 16.75 13.73 15.88 13.48); frequency 3.010 GHz (3.139 2.989 2.977 2.977 2.890 2.927 3.077 3.052); cpu-bound
  columns: 171.6 ms ±71.6% (160.9 176.5 169.3 173.0 179.3 176.7 172.4 169.2 164.1) busy; frequency 3.027 GHz (3.195 3.027 2.996 2.928 2.939 2.951 3.091 3.115 3.064); waiting
