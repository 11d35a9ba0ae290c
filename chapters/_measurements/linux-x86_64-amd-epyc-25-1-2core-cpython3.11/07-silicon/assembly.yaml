format: 2
source:
  code: 9f6183e1e4ee
  options: 230cc2c8c8c0
  setup: 273615fee2a2
measured: 2027-01-08
with:
  cc: gcc 12.2.0
  method: '5'
environment:
  build files: 58055315cfa6
  toolchain cc: 12e8235ade5c
xray:
  c.total:
    source: |-
      double total(const double *values, long n) {
          double result = 0;
          for (long i = 0; i < n; i++)
              result += values[i];
          return result;
      }
    listings:
      O0:
        repeats:
        - 8
        - 21
        instructions:
        - 1 | push rbp
        - 1 | mov rbp, rsp
        - 1 | mov QWORD PTR -24[rbp], rdi
        - 1 | mov QWORD PTR -32[rbp], rsi
        - 2 | pxor xmm0, xmm0
        - 2 | movsd QWORD PTR -8[rbp], xmm0
        - 3 | mov QWORD PTR -16[rbp], 0
        - 3 | jmp .L2
        - '0 | .L3:'
        - 4 | mov rax, QWORD PTR -16[rbp]
        - 4 | lea rdx, 0[0+rax*8]
        - 4 | mov rax, QWORD PTR -24[rbp]
        - 4 | add rax, rdx
        - 4 | movsd xmm0, QWORD PTR [rax]
        - 4 | movsd xmm1, QWORD PTR -8[rbp]
        - 4 | addsd xmm0, xmm1
        - 4 | movsd QWORD PTR -8[rbp], xmm0
        - 3 | add QWORD PTR -16[rbp], 1
        - '0 | .L2:'
        - 3 | mov rax, QWORD PTR -16[rbp]
        - 3 | cmp rax, QWORD PTR -32[rbp]
        - 3 | jl .L3
        - 5 | movsd xmm0, QWORD PTR -8[rbp]
        - 5 | movq rax, xmm0
        - 6 | movq xmm0, rax
        - 6 | pop rbp
        - 6 | ret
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
