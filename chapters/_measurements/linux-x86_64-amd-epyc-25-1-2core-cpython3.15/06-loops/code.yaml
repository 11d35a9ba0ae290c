format: 2
source:
  code: 2daa4a75071d
  options: d8ef94abd2bd
  setup: f00b4f8ce37e
measured: 2027-01-08
with:
  method: '5'
  python: 3.15.1
environment:
  interpreter python3.15: 78e8e8b04127
  other files: 43d77eba1ba9
  system files: 5612896cf24d
  toolchain python: 14c8fc5f9695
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
        - 3
        - 11
        instructions:
        - 1 | RESUME 0
        - 2 | LOAD_SMALL_INT 0
        - 2 | STORE_FAST i
        - 3 | LOAD_FAST_BORROW_LOAD_FAST_BORROW i, n
        - 3 | COMPARE_OP bool(<)
        - 3 | POP_JUMP_IF_FALSE to 12
        - 3 | NOT_TAKEN
        - 4 | LOAD_FAST_BORROW i
        - 4 | LOAD_SMALL_INT 1
        - 4 | BINARY_OP +=
        - 4 | STORE_FAST i
        - 4 | JUMP_BACKWARD to 3
        - 3 | LOAD_COMMON_CONSTANT None
        - 3 | RETURN_VALUE
  python.with_range:
    source: |-
      def with_range(n):
          for _ in range(n):
              pass
    listings:
      plain:
        repeats:
        - 5
        - 7
        instructions:
        - 1 | RESUME 0
        - 2 | LOAD_GLOBAL range + NULL
        - 2 | LOAD_FAST_BORROW n
        - 2 | CALL 1
        - 2 | GET_ITER 0
        - 2 | FOR_ITER to 8
        - 2 | STORE_FAST _
        - 3 | JUMP_BACKWARD to 5
        - 2 | END_FOR
        - 2 | POP_ITER
        - 2 | LOAD_COMMON_CONSTANT None
        - 2 | RETURN_VALUE
