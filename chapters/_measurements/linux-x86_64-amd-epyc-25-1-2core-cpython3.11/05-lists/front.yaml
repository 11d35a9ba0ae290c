format: 2
source:
  code: 2e544873da94
  options: 2ab3874d4adf
  setup: d53d18c23212
measured: 2027-01-08
duration: 17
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
  insert n=10: 463.2 ns ±2.3% (462.6 475.1 463.0 465.1 453.7 470.6 461.7 456.2); frequency 3.224 GHz (3.240 3.239 3.238 3.239 3.240 3.181 3.207 3.238); cpu-bound; rejected 1/122 batches, 0/8 processes
  insert n=30: 1.170 µs ±2.9% (1.234 1.125 1.171 1.192 1.139 1.114 1.194 1.192 1.180 1.152 1.142 1.223 1.202 1.137); frequency 3.217 GHz (3.239 3.240 3.238 3.238 3.239 3.238 3.187 3.238 3.186 3.176 3.240 3.231 3.194 3.231); cpu-bound; rejected 0/216 batches, 0/14 processes
  insert n=100: 4.916 µs ±2.9% (4.836 5.030 4.934 4.932 4.913 4.852 4.762 5.299); frequency 3.239 GHz (3.238 3.240 3.239 3.239 3.239 3.240 3.220 3.238); cpu-bound; rejected 3/219 batches, 0/8 processes
  insert n=300: 25.85 µs ±2.8% (26.46 25.62 25.11 25.58 25.73 25.72 27.37 25.97); frequency 3.237 GHz (3.240 3.240 3.238 3.238 3.238 3.229 3.211 3.239); cpu-bound; rejected 1/119 batches, 0/8 processes
  insert n=1000: 207.6 µs ±2.7% (205.7 203.5 206.7 221.0 211.0 204.4 206.9 210.7); frequency 3.236 GHz (3.238 3.238 3.238 3.210 3.239 3.240 3.224 3.239); cpu-bound; rejected 1/89 batches, 0/8 processes
  insert n=3000: 1.566 ms ±2.1% (1.561 1.570 1.583 1.564 1.565 1.567 1.560 1.568); frequency 3.239 GHz (3.239 3.238 3.239 3.239 3.239 3.238 3.239 3.239); cpu-bound; rejected 1/41 batches, 0/8 processes
  insert n=10000: 16.60 ms ±2.8% (16.56 16.54 16.50 16.81 16.51 17.03); frequency 3.239 GHz (3.238 3.239 3.239 3.239 3.238 3.240); cpu-bound; rejected 0/6 batches, 0/6 processes
  insert n=30000: 166.1 ms ±69.5% (151.2 185.0 203.8 177.0 150.4 171.8 154.8 150.6 172.2) busy; frequency 3.214 GHz (3.239 3.225 3.176 3.206 3.203 3.238 3.191 3.213 3.185); waiting; rejected 18/27 batches, 5/14 processes
  deque n=10: 447.6 ns ±2.8% (431.1 493.8 445.9 443.2 445.4 430.1 437.1 454.4 447.8 468.8 449.7 457.4); frequency 3.218 GHz (3.238 3.240 3.238 3.240 3.240 3.239 3.225 3.239 3.164 3.192 3.182 3.218); cpu-bound; rejected 1/181 batches, 0/12 processes
  deque n=30: 863.9 ns ±2.8% (897.0 1127 833.3 839.8 831.8 838.1 864.4 841.1 856.9 907.2 845.2 879.7 842.9 878.8 886.0 882.9 882.8 866.1); frequency 3.207 GHz (3.238 3.184 3.238 3.239 3.238 3.239 3.215 3.236 3.189 3.181 3.187 3.198 3.192 3.174 3.238 3.181 3.177 3.221); cpu-bound; rejected 7/278 batches, 0/18 processes
  deque n=100: 2.364 µs ±2.7% (2.372 2.891 2.344 2.397 2.333 2.316 2.358 2.378); frequency 3.226 GHz (3.240 3.238 3.238 3.239 3.240 3.239 3.185 3.213); cpu-bound; rejected 3/121 batches, 0/8 processes
  deque n=300: 7.110 µs ±2.8% (7.305 8.369 7.112 6.990 7.013 7.098 7.041 7.103 7.100); frequency 3.229 GHz (3.239 3.239 3.239 3.239 3.239 3.239 3.222 3.239 3.186); cpu-bound; rejected 1/135 batches, 0/9 processes
  deque n=1000: 29.57 µs ±2.7% (29.90 32.88 28.47 30.17 29.37 29.40 29.56 28.48 28.69 29.12 30.25 30.01 29.91); frequency 3.209 GHz (3.238 3.238 3.238 3.239 3.238 3.197 3.223 3.240 3.176 3.211 3.184 3.179 3.189); cpu-bound; rejected 3/139 batches, 0/13 processes
  deque n=3000: 88.98 µs ±3.4% (98.37 98.67 85.81 88.68 85.10 85.77 93.45 87.27 93.59 89.73 86.01 90.52 85.62 88.23 85.87 90.97 87.64 94.52); frequency 3.217 GHz (3.239 3.239 3.238 3.238 3.238 3.238 3.239 3.239 3.188 3.199 3.196 3.207 3.239 3.221 3.228 3.179 3.205 3.240); cpu-bound; rejected 9/241 batches, 0/18 processes
  deque n=10000: 280.8 µs ±2.8% (279.5 301.8 272.4 281.1 269.8 275.3 297.6 269.9 299.8 290.0 272.8 284.4 283.0 269.6 280.2 283.5 286.4); frequency 3.212 GHz (3.240 3.239 3.239 3.238 3.237 3.197 3.228 3.240 3.182 3.188 3.207 3.228 3.201 3.239 3.225 3.180 3.190); cpu-bound; rejected 3/131 batches, 0/17 processes
  deque n=30000: 724.2 µs ±2.3% (723.8 829.2 725.6 719.2 720.0 720.0 734.1 721.5); frequency 3.239 GHz (3.239 3.240 3.239 3.239 3.239 3.239 3.239 3.239); cpu-bound; rejected 0/30 batches, 0/8 processes
first:
  insert n=10: 8.656 µs ±30.1% (8.656); frequency 3.207 GHz (3.207); cpu-bound
  insert n=30: 8.841 µs ±35.1% (7.784 8.005 7.545 12.03); frequency 3.222 GHz (3.240 3.176 3.240 3.231); cpu-bound
  insert n=100: 17.10 µs ±30.1% (17.10); frequency 3.238 GHz (3.238); cpu-bound
  insert n=300: 41.35 µs ±30.1% (41.35); frequency 3.238 GHz (3.238); cpu-bound
  insert n=1000: 267.0 µs ±30.1% (267.0); frequency 3.211 GHz (3.211); cpu-bound
  insert n=3000: 3.732 ms ±30.1% (3.732); frequency 3.234 GHz (3.234); cpu-bound
  insert n=10000: 17.09 ms ±30.1% (17.09); frequency 3.238 GHz (3.238); cpu-bound
  insert n=30000: 167.1 ms ±76.6% (150.5 154.1 178.4 185.5) busy; frequency 3.204 GHz (3.211 3.191 3.213 3.200); waiting
  deque n=10: 6.893 µs ±30.1% (6.893); frequency 3.239 GHz (3.239); cpu-bound
  deque n=30: 9.576 µs ±16.1% (10.57 10.02 9.327 8.385); frequency 3.205 GHz (3.215 3.187 3.238 3.177); cpu-bound
  deque n=100: 9.798 µs ±30.1% (9.798); frequency 3.240 GHz (3.240); cpu-bound
  deque n=300: 24.56 µs ±30.1% (20.53 28.59); frequency 3.208 GHz (3.239 3.186); cpu-bound
  deque n=1000: 67.52 µs ±30.1% (75.58 59.45); frequency 3.212 GHz (3.238 3.179); cpu-bound
  deque n=3000: 209.1 µs ±47.0% (164.6 293.5 223.0 155.1); frequency 3.223 GHz (3.238 3.239 3.179 3.240); cpu-bound
  deque n=10000: 711.0 µs ±54.8% (619.9 611.4 901.6); frequency 3.224 GHz (3.238 3.188 3.239); cpu-bound
  deque n=30000: 1.683 ms ±30.1% (1.683); frequency 3.240 GHz (3.240); cpu-bound
