// Written by tools/generate_keccak.py. Do not edit.
#include "kernels/keccak/assembly.h"

// One state, a word in each register.
BEGIN(keccak_x1_avx512)
    vmovq 0(%rdi), %xmm0
    vmovq 8(%rdi), %xmm1
    vmovq 16(%rdi), %xmm2
    vmovq 24(%rdi), %xmm3
    vmovq 32(%rdi), %xmm4
    vmovq 40(%rdi), %xmm5
    vmovq 48(%rdi), %xmm6
    vmovq 56(%rdi), %xmm7
    vmovq 64(%rdi), %xmm8
    vmovq 72(%rdi), %xmm9
    vmovq 80(%rdi), %xmm10
    vmovq 88(%rdi), %xmm11
    vmovq 96(%rdi), %xmm12
    vmovq 104(%rdi), %xmm13
    vmovq 112(%rdi), %xmm14
    vmovq 120(%rdi), %xmm15
    vmovq 128(%rdi), %xmm16
    vmovq 136(%rdi), %xmm17
    vmovq 144(%rdi), %xmm18
    vmovq 152(%rdi), %xmm19
    vmovq 160(%rdi), %xmm20
    vmovq 168(%rdi), %xmm21
    vmovq 176(%rdi), %xmm22
    vmovq 184(%rdi), %xmm23
    vmovq 192(%rdi), %xmm24
    lea LOCAL(constants)(%rip), %rsi
    .p2align 5
1:
    vmovdqa64 %xmm0, %xmm27
    vpternlogq $0x96, %xmm10, %xmm5, %xmm27
    vpternlogq $0x96, %xmm20, %xmm15, %xmm27
    vmovdqa64 %xmm1, %xmm31
    vpternlogq $0x96, %xmm11, %xmm6, %xmm31
    vpternlogq $0x96, %xmm21, %xmm16, %xmm31
    vmovdqa64 %xmm2, %xmm26
    vpternlogq $0x96, %xmm12, %xmm7, %xmm26
    vpternlogq $0x96, %xmm22, %xmm17, %xmm26
    vmovdqa64 %xmm3, %xmm29
    vpternlogq $0x96, %xmm13, %xmm8, %xmm29
    vpternlogq $0x96, %xmm23, %xmm18, %xmm29
    vmovdqa64 %xmm4, %xmm30
    vpternlogq $0x96, %xmm14, %xmm9, %xmm30
    vpternlogq $0x96, %xmm24, %xmm19, %xmm30
    vprolq $1, %xmm31, %xmm28
    vpxorq %xmm28, %xmm30, %xmm25
    vprolq $1, %xmm29, %xmm28
    vpxorq %xmm28, %xmm31, %xmm31
    vprolq $1, %xmm27, %xmm28
    vpxorq %xmm28, %xmm29, %xmm28
    vprolq $1, %xmm26, %xmm29
    vpxorq %xmm29, %xmm27, %xmm29
    vprolq $1, %xmm30, %xmm30
    vpxorq %xmm30, %xmm26, %xmm30
    vpxorq %xmm25, %xmm0, %xmm0
    vpxorq %xmm29, %xmm6, %xmm27
    vprolq $44, %xmm27, %xmm6
    vpxorq %xmm31, %xmm12, %xmm27
    vprolq $43, %xmm27, %xmm27
    vpxorq %xmm30, %xmm18, %xmm26
    vprolq $21, %xmm26, %xmm26
    vpxorq %xmm28, %xmm24, %xmm24
    vprolq $14, %xmm24, %xmm18
    vpxorq %xmm30, %xmm3, %xmm24
    vprolq $28, %xmm24, %xmm3
    vpxorq %xmm28, %xmm9, %xmm24
    vprolq $20, %xmm24, %xmm9
    vpxorq %xmm25, %xmm10, %xmm24
    vprolq $3, %xmm24, %xmm12
    vpxorq %xmm29, %xmm16, %xmm24
    vprolq $45, %xmm24, %xmm24
    vpxorq %xmm31, %xmm22, %xmm22
    vprolq $61, %xmm22, %xmm16
    vpxorq %xmm29, %xmm1, %xmm22
    vprolq $1, %xmm22, %xmm1
    vpxorq %xmm31, %xmm7, %xmm22
    vprolq $6, %xmm22, %xmm10
    vpxorq %xmm30, %xmm13, %xmm22
    vprolq $25, %xmm22, %xmm7
    vpxorq %xmm28, %xmm19, %xmm22
    vprolq $8, %xmm22, %xmm13
    vpxorq %xmm25, %xmm20, %xmm22
    vprolq $18, %xmm22, %xmm22
    vpxorq %xmm28, %xmm4, %xmm20
    vprolq $27, %xmm20, %xmm20
    vpxorq %xmm25, %xmm5, %xmm19
    vprolq $36, %xmm19, %xmm5
    vpxorq %xmm29, %xmm11, %xmm19
    vprolq $10, %xmm19, %xmm19
    vpxorq %xmm31, %xmm17, %xmm17
    vprolq $15, %xmm17, %xmm11
    vpxorq %xmm30, %xmm23, %xmm23
    vprolq $56, %xmm23, %xmm17
    vpxorq %xmm31, %xmm2, %xmm31
    vprolq $62, %xmm31, %xmm31
    vpxorq %xmm30, %xmm8, %xmm30
    vprolq $55, %xmm30, %xmm30
    vpxorq %xmm28, %xmm14, %xmm28
    vprolq $39, %xmm28, %xmm14
    vpxorq %xmm25, %xmm15, %xmm28
    vprolq $41, %xmm28, %xmm28
    vpxorq %xmm29, %xmm21, %xmm29
    vprolq $2, %xmm29, %xmm4
    vmovdqa64 %xmm0, %xmm29
    vpternlogq $0xd2, %xmm27, %xmm6, %xmm29
    vpxorq 0(%rsi){1to2}, %xmm29, %xmm29
    vmovdqa64 %xmm6, %xmm15
    vpternlogq $0xd2, %xmm26, %xmm27, %xmm15
    vpternlogq $0xd2, %xmm18, %xmm26, %xmm27
    vpternlogq $0xd2, %xmm0, %xmm18, %xmm26
    vpternlogq $0xd2, %xmm6, %xmm0, %xmm18
    vmovdqa64 %xmm3, %xmm21
    vpternlogq $0xd2, %xmm12, %xmm9, %xmm21
    vmovdqa64 %xmm9, %xmm2
    vpternlogq $0xd2, %xmm24, %xmm12, %xmm2
    vpternlogq $0xd2, %xmm16, %xmm24, %xmm12
    vpternlogq $0xd2, %xmm3, %xmm16, %xmm24
    vpternlogq $0xd2, %xmm9, %xmm3, %xmm16
    vmovdqa64 %xmm1, %xmm8
    vpternlogq $0xd2, %xmm7, %xmm10, %xmm8
    vmovdqa64 %xmm10, %xmm25
    vpternlogq $0xd2, %xmm13, %xmm7, %xmm25
    vpternlogq $0xd2, %xmm22, %xmm13, %xmm7
    vpternlogq $0xd2, %xmm1, %xmm22, %xmm13
    vpternlogq $0xd2, %xmm10, %xmm1, %xmm22
    vmovdqa64 %xmm20, %xmm0
    vpternlogq $0xd2, %xmm19, %xmm5, %xmm0
    vmovdqa64 %xmm5, %xmm9
    vpternlogq $0xd2, %xmm11, %xmm19, %xmm9
    vpternlogq $0xd2, %xmm17, %xmm11, %xmm19
    vpternlogq $0xd2, %xmm20, %xmm17, %xmm11
    vpternlogq $0xd2, %xmm5, %xmm20, %xmm17
    vmovdqa64 %xmm31, %xmm20
    vpternlogq $0xd2, %xmm14, %xmm30, %xmm20
    vmovdqa64 %xmm30, %xmm1
    vpternlogq $0xd2, %xmm28, %xmm14, %xmm1
    vpternlogq $0xd2, %xmm4, %xmm28, %xmm14
    vpternlogq $0xd2, %xmm31, %xmm4, %xmm28
    vpternlogq $0xd2, %xmm30, %xmm31, %xmm4
    vmovdqa64 %xmm29, %xmm10
    vpternlogq $0x96, %xmm8, %xmm21, %xmm10
    vpternlogq $0x96, %xmm20, %xmm0, %xmm10
    vmovdqa64 %xmm15, %xmm23
    vpternlogq $0x96, %xmm25, %xmm2, %xmm23
    vpternlogq $0x96, %xmm1, %xmm9, %xmm23
    vmovdqa64 %xmm27, %xmm31
    vpternlogq $0x96, %xmm7, %xmm12, %xmm31
    vpternlogq $0x96, %xmm14, %xmm19, %xmm31
    vmovdqa64 %xmm26, %xmm5
    vpternlogq $0x96, %xmm13, %xmm24, %xmm5
    vpternlogq $0x96, %xmm28, %xmm11, %xmm5
    vmovdqa64 %xmm18, %xmm3
    vpternlogq $0x96, %xmm22, %xmm16, %xmm3
    vpternlogq $0x96, %xmm4, %xmm17, %xmm3
    vprolq $1, %xmm23, %xmm30
    vpxorq %xmm30, %xmm3, %xmm6
    vprolq $1, %xmm5, %xmm30
    vpxorq %xmm30, %xmm23, %xmm30
    vprolq $1, %xmm10, %xmm23
    vpxorq %xmm23, %xmm5, %xmm23
    vprolq $1, %xmm31, %xmm5
    vpxorq %xmm5, %xmm10, %xmm5
    vprolq $1, %xmm3, %xmm10
    vpxorq %xmm10, %xmm31, %xmm10
    vpxorq %xmm6, %xmm29, %xmm31
    vpxorq %xmm5, %xmm2, %xmm29
    vprolq $44, %xmm29, %xmm29
    vpxorq %xmm30, %xmm7, %xmm7
    vprolq $43, %xmm7, %xmm2
    vpxorq %xmm10, %xmm11, %xmm11
    vprolq $21, %xmm11, %xmm3
    vpxorq %xmm23, %xmm4, %xmm11
    vprolq $14, %xmm11, %xmm4
    vpxorq %xmm10, %xmm26, %xmm26
    vprolq $28, %xmm26, %xmm26
    vpxorq %xmm23, %xmm16, %xmm16
    vprolq $20, %xmm16, %xmm11
    vpxorq %xmm6, %xmm8, %xmm16
    vprolq $3, %xmm16, %xmm7
    vpxorq %xmm5, %xmm9, %xmm16
    vprolq $45, %xmm16, %xmm8
    vpxorq %xmm30, %xmm14, %xmm16
    vprolq $61, %xmm16, %xmm9
    vpxorq %xmm5, %xmm15, %xmm16
    vprolq $1, %xmm16, %xmm16
    vpxorq %xmm30, %xmm12, %xmm15
    vprolq $6, %xmm15, %xmm15
    vpxorq %xmm10, %xmm13, %xmm14
    vprolq $25, %xmm14, %xmm12
    vpxorq %xmm23, %xmm17, %xmm17
    vprolq $8, %xmm17, %xmm13
    vpxorq %xmm6, %xmm20, %xmm20
    vprolq $18, %xmm20, %xmm14
    vpxorq %xmm23, %xmm18, %xmm20
    vprolq $27, %xmm20, %xmm20
    vpxorq %xmm6, %xmm21, %xmm21
    vprolq $36, %xmm21, %xmm21
    vpxorq %xmm5, %xmm25, %xmm25
    vprolq $10, %xmm25, %xmm17
    vpxorq %xmm30, %xmm19, %xmm25
    vprolq $15, %xmm25, %xmm18
    vpxorq %xmm10, %xmm28, %xmm28
    vprolq $56, %xmm28, %xmm19
    vpxorq %xmm30, %xmm27, %xmm30
    vprolq $62, %xmm30, %xmm30
    vpxorq %xmm10, %xmm24, %xmm27
    vprolq $55, %xmm27, %xmm27
    vpxorq %xmm23, %xmm22, %xmm24
    vprolq $39, %xmm24, %xmm22
    vpxorq %xmm6, %xmm0, %xmm24
    vprolq $41, %xmm24, %xmm23
    vpxorq %xmm5, %xmm1, %xmm24
    vprolq $2, %xmm24, %xmm24
    vmovdqa64 %xmm31, %xmm10
    vpternlogq $0xd2, %xmm2, %xmm29, %xmm10
    vpxorq 8(%rsi){1to2}, %xmm10, %xmm0
    vmovdqa64 %xmm29, %xmm1
    vpternlogq $0xd2, %xmm3, %xmm2, %xmm1
    vpternlogq $0xd2, %xmm4, %xmm3, %xmm2
    vpternlogq $0xd2, %xmm31, %xmm4, %xmm3
    vpternlogq $0xd2, %xmm29, %xmm31, %xmm4
    vmovdqa64 %xmm26, %xmm5
    vpternlogq $0xd2, %xmm7, %xmm11, %xmm5
    vmovdqa64 %xmm11, %xmm6
    vpternlogq $0xd2, %xmm8, %xmm7, %xmm6
    vpternlogq $0xd2, %xmm9, %xmm8, %xmm7
    vpternlogq $0xd2, %xmm26, %xmm9, %xmm8
    vpternlogq $0xd2, %xmm11, %xmm26, %xmm9
    vmovdqa64 %xmm16, %xmm10
    vpternlogq $0xd2, %xmm12, %xmm15, %xmm10
    vmovdqa64 %xmm15, %xmm11
    vpternlogq $0xd2, %xmm13, %xmm12, %xmm11
    vpternlogq $0xd2, %xmm14, %xmm13, %xmm12
    vpternlogq $0xd2, %xmm16, %xmm14, %xmm13
    vpternlogq $0xd2, %xmm15, %xmm16, %xmm14
    vmovdqa64 %xmm20, %xmm15
    vpternlogq $0xd2, %xmm17, %xmm21, %xmm15
    vmovdqa64 %xmm21, %xmm16
    vpternlogq $0xd2, %xmm18, %xmm17, %xmm16
    vpternlogq $0xd2, %xmm19, %xmm18, %xmm17
    vpternlogq $0xd2, %xmm20, %xmm19, %xmm18
    vpternlogq $0xd2, %xmm21, %xmm20, %xmm19
    vmovdqa64 %xmm30, %xmm20
    vpternlogq $0xd2, %xmm22, %xmm27, %xmm20
    vmovdqa64 %xmm27, %xmm21
    vpternlogq $0xd2, %xmm23, %xmm22, %xmm21
    vpternlogq $0xd2, %xmm24, %xmm23, %xmm22
    vpternlogq $0xd2, %xmm30, %xmm24, %xmm23
    vpternlogq $0xd2, %xmm27, %xmm30, %xmm24
    add $16, %rsi
    cmpq $0, (%rsi)
    jne 1b
    vpunpcklqdq %xmm1, %xmm0, %xmm0
    vpunpcklqdq %xmm3, %xmm2, %xmm2
    vinserti32x4 $1, %xmm2, %ymm0, %ymm0
    vmovdqu64 %ymm0, 0(%rdi)
    vpunpcklqdq %xmm5, %xmm4, %xmm4
    vpunpcklqdq %xmm7, %xmm6, %xmm6
    vinserti32x4 $1, %xmm6, %ymm4, %ymm4
    vmovdqu64 %ymm4, 32(%rdi)
    vpunpcklqdq %xmm9, %xmm8, %xmm8
    vpunpcklqdq %xmm11, %xmm10, %xmm10
    vinserti32x4 $1, %xmm10, %ymm8, %ymm8
    vmovdqu64 %ymm8, 64(%rdi)
    vpunpcklqdq %xmm13, %xmm12, %xmm12
    vpunpcklqdq %xmm15, %xmm14, %xmm14
    vinserti32x4 $1, %xmm14, %ymm12, %ymm12
    vmovdqu64 %ymm12, 96(%rdi)
    vpunpcklqdq %xmm17, %xmm16, %xmm16
    vpunpcklqdq %xmm19, %xmm18, %xmm18
    vinserti32x4 $1, %xmm18, %ymm16, %ymm16
    vmovdqu64 %ymm16, 128(%rdi)
    vpunpcklqdq %xmm21, %xmm20, %xmm20
    vpunpcklqdq %xmm23, %xmm22, %xmm22
    vinserti32x4 $1, %xmm22, %ymm20, %ymm20
    vmovdqu64 %ymm20, 160(%rdi)
    vmovq %xmm24, 192(%rdi)
    vpxord %xmm16, %xmm16, %xmm16
    vpxord %xmm17, %xmm17, %xmm17
    vpxord %xmm18, %xmm18, %xmm18
    vpxord %xmm19, %xmm19, %xmm19
    vpxord %xmm20, %xmm20, %xmm20
    vpxord %xmm21, %xmm21, %xmm21
    vpxord %xmm22, %xmm22, %xmm22
    vpxord %xmm23, %xmm23, %xmm23
    vpxord %xmm24, %xmm24, %xmm24
    vpxord %xmm25, %xmm25, %xmm25
    vpxord %xmm26, %xmm26, %xmm26
    vpxord %xmm27, %xmm27, %xmm27
    vpxord %xmm28, %xmm28, %xmm28
    vpxord %xmm29, %xmm29, %xmm29
    vpxord %xmm30, %xmm30, %xmm30
    vpxord %xmm31, %xmm31, %xmm31
    vzeroupper
    ret
END(keccak_x1_avx512)

// Four states in 256 bits.
BEGIN(keccak_x4_avx512)
    mov $0x33, %eax
    kmovw %eax, %k1
    knotw %k1, %k2
    mov 0(%rdi), %rax
    mov 8(%rdi), %rcx
    mov 16(%rdi), %rdx
    mov 24(%rdi), %r8
    vmovq 192(%rax), %xmm25
    valignq $1, %ymm24, %ymm25, %ymm24
    vmovq 192(%rcx), %xmm25
    valignq $1, %ymm24, %ymm25, %ymm24
    vmovq 192(%rdx), %xmm25
    valignq $1, %ymm24, %ymm25, %ymm24
    vmovq 192(%r8), %xmm25
    valignq $1, %ymm24, %ymm25, %ymm24
    vmovdqu64 0(%rax), %ymm0
    vmovdqu64 0(%rcx), %ymm1
    vmovdqu64 0(%rdx), %ymm2
    vmovdqu64 0(%r8), %ymm3
    vpunpcklqdq %ymm1, %ymm0, %ymm25
    vpunpckhqdq %ymm1, %ymm0, %ymm26
    vpunpcklqdq %ymm3, %ymm2, %ymm27
    vpunpckhqdq %ymm3, %ymm2, %ymm28
    vmovdqa64 %ymm25, %ymm0
    vpermq $0x4e, %ymm27, %ymm0{%k2}
    vmovdqa64 %ymm26, %ymm1
    vpermq $0x4e, %ymm28, %ymm1{%k2}
    vmovdqa64 %ymm27, %ymm2
    vpermq $0x4e, %ymm25, %ymm2{%k1}
    vmovdqa64 %ymm28, %ymm3
    vpermq $0x4e, %ymm26, %ymm3{%k1}
    vmovdqu64 32(%rax), %ymm4
    vmovdqu64 32(%rcx), %ymm5
    vmovdqu64 32(%rdx), %ymm6
    vmovdqu64 32(%r8), %ymm7
    vpunpcklqdq %ymm5, %ymm4, %ymm25
    vpunpckhqdq %ymm5, %ymm4, %ymm26
    vpunpcklqdq %ymm7, %ymm6, %ymm27
    vpunpckhqdq %ymm7, %ymm6, %ymm28
    vmovdqa64 %ymm25, %ymm4
    vpermq $0x4e, %ymm27, %ymm4{%k2}
    vmovdqa64 %ymm26, %ymm5
    vpermq $0x4e, %ymm28, %ymm5{%k2}
    vmovdqa64 %ymm27, %ymm6
    vpermq $0x4e, %ymm25, %ymm6{%k1}
    vmovdqa64 %ymm28, %ymm7
    vpermq $0x4e, %ymm26, %ymm7{%k1}
    vmovdqu64 64(%rax), %ymm8
    vmovdqu64 64(%rcx), %ymm9
    vmovdqu64 64(%rdx), %ymm10
    vmovdqu64 64(%r8), %ymm11
    vpunpcklqdq %ymm9, %ymm8, %ymm25
    vpunpckhqdq %ymm9, %ymm8, %ymm26
    vpunpcklqdq %ymm11, %ymm10, %ymm27
    vpunpckhqdq %ymm11, %ymm10, %ymm28
    vmovdqa64 %ymm25, %ymm8
    vpermq $0x4e, %ymm27, %ymm8{%k2}
    vmovdqa64 %ymm26, %ymm9
    vpermq $0x4e, %ymm28, %ymm9{%k2}
    vmovdqa64 %ymm27, %ymm10
    vpermq $0x4e, %ymm25, %ymm10{%k1}
    vmovdqa64 %ymm28, %ymm11
    vpermq $0x4e, %ymm26, %ymm11{%k1}
    vmovdqu64 96(%rax), %ymm12
    vmovdqu64 96(%rcx), %ymm13
    vmovdqu64 96(%rdx), %ymm14
    vmovdqu64 96(%r8), %ymm15
    vpunpcklqdq %ymm13, %ymm12, %ymm25
    vpunpckhqdq %ymm13, %ymm12, %ymm26
    vpunpcklqdq %ymm15, %ymm14, %ymm27
    vpunpckhqdq %ymm15, %ymm14, %ymm28
    vmovdqa64 %ymm25, %ymm12
    vpermq $0x4e, %ymm27, %ymm12{%k2}
    vmovdqa64 %ymm26, %ymm13
    vpermq $0x4e, %ymm28, %ymm13{%k2}
    vmovdqa64 %ymm27, %ymm14
    vpermq $0x4e, %ymm25, %ymm14{%k1}
    vmovdqa64 %ymm28, %ymm15
    vpermq $0x4e, %ymm26, %ymm15{%k1}
    vmovdqu64 128(%rax), %ymm16
    vmovdqu64 128(%rcx), %ymm17
    vmovdqu64 128(%rdx), %ymm18
    vmovdqu64 128(%r8), %ymm19
    vpunpcklqdq %ymm17, %ymm16, %ymm25
    vpunpckhqdq %ymm17, %ymm16, %ymm26
    vpunpcklqdq %ymm19, %ymm18, %ymm27
    vpunpckhqdq %ymm19, %ymm18, %ymm28
    vmovdqa64 %ymm25, %ymm16
    vpermq $0x4e, %ymm27, %ymm16{%k2}
    vmovdqa64 %ymm26, %ymm17
    vpermq $0x4e, %ymm28, %ymm17{%k2}
    vmovdqa64 %ymm27, %ymm18
    vpermq $0x4e, %ymm25, %ymm18{%k1}
    vmovdqa64 %ymm28, %ymm19
    vpermq $0x4e, %ymm26, %ymm19{%k1}
    vmovdqu64 160(%rax), %ymm20
    vmovdqu64 160(%rcx), %ymm21
    vmovdqu64 160(%rdx), %ymm22
    vmovdqu64 160(%r8), %ymm23
    vpunpcklqdq %ymm21, %ymm20, %ymm25
    vpunpckhqdq %ymm21, %ymm20, %ymm26
    vpunpcklqdq %ymm23, %ymm22, %ymm27
    vpunpckhqdq %ymm23, %ymm22, %ymm28
    vmovdqa64 %ymm25, %ymm20
    vpermq $0x4e, %ymm27, %ymm20{%k2}
    vmovdqa64 %ymm26, %ymm21
    vpermq $0x4e, %ymm28, %ymm21{%k2}
    vmovdqa64 %ymm27, %ymm22
    vpermq $0x4e, %ymm25, %ymm22{%k1}
    vmovdqa64 %ymm28, %ymm23
    vpermq $0x4e, %ymm26, %ymm23{%k1}
    lea LOCAL(constants)(%rip), %rsi
    .p2align 5
1:
    vmovdqa64 %ymm0, %ymm27
    vpternlogq $0x96, %ymm10, %ymm5, %ymm27
    vpternlogq $0x96, %ymm20, %ymm15, %ymm27
    vmovdqa64 %ymm1, %ymm31
    vpternlogq $0x96, %ymm11, %ymm6, %ymm31
    vpternlogq $0x96, %ymm21, %ymm16, %ymm31
    vmovdqa64 %ymm2, %ymm26
    vpternlogq $0x96, %ymm12, %ymm7, %ymm26
    vpternlogq $0x96, %ymm22, %ymm17, %ymm26
    vmovdqa64 %ymm3, %ymm29
    vpternlogq $0x96, %ymm13, %ymm8, %ymm29
    vpternlogq $0x96, %ymm23, %ymm18, %ymm29
    vmovdqa64 %ymm4, %ymm30
    vpternlogq $0x96, %ymm14, %ymm9, %ymm30
    vpternlogq $0x96, %ymm24, %ymm19, %ymm30
    vprolq $1, %ymm31, %ymm28
    vpxorq %ymm28, %ymm30, %ymm25
    vprolq $1, %ymm29, %ymm28
    vpxorq %ymm28, %ymm31, %ymm31
    vprolq $1, %ymm27, %ymm28
    vpxorq %ymm28, %ymm29, %ymm28
    vprolq $1, %ymm26, %ymm29
    vpxorq %ymm29, %ymm27, %ymm29
    vprolq $1, %ymm30, %ymm30
    vpxorq %ymm30, %ymm26, %ymm30
    vpxorq %ymm25, %ymm0, %ymm0
    vpxorq %ymm29, %ymm6, %ymm27
    vprolq $44, %ymm27, %ymm6
    vpxorq %ymm31, %ymm12, %ymm27
    vprolq $43, %ymm27, %ymm27
    vpxorq %ymm30, %ymm18, %ymm26
    vprolq $21, %ymm26, %ymm26
    vpxorq %ymm28, %ymm24, %ymm24
    vprolq $14, %ymm24, %ymm18
    vpxorq %ymm30, %ymm3, %ymm24
    vprolq $28, %ymm24, %ymm3
    vpxorq %ymm28, %ymm9, %ymm24
    vprolq $20, %ymm24, %ymm9
    vpxorq %ymm25, %ymm10, %ymm24
    vprolq $3, %ymm24, %ymm12
    vpxorq %ymm29, %ymm16, %ymm24
    vprolq $45, %ymm24, %ymm24
    vpxorq %ymm31, %ymm22, %ymm22
    vprolq $61, %ymm22, %ymm16
    vpxorq %ymm29, %ymm1, %ymm22
    vprolq $1, %ymm22, %ymm1
    vpxorq %ymm31, %ymm7, %ymm22
    vprolq $6, %ymm22, %ymm10
    vpxorq %ymm30, %ymm13, %ymm22
    vprolq $25, %ymm22, %ymm7
    vpxorq %ymm28, %ymm19, %ymm22
    vprolq $8, %ymm22, %ymm13
    vpxorq %ymm25, %ymm20, %ymm22
    vprolq $18, %ymm22, %ymm22
    vpxorq %ymm28, %ymm4, %ymm20
    vprolq $27, %ymm20, %ymm20
    vpxorq %ymm25, %ymm5, %ymm19
    vprolq $36, %ymm19, %ymm5
    vpxorq %ymm29, %ymm11, %ymm19
    vprolq $10, %ymm19, %ymm19
    vpxorq %ymm31, %ymm17, %ymm17
    vprolq $15, %ymm17, %ymm11
    vpxorq %ymm30, %ymm23, %ymm23
    vprolq $56, %ymm23, %ymm17
    vpxorq %ymm31, %ymm2, %ymm31
    vprolq $62, %ymm31, %ymm31
    vpxorq %ymm30, %ymm8, %ymm30
    vprolq $55, %ymm30, %ymm30
    vpxorq %ymm28, %ymm14, %ymm28
    vprolq $39, %ymm28, %ymm14
    vpxorq %ymm25, %ymm15, %ymm28
    vprolq $41, %ymm28, %ymm28
    vpxorq %ymm29, %ymm21, %ymm29
    vprolq $2, %ymm29, %ymm4
    vmovdqa64 %ymm0, %ymm29
    vpternlogq $0xd2, %ymm27, %ymm6, %ymm29
    vpxorq 0(%rsi){1to4}, %ymm29, %ymm29
    vmovdqa64 %ymm6, %ymm15
    vpternlogq $0xd2, %ymm26, %ymm27, %ymm15
    vpternlogq $0xd2, %ymm18, %ymm26, %ymm27
    vpternlogq $0xd2, %ymm0, %ymm18, %ymm26
    vpternlogq $0xd2, %ymm6, %ymm0, %ymm18
    vmovdqa64 %ymm3, %ymm21
    vpternlogq $0xd2, %ymm12, %ymm9, %ymm21
    vmovdqa64 %ymm9, %ymm2
    vpternlogq $0xd2, %ymm24, %ymm12, %ymm2
    vpternlogq $0xd2, %ymm16, %ymm24, %ymm12
    vpternlogq $0xd2, %ymm3, %ymm16, %ymm24
    vpternlogq $0xd2, %ymm9, %ymm3, %ymm16
    vmovdqa64 %ymm1, %ymm8
    vpternlogq $0xd2, %ymm7, %ymm10, %ymm8
    vmovdqa64 %ymm10, %ymm25
    vpternlogq $0xd2, %ymm13, %ymm7, %ymm25
    vpternlogq $0xd2, %ymm22, %ymm13, %ymm7
    vpternlogq $0xd2, %ymm1, %ymm22, %ymm13
    vpternlogq $0xd2, %ymm10, %ymm1, %ymm22
    vmovdqa64 %ymm20, %ymm0
    vpternlogq $0xd2, %ymm19, %ymm5, %ymm0
    vmovdqa64 %ymm5, %ymm9
    vpternlogq $0xd2, %ymm11, %ymm19, %ymm9
    vpternlogq $0xd2, %ymm17, %ymm11, %ymm19
    vpternlogq $0xd2, %ymm20, %ymm17, %ymm11
    vpternlogq $0xd2, %ymm5, %ymm20, %ymm17
    vmovdqa64 %ymm31, %ymm20
    vpternlogq $0xd2, %ymm14, %ymm30, %ymm20
    vmovdqa64 %ymm30, %ymm1
    vpternlogq $0xd2, %ymm28, %ymm14, %ymm1
    vpternlogq $0xd2, %ymm4, %ymm28, %ymm14
    vpternlogq $0xd2, %ymm31, %ymm4, %ymm28
    vpternlogq $0xd2, %ymm30, %ymm31, %ymm4
    vmovdqa64 %ymm29, %ymm10
    vpternlogq $0x96, %ymm8, %ymm21, %ymm10
    vpternlogq $0x96, %ymm20, %ymm0, %ymm10
    vmovdqa64 %ymm15, %ymm23
    vpternlogq $0x96, %ymm25, %ymm2, %ymm23
    vpternlogq $0x96, %ymm1, %ymm9, %ymm23
    vmovdqa64 %ymm27, %ymm31
    vpternlogq $0x96, %ymm7, %ymm12, %ymm31
    vpternlogq $0x96, %ymm14, %ymm19, %ymm31
    vmovdqa64 %ymm26, %ymm5
    vpternlogq $0x96, %ymm13, %ymm24, %ymm5
    vpternlogq $0x96, %ymm28, %ymm11, %ymm5
    vmovdqa64 %ymm18, %ymm3
    vpternlogq $0x96, %ymm22, %ymm16, %ymm3
    vpternlogq $0x96, %ymm4, %ymm17, %ymm3
    vprolq $1, %ymm23, %ymm30
    vpxorq %ymm30, %ymm3, %ymm6
    vprolq $1, %ymm5, %ymm30
    vpxorq %ymm30, %ymm23, %ymm30
    vprolq $1, %ymm10, %ymm23
    vpxorq %ymm23, %ymm5, %ymm23
    vprolq $1, %ymm31, %ymm5
    vpxorq %ymm5, %ymm10, %ymm5
    vprolq $1, %ymm3, %ymm10
    vpxorq %ymm10, %ymm31, %ymm10
    vpxorq %ymm6, %ymm29, %ymm31
    vpxorq %ymm5, %ymm2, %ymm29
    vprolq $44, %ymm29, %ymm29
    vpxorq %ymm30, %ymm7, %ymm7
    vprolq $43, %ymm7, %ymm2
    vpxorq %ymm10, %ymm11, %ymm11
    vprolq $21, %ymm11, %ymm3
    vpxorq %ymm23, %ymm4, %ymm11
    vprolq $14, %ymm11, %ymm4
    vpxorq %ymm10, %ymm26, %ymm26
    vprolq $28, %ymm26, %ymm26
    vpxorq %ymm23, %ymm16, %ymm16
    vprolq $20, %ymm16, %ymm11
    vpxorq %ymm6, %ymm8, %ymm16
    vprolq $3, %ymm16, %ymm7
    vpxorq %ymm5, %ymm9, %ymm16
    vprolq $45, %ymm16, %ymm8
    vpxorq %ymm30, %ymm14, %ymm16
    vprolq $61, %ymm16, %ymm9
    vpxorq %ymm5, %ymm15, %ymm16
    vprolq $1, %ymm16, %ymm16
    vpxorq %ymm30, %ymm12, %ymm15
    vprolq $6, %ymm15, %ymm15
    vpxorq %ymm10, %ymm13, %ymm14
    vprolq $25, %ymm14, %ymm12
    vpxorq %ymm23, %ymm17, %ymm17
    vprolq $8, %ymm17, %ymm13
    vpxorq %ymm6, %ymm20, %ymm20
    vprolq $18, %ymm20, %ymm14
    vpxorq %ymm23, %ymm18, %ymm20
    vprolq $27, %ymm20, %ymm20
    vpxorq %ymm6, %ymm21, %ymm21
    vprolq $36, %ymm21, %ymm21
    vpxorq %ymm5, %ymm25, %ymm25
    vprolq $10, %ymm25, %ymm17
    vpxorq %ymm30, %ymm19, %ymm25
    vprolq $15, %ymm25, %ymm18
    vpxorq %ymm10, %ymm28, %ymm28
    vprolq $56, %ymm28, %ymm19
    vpxorq %ymm30, %ymm27, %ymm30
    vprolq $62, %ymm30, %ymm30
    vpxorq %ymm10, %ymm24, %ymm27
    vprolq $55, %ymm27, %ymm27
    vpxorq %ymm23, %ymm22, %ymm24
    vprolq $39, %ymm24, %ymm22
    vpxorq %ymm6, %ymm0, %ymm24
    vprolq $41, %ymm24, %ymm23
    vpxorq %ymm5, %ymm1, %ymm24
    vprolq $2, %ymm24, %ymm24
    vmovdqa64 %ymm31, %ymm10
    vpternlogq $0xd2, %ymm2, %ymm29, %ymm10
    vpxorq 8(%rsi){1to4}, %ymm10, %ymm0
    vmovdqa64 %ymm29, %ymm1
    vpternlogq $0xd2, %ymm3, %ymm2, %ymm1
    vpternlogq $0xd2, %ymm4, %ymm3, %ymm2
    vpternlogq $0xd2, %ymm31, %ymm4, %ymm3
    vpternlogq $0xd2, %ymm29, %ymm31, %ymm4
    vmovdqa64 %ymm26, %ymm5
    vpternlogq $0xd2, %ymm7, %ymm11, %ymm5
    vmovdqa64 %ymm11, %ymm6
    vpternlogq $0xd2, %ymm8, %ymm7, %ymm6
    vpternlogq $0xd2, %ymm9, %ymm8, %ymm7
    vpternlogq $0xd2, %ymm26, %ymm9, %ymm8
    vpternlogq $0xd2, %ymm11, %ymm26, %ymm9
    vmovdqa64 %ymm16, %ymm10
    vpternlogq $0xd2, %ymm12, %ymm15, %ymm10
    vmovdqa64 %ymm15, %ymm11
    vpternlogq $0xd2, %ymm13, %ymm12, %ymm11
    vpternlogq $0xd2, %ymm14, %ymm13, %ymm12
    vpternlogq $0xd2, %ymm16, %ymm14, %ymm13
    vpternlogq $0xd2, %ymm15, %ymm16, %ymm14
    vmovdqa64 %ymm20, %ymm15
    vpternlogq $0xd2, %ymm17, %ymm21, %ymm15
    vmovdqa64 %ymm21, %ymm16
    vpternlogq $0xd2, %ymm18, %ymm17, %ymm16
    vpternlogq $0xd2, %ymm19, %ymm18, %ymm17
    vpternlogq $0xd2, %ymm20, %ymm19, %ymm18
    vpternlogq $0xd2, %ymm21, %ymm20, %ymm19
    vmovdqa64 %ymm30, %ymm20
    vpternlogq $0xd2, %ymm22, %ymm27, %ymm20
    vmovdqa64 %ymm27, %ymm21
    vpternlogq $0xd2, %ymm23, %ymm22, %ymm21
    vpternlogq $0xd2, %ymm24, %ymm23, %ymm22
    vpternlogq $0xd2, %ymm30, %ymm24, %ymm23
    vpternlogq $0xd2, %ymm27, %ymm30, %ymm24
    add $16, %rsi
    cmpq $0, (%rsi)
    jne 1b
    vpunpcklqdq %ymm1, %ymm0, %ymm25
    vpunpckhqdq %ymm1, %ymm0, %ymm26
    vpunpcklqdq %ymm3, %ymm2, %ymm27
    vpunpckhqdq %ymm3, %ymm2, %ymm28
    vmovdqa64 %ymm25, %ymm0
    vpermq $0x4e, %ymm27, %ymm0{%k2}
    vmovdqa64 %ymm26, %ymm1
    vpermq $0x4e, %ymm28, %ymm1{%k2}
    vmovdqa64 %ymm27, %ymm2
    vpermq $0x4e, %ymm25, %ymm2{%k1}
    vmovdqa64 %ymm28, %ymm3
    vpermq $0x4e, %ymm26, %ymm3{%k1}
    vmovdqu64 %ymm0, 0(%rax)
    vmovdqu64 %ymm1, 0(%rcx)
    vmovdqu64 %ymm2, 0(%rdx)
    vmovdqu64 %ymm3, 0(%r8)
    vpunpcklqdq %ymm5, %ymm4, %ymm25
    vpunpckhqdq %ymm5, %ymm4, %ymm26
    vpunpcklqdq %ymm7, %ymm6, %ymm27
    vpunpckhqdq %ymm7, %ymm6, %ymm28
    vmovdqa64 %ymm25, %ymm4
    vpermq $0x4e, %ymm27, %ymm4{%k2}
    vmovdqa64 %ymm26, %ymm5
    vpermq $0x4e, %ymm28, %ymm5{%k2}
    vmovdqa64 %ymm27, %ymm6
    vpermq $0x4e, %ymm25, %ymm6{%k1}
    vmovdqa64 %ymm28, %ymm7
    vpermq $0x4e, %ymm26, %ymm7{%k1}
    vmovdqu64 %ymm4, 32(%rax)
    vmovdqu64 %ymm5, 32(%rcx)
    vmovdqu64 %ymm6, 32(%rdx)
    vmovdqu64 %ymm7, 32(%r8)
    vpunpcklqdq %ymm9, %ymm8, %ymm25
    vpunpckhqdq %ymm9, %ymm8, %ymm26
    vpunpcklqdq %ymm11, %ymm10, %ymm27
    vpunpckhqdq %ymm11, %ymm10, %ymm28
    vmovdqa64 %ymm25, %ymm8
    vpermq $0x4e, %ymm27, %ymm8{%k2}
    vmovdqa64 %ymm26, %ymm9
    vpermq $0x4e, %ymm28, %ymm9{%k2}
    vmovdqa64 %ymm27, %ymm10
    vpermq $0x4e, %ymm25, %ymm10{%k1}
    vmovdqa64 %ymm28, %ymm11
    vpermq $0x4e, %ymm26, %ymm11{%k1}
    vmovdqu64 %ymm8, 64(%rax)
    vmovdqu64 %ymm9, 64(%rcx)
    vmovdqu64 %ymm10, 64(%rdx)
    vmovdqu64 %ymm11, 64(%r8)
    vpunpcklqdq %ymm13, %ymm12, %ymm25
    vpunpckhqdq %ymm13, %ymm12, %ymm26
    vpunpcklqdq %ymm15, %ymm14, %ymm27
    vpunpckhqdq %ymm15, %ymm14, %ymm28
    vmovdqa64 %ymm25, %ymm12
    vpermq $0x4e, %ymm27, %ymm12{%k2}
    vmovdqa64 %ymm26, %ymm13
    vpermq $0x4e, %ymm28, %ymm13{%k2}
    vmovdqa64 %ymm27, %ymm14
    vpermq $0x4e, %ymm25, %ymm14{%k1}
    vmovdqa64 %ymm28, %ymm15
    vpermq $0x4e, %ymm26, %ymm15{%k1}
    vmovdqu64 %ymm12, 96(%rax)
    vmovdqu64 %ymm13, 96(%rcx)
    vmovdqu64 %ymm14, 96(%rdx)
    vmovdqu64 %ymm15, 96(%r8)
    vpunpcklqdq %ymm17, %ymm16, %ymm25
    vpunpckhqdq %ymm17, %ymm16, %ymm26
    vpunpcklqdq %ymm19, %ymm18, %ymm27
    vpunpckhqdq %ymm19, %ymm18, %ymm28
    vmovdqa64 %ymm25, %ymm16
    vpermq $0x4e, %ymm27, %ymm16{%k2}
    vmovdqa64 %ymm26, %ymm17
    vpermq $0x4e, %ymm28, %ymm17{%k2}
    vmovdqa64 %ymm27, %ymm18
    vpermq $0x4e, %ymm25, %ymm18{%k1}
    vmovdqa64 %ymm28, %ymm19
    vpermq $0x4e, %ymm26, %ymm19{%k1}
    vmovdqu64 %ymm16, 128(%rax)
    vmovdqu64 %ymm17, 128(%rcx)
    vmovdqu64 %ymm18, 128(%rdx)
    vmovdqu64 %ymm19, 128(%r8)
    vpunpcklqdq %ymm21, %ymm20, %ymm25
    vpunpckhqdq %ymm21, %ymm20, %ymm26
    vpunpcklqdq %ymm23, %ymm22, %ymm27
    vpunpckhqdq %ymm23, %ymm22, %ymm28
    vmovdqa64 %ymm25, %ymm20
    vpermq $0x4e, %ymm27, %ymm20{%k2}
    vmovdqa64 %ymm26, %ymm21
    vpermq $0x4e, %ymm28, %ymm21{%k2}
    vmovdqa64 %ymm27, %ymm22
    vpermq $0x4e, %ymm25, %ymm22{%k1}
    vmovdqa64 %ymm28, %ymm23
    vpermq $0x4e, %ymm26, %ymm23{%k1}
    vmovdqu64 %ymm20, 160(%rax)
    vmovdqu64 %ymm21, 160(%rcx)
    vmovdqu64 %ymm22, 160(%rdx)
    vmovdqu64 %ymm23, 160(%r8)
    valignq $0, %ymm24, %ymm24, %ymm25
    vmovq %xmm25, 192(%rax)
    valignq $1, %ymm24, %ymm24, %ymm25
    vmovq %xmm25, 192(%rcx)
    valignq $2, %ymm24, %ymm24, %ymm25
    vmovq %xmm25, 192(%rdx)
    valignq $3, %ymm24, %ymm24, %ymm25
    vmovq %xmm25, 192(%r8)
    vpxord %xmm16, %xmm16, %xmm16
    vpxord %xmm17, %xmm17, %xmm17
    vpxord %xmm18, %xmm18, %xmm18
    vpxord %xmm19, %xmm19, %xmm19
    vpxord %xmm20, %xmm20, %xmm20
    vpxord %xmm21, %xmm21, %xmm21
    vpxord %xmm22, %xmm22, %xmm22
    vpxord %xmm23, %xmm23, %xmm23
    vpxord %xmm24, %xmm24, %xmm24
    vpxord %xmm25, %xmm25, %xmm25
    vpxord %xmm26, %xmm26, %xmm26
    vpxord %xmm27, %xmm27, %xmm27
    vpxord %xmm28, %xmm28, %xmm28
    vpxord %xmm29, %xmm29, %xmm29
    vpxord %xmm30, %xmm30, %xmm30
    vpxord %xmm31, %xmm31, %xmm31
    vzeroupper
    ret
END(keccak_x4_avx512)

// Eight states in 512 bits.
BEGIN(keccak_x8_avx512)
    mov $0x33, %eax
    kmovw %eax, %k1
    knotw %k1, %k2
    mov 0(%rdi), %rax
    mov 8(%rdi), %rcx
    mov 16(%rdi), %rdx
    mov 24(%rdi), %r8
    mov 32(%rdi), %r9
    mov 40(%rdi), %r10
    mov 48(%rdi), %r11
    mov 56(%rdi), %rdi
    vmovq 192(%rax), %xmm25
    valignq $1, %zmm24, %zmm25, %zmm24
    vmovq 192(%rcx), %xmm25
    valignq $1, %zmm24, %zmm25, %zmm24
    vmovq 192(%rdx), %xmm25
    valignq $1, %zmm24, %zmm25, %zmm24
    vmovq 192(%r8), %xmm25
    valignq $1, %zmm24, %zmm25, %zmm24
    vmovq 192(%r9), %xmm25
    valignq $1, %zmm24, %zmm25, %zmm24
    vmovq 192(%r10), %xmm25
    valignq $1, %zmm24, %zmm25, %zmm24
    vmovq 192(%r11), %xmm25
    valignq $1, %zmm24, %zmm25, %zmm24
    vmovq 192(%rdi), %xmm25
    valignq $1, %zmm24, %zmm25, %zmm24
    vmovdqu64 0(%rax), %ymm0
    vmovdqu64 0(%rcx), %ymm1
    vmovdqu64 0(%rdx), %ymm2
    vmovdqu64 0(%r8), %ymm3
    vinserti64x4 $1, 0(%r9), %zmm0, %zmm0
    vinserti64x4 $1, 0(%r10), %zmm1, %zmm1
    vinserti64x4 $1, 0(%r11), %zmm2, %zmm2
    vinserti64x4 $1, 0(%rdi), %zmm3, %zmm3
    vpunpcklqdq %zmm1, %zmm0, %zmm25
    vpunpckhqdq %zmm1, %zmm0, %zmm26
    vpunpcklqdq %zmm3, %zmm2, %zmm27
    vpunpckhqdq %zmm3, %zmm2, %zmm28
    vmovdqa64 %zmm25, %zmm0
    vpermq $0x4e, %zmm27, %zmm0{%k2}
    vmovdqa64 %zmm26, %zmm1
    vpermq $0x4e, %zmm28, %zmm1{%k2}
    vmovdqa64 %zmm27, %zmm2
    vpermq $0x4e, %zmm25, %zmm2{%k1}
    vmovdqa64 %zmm28, %zmm3
    vpermq $0x4e, %zmm26, %zmm3{%k1}
    vmovdqu64 32(%rax), %ymm4
    vmovdqu64 32(%rcx), %ymm5
    vmovdqu64 32(%rdx), %ymm6
    vmovdqu64 32(%r8), %ymm7
    vinserti64x4 $1, 32(%r9), %zmm4, %zmm4
    vinserti64x4 $1, 32(%r10), %zmm5, %zmm5
    vinserti64x4 $1, 32(%r11), %zmm6, %zmm6
    vinserti64x4 $1, 32(%rdi), %zmm7, %zmm7
    vpunpcklqdq %zmm5, %zmm4, %zmm25
    vpunpckhqdq %zmm5, %zmm4, %zmm26
    vpunpcklqdq %zmm7, %zmm6, %zmm27
    vpunpckhqdq %zmm7, %zmm6, %zmm28
    vmovdqa64 %zmm25, %zmm4
    vpermq $0x4e, %zmm27, %zmm4{%k2}
    vmovdqa64 %zmm26, %zmm5
    vpermq $0x4e, %zmm28, %zmm5{%k2}
    vmovdqa64 %zmm27, %zmm6
    vpermq $0x4e, %zmm25, %zmm6{%k1}
    vmovdqa64 %zmm28, %zmm7
    vpermq $0x4e, %zmm26, %zmm7{%k1}
    vmovdqu64 64(%rax), %ymm8
    vmovdqu64 64(%rcx), %ymm9
    vmovdqu64 64(%rdx), %ymm10
    vmovdqu64 64(%r8), %ymm11
    vinserti64x4 $1, 64(%r9), %zmm8, %zmm8
    vinserti64x4 $1, 64(%r10), %zmm9, %zmm9
    vinserti64x4 $1, 64(%r11), %zmm10, %zmm10
    vinserti64x4 $1, 64(%rdi), %zmm11, %zmm11
    vpunpcklqdq %zmm9, %zmm8, %zmm25
    vpunpckhqdq %zmm9, %zmm8, %zmm26
    vpunpcklqdq %zmm11, %zmm10, %zmm27
    vpunpckhqdq %zmm11, %zmm10, %zmm28
    vmovdqa64 %zmm25, %zmm8
    vpermq $0x4e, %zmm27, %zmm8{%k2}
    vmovdqa64 %zmm26, %zmm9
    vpermq $0x4e, %zmm28, %zmm9{%k2}
    vmovdqa64 %zmm27, %zmm10
    vpermq $0x4e, %zmm25, %zmm10{%k1}
    vmovdqa64 %zmm28, %zmm11
    vpermq $0x4e, %zmm26, %zmm11{%k1}
    vmovdqu64 96(%rax), %ymm12
    vmovdqu64 96(%rcx), %ymm13
    vmovdqu64 96(%rdx), %ymm14
    vmovdqu64 96(%r8), %ymm15
    vinserti64x4 $1, 96(%r9), %zmm12, %zmm12
    vinserti64x4 $1, 96(%r10), %zmm13, %zmm13
    vinserti64x4 $1, 96(%r11), %zmm14, %zmm14
    vinserti64x4 $1, 96(%rdi), %zmm15, %zmm15
    vpunpcklqdq %zmm13, %zmm12, %zmm25
    vpunpckhqdq %zmm13, %zmm12, %zmm26
    vpunpcklqdq %zmm15, %zmm14, %zmm27
    vpunpckhqdq %zmm15, %zmm14, %zmm28
    vmovdqa64 %zmm25, %zmm12
    vpermq $0x4e, %zmm27, %zmm12{%k2}
    vmovdqa64 %zmm26, %zmm13
    vpermq $0x4e, %zmm28, %zmm13{%k2}
    vmovdqa64 %zmm27, %zmm14
    vpermq $0x4e, %zmm25, %zmm14{%k1}
    vmovdqa64 %zmm28, %zmm15
    vpermq $0x4e, %zmm26, %zmm15{%k1}
    vmovdqu64 128(%rax), %ymm16
    vmovdqu64 128(%rcx), %ymm17
    vmovdqu64 128(%rdx), %ymm18
    vmovdqu64 128(%r8), %ymm19
    vinserti64x4 $1, 128(%r9), %zmm16, %zmm16
    vinserti64x4 $1, 128(%r10), %zmm17, %zmm17
    vinserti64x4 $1, 128(%r11), %zmm18, %zmm18
    vinserti64x4 $1, 128(%rdi), %zmm19, %zmm19
    vpunpcklqdq %zmm17, %zmm16, %zmm25
    vpunpckhqdq %zmm17, %zmm16, %zmm26
    vpunpcklqdq %zmm19, %zmm18, %zmm27
    vpunpckhqdq %zmm19, %zmm18, %zmm28
    vmovdqa64 %zmm25, %zmm16
    vpermq $0x4e, %zmm27, %zmm16{%k2}
    vmovdqa64 %zmm26, %zmm17
    vpermq $0x4e, %zmm28, %zmm17{%k2}
    vmovdqa64 %zmm27, %zmm18
    vpermq $0x4e, %zmm25, %zmm18{%k1}
    vmovdqa64 %zmm28, %zmm19
    vpermq $0x4e, %zmm26, %zmm19{%k1}
    vmovdqu64 160(%rax), %ymm20
    vmovdqu64 160(%rcx), %ymm21
    vmovdqu64 160(%rdx), %ymm22
    vmovdqu64 160(%r8), %ymm23
    vinserti64x4 $1, 160(%r9), %zmm20, %zmm20
    vinserti64x4 $1, 160(%r10), %zmm21, %zmm21
    vinserti64x4 $1, 160(%r11), %zmm22, %zmm22
    vinserti64x4 $1, 160(%rdi), %zmm23, %zmm23
    vpunpcklqdq %zmm21, %zmm20, %zmm25
    vpunpckhqdq %zmm21, %zmm20, %zmm26
    vpunpcklqdq %zmm23, %zmm22, %zmm27
    vpunpckhqdq %zmm23, %zmm22, %zmm28
    vmovdqa64 %zmm25, %zmm20
    vpermq $0x4e, %zmm27, %zmm20{%k2}
    vmovdqa64 %zmm26, %zmm21
    vpermq $0x4e, %zmm28, %zmm21{%k2}
    vmovdqa64 %zmm27, %zmm22
    vpermq $0x4e, %zmm25, %zmm22{%k1}
    vmovdqa64 %zmm28, %zmm23
    vpermq $0x4e, %zmm26, %zmm23{%k1}
    lea LOCAL(constants)(%rip), %rsi
    .p2align 5
1:
    vmovdqa64 %zmm0, %zmm27
    vpternlogq $0x96, %zmm10, %zmm5, %zmm27
    vpternlogq $0x96, %zmm20, %zmm15, %zmm27
    vmovdqa64 %zmm1, %zmm31
    vpternlogq $0x96, %zmm11, %zmm6, %zmm31
    vpternlogq $0x96, %zmm21, %zmm16, %zmm31
    vmovdqa64 %zmm2, %zmm26
    vpternlogq $0x96, %zmm12, %zmm7, %zmm26
    vpternlogq $0x96, %zmm22, %zmm17, %zmm26
    vmovdqa64 %zmm3, %zmm29
    vpternlogq $0x96, %zmm13, %zmm8, %zmm29
    vpternlogq $0x96, %zmm23, %zmm18, %zmm29
    vmovdqa64 %zmm4, %zmm30
    vpternlogq $0x96, %zmm14, %zmm9, %zmm30
    vpternlogq $0x96, %zmm24, %zmm19, %zmm30
    vprolq $1, %zmm31, %zmm28
    vpxorq %zmm28, %zmm30, %zmm25
    vprolq $1, %zmm29, %zmm28
    vpxorq %zmm28, %zmm31, %zmm31
    vprolq $1, %zmm27, %zmm28
    vpxorq %zmm28, %zmm29, %zmm28
    vprolq $1, %zmm26, %zmm29
    vpxorq %zmm29, %zmm27, %zmm29
    vprolq $1, %zmm30, %zmm30
    vpxorq %zmm30, %zmm26, %zmm30
    vpxorq %zmm25, %zmm0, %zmm0
    vpxorq %zmm29, %zmm6, %zmm27
    vprolq $44, %zmm27, %zmm6
    vpxorq %zmm31, %zmm12, %zmm27
    vprolq $43, %zmm27, %zmm27
    vpxorq %zmm30, %zmm18, %zmm26
    vprolq $21, %zmm26, %zmm26
    vpxorq %zmm28, %zmm24, %zmm24
    vprolq $14, %zmm24, %zmm18
    vpxorq %zmm30, %zmm3, %zmm24
    vprolq $28, %zmm24, %zmm3
    vpxorq %zmm28, %zmm9, %zmm24
    vprolq $20, %zmm24, %zmm9
    vpxorq %zmm25, %zmm10, %zmm24
    vprolq $3, %zmm24, %zmm12
    vpxorq %zmm29, %zmm16, %zmm24
    vprolq $45, %zmm24, %zmm24
    vpxorq %zmm31, %zmm22, %zmm22
    vprolq $61, %zmm22, %zmm16
    vpxorq %zmm29, %zmm1, %zmm22
    vprolq $1, %zmm22, %zmm1
    vpxorq %zmm31, %zmm7, %zmm22
    vprolq $6, %zmm22, %zmm10
    vpxorq %zmm30, %zmm13, %zmm22
    vprolq $25, %zmm22, %zmm7
    vpxorq %zmm28, %zmm19, %zmm22
    vprolq $8, %zmm22, %zmm13
    vpxorq %zmm25, %zmm20, %zmm22
    vprolq $18, %zmm22, %zmm22
    vpxorq %zmm28, %zmm4, %zmm20
    vprolq $27, %zmm20, %zmm20
    vpxorq %zmm25, %zmm5, %zmm19
    vprolq $36, %zmm19, %zmm5
    vpxorq %zmm29, %zmm11, %zmm19
    vprolq $10, %zmm19, %zmm19
    vpxorq %zmm31, %zmm17, %zmm17
    vprolq $15, %zmm17, %zmm11
    vpxorq %zmm30, %zmm23, %zmm23
    vprolq $56, %zmm23, %zmm17
    vpxorq %zmm31, %zmm2, %zmm31
    vprolq $62, %zmm31, %zmm31
    vpxorq %zmm30, %zmm8, %zmm30
    vprolq $55, %zmm30, %zmm30
    vpxorq %zmm28, %zmm14, %zmm28
    vprolq $39, %zmm28, %zmm14
    vpxorq %zmm25, %zmm15, %zmm28
    vprolq $41, %zmm28, %zmm28
    vpxorq %zmm29, %zmm21, %zmm29
    vprolq $2, %zmm29, %zmm4
    vmovdqa64 %zmm0, %zmm29
    vpternlogq $0xd2, %zmm27, %zmm6, %zmm29
    vpxorq 0(%rsi){1to8}, %zmm29, %zmm29
    vmovdqa64 %zmm6, %zmm15
    vpternlogq $0xd2, %zmm26, %zmm27, %zmm15
    vpternlogq $0xd2, %zmm18, %zmm26, %zmm27
    vpternlogq $0xd2, %zmm0, %zmm18, %zmm26
    vpternlogq $0xd2, %zmm6, %zmm0, %zmm18
    vmovdqa64 %zmm3, %zmm21
    vpternlogq $0xd2, %zmm12, %zmm9, %zmm21
    vmovdqa64 %zmm9, %zmm2
    vpternlogq $0xd2, %zmm24, %zmm12, %zmm2
    vpternlogq $0xd2, %zmm16, %zmm24, %zmm12
    vpternlogq $0xd2, %zmm3, %zmm16, %zmm24
    vpternlogq $0xd2, %zmm9, %zmm3, %zmm16
    vmovdqa64 %zmm1, %zmm8
    vpternlogq $0xd2, %zmm7, %zmm10, %zmm8
    vmovdqa64 %zmm10, %zmm25
    vpternlogq $0xd2, %zmm13, %zmm7, %zmm25
    vpternlogq $0xd2, %zmm22, %zmm13, %zmm7
    vpternlogq $0xd2, %zmm1, %zmm22, %zmm13
    vpternlogq $0xd2, %zmm10, %zmm1, %zmm22
    vmovdqa64 %zmm20, %zmm0
    vpternlogq $0xd2, %zmm19, %zmm5, %zmm0
    vmovdqa64 %zmm5, %zmm9
    vpternlogq $0xd2, %zmm11, %zmm19, %zmm9
    vpternlogq $0xd2, %zmm17, %zmm11, %zmm19
    vpternlogq $0xd2, %zmm20, %zmm17, %zmm11
    vpternlogq $0xd2, %zmm5, %zmm20, %zmm17
    vmovdqa64 %zmm31, %zmm20
    vpternlogq $0xd2, %zmm14, %zmm30, %zmm20
    vmovdqa64 %zmm30, %zmm1
    vpternlogq $0xd2, %zmm28, %zmm14, %zmm1
    vpternlogq $0xd2, %zmm4, %zmm28, %zmm14
    vpternlogq $0xd2, %zmm31, %zmm4, %zmm28
    vpternlogq $0xd2, %zmm30, %zmm31, %zmm4
    vmovdqa64 %zmm29, %zmm10
    vpternlogq $0x96, %zmm8, %zmm21, %zmm10
    vpternlogq $0x96, %zmm20, %zmm0, %zmm10
    vmovdqa64 %zmm15, %zmm23
    vpternlogq $0x96, %zmm25, %zmm2, %zmm23
    vpternlogq $0x96, %zmm1, %zmm9, %zmm23
    vmovdqa64 %zmm27, %zmm31
    vpternlogq $0x96, %zmm7, %zmm12, %zmm31
    vpternlogq $0x96, %zmm14, %zmm19, %zmm31
    vmovdqa64 %zmm26, %zmm5
    vpternlogq $0x96, %zmm13, %zmm24, %zmm5
    vpternlogq $0x96, %zmm28, %zmm11, %zmm5
    vmovdqa64 %zmm18, %zmm3
    vpternlogq $0x96, %zmm22, %zmm16, %zmm3
    vpternlogq $0x96, %zmm4, %zmm17, %zmm3
    vprolq $1, %zmm23, %zmm30
    vpxorq %zmm30, %zmm3, %zmm6
    vprolq $1, %zmm5, %zmm30
    vpxorq %zmm30, %zmm23, %zmm30
    vprolq $1, %zmm10, %zmm23
    vpxorq %zmm23, %zmm5, %zmm23
    vprolq $1, %zmm31, %zmm5
    vpxorq %zmm5, %zmm10, %zmm5
    vprolq $1, %zmm3, %zmm10
    vpxorq %zmm10, %zmm31, %zmm10
    vpxorq %zmm6, %zmm29, %zmm31
    vpxorq %zmm5, %zmm2, %zmm29
    vprolq $44, %zmm29, %zmm29
    vpxorq %zmm30, %zmm7, %zmm7
    vprolq $43, %zmm7, %zmm2
    vpxorq %zmm10, %zmm11, %zmm11
    vprolq $21, %zmm11, %zmm3
    vpxorq %zmm23, %zmm4, %zmm11
    vprolq $14, %zmm11, %zmm4
    vpxorq %zmm10, %zmm26, %zmm26
    vprolq $28, %zmm26, %zmm26
    vpxorq %zmm23, %zmm16, %zmm16
    vprolq $20, %zmm16, %zmm11
    vpxorq %zmm6, %zmm8, %zmm16
    vprolq $3, %zmm16, %zmm7
    vpxorq %zmm5, %zmm9, %zmm16
    vprolq $45, %zmm16, %zmm8
    vpxorq %zmm30, %zmm14, %zmm16
    vprolq $61, %zmm16, %zmm9
    vpxorq %zmm5, %zmm15, %zmm16
    vprolq $1, %zmm16, %zmm16
    vpxorq %zmm30, %zmm12, %zmm15
    vprolq $6, %zmm15, %zmm15
    vpxorq %zmm10, %zmm13, %zmm14
    vprolq $25, %zmm14, %zmm12
    vpxorq %zmm23, %zmm17, %zmm17
    vprolq $8, %zmm17, %zmm13
    vpxorq %zmm6, %zmm20, %zmm20
    vprolq $18, %zmm20, %zmm14
    vpxorq %zmm23, %zmm18, %zmm20
    vprolq $27, %zmm20, %zmm20
    vpxorq %zmm6, %zmm21, %zmm21
    vprolq $36, %zmm21, %zmm21
    vpxorq %zmm5, %zmm25, %zmm25
    vprolq $10, %zmm25, %zmm17
    vpxorq %zmm30, %zmm19, %zmm25
    vprolq $15, %zmm25, %zmm18
    vpxorq %zmm10, %zmm28, %zmm28
    vprolq $56, %zmm28, %zmm19
    vpxorq %zmm30, %zmm27, %zmm30
    vprolq $62, %zmm30, %zmm30
    vpxorq %zmm10, %zmm24, %zmm27
    vprolq $55, %zmm27, %zmm27
    vpxorq %zmm23, %zmm22, %zmm24
    vprolq $39, %zmm24, %zmm22
    vpxorq %zmm6, %zmm0, %zmm24
    vprolq $41, %zmm24, %zmm23
    vpxorq %zmm5, %zmm1, %zmm24
    vprolq $2, %zmm24, %zmm24
    vmovdqa64 %zmm31, %zmm10
    vpternlogq $0xd2, %zmm2, %zmm29, %zmm10
    vpxorq 8(%rsi){1to8}, %zmm10, %zmm0
    vmovdqa64 %zmm29, %zmm1
    vpternlogq $0xd2, %zmm3, %zmm2, %zmm1
    vpternlogq $0xd2, %zmm4, %zmm3, %zmm2
    vpternlogq $0xd2, %zmm31, %zmm4, %zmm3
    vpternlogq $0xd2, %zmm29, %zmm31, %zmm4
    vmovdqa64 %zmm26, %zmm5
    vpternlogq $0xd2, %zmm7, %zmm11, %zmm5
    vmovdqa64 %zmm11, %zmm6
    vpternlogq $0xd2, %zmm8, %zmm7, %zmm6
    vpternlogq $0xd2, %zmm9, %zmm8, %zmm7
    vpternlogq $0xd2, %zmm26, %zmm9, %zmm8
    vpternlogq $0xd2, %zmm11, %zmm26, %zmm9
    vmovdqa64 %zmm16, %zmm10
    vpternlogq $0xd2, %zmm12, %zmm15, %zmm10
    vmovdqa64 %zmm15, %zmm11
    vpternlogq $0xd2, %zmm13, %zmm12, %zmm11
    vpternlogq $0xd2, %zmm14, %zmm13, %zmm12
    vpternlogq $0xd2, %zmm16, %zmm14, %zmm13
    vpternlogq $0xd2, %zmm15, %zmm16, %zmm14
    vmovdqa64 %zmm20, %zmm15
    vpternlogq $0xd2, %zmm17, %zmm21, %zmm15
    vmovdqa64 %zmm21, %zmm16
    vpternlogq $0xd2, %zmm18, %zmm17, %zmm16
    vpternlogq $0xd2, %zmm19, %zmm18, %zmm17
    vpternlogq $0xd2, %zmm20, %zmm19, %zmm18
    vpternlogq $0xd2, %zmm21, %zmm20, %zmm19
    vmovdqa64 %zmm30, %zmm20
    vpternlogq $0xd2, %zmm22, %zmm27, %zmm20
    vmovdqa64 %zmm27, %zmm21
    vpternlogq $0xd2, %zmm23, %zmm22, %zmm21
    vpternlogq $0xd2, %zmm24, %zmm23, %zmm22
    vpternlogq $0xd2, %zmm30, %zmm24, %zmm23
    vpternlogq $0xd2, %zmm27, %zmm30, %zmm24
    add $16, %rsi
    cmpq $0, (%rsi)
    jne 1b
    vpunpcklqdq %zmm1, %zmm0, %zmm25
    vpunpckhqdq %zmm1, %zmm0, %zmm26
    vpunpcklqdq %zmm3, %zmm2, %zmm27
    vpunpckhqdq %zmm3, %zmm2, %zmm28
    vmovdqa64 %zmm25, %zmm0
    vpermq $0x4e, %zmm27, %zmm0{%k2}
    vmovdqa64 %zmm26, %zmm1
    vpermq $0x4e, %zmm28, %zmm1{%k2}
    vmovdqa64 %zmm27, %zmm2
    vpermq $0x4e, %zmm25, %zmm2{%k1}
    vmovdqa64 %zmm28, %zmm3
    vpermq $0x4e, %zmm26, %zmm3{%k1}
    vmovdqu64 %ymm0, 0(%rax)
    vmovdqu64 %ymm1, 0(%rcx)
    vmovdqu64 %ymm2, 0(%rdx)
    vmovdqu64 %ymm3, 0(%r8)
    vextracti64x4 $1, %zmm0, 0(%r9)
    vextracti64x4 $1, %zmm1, 0(%r10)
    vextracti64x4 $1, %zmm2, 0(%r11)
    vextracti64x4 $1, %zmm3, 0(%rdi)
    vpunpcklqdq %zmm5, %zmm4, %zmm25
    vpunpckhqdq %zmm5, %zmm4, %zmm26
    vpunpcklqdq %zmm7, %zmm6, %zmm27
    vpunpckhqdq %zmm7, %zmm6, %zmm28
    vmovdqa64 %zmm25, %zmm4
    vpermq $0x4e, %zmm27, %zmm4{%k2}
    vmovdqa64 %zmm26, %zmm5
    vpermq $0x4e, %zmm28, %zmm5{%k2}
    vmovdqa64 %zmm27, %zmm6
    vpermq $0x4e, %zmm25, %zmm6{%k1}
    vmovdqa64 %zmm28, %zmm7
    vpermq $0x4e, %zmm26, %zmm7{%k1}
    vmovdqu64 %ymm4, 32(%rax)
    vmovdqu64 %ymm5, 32(%rcx)
    vmovdqu64 %ymm6, 32(%rdx)
    vmovdqu64 %ymm7, 32(%r8)
    vextracti64x4 $1, %zmm4, 32(%r9)
    vextracti64x4 $1, %zmm5, 32(%r10)
    vextracti64x4 $1, %zmm6, 32(%r11)
    vextracti64x4 $1, %zmm7, 32(%rdi)
    vpunpcklqdq %zmm9, %zmm8, %zmm25
    vpunpckhqdq %zmm9, %zmm8, %zmm26
    vpunpcklqdq %zmm11, %zmm10, %zmm27
    vpunpckhqdq %zmm11, %zmm10, %zmm28
    vmovdqa64 %zmm25, %zmm8
    vpermq $0x4e, %zmm27, %zmm8{%k2}
    vmovdqa64 %zmm26, %zmm9
    vpermq $0x4e, %zmm28, %zmm9{%k2}
    vmovdqa64 %zmm27, %zmm10
    vpermq $0x4e, %zmm25, %zmm10{%k1}
    vmovdqa64 %zmm28, %zmm11
    vpermq $0x4e, %zmm26, %zmm11{%k1}
    vmovdqu64 %ymm8, 64(%rax)
    vmovdqu64 %ymm9, 64(%rcx)
    vmovdqu64 %ymm10, 64(%rdx)
    vmovdqu64 %ymm11, 64(%r8)
    vextracti64x4 $1, %zmm8, 64(%r9)
    vextracti64x4 $1, %zmm9, 64(%r10)
    vextracti64x4 $1, %zmm10, 64(%r11)
    vextracti64x4 $1, %zmm11, 64(%rdi)
    vpunpcklqdq %zmm13, %zmm12, %zmm25
    vpunpckhqdq %zmm13, %zmm12, %zmm26
    vpunpcklqdq %zmm15, %zmm14, %zmm27
    vpunpckhqdq %zmm15, %zmm14, %zmm28
    vmovdqa64 %zmm25, %zmm12
    vpermq $0x4e, %zmm27, %zmm12{%k2}
    vmovdqa64 %zmm26, %zmm13
    vpermq $0x4e, %zmm28, %zmm13{%k2}
    vmovdqa64 %zmm27, %zmm14
    vpermq $0x4e, %zmm25, %zmm14{%k1}
    vmovdqa64 %zmm28, %zmm15
    vpermq $0x4e, %zmm26, %zmm15{%k1}
    vmovdqu64 %ymm12, 96(%rax)
    vmovdqu64 %ymm13, 96(%rcx)
    vmovdqu64 %ymm14, 96(%rdx)
    vmovdqu64 %ymm15, 96(%r8)
    vextracti64x4 $1, %zmm12, 96(%r9)
    vextracti64x4 $1, %zmm13, 96(%r10)
    vextracti64x4 $1, %zmm14, 96(%r11)
    vextracti64x4 $1, %zmm15, 96(%rdi)
    vpunpcklqdq %zmm17, %zmm16, %zmm25
    vpunpckhqdq %zmm17, %zmm16, %zmm26
    vpunpcklqdq %zmm19, %zmm18, %zmm27
    vpunpckhqdq %zmm19, %zmm18, %zmm28
    vmovdqa64 %zmm25, %zmm16
    vpermq $0x4e, %zmm27, %zmm16{%k2}
    vmovdqa64 %zmm26, %zmm17
    vpermq $0x4e, %zmm28, %zmm17{%k2}
    vmovdqa64 %zmm27, %zmm18
    vpermq $0x4e, %zmm25, %zmm18{%k1}
    vmovdqa64 %zmm28, %zmm19
    vpermq $0x4e, %zmm26, %zmm19{%k1}
    vmovdqu64 %ymm16, 128(%rax)
    vmovdqu64 %ymm17, 128(%rcx)
    vmovdqu64 %ymm18, 128(%rdx)
    vmovdqu64 %ymm19, 128(%r8)
    vextracti64x4 $1, %zmm16, 128(%r9)
    vextracti64x4 $1, %zmm17, 128(%r10)
    vextracti64x4 $1, %zmm18, 128(%r11)
    vextracti64x4 $1, %zmm19, 128(%rdi)
    vpunpcklqdq %zmm21, %zmm20, %zmm25
    vpunpckhqdq %zmm21, %zmm20, %zmm26
    vpunpcklqdq %zmm23, %zmm22, %zmm27
    vpunpckhqdq %zmm23, %zmm22, %zmm28
    vmovdqa64 %zmm25, %zmm20
    vpermq $0x4e, %zmm27, %zmm20{%k2}
    vmovdqa64 %zmm26, %zmm21
    vpermq $0x4e, %zmm28, %zmm21{%k2}
    vmovdqa64 %zmm27, %zmm22
    vpermq $0x4e, %zmm25, %zmm22{%k1}
    vmovdqa64 %zmm28, %zmm23
    vpermq $0x4e, %zmm26, %zmm23{%k1}
    vmovdqu64 %ymm20, 160(%rax)
    vmovdqu64 %ymm21, 160(%rcx)
    vmovdqu64 %ymm22, 160(%rdx)
    vmovdqu64 %ymm23, 160(%r8)
    vextracti64x4 $1, %zmm20, 160(%r9)
    vextracti64x4 $1, %zmm21, 160(%r10)
    vextracti64x4 $1, %zmm22, 160(%r11)
    vextracti64x4 $1, %zmm23, 160(%rdi)
    valignq $0, %zmm24, %zmm24, %zmm25
    vmovq %xmm25, 192(%rax)
    valignq $1, %zmm24, %zmm24, %zmm25
    vmovq %xmm25, 192(%rcx)
    valignq $2, %zmm24, %zmm24, %zmm25
    vmovq %xmm25, 192(%rdx)
    valignq $3, %zmm24, %zmm24, %zmm25
    vmovq %xmm25, 192(%r8)
    valignq $4, %zmm24, %zmm24, %zmm25
    vmovq %xmm25, 192(%r9)
    valignq $5, %zmm24, %zmm24, %zmm25
    vmovq %xmm25, 192(%r10)
    valignq $6, %zmm24, %zmm24, %zmm25
    vmovq %xmm25, 192(%r11)
    valignq $7, %zmm24, %zmm24, %zmm25
    vmovq %xmm25, 192(%rdi)
    vpxord %xmm16, %xmm16, %xmm16
    vpxord %xmm17, %xmm17, %xmm17
    vpxord %xmm18, %xmm18, %xmm18
    vpxord %xmm19, %xmm19, %xmm19
    vpxord %xmm20, %xmm20, %xmm20
    vpxord %xmm21, %xmm21, %xmm21
    vpxord %xmm22, %xmm22, %xmm22
    vpxord %xmm23, %xmm23, %xmm23
    vpxord %xmm24, %xmm24, %xmm24
    vpxord %xmm25, %xmm25, %xmm25
    vpxord %xmm26, %xmm26, %xmm26
    vpxord %xmm27, %xmm27, %xmm27
    vpxord %xmm28, %xmm28, %xmm28
    vpxord %xmm29, %xmm29, %xmm29
    vpxord %xmm30, %xmm30, %xmm30
    vpxord %xmm31, %xmm31, %xmm31
    vzeroupper
    ret
END(keccak_x8_avx512)

read_only
LOCAL(constants):
    .quad 0x1, 0x8082
    .quad 0x800000000000808a, 0x8000000080008000
    .quad 0x808b, 0x80000001
    .quad 0x8000000080008081, 0x8000000000008009
    .quad 0x8a, 0x88
    .quad 0x80008009, 0x8000000a
    .quad 0x8000808b, 0x800000000000008b
    .quad 0x8000000000008089, 0x8000000000008003
    .quad 0x8000000000008002, 0x8000000000000080
    .quad 0x800a, 0x800000008000000a
    .quad 0x8000000080008081, 0x8000000000008080
    .quad 0x80000001, 0x8000000080008008
    .quad 0x0
