format: 2
source:
  code: 5d536cd14156
  options: 230cc2c8c8c0
  setup: cfbc272fde81
measured: 2027-01-08
with:
  cc: gcc 12.2.0
  method: '5'
environment:
  build files: 58055315cfa6
  toolchain cc: 12e8235ade5c
xray:
  c.square:
    source: |-
      void square(double *restrict out, const double *restrict values) {
          for (long i = 0; i < 1024; i++)
              out[i] = values[i] * values[i];
      }
    listings:
      O1:
        repeats:
        - 1
        - 7
        instructions:
        - 2 | mov eax, 0
        - '0 | .L2:'
        - 3 | movsd xmm0, QWORD PTR [rsi+rax*8]
        - 3 | mulsd xmm0, xmm0
        - 3 | movsd QWORD PTR [rdi+rax*8], xmm0
        - 2 | add rax, 1
        - 2 | cmp rax, 1024
        - 2 | jne .L2
        - 4 | ret
      O3:
        repeats:
        - 1
        - 7
        instructions:
        - 1 | xor eax, eax
        - '0 | .L2:'
        - 3 | movupd xmm0, XMMWORD PTR [rsi+rax]
        - 3 | mulpd xmm0, xmm0
        - 3 | movups XMMWORD PTR [rdi+rax], xmm0
        - 2 | add rax, 16
        - 2 | cmp rax, 8192
        - 2 | jne .L2
        - 4 | ret
