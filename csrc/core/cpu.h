// What the kernels may ask about the CPU, beyond the back end that was chosen for it.
#pragma once

#include <stdbool.h>

// AArch64: whether the 64-bit polynomial multiplication (PMULL) is present.
bool cpu_has_pmull(void);

// AArch64: whether the core is Apple's, which runs the SHA3 instructions on every vector unit.
bool cpu_is_apple(void);

// AArch64: whether the core is a Cortex-A72, which has one pipe for shifted operands.
bool cpu_is_cortex_a72(void);

// x86-64: whether Keccak may use AVX-512. Setting PQNEON_NO_AVX512 to anything says no.
bool cpu_has_avx512(void);
