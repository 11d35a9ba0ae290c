format: 2
source:
  code: 7aed46dcc4d3
  options: d8ef94abd2bd
  setup: af22ec369219
measured: 2027-01-08
with:
  method: '5'
  numpy: 2.4.6
  python: 3.11.7
environment:
  interpreter python3.11: bd88fd1c14ed
  package numpy: 2e782e43c7a3
  system files: 8781d25603fd
  toolchain python: 8adb9a9a7504
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
xray:
  python.energy:
    source: |-
      def energy(values):
          s = 0.0
          for v in values:
              s += v * v
          return s
    listings:
      plain:
        repeats:
        - 5
        - 13
        instructions:
        - 1 | RESUME 0
        - 2 | LOAD_CONST 0.0
        - 2 | STORE_FAST s
        - 3 | LOAD_FAST values
        - 3 | GET_ITER
        - 3 | FOR_ITER to 14
        - 3 | STORE_FAST v
        - 4 | LOAD_FAST s
        - 4 | LOAD_FAST v
        - 4 | LOAD_FAST v
        - 4 | BINARY_OP *
        - 4 | BINARY_OP +=
        - 4 | STORE_FAST s
        - 4 | JUMP_BACKWARD to 5
        - 5 | LOAD_FAST s
        - 5 | RETURN_VALUE
