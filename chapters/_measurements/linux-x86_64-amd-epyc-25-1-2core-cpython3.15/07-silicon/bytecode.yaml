format: 2
source:
  code: 5344688f73a2
  options: d8ef94abd2bd
  setup: 6f8b34a7df7e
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
  python.total:
    source: |-
      def total(values):
          result = 0
          for v in values:
              result += v
          return result
    listings:
      plain:
        repeats:
        - 5
        - 10
        instructions:
        - 1 | RESUME 0
        - 2 | LOAD_SMALL_INT 0
        - 2 | STORE_FAST result
        - 3 | LOAD_FAST values
        - 3 | GET_ITER 0
        - 3 | FOR_ITER to 11
        - 3 | STORE_FAST v
        - 4 | LOAD_FAST_BORROW_LOAD_FAST_BORROW result, v
        - 4 | BINARY_OP +=
        - 4 | STORE_FAST result
        - 4 | JUMP_BACKWARD to 5
        - 3 | END_FOR
        - 3 | POP_ITER
        - 5 | LOAD_FAST_BORROW result
        - 5 | RETURN_VALUE
      with_ints:
        repeats:
        - 5
        - 10
        instructions:
        - 1 | RESUME_CHECK 0
        - 2 | LOAD_SMALL_INT 0
        - 2 | STORE_FAST result
        - 3 | LOAD_FAST values
        - 3 | GET_ITER_VIRTUAL 0
        - 3 | FOR_ITER_LIST to 11
        - 3 | STORE_FAST v
        - 4 | LOAD_FAST_BORROW_LOAD_FAST_BORROW result, v
        - 4 | BINARY_OP_ADD_INT +=
        - 4 | STORE_FAST result
        - 4 | JUMP_BACKWARD_NO_JIT to 5
        - 3 | END_FOR
        - 3 | POP_ITER
        - 5 | LOAD_FAST_BORROW result
        - 5 | RETURN_VALUE
      with_floats:
        repeats:
        - 5
        - 10
        instructions:
        - 1 | RESUME_CHECK 0
        - 2 | LOAD_SMALL_INT 0
        - 2 | STORE_FAST result
        - 3 | LOAD_FAST values
        - 3 | GET_ITER_VIRTUAL 0
        - 3 | FOR_ITER_LIST to 11
        - 3 | STORE_FAST v
        - 4 | LOAD_FAST_BORROW_LOAD_FAST_BORROW result, v
        - 4 | BINARY_OP_ADD_FLOAT +=
        - 4 | STORE_FAST result
        - 4 | JUMP_BACKWARD_NO_JIT to 5
        - 3 | END_FOR
        - 3 | POP_ITER
        - 5 | LOAD_FAST_BORROW result
        - 5 | RETURN_VALUE
    steps:
    - 1 | values = [1, 2, 3]
    - 2 | values = [1, 2, 3]
    - 3 | values = [1, 2, 3], result = 0
    - 4 | values = [1, 2, 3], result = 0
    - 5 | values = [1, 2, 3], result = 0
    - 6 | values = [1, 2, 3], result = 0
    - 7 | values = [1, 2, 3], result = 0, v = 1
    - 8 | values = [1, 2, 3], result = 0, v = 1
    - 9 | values = [1, 2, 3], result = 0, v = 1
    - 10 | values = [1, 2, 3], result = 1, v = 1
    - 5 | values = [1, 2, 3], result = 1, v = 1
    - 6 | values = [1, 2, 3], result = 1, v = 1
    - 7 | values = [1, 2, 3], result = 1, v = 2
    - 8 | values = [1, 2, 3], result = 1, v = 2
    - 9 | values = [1, 2, 3], result = 1, v = 2
    - 10 | values = [1, 2, 3], result = 3, v = 2
    - 5 | values = [1, 2, 3], result = 3, v = 2
    - 6 | values = [1, 2, 3], result = 3, v = 2
    - 7 | values = [1, 2, 3], result = 3, v = 3
    - 8 | values = [1, 2, 3], result = 3, v = 3
    - 9 | values = [1, 2, 3], result = 3, v = 3
    - 10 | values = [1, 2, 3], result = 6, v = 3
    - 5 | values = [1, 2, 3], result = 6, v = 3
    - 12 | values = [1, 2, 3], result = 6, v = 3
    - 13 | values = [1, 2, 3], result = 6, v = 3
    - 14 | values = [1, 2, 3], result = 6, v = 3
