// The two multi-word routines of HAWK's key generation. Each row is an integer in 31-bit limbs,
// lowest first, one to a 64-bit word as pqneon's kernels hold them. The steps that the paper
// rewrites are parameters.
#pragma once

#include "papers/layers.h"

typedef int32_t modular_step(int32_t a, int32_t p);
typedef uint64_t multiply_add_step(uint64_t a, uint64_t b, uint64_t c);

// Horner's rule from the top limb, for a prime p > 2^30. A Montgomery product by 2^63, which is
// half the 2^64 that the prime's table holds, shifts the residue up by one limb.
INLINE void bigint_residues(const trial *t, modular_step halve, modular_step reduce_limb) {
    paper_ring ring = t->ring;
    size_t rows = rows_of(t, 0), length = columns_of(t, 0);
    const int64_t *limbs = t->operands[0];
    int64_t *out = t->result;
    int32_t p = ring.q;
    for (size_t row = 0; row < rows; row++, limbs += length) {
        int32_t two_63 = halve(t->two_64, p), residue = 0;
        for (size_t i = length; i-- > 0;) {
            int32_t shifted = lifted(scalar_product(ring, residue, two_63), p);
            residue = lifted(shifted - p + reduce_limb((int32_t)limbs[i], p), p);
        }
        out[row] = residue;
    }
}

// x + y s, which has one limb more.
INLINE void bigint_sums(const trial *t, multiply_add_step multiply_add) {
    size_t rows = rows_of(t, 0), length = columns_of(t, 0);
    const uint64_t *x = t->operands[0], *y = t->operands[1], *s = t->operands[2];
    uint64_t *out = t->result;
    for (size_t row = 0; row < rows; row++) {
        uint64_t carry = 0, factor = (uint32_t)s[row];
        for (size_t i = 0; i < length; i++) {
            uint64_t sum = multiply_add((uint32_t)*y++, factor, *x++ + carry);
            *out++ = sum & INT32_MAX, carry = sum >> 31;
        }
        *out++ = carry;
    }
}
