format: 2
source:
  code: f3a5c056af05
  options: 230cc2c8c8c0
  setup: fd0453579566
measured: 2027-01-08
with:
  cc: gcc 16.2.0
  method: '5'
environment:
  build files: 3b5dbdf2113a
  toolchain cc: ceea530f165d
xray:
  c.energy:
    source: |-
      double energy(const double *values, long n) {
          double s = 0;
          for (long i = 0; i < n; i++)
              s += values[i] * values[i];
          return s;
      }
    listings:
      O1:
        repeats:
        - 5
        - 11
        instructions:
        - 3 | test rsi, rsi
        - 3 | jle .L4
        - 3 | mov rax, rdi
        - 3 | lea rdx, [rdi+rsi*8]
        - 2 | pxor xmm1, xmm1
        - '0 | .L3:'
        - 4 | movsd xmm0, QWORD PTR [rax]
        - 4 | mulsd xmm0, xmm0
        - 4 | addsd xmm1, xmm0
        - 3 | add rax, 8
        - 3 | cmp rax, rdx
        - 3 | jne .L3
        - '0 | .L1:'
        - 6 | movapd xmm0, xmm1
        - 6 | ret
        - '0 | .L4:'
        - 2 | pxor xmm1, xmm1
        - 5 | jmp .L1
