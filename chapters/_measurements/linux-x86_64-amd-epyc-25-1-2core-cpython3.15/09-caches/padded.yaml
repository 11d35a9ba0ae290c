format: 2
source:
  code: 831b8cc09c75
  options: d8ef94abd2bd
  setup: d53d18c23212
measured: 2027-01-08
duration: 7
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
  call: 119.4 ms ±64.4% (103.3 122.8 108.0 124.5 129.0 137.2 115.9 116.1) busy; frequency 3.043 GHz (3.184 3.138 3.192 2.966 2.970 3.015 2.979 3.033); waiting; rejected 10/18 batches, 2/10 processes
first:
  call: 110.9 ms ±62.0% (103.1 104.6 106.2 105.2 109.5 115.4 117.0 129.5 115.9 113.3) busy; frequency 3.048 GHz (3.184 3.177 3.192 3.045 2.988 2.966 2.970 2.968 2.959 3.033); waiting
