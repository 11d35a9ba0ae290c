format: 2
source:
  code: 2daa4a75071d
  options: d8ef94abd2bd
  setup: f00b4f8ce37e
measured: 2027-01-08
with:
  method: '5'
  python: 3.11.7
environment:
  interpreter python3.11: 2c07f76eaad8
  system files: 0f1cb1e164a2
  toolchain python: 8adb9a9a7504
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
xray:
  python.with_while:
    source: |-
      def with_while(n):
          i = 0
          while i < n:
              i += 1
    listings:
      plain:
        repeats:
        - 7
        - 14
        instructions:
        - 1 | RESUME 0
        - 2 | LOAD_CONST 0
        - 2 | STORE_FAST i
        - 3 | LOAD_FAST i
        - 3 | LOAD_FAST n
        - 3 | COMPARE_OP <
        - 3 | POP_JUMP_FORWARD_IF_FALSE to 17
        - 4 | LOAD_FAST i
        - 4 | LOAD_CONST 1
        - 4 | BINARY_OP +=
        - 4 | STORE_FAST i
        - 3 | LOAD_FAST i
        - 3 | LOAD_FAST n
        - 3 | COMPARE_OP <
        - 3 | POP_JUMP_BACKWARD_IF_TRUE to 7
        - 3 | LOAD_CONST None
        - 3 | RETURN_VALUE
        - 3 | LOAD_CONST None
        - 3 | RETURN_VALUE
  python.with_range:
    source: |-
      def with_range(n):
          for _ in range(n):
              pass
    listings:
      plain:
        repeats:
        - 6
        - 8
        instructions:
        - 1 | RESUME 0
        - 2 | LOAD_GLOBAL NULL + range
        - 2 | LOAD_FAST n
        - 2 | PRECALL 1
        - 2 | CALL 1
        - 2 | GET_ITER
        - 2 | FOR_ITER to 9
        - 2 | STORE_FAST _
        - 3 | JUMP_BACKWARD to 6
        - 2 | LOAD_CONST None
        - 2 | RETURN_VALUE
