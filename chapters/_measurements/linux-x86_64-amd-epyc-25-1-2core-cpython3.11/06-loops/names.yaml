format: 2
source:
  code: ca75e64c73ee
  options: d8ef94abd2bd
  setup: 3d5d9ffea0a7
measured: 2027-01-08
duration: 2
with:
  method: '5'
  python: 3.11.7
environment:
  interpreter python3.11: 4d78d3a55342
  system files: 0f1cb1e164a2
  toolchain python: 8adb9a9a7504
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
baseline: 64909
times:
  local: 365.0 µs ±2.6% (378.1 354.1 370.8 366.4 369.3 366.7 362.8 350.7); frequency 3.174 GHz (3.166 3.194 3.155 3.157 3.129 3.168 3.227 3.239); cpu-bound; rejected 0/73 batches, 0/8 processes
  global: 533.1 µs ±2.8% (541.6 538.7 519.2 558.7 533.5 538.8 519.1 527.0); frequency 3.183 GHz (3.165 3.152 3.175 3.155 3.144 3.197 3.204 3.240); cpu-bound; rejected 0/54 batches, 0/8 processes
  builtin: 543.2 µs ±2.4% (537.7 551.1 534.7 539.6 553.4 562.8 542.5 525.9); frequency 3.166 GHz (3.171 3.139 3.159 3.171 3.146 3.190 3.187 3.239); cpu-bound; rejected 1/52 batches, 0/8 processes
first:
  local: 520.2 µs ±34.1% (376.0 376.0 448.3 392.4 664.5 554.0 686.1 687.7); frequency 3.173 GHz (3.166 3.194 3.155 3.157 3.129 3.168 3.227 3.239); cpu-bound
  global: 741.6 µs ±23.0% (890.8 587.8 802.3 578.5 791.9 518.2 836.3 853.1); frequency 3.182 GHz (3.165 3.152 3.175 3.155 3.144 3.197 3.204 3.240); cpu-bound
  builtin: 631.6 µs ±26.7% (905.6 566.6 877.0 513.4 556.6 518.7 625.9 645.1); frequency 3.177 GHz (3.171 3.139 3.159 3.170 3.146 3.190 3.187 3.239); cpu-bound
