format: 2
source:
  code: 315fdb871db1
  options: d8ef94abd2bd
  setup: d53d18c23212
measured: 2027-01-08
duration: 6
with:
  method: '5'
  numpy: 2.5.5
  python: 3.15.1
environment:
  interpreter python3.15: d9f5558b815b
  other files: 6fe06a5c1050
  package numpy: fcae39850203
  system files: e8c63d87f776
  toolchain python: 14c8fc5f9695
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
times:
  call: 174.1 ms ±49.2% (173.5 308.2 168.1 175.0 171.9 176.0) busy; frequency 3.008 GHz (3.067 3.034 3.085 2.986 2.987 2.963); waiting; rejected 7/13 batches, 1/7 processes
first:
  call: 175.8 ms ±49.7% (180.2 175.4 166.4 172.2 243.4 174.7 176.5) busy; frequency 2.999 GHz (3.030 3.034 3.085 2.978 2.935 2.987 2.963); waiting
