format: 2
source:
  code: 014c29dbf321
  options: d8ef94abd2bd
  setup: d53d18c23212
measured: 2027-01-08
with:
  method: '5'
  python: 3.11.7
baseline: 64909
times:
  call: 5.093 µs ±2.7% (5.165 5.106 5.141 5.136 4.973 4.258 5.082 5.118); frequency 3.239 GHz (3.238 3.239 3.239 3.239 3.239 3.239 3.239 3.240); cpu-bound; rejected 1/125 batches, 0/8 processes
first:
  call: 7.774 µs ±7.1% (7.614 7.394 8.446 8.015 7.423 7.524 7.624 8.766); frequency 3.239 GHz (3.238 3.239 3.239 3.239 3.239 3.239 3.239 3.240); cpu-bound
