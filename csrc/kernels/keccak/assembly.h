// What ELF and Mach-O spell differently, for the assembly files.
#pragma once

// clang-format off
#define JOIN(a, b) JOIN_TOKENS(a, b)
#define JOIN_TOKENS(a, b) a##b

// The same link names as PER_BACKEND gives.
#if defined(BACKEND_AVX2)
#define SYMBOL(name) JOIN(__USER_LABEL_PREFIX__, pqn_avx2_##name)
#elif defined(BACKEND_NEON)
#define SYMBOL(name) JOIN(__USER_LABEL_PREFIX__, pqn_neon_##name)
#else
#define SYMBOL(name) JOIN(__USER_LABEL_PREFIX__, pqn_neon_sha3_##name)
#endif

#if defined(__APPLE__)
#define LOCAL(name) L##name
#define PAGE(name) LOCAL(name)@PAGE
#define PAGE_OFFSET(name) LOCAL(name)@PAGEOFF
#else
#define LOCAL(name) .L##name
#define PAGE(name) LOCAL(name)
#define PAGE_OFFSET(name) :lo12:LOCAL(name)
.section .note.GNU-stack, "", %progbits
#endif

#if defined(__x86_64__)
#include <cet.h> // keeps the library fit for shadow stacks; these functions are only called directly
#endif

// Assembler macros, because ';' starts a comment on Apple's AArch64.
#define BEGIN(name) begin_function SYMBOL(name)
#define END(name) end_function SYMBOL(name)

.macro begin_function name
    .text
    .p2align 6
    .globl \name
#if defined(__APPLE__)
    .private_extern \name
#else
    .hidden \name
    .type \name, %function
#endif
\name:
    .cfi_startproc
.endm

.macro end_function name
    .cfi_endproc
#if !defined(__APPLE__)
    .size \name, . - \name
#endif
.endm

.macro read_only
#if defined(__APPLE__)
    .const
#else
    .section .rodata
#endif
    .p2align 5
.endm
