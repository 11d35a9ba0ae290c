format: 2
source:
  code: 8d561904a9f8
  options: ad7cd2285d6b
  setup: 39998f5395fb
measured: 2027-01-08
duration: 15
with:
  cc: gcc 16.2.0
  method: '5'
environment:
  build files: 30e8dcb46951
  system files: defa31355fc5
  toolchain cc: ceea530f165d
baseline: 64909
times:
  size=16384 stride=8: 764.5 ns ±3.2% (707.5 788.1 819.1 815.1 791.5 743.5 832.2 745.3 774.6 745.4 712.2 786.2 720.9 734.3); frequency 3.128 GHz (3.239 3.147 2.990 3.029 3.024 3.111 2.981 3.102 3.061 3.238 3.211 3.239 3.240 3.239); cpu-bound; rejected 4/246 batches, 0/14 processes
  size=16384 stride=32: 206.5 ns ±3.8% (219.9 195.7 220.4 213.7 200.3 216.6 230.0 214.0 192.7 202.0 198.2 190.9 211.9 184.5); frequency 3.144 GHz (3.091 3.164 2.992 3.107 3.115 3.071 3.073 3.098 3.239 3.238 3.223 3.239 3.239 3.238); cpu-bound; rejected 4/232 batches, 0/14 processes
  size=16384 stride=128: 58.99 ns ±4.1% (59.10 62.37 59.29 64.72 62.32 61.19 60.25 66.28 54.78 58.39 56.91 55.13 54.95 53.56); frequency 3.134 GHz (3.238 3.198 2.979 3.041 3.015 3.039 2.977 3.061 3.238 3.238 3.238 3.239 3.239 3.240); cpu-bound; rejected 3/223 batches, 0/14 processes
  size=16384 stride=512: 14.15 ns ±2.6% (14.06 13.47 14.56 13.92 14.31 12.39 14.61 15.89); frequency 3.051 GHz (3.082 3.135 2.996 3.097 3.040 3.021 2.964 3.013); cpu-bound; rejected 4/127 batches, 0/8 processes
  size=65536 stride=8: 3.114 µs ±3.4% (3.070 2.988 3.569 3.261 3.195 3.115 3.349 3.512 3.294 2.863 3.133 3.002 2.968 2.858 2.901); frequency 3.118 GHz (3.170 3.136 3.075 3.012 3.059 3.095 2.973 2.987 3.031 3.238 3.238 3.237 3.145 3.239 3.239); cpu-bound; rejected 4/250 batches, 0/15 processes
  size=65536 stride=32: 740.0 ns ±2.3% (695.7 711.0 903.9 739.7 747.3 729.0 767.6 745.3); frequency 3.027 GHz (3.192 3.143 3.004 3.017 3.009 3.034 2.959 2.994); cpu-bound; rejected 1/135 batches, 0/8 processes
  size=65536 stride=128: 343.6 ns ±2.1% (333.3 331.0 350.3 347.6 343.9 338.7 353.4 348.0); frequency 3.039 GHz (3.120 3.134 2.989 3.015 3.032 3.084 2.965 3.001); cpu-bound; rejected 0/131 batches, 0/8 processes
  size=65536 stride=512: 171.7 ns ±2.3% (171.2 164.6 178.9 173.5 165.4 170.5 175.4 174.1); frequency 3.069 GHz (3.106 3.165 2.972 3.050 3.109 3.092 3.003 3.017); cpu-bound; rejected 7/134 batches, 0/8 processes
  size=262144 stride=8: 12.33 µs ±2.5% (11.89 11.86 13.13 12.42 12.44 12.53 13.83 13.93 13.33 11.42 11.51 12.11 12.29 12.04 12.08); frequency 3.139 GHz (3.188 3.131 2.954 3.107 3.101 3.075 2.981 3.133 3.110 3.239 3.235 3.239 3.132 3.238 3.239); cpu-bound; rejected 5/255 batches, 0/15 processes
  size=262144 stride=32: 2.986 µs ±2.8% (2.822 3.089 3.227 2.943 3.072 3.009 3.138 2.955 3.471 2.779 2.831 2.848); frequency 3.085 GHz (3.198 3.022 2.917 3.073 3.088 3.063 2.961 3.006 3.025 3.240 3.225 3.239); cpu-bound; rejected 5/201 batches, 0/12 processes
  size=262144 stride=128: 1.436 µs ±2.4% (1.351 1.455 1.457 1.446 1.473 1.409 1.480 1.375); frequency 3.043 GHz (3.191 3.116 3.004 3.038 2.989 3.073 2.975 3.015); cpu-bound; rejected 4/135 batches, 0/8 processes
  size=262144 stride=512: 764.6 ns ±2.4% (726.6 765.5 803.2 751.4 789.6 764.1 751.5 765.7); frequency 3.069 GHz (3.205 3.113 2.918 3.098 3.029 3.067 3.134 3.031); cpu-bound; rejected 1/132 batches, 0/8 processes
  size=1048576 stride=8: 47.46 µs ±2.4% (44.87 47.26 48.05 48.62 47.42 46.17 49.46 47.23); frequency 3.024 GHz (3.190 3.026 2.985 2.995 3.029 3.014 2.952 3.010); cpu-bound; rejected 1/151 batches, 0/8 processes
  size=1048576 stride=32: 18.77 µs ±3.5% (20.17 15.87 17.19 18.37 19.02 20.40 19.65 19.46 18.40 18.54 18.16 18.98 18.36); frequency 3.125 GHz (3.122 3.120 2.953 3.114 3.000 3.052 2.966 3.010 3.238 3.238 3.230 3.238 3.114); cpu-bound; rejected 1/191 batches, 0/13 processes
  size=1048576 stride=128: 13.35 µs ±7.5% (8.913 11.48 13.22 12.89 13.11 12.35 14.90 16.78 13.97 13.10 13.23 15.89); frequency 3.064 GHz (3.189 3.085 2.972 3.053 3.001 3.015 2.955 3.065 3.050 3.239 3.239 3.239); cpu-bound; rejected 14/150 batches, 0/12 processes
  size=1048576 stride=512: 3.870 µs ±13.0% (3.414 3.775 3.853 3.578 3.620 4.774 3.730 4.949 3.612 3.438 3.390 4.541 4.687) unsteady; frequency 3.087 GHz (3.238 3.020 2.954 3.083 3.004 3.087 2.974 3.010 3.040 3.239 3.225 3.239 3.238); cpu-bound; rejected 8/188 batches, 0/13 processes
  size=4194304 stride=8: 186.7 µs ±2.7% (188.3 185.3 180.6 186.5 188.6 190.3 185.7 185.9 197.4 178.2); frequency 3.080 GHz (3.143 3.132 3.014 3.044 3.038 3.063 3.064 3.009 3.078 3.239); cpu-bound; rejected 5/216 batches, 0/10 processes
  size=4194304 stride=32: 77.70 µs ±2.4% (62.24 64.17 90.08 76.21 78.65 80.10 81.30 79.53 78.76 72.96); frequency 3.082 GHz (3.239 3.025 2.948 3.163 3.038 3.014 2.965 2.998 3.063 3.238); cpu-bound; rejected 1/154 batches, 0/10 processes
  size=4194304 stride=128: 61.64 µs ±8.5% (44.45 43.94 58.82 61.30 59.82 54.65 64.47 71.97 61.18 58.74 65.21 65.52 68.16 66.67); frequency 3.117 GHz (3.213 3.118 3.017 3.081 3.058 3.075 2.973 2.988 3.025 3.239 3.238 3.239 3.138 3.239); cpu-bound; rejected 12/246 batches, 0/14 processes
  size=4194304 stride=512: 17.39 µs ±17.1% (20.80 15.86 15.77 20.70 14.67 21.61 14.98 20.65 14.53 13.40 13.49 20.16 19.18) unsteady; frequency 3.056 GHz (3.120 3.037 2.981 3.033 3.020 3.034 2.972 2.982 3.021 3.239 3.235 3.239 3.188); cpu-bound; rejected 7/244 batches, 0/13 processes
  size=16777216 stride=8: 946.6 µs ±7.0% (970.6 1016 1098 872.1 935.2 955.8 970.5 864.7 905.9); frequency 3.064 GHz (3.113 3.129 2.995 3.108 3.031 3.062 2.964 2.997 3.042); cpu-bound; rejected 1/81 batches, 0/9 processes
  size=16777216 stride=32: 507.2 µs ±14.9% (645.3 547.5 647.7 497.7 473.1 548.8 862.3 416.5 446.3 420.6 478.6 412.8) unsteady; frequency 3.126 GHz (3.102 3.140 2.996 3.100 3.077 3.043 2.982 3.035 3.239 3.238 3.238 3.238); cpu-bound; rejected 3/191 batches, 0/12 processes
  size=16777216 stride=128: 383.1 µs ±8.6% (353.8 391.0 480.9 476.0 398.9 380.4 415.7 359.0 340.8 293.6); frequency 3.047 GHz (3.175 3.118 3.020 3.036 2.997 3.042 2.963 3.000 3.046 3.238); cpu-bound; rejected 3/209 batches, 0/10 processes
  size=16777216 stride=512: 85.70 µs ±8.8% (88.33 91.42 83.70 90.98 104.9 73.46 93.49 90.08 71.14 70.92 86.23 81.37); frequency 3.094 GHz (3.123 3.040 2.995 3.162 3.076 3.014 2.956 2.999 3.059 3.239 3.213 3.238); cpu-bound; rejected 5/282 batches, 0/12 processes
  size=67108864 stride=8: 6.143 ms ±5.7% (5.688 7.337 6.300 6.151 6.239 5.880); frequency 3.062 GHz (3.234 3.033 2.995 3.014 3.116 3.015); cpu-bound; rejected 6/18 batches, 0/6 processes
  size=67108864 stride=32: 4.672 ms ±8.6% (4.868 4.494 4.931 4.384 4.881 4.444); frequency 3.078 GHz (3.079 3.114 2.989 3.148 3.089 3.043); cpu-bound; rejected 0/12 batches, 0/6 processes
  size=67108864 stride=128: 3.497 ms ±7.8% (3.168 4.126 3.693 3.331 3.663 3.302); frequency 3.065 GHz (3.126 3.046 2.999 3.098 3.014 3.164); cpu-bound; rejected 2/19 batches, 0/6 processes
  size=67108864 stride=512: 913.6 µs ±3.1% (883.8 1017 935.8 919.8 742.0 914.8); frequency 3.045 GHz (3.112 3.019 3.011 3.039 3.047 3.022); cpu-bound; rejected 4/59 batches, 0/6 processes
first:
  size=16384 stride=32: 982.0 ns ±30.1% (982.0); frequency 3.115 GHz (3.115); cpu-bound
  size=16384 stride=128: 431.0 ns ±30.1% (431.0); frequency 3.239 GHz (3.239); cpu-bound
  size=65536 stride=8: 5.139 µs ±30.1% (5.139); frequency 3.239 GHz (3.239); cpu-bound
  size=65536 stride=512: 1.012 µs ±30.1% (1.012); frequency 3.106 GHz (3.106); cpu-bound
  size=262144 stride=8: 23.51 µs ±30.1% (23.51); frequency 3.131 GHz (3.131); cpu-bound
  size=262144 stride=32: 5.420 µs ±30.1% (5.420); frequency 3.240 GHz (3.240); cpu-bound
  size=262144 stride=512: 3.115 µs ±30.1% (3.115); frequency 3.134 GHz (3.134); cpu-bound
  size=1048576 stride=32: 30.98 µs ±30.1% (30.98); frequency 3.238 GHz (3.238); cpu-bound
  size=1048576 stride=512: 14.52 µs ±30.1% (14.52); frequency 3.040 GHz (3.040); cpu-bound
  size=4194304 stride=8: 337.8 µs ±30.1% (337.8); frequency 3.063 GHz (3.063); cpu-bound
  size=4194304 stride=128: 210.0 µs ±30.1% (210.0); frequency 3.239 GHz (3.239); cpu-bound
  size=4194304 stride=512: 60.60 µs ±30.1% (60.60); frequency 3.034 GHz (3.034); cpu-bound
  size=16777216 stride=32: 1.271 ms ±30.1% (1.271); frequency 3.238 GHz (3.238); cpu-bound
  size=16777216 stride=128: 996.8 µs ±30.1% (996.8); frequency 3.020 GHz (3.020); cpu-bound
  size=16777216 stride=512: 439.6 µs ±30.1% (439.6); frequency 2.999 GHz (2.999); cpu-bound
