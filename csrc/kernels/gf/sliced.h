// Binary fields, bitsliced: VEC_BITS elements at once, one vector for each bit.
#pragma once

#include "kernels/gf/field.h"

// For any field: bit i of planes[k] is bit k of element i.
void gf_to_planes(vu64 planes[16], const uint16_t elements[VEC_BITS]) PER_BACKEND(gf_to_planes);
void gf_from_planes(uint16_t elements[VEC_BITS], const vu64 planes[16]) PER_BACKEND(gf_from_planes);

enum { GF_SLICED_MAX_M = 13 };

// From here on the field is one of Classic McEliece's, and the vectors from m on are unused.
typedef struct {
    vu64 bit[GF_SLICED_MAX_M];
} gf_slice;

void gf_slice_of(gf_slice *out, const uint16_t elements[VEC_BITS]) PER_BACKEND(gf_slice_of);

// `out` may be an input.
void gf_slice_mul(unsigned m, gf_slice *out, const gf_slice *a, const gf_slice *b)
    PER_BACKEND(gf_slice_mul);

// Inverts `count` slices at the price of one, using as many for scratch. A zero element clears its
// position in every slice.
void gf_slice_invert(unsigned m, gf_slice *x, gf_slice *scratch, size_t count)
    PER_BACKEND(gf_slice_invert);

// Makes the compiler read a slice afresh. It would otherwise load all its operands first, for both
// fields at once, and spill them.
INLINE gf_slice *gf_slice_anew(const gf_slice *x) {
    __asm__ volatile("" : "+r"(x));
    return (gf_slice *)x;
}

// For a constant m. Horner's rule over the bits of b: multiplying the sum by z renames its vectors.
INLINE void gf_slice_product(unsigned m, vu64 sum[GF_SLICED_MAX_M], const gf_slice *a,
                             const gf_slice *b) {
    const uint32_t polynomial = m == 12 ? GF12_POLYNOMIAL : GF13_POLYNOMIAL;
    a = gf_slice_anew(a), b = gf_slice_anew(b);
    UNROLL
    for (unsigned j = 0; j < m; j++) {
        sum[j] = PINNED(a->bit[j] & b->bit[m - 1]);
    }
    UNROLL
    for (unsigned i = 2; i <= m; i++) {
        if (VEC_REGISTERS < 2 * m) a = gf_slice_anew(a);
        vu64 overflow = sum[m - 1], factor = b->bit[m - i];
        UNROLL
        for (unsigned k = 1; k <= m; k++) {
            unsigned j = m - k;
            sum[j] = (j ? sum[j - 1] : splat_vu64(0)) ^ (a->bit[j] & factor);
            if (polynomial >> j & 1) sum[j] ^= overflow;
            sum[j] = PINNED(sum[j]);
        }
    }
}
