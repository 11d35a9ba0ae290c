format: 2
source:
  code: 64318215483c
  options: aa680fb07678
  setup: e739db13fc99
files:
  helper.py: 8a2e440a5156
measured: 2027-01-02
with:
  method: '1'
  python: 3.11.7
baseline: 64909
skipped:
- never
times:
  copy n=1 word="a b": 20.32 ns ±3.5% (20.45 19.77); frequency 3.240 GHz (3.241 3.239); cpu-bound; rejected 4/64 batches, 1/3 processes
  copy n=1000 word="a b": 624.9 ns ±2.7% (629.8 624.5); frequency 3.240 GHz (3.241 3.239); cpu-bound; rejected 4/64 batches, 1/3 processes
  nothing n=1 word="a b": 3.089 ns ±5.9% (2.847 3.702) trivial; frequency 3.240 GHz (3.241 3.239); cpu-bound; rejected 4/64 batches, 1/3 processes
  nothing n=1000 word="a b": 3.026 ns ±6.0% (2.801 3.254) trivial; frequency 3.240 GHz (3.241 3.239); cpu-bound; rejected 4/64 batches, 1/3 processes
first:
  copy n=1 word="a b": 1.980 µs ±17.6% (2.354 2.154); frequency 3.240 GHz (3.241 3.239); cpu-bound; rejected 4/64 batches, 1/3 processes
  copy n=1000 word="a b": 4.460 µs ±35.4% (4.637 3.776); frequency 3.240 GHz (3.241 3.239); cpu-bound; rejected 4/64 batches, 1/3 processes
  nothing n=1 word="a b": 1.160 µs ±27.6% (1.722 1.522); frequency 3.240 GHz (3.241 3.239); cpu-bound; rejected 4/64 batches, 1/3 processes
  nothing n=1000 word="a b": 1.162 µs ±18.1% (0.7310 0.9020); frequency 3.240 GHz (3.241 3.239); cpu-bound; rejected 4/64 batches, 1/3 processes
memory:
  copy n=1 word="a b": 120
  copy n=1000 word="a b": 8112
  nothing n=1 word="a b": 0
  nothing n=1000 word="a b": 0
values:
  size n=1 word="a b": 24
  size n=1000 word="a b": 24
units:
  size: B
