format: 2
source:
  code: 05f3482b0667
  options: 5693d65c42d1
  setup: 36a690c22d96
files:
  .numba_config.yaml: absent
measured: 2027-01-08
duration: 27
with:
  llvmlite: 0.50.0
  method: '5'
  numba: 0.68.1
  numpy: 2.5.5
  python: 3.15.1
environment:
  interpreter python3.15: 208aa7f6fa2e
  other files: f034e971c2db
  package llvmlite: f497b2c5dec4
  package numba: 50b7d47578a3
  package numpy: de1a8528d2c2
  system files: 3171cc3f2375
  toolchain python: 14c8fc5f9695
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
baseline: 64909
times:
  prange threads=1: 5.769 ms ±2.1% (5.744 5.813 5.562 6.025 5.702 5.819); frequency 3.095 GHz (3.108 3.064 3.208 2.958 3.149 3.079); cpu-bound; rejected 0/12 batches, 0/6 processes
  prange threads=2: 3.538 ms ±32.2% (5.888 2.925 3.027 3.075 7.529 4.370 8.405 2.973 3.003 2.966 3.002 2.945) unsteady; frequency 3.124 GHz (3.129 3.202 3.077 3.027 3.133 3.157 3.027 3.172 3.130 3.122 3.107 3.180); multithreaded; rejected 12/43 batches, 2/14 processes
  nogil threads=1: 5.890 ms ±7.3% (5.754 5.657 5.617 6.076 8.022 6.313 8.892 5.886 5.633 5.655); frequency 3.105 GHz (3.140 3.239 3.226 2.836 3.165 2.997 3.139 3.096 3.195 3.195); multithreaded; rejected 5/23 batches, 0/10 processes
  nogil threads=2: 4.220 ms ±30.1% (6.037 6.168 3.142 3.298 5.910 2.927 5.954 3.632 4.463 4.216 3.040 3.142) unsteady; frequency 3.103 GHz (3.153 3.040 3.098 2.959 3.095 3.164 3.014 3.135 3.177 3.189 3.138 3.190); waiting; rejected 23/53 batches, 1/13 processes
first:
  prange threads=1: 596.0 ms ±9.0% (588.1 579.9 619.9); frequency 3.116 GHz (3.064 3.208 3.079); cpu-bound
  prange threads=2: 608.3 ms ±6.5% (578.7 589.9 929.0 651.3 598.4 590.3 529.5 569.9 640.7 608.7 752.6); frequency 3.116 GHz (3.129 3.027 3.133 3.157 3.027 3.239 3.172 3.130 3.122 3.107 3.180); multithreaded
  nogil threads=1: 242.1 ms ±5.3% (249.7 239.0 241.2 245.9 239.3); frequency 3.165 GHz (3.140 3.226 3.165 3.096 3.195); multithreaded
  nogil threads=2: 278.5 ms ±22.4% (237.7 240.8 402.7 263.3 347.4 233.0 336.6 245.1); frequency 3.134 GHz (3.040 2.957 2.986 3.164 3.177 3.189 3.138 3.171); waiting
