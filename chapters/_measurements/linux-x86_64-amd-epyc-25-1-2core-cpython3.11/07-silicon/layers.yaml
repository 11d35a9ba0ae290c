format: 2
source:
  code: 7b69a9d47100
  options: 230cc2c8c8c0
  setup: 79d1092a629c
measured: 2027-01-08
with:
  cc: gcc 12.2.0
  method: '5'
  python: 3.11.7
environment:
  build files: 58055315cfa6
  interpreter python3.11: 2c07f76eaad8
  system files: 0f1cb1e164a2
  toolchain cc: 12e8235ade5c
  toolchain python: 8adb9a9a7504
  variable PYTHONDONTWRITEBYTECODE: 87cac913f6e4
used_by:
  build files: c.total
  cc: c.total
  interpreter python3.11: python.total
  python: python.total
  system files: python.total
  toolchain cc: c.total
  toolchain python: python.total
  variable PYTHONDONTWRITEBYTECODE: python.total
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
        - 11
        instructions:
        - 1 | RESUME 0
        - 2 | LOAD_CONST 0
        - 2 | STORE_FAST result
        - 3 | LOAD_FAST values
        - 3 | GET_ITER
        - 3 | FOR_ITER to 12
        - 3 | STORE_FAST v
        - 4 | LOAD_FAST result
        - 4 | LOAD_FAST v
        - 4 | BINARY_OP +=
        - 4 | STORE_FAST result
        - 4 | JUMP_BACKWARD to 5
        - 5 | LOAD_FAST result
        - 5 | RETURN_VALUE
  c.total:
    source: |-
      double total(const double *values, long n) {
          double result = 0;
          for (long i = 0; i < n; i++)
              result += values[i];
          return result;
      }
    listings:
      O1:
        repeats:
        - 5
        - 9
        instructions:
        - 3 | test rsi, rsi
        - 3 | jle .L4
        - 3 | mov rax, rdi
        - 3 | lea rdx, [rdi+rsi*8]
        - 2 | pxor xmm0, xmm0
        - '0 | .L3:'
        - 4 | addsd xmm0, QWORD PTR [rax]
        - 3 | add rax, 8
        - 3 | cmp rax, rdx
        - 3 | jne .L3
        - 3 | ret
        - '0 | .L4:'
        - 2 | pxor xmm0, xmm0
        - 6 | ret
