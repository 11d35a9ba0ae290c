format: 2
source:
  code: 7aed46dcc4d3
  options: d8ef94abd2bd
  setup: af22ec369219
measured: 2027-01-08
with:
  method: '5'
  numpy: 2.5.5
  python: 3.15.1
environment:
  interpreter python3.15: d599c9016b78
  other files: 932da274a403
  package numpy: 2553bdec389b
  system files: e8c63d87f776
  toolchain python: 14c8fc5f9695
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
        - 12
        instructions:
        - 1 | RESUME 0
        - 2 | LOAD_CONST 0.0
        - 2 | STORE_FAST s
        - 3 | LOAD_FAST values
        - 3 | GET_ITER 0
        - 3 | FOR_ITER to 13
        - 3 | STORE_FAST v
        - 4 | LOAD_FAST_BORROW_LOAD_FAST_BORROW s, v
        - 4 | LOAD_FAST_BORROW v
        - 4 | BINARY_OP *
        - 4 | BINARY_OP +=
        - 4 | STORE_FAST s
        - 4 | JUMP_BACKWARD to 5
        - 3 | END_FOR
        - 3 | POP_ITER
        - 5 | LOAD_FAST_BORROW s
        - 5 | RETURN_VALUE
