format: 2
source:
  code: 47d16bcd1838
  options: 230cc2c8c8c0
  setup: eea674433aae
measured: 2027-01-08
with:
  cc: gcc 12.2.0
  method: '5'
environment:
  build files: 58055315cfa6
  toolchain cc: 12e8235ade5c
xray:
  c.element:
    source: |-
      double element(const char *data, long stride, long i) {
          return *(const double *)(data + i * stride);
      }
    listings:
      O0:
        instructions:
        - 1 | push rbp
        - 1 | mov rbp, rsp
        - 1 | mov QWORD PTR -8[rbp], rdi
        - 1 | mov QWORD PTR -16[rbp], rsi
        - 1 | mov QWORD PTR -24[rbp], rdx
        - 2 | mov rax, QWORD PTR -24[rbp]
        - 2 | imul rax, QWORD PTR -16[rbp]
        - 2 | mov rdx, rax
        - 2 | mov rax, QWORD PTR -8[rbp]
        - 2 | add rax, rdx
        - 2 | movsd xmm0, QWORD PTR [rax]
        - 2 | movq rax, xmm0
        - 3 | movq xmm0, rax
        - 3 | pop rbp
        - 3 | ret
      O2:
        instructions:
        - 2 | imul rdx, rsi
        - 2 | movsd xmm0, QWORD PTR [rdi+rdx]
        - 3 | ret
