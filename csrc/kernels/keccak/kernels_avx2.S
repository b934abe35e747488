// Written by tools/generate_keccak.py. Do not edit.
#include "kernels/keccak/assembly.h"

// One state in general registers.
BEGIN(keccak_x1)
    push %rbx
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset %rbx, 0
    push %rbp
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset %rbp, 0
    push %r12
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset %r12, 0
    push %r13
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset %r13, 0
    push %r14
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset %r14, 0
    push %r15
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset %r15, 0
    add $96, %rdi
    mov -48(%rdi), %rax
    mov 0(%rdi), %rcx
    mov 48(%rdi), %rdx
    mov 64(%rdi), %r8
    mov 80(%rdi), %r9
    mov 96(%rdi), %r10
    lea LOCAL(constants)(%rip), %rsi
    .p2align 5
1:
    mov -96(%rdi), %r12
    xor -56(%rdi), %r12
    xor -16(%rdi), %r12
    xor 24(%rdi), %r12
    xor %r8, %r12
    mov -88(%rdi), %rbx
    xor %rax, %rbx
    xor -8(%rdi), %rbx
    xor 32(%rdi), %rbx
    xor 72(%rdi), %rbx
    mov -80(%rdi), %r15
    xor -40(%rdi), %r15
    xor %rcx, %r15
    xor 40(%rdi), %r15
    xor %r9, %r15
    mov -72(%rdi), %r11
    xor -32(%rdi), %r11
    xor 8(%rdi), %r11
    xor %rdx, %r11
    xor 88(%rdi), %r11
    mov -64(%rdi), %rbp
    xor -24(%rdi), %rbp
    xor 16(%rdi), %rbp
    xor 56(%rdi), %rbp
    xor %r10, %rbp
    rorx $63, %rbx, %r14
    xor %rbp, %r14
    rorx $63, %r11, %r13
    xor %rbx, %r13
    rorx $63, %r12, %rbx
    xor %r11, %rbx
    rorx $63, %r15, %r11
    xor %r12, %r11
    rorx $63, %rbp, %rbp
    xor %r15, %rbp
    xor %rbx, %r10
    rorx $50, %r10, %r10
    xor %rbp, %rdx
    rorx $43, %rdx, %rdx
    xor %r13, %rcx
    rorx $21, %rcx, %r12
    xor %r11, %rax
    rorx $20, %rax, %rax
    mov -96(%rdi), %rcx
    xor %r14, %rcx
    andn %rax, %rcx, %r15
    xor %r10, %r15
    mov %r15, 0(%rdi)
    andn %rcx, %r10, %r15
    xor %rdx, %r15
    mov %r15, 80(%rdi)
    andn %r10, %rdx, %r15
    xor %r12, %r15
    mov %r15, -48(%rdi)
    andn %rdx, %r12, %r15
    xor %rax, %r15
    mov %r15, 96(%rdi)
    andn %r12, %rax, %r15
    xor %rcx, %r15
    xor 0(%rsi), %r15
    mov %r15, -96(%rdi)
    xor %r13, %r9
    rorx $3, %r9, %rcx
    mov 32(%rdi), %r15
    xor %r11, %r15
    rorx $19, %r15, %r15
    mov -16(%rdi), %r12
    xor %r14, %r12
    rorx $61, %r12, %r12
    mov -24(%rdi), %r10
    xor %rbx, %r10
    rorx $44, %r10, %r9
    mov -72(%rdi), %r10
    xor %rbp, %r10
    rorx $36, %r10, %r10
    andn %r9, %r10, %rdx
    xor %rcx, %rdx
    mov %rdx, -24(%rdi)
    andn %r10, %rcx, %rdx
    xor %r15, %rdx
    mov %rdx, 48(%rdi)
    andn %rcx, %r15, %rdx
    xor %r12, %rdx
    mov %rdx, -16(%rdi)
    andn %r15, %r12, %rdx
    xor %r9, %rdx
    andn %r12, %r9, %r15
    xor %r10, %r15
    mov %r15, 32(%rdi)
    xor %r14, %r8
    rorx $46, %r8, %r9
    mov 56(%rdi), %r15
    xor %rbx, %r15
    rorx $56, %r15, %r10
    mov 8(%rdi), %r15
    xor %rbp, %r15
    rorx $39, %r15, %r15
    mov -40(%rdi), %r8
    xor %r13, %r8
    rorx $58, %r8, %rax
    mov -88(%rdi), %r8
    xor %r11, %r8
    rorx $63, %r8, %r8
    andn %rax, %r8, %rcx
    xor %r9, %rcx
    mov %rcx, 64(%rdi)
    andn %r8, %r9, %rcx
    xor %r10, %rcx
    mov %rcx, 8(%rdi)
    andn %r9, %r10, %r9
    xor %r15, %r9
    andn %r10, %r15, %r10
    xor %rax, %r10
    mov %r10, 56(%rdi)
    andn %r15, %rax, %r15
    xor %r8, %r15
    mov %r15, -40(%rdi)
    mov 88(%rdi), %r15
    xor %rbp, %r15
    rorx $8, %r15, %rcx
    mov 40(%rdi), %r15
    xor %r13, %r15
    rorx $49, %r15, %r8
    mov -8(%rdi), %r15
    xor %r11, %r15
    rorx $54, %r15, %r10
    mov -56(%rdi), %r15
    xor %r14, %r15
    rorx $28, %r15, %r15
    mov -64(%rdi), %r12
    xor %rbx, %r12
    rorx $37, %r12, %r12
    andn %r15, %r12, %rax
    xor %rcx, %rax
    mov %rax, -8(%rdi)
    andn %r12, %rcx, %rax
    xor %r8, %rax
    andn %rcx, %r8, %rcx
    xor %r10, %rcx
    mov %rcx, 40(%rdi)
    andn %r8, %r10, %r8
    xor %r15, %r8
    mov %r8, -56(%rdi)
    andn %r10, %r15, %r15
    xor %r12, %r15
    mov %r15, 88(%rdi)
    xor 72(%rdi), %r11
    rorx $62, %r11, %r12
    xor 24(%rdi), %r14
    rorx $23, %r14, %r11
    xor 16(%rdi), %rbx
    rorx $25, %rbx, %r15
    xor -32(%rdi), %rbp
    rorx $9, %rbp, %rbp
    xor -80(%rdi), %r13
    rorx $2, %r13, %r13
    andn %rbp, %r13, %r14
    xor %r12, %r14
    andn %r13, %r12, %r8
    xor %r11, %r8
    mov %r8, 24(%rdi)
    andn %r12, %r11, %rcx
    xor %r15, %rcx
    andn %r11, %r15, %r12
    xor %rbp, %r12
    mov %r12, 72(%rdi)
    andn %r15, %rbp, %r12
    xor %r13, %r12
    mov -96(%rdi), %r13
    xor 32(%rdi), %r13
    xor -40(%rdi), %r13
    xor 88(%rdi), %r13
    xor %r12, %r13
    mov 96(%rdi), %r15
    xor %rdx, %r15
    xor 56(%rdi), %r15
    xor -56(%rdi), %r15
    xor 72(%rdi), %r15
    mov -48(%rdi), %rbx
    xor -16(%rdi), %rbx
    xor %r9, %rbx
    xor 40(%rdi), %rbx
    xor %rcx, %rbx
    mov 80(%rdi), %rbp
    xor 48(%rdi), %rbp
    xor 8(%rdi), %rbp
    xor %rax, %rbp
    xor 24(%rdi), %rbp
    mov 0(%rdi), %r10
    xor -24(%rdi), %r10
    xor 64(%rdi), %r10
    xor -8(%rdi), %r10
    xor %r14, %r10
    rorx $63, %r15, %r8
    xor %r10, %r8
    rorx $63, %rbp, %r11
    xor %r15, %r11
    rorx $63, %r13, %r15
    xor %rbp, %r15
    rorx $63, %rbx, %rbp
    xor %r13, %rbp
    rorx $63, %r10, %r10
    xor %rbx, %r10
    xor %r15, %r14
    rorx $50, %r14, %r13
    xor %r10, %rax
    rorx $43, %rax, %rax
    xor %r11, %r9
    rorx $21, %r9, %r14
    xor %rbp, %rdx
    rorx $20, %rdx, %rbx
    mov -96(%rdi), %rdx
    xor %r8, %rdx
    andn %rbx, %rdx, %r9
    xor %r13, %r9
    mov %r9, -64(%rdi)
    andn %rdx, %r13, %r9
    xor %rax, %r9
    mov %r9, -72(%rdi)
    andn %r13, %rax, %r13
    xor %r14, %r13
    mov %r13, -80(%rdi)
    andn %rax, %r14, %r13
    xor %rbx, %r13
    mov %r13, -88(%rdi)
    andn %r14, %rbx, %r14
    xor %rdx, %r14
    xor 8(%rsi), %r14
    mov %r14, -96(%rdi)
    xor %r11, %rcx
    rorx $3, %rcx, %r14
    mov -56(%rdi), %r13
    xor %rbp, %r13
    rorx $19, %r13, %rbx
    mov -40(%rdi), %r13
    xor %r8, %r13
    rorx $61, %r13, %r13
    mov -24(%rdi), %r9
    xor %r15, %r9
    rorx $44, %r9, %r9
    mov 80(%rdi), %rdx
    xor %r10, %rdx
    rorx $36, %rdx, %rdx
    andn %r9, %rdx, %rcx
    xor %r14, %rcx
    mov %rcx, -24(%rdi)
    andn %rdx, %r14, %rcx
    xor %rbx, %rcx
    mov %rcx, -32(%rdi)
    andn %r14, %rbx, %r14
    xor %r13, %r14
    mov %r14, -40(%rdi)
    andn %rbx, %r13, %rax
    xor %r9, %rax
    andn %r13, %r9, %r14
    xor %rdx, %r14
    mov %r14, -56(%rdi)
    xor %r8, %r12
    rorx $46, %r12, %r12
    mov -8(%rdi), %r14
    xor %r15, %r14
    rorx $56, %r14, %r14
    mov 8(%rdi), %r13
    xor %r10, %r13
    rorx $39, %r13, %r13
    mov -16(%rdi), %rbx
    xor %r11, %rbx
    rorx $58, %rbx, %rbx
    mov 96(%rdi), %r9
    xor %rbp, %r9
    rorx $63, %r9, %r9
    andn %rbx, %r9, %rcx
    xor %r12, %rcx
    mov %rcx, 16(%rdi)
    andn %r9, %r12, %rcx
    xor %r14, %rcx
    mov %rcx, 8(%rdi)
    andn %r12, %r14, %rcx
    xor %r13, %rcx
    andn %r14, %r13, %r14
    xor %rbx, %r14
    mov %r14, -8(%rdi)
    andn %r13, %rbx, %r14
    xor %r9, %r14
    mov %r14, -16(%rdi)
    mov 24(%rdi), %r14
    xor %r10, %r14
    rorx $8, %r14, %r9
    mov 40(%rdi), %r14
    xor %r11, %r14
    rorx $49, %r14, %r13
    mov 56(%rdi), %r14
    xor %rbp, %r14
    rorx $54, %r14, %r12
    mov 32(%rdi), %r14
    xor %r8, %r14
    rorx $28, %r14, %r14
    mov 0(%rdi), %rbx
    xor %r15, %rbx
    rorx $37, %rbx, %rbx
    andn %r14, %rbx, %rdx
    xor %r9, %rdx
    mov %rdx, 56(%rdi)
    andn %rbx, %r9, %rdx
    xor %r13, %rdx
    andn %r9, %r13, %r9
    xor %r12, %r9
    mov %r9, 40(%rdi)
    andn %r13, %r12, %r13
    xor %r14, %r13
    mov %r13, 32(%rdi)
    andn %r12, %r14, %r14
    xor %rbx, %r14
    mov %r14, 24(%rdi)
    xor 72(%rdi), %rbp
    rorx $62, %rbp, %rbp
    xor 88(%rdi), %r8
    rorx $23, %r8, %r13
    xor 64(%rdi), %r15
    rorx $25, %r15, %r14
    xor 48(%rdi), %r10
    rorx $9, %r10, %r12
    xor -48(%rdi), %r11
    rorx $2, %r11, %r15
    andn %r12, %r15, %r10
    xor %rbp, %r10
    andn %r15, %rbp, %r9
    xor %r13, %r9
    mov %r9, 88(%rdi)
    andn %rbp, %r13, %r9
    xor %r14, %r9
    andn %r13, %r14, %r13
    xor %r12, %r13
    mov %r13, 72(%rdi)
    andn %r14, %r12, %r8
    xor %r15, %r8
    add $16, %rsi
    cmpq $0, (%rsi)
    jne 1b
    mov %rax, -48(%rdi)
    mov %rcx, 0(%rdi)
    mov %rdx, 48(%rdi)
    mov %r8, 64(%rdi)
    mov %r9, 80(%rdi)
    mov %r10, 96(%rdi)
    pop %r15
    .cfi_adjust_cfa_offset -8
    pop %r14
    .cfi_adjust_cfa_offset -8
    pop %r13
    .cfi_adjust_cfa_offset -8
    pop %r12
    .cfi_adjust_cfa_offset -8
    pop %rbp
    .cfi_adjust_cfa_offset -8
    pop %rbx
    .cfi_adjust_cfa_offset -8
    ret
END(keccak_x1)

// Four states, transposed on the stack.
BEGIN(keccak_x4)
    mov %rsp, %rdx
    .cfi_def_cfa_register %rdx
    sub $800, %rsp
    and $-32, %rsp
    mov 0(%rdi), %r8
    mov 8(%rdi), %r9
    mov 16(%rdi), %r10
    mov 24(%rdi), %r11
    vmovdqu 0(%r8), %xmm0
    vinserti128 $1, 0(%r10), %ymm0, %ymm0
    vmovdqu 0(%r9), %xmm1
    vinserti128 $1, 0(%r11), %ymm1, %ymm1
    vpunpcklqdq %ymm1, %ymm0, %ymm2
    vmovdqa %ymm2, 0(%rsp)
    vpunpckhqdq %ymm1, %ymm0, %ymm2
    vmovdqa %ymm2, 32(%rsp)
    vmovdqu 16(%r8), %xmm0
    vinserti128 $1, 16(%r10), %ymm0, %ymm0
    vmovdqu 16(%r9), %xmm1
    vinserti128 $1, 16(%r11), %ymm1, %ymm1
    vpunpcklqdq %ymm1, %ymm0, %ymm2
    vmovdqa %ymm2, 64(%rsp)
    vpunpckhqdq %ymm1, %ymm0, %ymm2
    vmovdqa %ymm2, 96(%rsp)
    vmovdqu 32(%r8), %xmm0
    vinserti128 $1, 32(%r10), %ymm0, %ymm0
    vmovdqu 32(%r9), %xmm1
    vinserti128 $1, 32(%r11), %ymm1, %ymm1
    vpunpcklqdq %ymm1, %ymm0, %ymm2
    vmovdqa %ymm2, 128(%rsp)
    vpunpckhqdq %ymm1, %ymm0, %ymm2
    vmovdqa %ymm2, 160(%rsp)
    vmovdqu 48(%r8), %xmm0
    vinserti128 $1, 48(%r10), %ymm0, %ymm0
    vmovdqu 48(%r9), %xmm1
    vinserti128 $1, 48(%r11), %ymm1, %ymm1
    vpunpcklqdq %ymm1, %ymm0, %ymm2
    vmovdqa %ymm2, 192(%rsp)
    vpunpckhqdq %ymm1, %ymm0, %ymm2
    vmovdqa %ymm2, 224(%rsp)
    vmovdqu 64(%r8), %xmm0
    vinserti128 $1, 64(%r10), %ymm0, %ymm0
    vmovdqu 64(%r9), %xmm1
    vinserti128 $1, 64(%r11), %ymm1, %ymm1
    vpunpcklqdq %ymm1, %ymm0, %ymm2
    vmovdqa %ymm2, 256(%rsp)
    vpunpckhqdq %ymm1, %ymm0, %ymm2
    vmovdqa %ymm2, 288(%rsp)
    vmovdqu 80(%r8), %xmm0
    vinserti128 $1, 80(%r10), %ymm0, %ymm0
    vmovdqu 80(%r9), %xmm1
    vinserti128 $1, 80(%r11), %ymm1, %ymm1
    vpunpcklqdq %ymm1, %ymm0, %ymm2
    vmovdqa %ymm2, 320(%rsp)
    vpunpckhqdq %ymm1, %ymm0, %ymm2
    vmovdqa %ymm2, 352(%rsp)
    vmovdqu 96(%r8), %xmm0
    vinserti128 $1, 96(%r10), %ymm0, %ymm0
    vmovdqu 96(%r9), %xmm1
    vinserti128 $1, 96(%r11), %ymm1, %ymm1
    vpunpcklqdq %ymm1, %ymm0, %ymm2
    vmovdqa %ymm2, 384(%rsp)
    vpunpckhqdq %ymm1, %ymm0, %ymm2
    vmovdqa %ymm2, 416(%rsp)
    vmovdqu 112(%r8), %xmm0
    vinserti128 $1, 112(%r10), %ymm0, %ymm0
    vmovdqu 112(%r9), %xmm1
    vinserti128 $1, 112(%r11), %ymm1, %ymm1
    vpunpcklqdq %ymm1, %ymm0, %ymm2
    vmovdqa %ymm2, 448(%rsp)
    vpunpckhqdq %ymm1, %ymm0, %ymm2
    vmovdqa %ymm2, 480(%rsp)
    vmovdqu 128(%r8), %xmm0
    vinserti128 $1, 128(%r10), %ymm0, %ymm0
    vmovdqu 128(%r9), %xmm1
    vinserti128 $1, 128(%r11), %ymm1, %ymm1
    vpunpcklqdq %ymm1, %ymm0, %ymm2
    vmovdqa %ymm2, 512(%rsp)
    vpunpckhqdq %ymm1, %ymm0, %ymm2
    vmovdqa %ymm2, 544(%rsp)
    vmovdqu 144(%r8), %xmm0
    vinserti128 $1, 144(%r10), %ymm0, %ymm0
    vmovdqu 144(%r9), %xmm1
    vinserti128 $1, 144(%r11), %ymm1, %ymm1
    vpunpcklqdq %ymm1, %ymm0, %ymm2
    vmovdqa %ymm2, 576(%rsp)
    vpunpckhqdq %ymm1, %ymm0, %ymm2
    vmovdqa %ymm2, 608(%rsp)
    vmovdqu 160(%r8), %xmm0
    vinserti128 $1, 160(%r10), %ymm0, %ymm0
    vmovdqu 160(%r9), %xmm1
    vinserti128 $1, 160(%r11), %ymm1, %ymm1
    vpunpcklqdq %ymm1, %ymm0, %ymm2
    vmovdqa %ymm2, 640(%rsp)
    vpunpckhqdq %ymm1, %ymm0, %ymm2
    vmovdqa %ymm2, 672(%rsp)
    vmovdqu 176(%r8), %xmm0
    vinserti128 $1, 176(%r10), %ymm0, %ymm0
    vmovdqu 176(%r9), %xmm1
    vinserti128 $1, 176(%r11), %ymm1, %ymm1
    vpunpcklqdq %ymm1, %ymm0, %ymm2
    vmovdqa %ymm2, 704(%rsp)
    vpunpckhqdq %ymm1, %ymm0, %ymm2
    vmovdqa %ymm2, 736(%rsp)
    vpbroadcastq 192(%r8), %ymm0
    vpbroadcastq 192(%r9), %ymm1
    vpbroadcastq 192(%r10), %ymm2
    vpbroadcastq 192(%r11), %ymm3
    vpblendd $12, %ymm1, %ymm0, %ymm0
    vpblendd $48, %ymm2, %ymm0, %ymm0
    vpblendd $192, %ymm3, %ymm0, %ymm0
    vmovdqa %ymm0, 768(%rsp)
    vmovdqa 384(%rsp), %ymm0
    vmovdqa 512(%rsp), %ymm1
    vmovdqa 576(%rsp), %ymm2
    vmovdqa 640(%rsp), %ymm3
    vmovdqa 672(%rsp), %ymm4
    vmovdqa 704(%rsp), %ymm5
    vmovdqa 736(%rsp), %ymm6
    vmovdqa 768(%rsp), %ymm7
    lea LOCAL(constants)(%rip), %rsi
    .p2align 5
1:
    vmovdqa 0(%rsp), %ymm15
    vpxor 160(%rsp), %ymm15, %ymm15
    vpxor 320(%rsp), %ymm15, %ymm15
    vpxor 480(%rsp), %ymm15, %ymm15
    vpxor %ymm3, %ymm15, %ymm15
    vmovdqa 32(%rsp), %ymm14
    vpxor 192(%rsp), %ymm14, %ymm14
    vpxor 352(%rsp), %ymm14, %ymm14
    vpxor %ymm1, %ymm14, %ymm14
    vpxor %ymm4, %ymm14, %ymm9
    vmovdqa 64(%rsp), %ymm14
    vpxor 224(%rsp), %ymm14, %ymm14
    vpxor %ymm0, %ymm14, %ymm14
    vpxor 544(%rsp), %ymm14, %ymm14
    vpxor %ymm5, %ymm14, %ymm12
    vmovdqa 96(%rsp), %ymm14
    vpxor 256(%rsp), %ymm14, %ymm14
    vpxor 416(%rsp), %ymm14, %ymm14
    vpxor %ymm2, %ymm14, %ymm14
    vpxor %ymm6, %ymm14, %ymm10
    vmovdqa 128(%rsp), %ymm14
    vpxor 288(%rsp), %ymm14, %ymm14
    vpxor 448(%rsp), %ymm14, %ymm14
    vpxor 608(%rsp), %ymm14, %ymm14
    vpxor %ymm7, %ymm14, %ymm13
    vpsrlq $63, %ymm9, %ymm11
    vpaddq %ymm9, %ymm9, %ymm14
    vpor %ymm14, %ymm11, %ymm14
    vpxor %ymm13, %ymm14, %ymm14
    vpsrlq $63, %ymm10, %ymm8
    vpaddq %ymm10, %ymm10, %ymm11
    vpor %ymm11, %ymm8, %ymm11
    vpxor %ymm9, %ymm11, %ymm8
    vpsrlq $63, %ymm15, %ymm9
    vpaddq %ymm15, %ymm15, %ymm11
    vpor %ymm11, %ymm9, %ymm11
    vpxor %ymm10, %ymm11, %ymm9
    vpsrlq $63, %ymm12, %ymm11
    vpaddq %ymm12, %ymm12, %ymm10
    vpor %ymm10, %ymm11, %ymm11
    vpxor %ymm15, %ymm11, %ymm15
    vpsrlq $63, %ymm13, %ymm11
    vpaddq %ymm13, %ymm13, %ymm13
    vpor %ymm13, %ymm11, %ymm13
    vpxor %ymm12, %ymm13, %ymm10
    vpxor %ymm7, %ymm9, %ymm12
    vpsrlq $50, %ymm12, %ymm13
    vpsllq $14, %ymm12, %ymm12
    vpor %ymm12, %ymm13, %ymm7
    vpxor %ymm2, %ymm10, %ymm13
    vpsrlq $43, %ymm13, %ymm2
    vpsllq $21, %ymm13, %ymm13
    vpor %ymm13, %ymm2, %ymm12
    vpxor %ymm0, %ymm8, %ymm13
    vpsrlq $21, %ymm13, %ymm11
    vpsllq $43, %ymm13, %ymm13
    vpor %ymm13, %ymm11, %ymm2
    vpxor 192(%rsp), %ymm15, %ymm11
    vpsrlq $20, %ymm11, %ymm13
    vpsllq $44, %ymm11, %ymm11
    vpor %ymm11, %ymm13, %ymm13
    vpxor 0(%rsp), %ymm14, %ymm11
    vpandn %ymm13, %ymm11, %ymm0
    vpxor %ymm7, %ymm0, %ymm0
    vmovdqa %ymm0, 512(%rsp)
    vpandn %ymm11, %ymm7, %ymm0
    vpxor %ymm12, %ymm0, %ymm0
    vmovdqa %ymm0, 192(%rsp)
    vpandn %ymm7, %ymm12, %ymm7
    vpxor %ymm2, %ymm7, %ymm7
    vmovdqa %ymm7, 768(%rsp)
    vpandn %ymm12, %ymm2, %ymm12
    vpxor %ymm13, %ymm12, %ymm12
    vmovdqa %ymm12, 640(%rsp)
    vpandn %ymm2, %ymm13, %ymm13
    vpxor %ymm11, %ymm13, %ymm13
    vpbroadcastq 0(%rsi), %ymm2
    vpxor %ymm2, %ymm13, %ymm13
    vmovdqa %ymm13, 0(%rsp)
    vpxor %ymm5, %ymm8, %ymm13
    vpsrlq $3, %ymm13, %ymm11
    vpsllq $61, %ymm13, %ymm13
    vpor %ymm13, %ymm11, %ymm13
    vpxor %ymm1, %ymm15, %ymm12
    vpsrlq $19, %ymm12, %ymm11
    vpsllq $45, %ymm12, %ymm12
    vpor %ymm12, %ymm11, %ymm1
    vpxor 320(%rsp), %ymm14, %ymm12
    vpsrlq $61, %ymm12, %ymm11
    vpsllq $3, %ymm12, %ymm12
    vpor %ymm12, %ymm11, %ymm11
    vpxor 288(%rsp), %ymm9, %ymm12
    vpsrlq $44, %ymm12, %ymm2
    vpsllq $20, %ymm12, %ymm12
    vpor %ymm12, %ymm2, %ymm2
    vpxor 96(%rsp), %ymm10, %ymm12
    vpsrlq $36, %ymm12, %ymm7
    vpsllq $28, %ymm12, %ymm12
    vpor %ymm12, %ymm7, %ymm12
    vpandn %ymm2, %ymm12, %ymm7
    vpxor %ymm13, %ymm7, %ymm7
    vmovdqa %ymm7, 288(%rsp)
    vpandn %ymm12, %ymm13, %ymm7
    vpxor %ymm1, %ymm7, %ymm7
    vmovdqa %ymm7, 576(%rsp)
    vpandn %ymm13, %ymm1, %ymm13
    vpxor %ymm11, %ymm13, %ymm13
    vmovdqa %ymm13, 320(%rsp)
    vpandn %ymm1, %ymm11, %ymm13
    vpxor %ymm2, %ymm13, %ymm13
    vmovdqa %ymm13, 96(%rsp)
    vpandn %ymm11, %ymm2, %ymm13
    vpxor %ymm12, %ymm13, %ymm13
    vmovdqa %ymm13, 704(%rsp)
    vpxor %ymm3, %ymm14, %ymm13
    vpsrlq $46, %ymm13, %ymm3
    vpsllq $18, %ymm13, %ymm13
    vpor %ymm13, %ymm3, %ymm0
    vpxor 608(%rsp), %ymm9, %ymm13
    vpshufb LOCAL(rotate_8)(%rip), %ymm13, %ymm3
    vpxor 416(%rsp), %ymm10, %ymm13
    vpsrlq $39, %ymm13, %ymm7
    vpsllq $25, %ymm13, %ymm13
    vpor %ymm13, %ymm7, %ymm13
    vpxor 224(%rsp), %ymm8, %ymm12
    vpsrlq $58, %ymm12, %ymm7
    vpsllq $6, %ymm12, %ymm12
    vpor %ymm12, %ymm7, %ymm7
    vpxor 32(%rsp), %ymm15, %ymm12
    vpsrlq $63, %ymm12, %ymm5
    vpaddq %ymm12, %ymm12, %ymm12
    vpor %ymm12, %ymm5, %ymm11
    vpandn %ymm7, %ymm11, %ymm12
    vpxor %ymm0, %ymm12, %ymm12
    vmovdqa %ymm12, 672(%rsp)
    vpandn %ymm11, %ymm0, %ymm12
    vpxor %ymm3, %ymm12, %ymm12
    vmovdqa %ymm12, 416(%rsp)
    vpandn %ymm0, %ymm3, %ymm12
    vpxor %ymm13, %ymm12, %ymm12
    vpandn %ymm3, %ymm13, %ymm3
    vpxor %ymm7, %ymm3, %ymm3
    vmovdqa %ymm3, 608(%rsp)
    vpandn %ymm13, %ymm7, %ymm13
    vpxor %ymm11, %ymm13, %ymm13
    vmovdqa %ymm13, 224(%rsp)
    vpxor %ymm6, %ymm10, %ymm13
    vpshufb LOCAL(rotate_56)(%rip), %ymm13, %ymm11
    vpxor 544(%rsp), %ymm8, %ymm13
    vpsrlq $49, %ymm13, %ymm3
    vpsllq $15, %ymm13, %ymm13
    vpor %ymm13, %ymm3, %ymm7
    vpxor 352(%rsp), %ymm15, %ymm13
    vpsrlq $54, %ymm13, %ymm6
    vpsllq $10, %ymm13, %ymm13
    vpor %ymm13, %ymm6, %ymm13
    vpxor 160(%rsp), %ymm14, %ymm6
    vpsrlq $28, %ymm6, %ymm3
    vpsllq $36, %ymm6, %ymm6
    vpor %ymm6, %ymm3, %ymm5
    vpxor 128(%rsp), %ymm9, %ymm3
    vpsrlq $37, %ymm3, %ymm6
    vpsllq $27, %ymm3, %ymm3
    vpor %ymm3, %ymm6, %ymm3
    vpandn %ymm5, %ymm3, %ymm6
    vpxor %ymm11, %ymm6, %ymm6
    vmovdqa %ymm6, 352(%rsp)
    vpandn %ymm3, %ymm11, %ymm6
    vpxor %ymm7, %ymm6, %ymm6
    vpandn %ymm11, %ymm7, %ymm11
    vpxor %ymm13, %ymm11, %ymm11
    vmovdqa %ymm11, 544(%rsp)
    vpandn %ymm7, %ymm13, %ymm11
    vpxor %ymm5, %ymm11, %ymm0
    vpandn %ymm13, %ymm5, %ymm13
    vpxor %ymm3, %ymm13, %ymm13
    vmovdqa %ymm13, 736(%rsp)
    vpxor %ymm4, %ymm15, %ymm15
    vpsrlq $62, %ymm15, %ymm3
    vpsllq $2, %ymm15, %ymm15
    vpor %ymm15, %ymm3, %ymm11
    vpxor 480(%rsp), %ymm14, %ymm15
    vpsrlq $23, %ymm15, %ymm14
    vpsllq $41, %ymm15, %ymm15
    vpor %ymm15, %ymm14, %ymm4
    vpxor 448(%rsp), %ymm9, %ymm14
    vpsrlq $25, %ymm14, %ymm15
    vpsllq $39, %ymm14, %ymm14
    vpor %ymm14, %ymm15, %ymm9
    vpxor 256(%rsp), %ymm10, %ymm15
    vpsrlq $9, %ymm15, %ymm13
    vpsllq $55, %ymm15, %ymm15
    vpor %ymm15, %ymm13, %ymm14
    vpxor 64(%rsp), %ymm8, %ymm15
    vpsrlq $2, %ymm15, %ymm10
    vpsllq $62, %ymm15, %ymm15
    vpor %ymm15, %ymm10, %ymm10
    vpandn %ymm14, %ymm10, %ymm15
    vpxor %ymm11, %ymm15, %ymm8
    vpandn %ymm10, %ymm11, %ymm15
    vpxor %ymm4, %ymm15, %ymm15
    vpandn %ymm11, %ymm4, %ymm13
    vpxor %ymm9, %ymm13, %ymm13
    vpandn %ymm4, %ymm9, %ymm11
    vpxor %ymm14, %ymm11, %ymm3
    vpandn %ymm9, %ymm14, %ymm14
    vpxor %ymm10, %ymm14, %ymm2
    vmovdqa 0(%rsp), %ymm14
    vpxor 704(%rsp), %ymm14, %ymm14
    vpxor 224(%rsp), %ymm14, %ymm14
    vpxor 736(%rsp), %ymm14, %ymm14
    vpxor %ymm2, %ymm14, %ymm11
    vmovdqa 640(%rsp), %ymm14
    vpxor 96(%rsp), %ymm14, %ymm14
    vpxor 608(%rsp), %ymm14, %ymm14
    vpxor %ymm0, %ymm14, %ymm14
    vpxor %ymm3, %ymm14, %ymm5
    vmovdqa 768(%rsp), %ymm14
    vpxor 320(%rsp), %ymm14, %ymm14
    vpxor %ymm12, %ymm14, %ymm14
    vpxor 544(%rsp), %ymm14, %ymm14
    vpxor %ymm13, %ymm14, %ymm1
    vmovdqa 192(%rsp), %ymm14
    vpxor 576(%rsp), %ymm14, %ymm14
    vpxor 416(%rsp), %ymm14, %ymm14
    vpxor %ymm6, %ymm14, %ymm14
    vpxor %ymm15, %ymm14, %ymm7
    vmovdqa 512(%rsp), %ymm14
    vpxor 288(%rsp), %ymm14, %ymm14
    vpxor 672(%rsp), %ymm14, %ymm14
    vpxor 352(%rsp), %ymm14, %ymm14
    vpxor %ymm8, %ymm14, %ymm9
    vpsrlq $63, %ymm5, %ymm14
    vpaddq %ymm5, %ymm5, %ymm10
    vpor %ymm10, %ymm14, %ymm14
    vpxor %ymm9, %ymm14, %ymm10
    vpsrlq $63, %ymm7, %ymm14
    vpaddq %ymm7, %ymm7, %ymm4
    vpor %ymm4, %ymm14, %ymm14
    vpxor %ymm5, %ymm14, %ymm4
    vpsrlq $63, %ymm11, %ymm14
    vpaddq %ymm11, %ymm11, %ymm5
    vpor %ymm5, %ymm14, %ymm14
    vpxor %ymm7, %ymm14, %ymm14
    vpsrlq $63, %ymm1, %ymm7
    vpaddq %ymm1, %ymm1, %ymm5
    vpor %ymm5, %ymm7, %ymm7
    vpxor %ymm11, %ymm7, %ymm11
    vpsrlq $63, %ymm9, %ymm7
    vpaddq %ymm9, %ymm9, %ymm9
    vpor %ymm9, %ymm7, %ymm9
    vpxor %ymm1, %ymm9, %ymm7
    vpxor %ymm8, %ymm14, %ymm9
    vpsrlq $50, %ymm9, %ymm8
    vpsllq $14, %ymm9, %ymm9
    vpor %ymm9, %ymm8, %ymm5
    vpxor %ymm6, %ymm7, %ymm9
    vpsrlq $43, %ymm9, %ymm8
    vpsllq $21, %ymm9, %ymm9
    vpor %ymm9, %ymm8, %ymm1
    vpxor %ymm12, %ymm4, %ymm12
    vpsrlq $21, %ymm12, %ymm8
    vpsllq $43, %ymm12, %ymm12
    vpor %ymm12, %ymm8, %ymm6
    vpxor 96(%rsp), %ymm11, %ymm8
    vpsrlq $20, %ymm8, %ymm12
    vpsllq $44, %ymm8, %ymm8
    vpor %ymm8, %ymm12, %ymm12
    vpxor 0(%rsp), %ymm10, %ymm9
    vpandn %ymm12, %ymm9, %ymm8
    vpxor %ymm5, %ymm8, %ymm8
    vmovdqa %ymm8, 128(%rsp)
    vpandn %ymm9, %ymm5, %ymm8
    vpxor %ymm1, %ymm8, %ymm8
    vmovdqa %ymm8, 96(%rsp)
    vpandn %ymm5, %ymm1, %ymm8
    vpxor %ymm6, %ymm8, %ymm8
    vmovdqa %ymm8, 64(%rsp)
    vpandn %ymm1, %ymm6, %ymm8
    vpxor %ymm12, %ymm8, %ymm8
    vmovdqa %ymm8, 32(%rsp)
    vpandn %ymm6, %ymm12, %ymm12
    vpxor %ymm9, %ymm12, %ymm12
    vpbroadcastq 8(%rsi), %ymm8
    vpxor %ymm8, %ymm12, %ymm12
    vmovdqa %ymm12, 0(%rsp)
    vpxor %ymm13, %ymm4, %ymm12
    vpsrlq $3, %ymm12, %ymm13
    vpsllq $61, %ymm12, %ymm12
    vpor %ymm12, %ymm13, %ymm9
    vpxor %ymm0, %ymm11, %ymm13
    vpsrlq $19, %ymm13, %ymm12
    vpsllq $45, %ymm13, %ymm13
    vpor %ymm13, %ymm12, %ymm1
    vpxor 224(%rsp), %ymm10, %ymm13
    vpsrlq $61, %ymm13, %ymm8
    vpsllq $3, %ymm13, %ymm13
    vpor %ymm13, %ymm8, %ymm13
    vpxor 288(%rsp), %ymm14, %ymm8
    vpsrlq $44, %ymm8, %ymm6
    vpsllq $20, %ymm8, %ymm8
    vpor %ymm8, %ymm6, %ymm5
    vpxor 192(%rsp), %ymm7, %ymm8
    vpsrlq $36, %ymm8, %ymm0
    vpsllq $28, %ymm8, %ymm8
    vpor %ymm8, %ymm0, %ymm8
    vpandn %ymm5, %ymm8, %ymm0
    vpxor %ymm9, %ymm0, %ymm0
    vmovdqa %ymm0, 288(%rsp)
    vpandn %ymm8, %ymm9, %ymm0
    vpxor %ymm1, %ymm0, %ymm0
    vmovdqa %ymm0, 256(%rsp)
    vpandn %ymm9, %ymm1, %ymm9
    vpxor %ymm13, %ymm9, %ymm9
    vmovdqa %ymm9, 224(%rsp)
    vpandn %ymm1, %ymm13, %ymm9
    vpxor %ymm5, %ymm9, %ymm9
    vmovdqa %ymm9, 192(%rsp)
    vpandn %ymm13, %ymm5, %ymm13
    vpxor %ymm8, %ymm13, %ymm13
    vmovdqa %ymm13, 160(%rsp)
    vpxor %ymm2, %ymm10, %ymm13
    vpsrlq $46, %ymm13, %ymm1
    vpsllq $18, %ymm13, %ymm13
    vpor %ymm13, %ymm1, %ymm13
    vpxor 352(%rsp), %ymm14, %ymm12
    vpshufb LOCAL(rotate_8)(%rip), %ymm12, %ymm5
    vpxor 416(%rsp), %ymm7, %ymm12
    vpsrlq $39, %ymm12, %ymm8
    vpsllq $25, %ymm12, %ymm12
    vpor %ymm12, %ymm8, %ymm8
    vpxor 320(%rsp), %ymm4, %ymm12
    vpsrlq $58, %ymm12, %ymm1
    vpsllq $6, %ymm12, %ymm12
    vpor %ymm12, %ymm1, %ymm12
    vpxor 640(%rsp), %ymm11, %ymm1
    vpsrlq $63, %ymm1, %ymm2
    vpaddq %ymm1, %ymm1, %ymm1
    vpor %ymm1, %ymm2, %ymm2
    vpandn %ymm12, %ymm2, %ymm1
    vpxor %ymm13, %ymm1, %ymm1
    vmovdqa %ymm1, 448(%rsp)
    vpandn %ymm2, %ymm13, %ymm1
    vpxor %ymm5, %ymm1, %ymm1
    vmovdqa %ymm1, 416(%rsp)
    vpandn %ymm13, %ymm5, %ymm13
    vpxor %ymm8, %ymm13, %ymm0
    vpandn %ymm5, %ymm8, %ymm13
    vpxor %ymm12, %ymm13, %ymm13
    vmovdqa %ymm13, 352(%rsp)
    vpandn %ymm8, %ymm12, %ymm13
    vpxor %ymm2, %ymm13, %ymm13
    vmovdqa %ymm13, 320(%rsp)
    vpxor %ymm15, %ymm7, %ymm15
    vpshufb LOCAL(rotate_56)(%rip), %ymm15, %ymm13
    vpxor 544(%rsp), %ymm4, %ymm15
    vpsrlq $49, %ymm15, %ymm8
    vpsllq $15, %ymm15, %ymm15
    vpor %ymm15, %ymm8, %ymm9
    vpxor 608(%rsp), %ymm11, %ymm5
    vpsrlq $54, %ymm5, %ymm15
    vpsllq $10, %ymm5, %ymm5
    vpor %ymm5, %ymm15, %ymm12
    vpxor 704(%rsp), %ymm10, %ymm8
    vpsrlq $28, %ymm8, %ymm15
    vpsllq $36, %ymm8, %ymm8
    vpor %ymm8, %ymm15, %ymm15
    vpxor 512(%rsp), %ymm14, %ymm5
    vpsrlq $37, %ymm5, %ymm8
    vpsllq $27, %ymm5, %ymm5
    vpor %ymm5, %ymm8, %ymm8
    vpandn %ymm15, %ymm8, %ymm2
    vpxor %ymm13, %ymm2, %ymm2
    vmovdqa %ymm2, 608(%rsp)
    vpandn %ymm8, %ymm13, %ymm2
    vpxor %ymm9, %ymm2, %ymm2
    vpandn %ymm13, %ymm9, %ymm13
    vpxor %ymm12, %ymm13, %ymm13
    vmovdqa %ymm13, 544(%rsp)
    vpandn %ymm9, %ymm12, %ymm13
    vpxor %ymm15, %ymm13, %ymm1
    vpandn %ymm12, %ymm15, %ymm15
    vpxor %ymm8, %ymm15, %ymm15
    vmovdqa %ymm15, 480(%rsp)
    vpxor %ymm3, %ymm11, %ymm13
    vpsrlq $62, %ymm13, %ymm15
    vpsllq $2, %ymm13, %ymm13
    vpor %ymm13, %ymm15, %ymm13
    vpxor 736(%rsp), %ymm10, %ymm15
    vpsrlq $23, %ymm15, %ymm8
    vpsllq $41, %ymm15, %ymm15
    vpor %ymm15, %ymm8, %ymm12
    vpxor 672(%rsp), %ymm14, %ymm14
    vpsrlq $25, %ymm14, %ymm15
    vpsllq $39, %ymm14, %ymm14
    vpor %ymm14, %ymm15, %ymm10
    vpxor 576(%rsp), %ymm7, %ymm7
    vpsrlq $9, %ymm7, %ymm15
    vpsllq $55, %ymm7, %ymm7
    vpor %ymm7, %ymm15, %ymm15
    vpxor 768(%rsp), %ymm4, %ymm14
    vpsrlq $2, %ymm14, %ymm4
    vpsllq $62, %ymm14, %ymm14
    vpor %ymm14, %ymm4, %ymm14
    vpandn %ymm15, %ymm14, %ymm7
    vpxor %ymm13, %ymm7, %ymm7
    vpandn %ymm14, %ymm13, %ymm6
    vpxor %ymm12, %ymm6, %ymm6
    vpandn %ymm13, %ymm12, %ymm13
    vpxor %ymm10, %ymm13, %ymm5
    vpandn %ymm12, %ymm10, %ymm13
    vpxor %ymm15, %ymm13, %ymm4
    vpandn %ymm10, %ymm15, %ymm15
    vpxor %ymm14, %ymm15, %ymm3
    add $16, %rsi
    cmpq $0, (%rsi)
    jne 1b
    vmovdqa %ymm0, 384(%rsp)
    vmovdqa %ymm1, 512(%rsp)
    vmovdqa %ymm2, 576(%rsp)
    vmovdqa %ymm3, 640(%rsp)
    vmovdqa %ymm4, 672(%rsp)
    vmovdqa %ymm5, 704(%rsp)
    vmovdqa %ymm6, 736(%rsp)
    vmovdqa %ymm7, 768(%rsp)
    vmovdqa 0(%rsp), %ymm4
    vpunpcklqdq 32(%rsp), %ymm4, %ymm0
    vpunpckhqdq 32(%rsp), %ymm4, %ymm1
    vmovdqa 64(%rsp), %ymm4
    vpunpcklqdq 96(%rsp), %ymm4, %ymm2
    vpunpckhqdq 96(%rsp), %ymm4, %ymm3
    vperm2i128 $0x20, %ymm2, %ymm0, %ymm4
    vmovdqu %ymm4, 0(%r8)
    vperm2i128 $0x20, %ymm3, %ymm1, %ymm4
    vmovdqu %ymm4, 0(%r9)
    vperm2i128 $0x31, %ymm2, %ymm0, %ymm4
    vmovdqu %ymm4, 0(%r10)
    vperm2i128 $0x31, %ymm3, %ymm1, %ymm4
    vmovdqu %ymm4, 0(%r11)
    vmovdqa 128(%rsp), %ymm4
    vpunpcklqdq 160(%rsp), %ymm4, %ymm0
    vpunpckhqdq 160(%rsp), %ymm4, %ymm1
    vmovdqa 192(%rsp), %ymm4
    vpunpcklqdq 224(%rsp), %ymm4, %ymm2
    vpunpckhqdq 224(%rsp), %ymm4, %ymm3
    vperm2i128 $0x20, %ymm2, %ymm0, %ymm4
    vmovdqu %ymm4, 32(%r8)
    vperm2i128 $0x20, %ymm3, %ymm1, %ymm4
    vmovdqu %ymm4, 32(%r9)
    vperm2i128 $0x31, %ymm2, %ymm0, %ymm4
    vmovdqu %ymm4, 32(%r10)
    vperm2i128 $0x31, %ymm3, %ymm1, %ymm4
    vmovdqu %ymm4, 32(%r11)
    vmovdqa 256(%rsp), %ymm4
    vpunpcklqdq 288(%rsp), %ymm4, %ymm0
    vpunpckhqdq 288(%rsp), %ymm4, %ymm1
    vmovdqa 320(%rsp), %ymm4
    vpunpcklqdq 352(%rsp), %ymm4, %ymm2
    vpunpckhqdq 352(%rsp), %ymm4, %ymm3
    vperm2i128 $0x20, %ymm2, %ymm0, %ymm4
    vmovdqu %ymm4, 64(%r8)
    vperm2i128 $0x20, %ymm3, %ymm1, %ymm4
    vmovdqu %ymm4, 64(%r9)
    vperm2i128 $0x31, %ymm2, %ymm0, %ymm4
    vmovdqu %ymm4, 64(%r10)
    vperm2i128 $0x31, %ymm3, %ymm1, %ymm4
    vmovdqu %ymm4, 64(%r11)
    vmovdqa 384(%rsp), %ymm4
    vpunpcklqdq 416(%rsp), %ymm4, %ymm0
    vpunpckhqdq 416(%rsp), %ymm4, %ymm1
    vmovdqa 448(%rsp), %ymm4
    vpunpcklqdq 480(%rsp), %ymm4, %ymm2
    vpunpckhqdq 480(%rsp), %ymm4, %ymm3
    vperm2i128 $0x20, %ymm2, %ymm0, %ymm4
    vmovdqu %ymm4, 96(%r8)
    vperm2i128 $0x20, %ymm3, %ymm1, %ymm4
    vmovdqu %ymm4, 96(%r9)
    vperm2i128 $0x31, %ymm2, %ymm0, %ymm4
    vmovdqu %ymm4, 96(%r10)
    vperm2i128 $0x31, %ymm3, %ymm1, %ymm4
    vmovdqu %ymm4, 96(%r11)
    vmovdqa 512(%rsp), %ymm4
    vpunpcklqdq 544(%rsp), %ymm4, %ymm0
    vpunpckhqdq 544(%rsp), %ymm4, %ymm1
    vmovdqa 576(%rsp), %ymm4
    vpunpcklqdq 608(%rsp), %ymm4, %ymm2
    vpunpckhqdq 608(%rsp), %ymm4, %ymm3
    vperm2i128 $0x20, %ymm2, %ymm0, %ymm4
    vmovdqu %ymm4, 128(%r8)
    vperm2i128 $0x20, %ymm3, %ymm1, %ymm4
    vmovdqu %ymm4, 128(%r9)
    vperm2i128 $0x31, %ymm2, %ymm0, %ymm4
    vmovdqu %ymm4, 128(%r10)
    vperm2i128 $0x31, %ymm3, %ymm1, %ymm4
    vmovdqu %ymm4, 128(%r11)
    vmovdqa 640(%rsp), %ymm4
    vpunpcklqdq 672(%rsp), %ymm4, %ymm0
    vpunpckhqdq 672(%rsp), %ymm4, %ymm1
    vmovdqa 704(%rsp), %ymm4
    vpunpcklqdq 736(%rsp), %ymm4, %ymm2
    vpunpckhqdq 736(%rsp), %ymm4, %ymm3
    vperm2i128 $0x20, %ymm2, %ymm0, %ymm4
    vmovdqu %ymm4, 160(%r8)
    vperm2i128 $0x20, %ymm3, %ymm1, %ymm4
    vmovdqu %ymm4, 160(%r9)
    vperm2i128 $0x31, %ymm2, %ymm0, %ymm4
    vmovdqu %ymm4, 160(%r10)
    vperm2i128 $0x31, %ymm3, %ymm1, %ymm4
    vmovdqu %ymm4, 160(%r11)
    vmovq 768(%rsp), %xmm0
    vmovq %xmm0, 192(%r8)
    vmovq 776(%rsp), %xmm0
    vmovq %xmm0, 192(%r9)
    vmovq 784(%rsp), %xmm0
    vmovq %xmm0, 192(%r10)
    vmovq 792(%rsp), %xmm0
    vmovq %xmm0, 192(%r11)
    vpxor %xmm0, %xmm0, %xmm0
    vmovdqa %ymm0, 0(%rsp)
    vmovdqa %ymm0, 32(%rsp)
    vmovdqa %ymm0, 64(%rsp)
    vmovdqa %ymm0, 96(%rsp)
    vmovdqa %ymm0, 128(%rsp)
    vmovdqa %ymm0, 160(%rsp)
    vmovdqa %ymm0, 192(%rsp)
    vmovdqa %ymm0, 224(%rsp)
    vmovdqa %ymm0, 256(%rsp)
    vmovdqa %ymm0, 288(%rsp)
    vmovdqa %ymm0, 320(%rsp)
    vmovdqa %ymm0, 352(%rsp)
    vmovdqa %ymm0, 384(%rsp)
    vmovdqa %ymm0, 416(%rsp)
    vmovdqa %ymm0, 448(%rsp)
    vmovdqa %ymm0, 480(%rsp)
    vmovdqa %ymm0, 512(%rsp)
    vmovdqa %ymm0, 544(%rsp)
    vmovdqa %ymm0, 576(%rsp)
    vmovdqa %ymm0, 608(%rsp)
    vmovdqa %ymm0, 640(%rsp)
    vmovdqa %ymm0, 672(%rsp)
    vmovdqa %ymm0, 704(%rsp)
    vmovdqa %ymm0, 736(%rsp)
    vmovdqa %ymm0, 768(%rsp)
    mov %rdx, %rsp
    .cfi_def_cfa_register %rsp
    vzeroupper
    ret
END(keccak_x4)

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

read_only
LOCAL(rotate_8):
    .quad 0x605040302010007, 0xe0d0c0b0a09080f, 0x605040302010007, 0xe0d0c0b0a09080f

read_only
LOCAL(rotate_56):
    .quad 0x7060504030201, 0x80f0e0d0c0b0a09, 0x7060504030201, 0x80f0e0d0c0b0a09
