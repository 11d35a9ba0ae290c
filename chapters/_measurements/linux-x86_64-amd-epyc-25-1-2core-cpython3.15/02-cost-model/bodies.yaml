format: 2
source:
  code: b4c784b20298
  options: abe9936b7d9d
  setup: b70b7cb5cd53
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
baseline: 64909
times:
  empty source="list": 104.2 µs ±7.6% (117.1 91.68 105.4 92.62 116.4 120.6 106.2 96.38 144.5 110.7 106.0 91.60 113.6 97.05 110.2 103.9 92.53 91.53); frequency 3.239 GHz (3.239 3.238 3.239 3.239 3.240 3.239 3.239 3.240 3.239 3.241 3.240 3.237 3.241 3.239 3.238 3.239 3.238 3.239); cpu-bound; rejected 6/220 batches, 0/18 processes
  empty source="array": 720.7 µs ±2.9% (673.3 717.7 768.3 696.0 704.2 740.8 744.3 752.9 734.7 704.2 701.1 715.8 706.6 726.5 729.6 726.9); frequency 3.239 GHz (3.239 3.238 3.241 3.238 3.239 3.238 3.240 3.238 3.239 3.240 3.239 3.237 3.240 3.238 3.241 3.240); cpu-bound; rejected 0/79 batches, 0/16 processes
  two source="list": 484.9 µs ±2.4% (484.5 493.4 480.1 485.6 491.6 479.8 477.7 487.5); frequency 3.239 GHz (3.241 3.238 3.239 3.238 3.239 3.239 3.237 3.238); cpu-bound; rejected 0/57 batches, 0/8 processes
  two source="array": 2.623 ms ±2.5% (2.583 2.614 2.648 2.663 2.594 2.633 2.589 2.679); frequency 3.239 GHz (3.239 3.239 3.239 3.238 3.239 3.239 3.239 3.239); cpu-bound; rejected 0/29 batches, 0/8 processes
  six source="list": 1.127 ms ±2.1% (1.148 1.129 1.123 1.130 1.132 1.118 1.130 1.118); frequency 3.238 GHz (3.238 3.239 3.237 3.237 3.238 3.238 3.240 3.238); cpu-bound; rejected 1/57 batches, 0/8 processes
  six source="array": 6.514 ms ±2.3% (6.465 6.533 6.473 6.579 6.572 7.303 6.377 6.459); frequency 3.239 GHz (3.239 3.238 3.239 3.239 3.239 3.239 3.239 3.238); cpu-bound; rejected 2/18 batches, 0/8 processes
first:
  empty source="list": 124.0 µs ±19.7% (145.7 97.76 146.3 191.3 143.9 120.0 112.4 108.5 113.2 107.6); frequency 3.238 GHz (3.236 3.239 3.239 3.239 3.239 3.237 3.241 3.238 3.238 3.239); cpu-bound
  empty source="array": 842.3 µs ±22.6% (688.9 1128 1061 985.4 741.0 808.7 700.1 757.7); frequency 3.239 GHz (3.239 3.238 3.239 3.238 3.240 3.239 3.238 3.240); cpu-bound
  two source="list": 722.9 µs ±18.9% (673.5 746.8 638.1 833.2); frequency 3.239 GHz (3.241 3.239 3.239 3.237); cpu-bound
  two source="array": 3.302 ms ±30.3% (2.916 3.062 4.317 2.911); frequency 3.239 GHz (3.239 3.238 3.239 3.239); cpu-bound
  six source="list": 1.443 ms ±17.4% (1.363 1.326 1.683 1.400); frequency 3.238 GHz (3.238 3.237 3.238 3.240); cpu-bound
  six source="array": 6.562 ms ±4.3% (6.625 6.410 6.746 6.468); frequency 3.238 GHz (3.238 3.237 3.239 3.238); cpu-bound
