format: 2
source:
  code: ca75e64c73ee
  options: d8ef94abd2bd
  setup: 3d5d9ffea0a7
measured: 2027-01-08
duration: 2
with:
  method: '5'
  python: 3.15.1
environment:
  interpreter python3.15: 9081b769e8a0
  other files: 43d77eba1ba9
  system files: 5612896cf24d
  toolchain python: 14c8fc5f9695
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
baseline: 64909
times:
  local: 360.7 µs ±2.7% (370.5 355.6 372.3 364.0 358.7 355.9 358.2 386.0 352.8 358.0 348.5 364.7); frequency 3.239 GHz (3.240 3.240 3.239 3.239 3.240 3.240 3.238 3.240 3.239 3.237 3.238 3.238); cpu-bound; rejected 2/110 batches, 0/12 processes
  global: 395.9 µs ±2.8% (396.2 406.9 387.8 391.8 393.9 382.9 394.5 407.4 400.2); frequency 3.239 GHz (3.241 3.239 3.239 3.238 3.239 3.240 3.240 3.240 3.238); cpu-bound; rejected 1/76 batches, 0/9 processes
  builtin: 443.7 µs ±2.7% (448.4 441.0 437.8 435.0 585.6 444.0 455.3 455.2 433.3 438.5 439.3 445.1); frequency 3.239 GHz (3.240 3.240 3.237 3.238 3.238 3.240 3.238 3.239 3.238 3.237 3.239 3.239); cpu-bound; rejected 3/92 batches, 0/12 processes
first:
  local: 433.1 µs ±9.7% (382.9 347.8 575.7 425.6 417.0 386.8 406.3 432.4 552.4 461.9 485.5 449.3); frequency 3.239 GHz (3.238 3.240 3.239 3.239 3.240 3.240 3.238 3.240 3.239 3.237 3.238 3.238); cpu-bound
  global: 570.3 µs ±23.3% (756.8 747.7 568.1 607.3 473.6 511.4 397.8 655.3 428.7); frequency 3.239 GHz (3.241 3.239 3.239 3.238 3.239 3.240 3.240 3.240 3.238); cpu-bound
  builtin: 613.8 µs ±11.3% (555.0 458.4 697.5 725.4 605.9 604.6 683.3 435.6 529.0 636.9 613.1 682.2); frequency 3.237 GHz (3.232 3.240 3.237 3.238 3.238 3.238 3.238 3.239 3.238 3.237 3.239 3.239); cpu-bound
