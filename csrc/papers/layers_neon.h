// The same layers, four butterflies at a time. The products are assembly, because each is a paper's
// exact choice of instructions, and compilers know shorter ones.
#pragma once

#include <arm_neon.h>

#include "papers/layers.h"

typedef int32x4_t vector_product(paper_ring ring, int32x4_t a, int32x4_t b);

// "Crystals-Dilithium on ARMv8", Algorithm 5: Montgomery's product through 64-bit lanes.
INLINE int32x4_t smull_product(paper_ring ring, int32x4_t a, int32x4_t b) {
    int32x4_t low, high, out;
    __asm__("smull  %[low].2d,  %[a].2s,    %[b].2s       \n"
            "smull2 %[high].2d, %[a].4s,    %[b].4s       \n"
            "xtn    %[out].2s,  %[low].2d                 \n"
            "xtn2   %[out].4s,  %[high].2d                \n"
            "mul    %[out].4s,  %[out].4s,  %[inverse].4s \n"
            "smlsl  %[low].2d,  %[out].2s,  %[q].2s       \n"
            "sshr   %[low].2d,  %[low].2d,  #32           \n"
            "smlsl2 %[high].2d, %[out].4s,  %[q].4s       \n"
            "sshr   %[high].2d, %[high].2d, #32           \n"
            "xtn    %[out].2s,  %[low].2d                 \n"
            "xtn2   %[out].4s,  %[high].2d                \n"
            : [low] "=&w"(low), [high] "=&w"(high), [out] "=&w"(out)
            : [a] "w"(a), [b] "w"(b), [q] "w"(vdupq_n_s32(ring.q)),
              [inverse] "w"(vdupq_n_s32(ring.q_inverse)));
    return out;
}

// "HAETAE on ARMv8", Algorithm 1: the same number from the two high halves, since the low halves
// cancel. As printed there, it multiplies b by 1 / q every time, even where b is a constant.
INLINE int32x4_t sqdmulh_product(paper_ring ring, int32x4_t a, int32x4_t b) {
    int32x4_t out, m;
    __asm__("sqdmulh %[out].4s, %[a].4s,   %[b].4s       \n"
            "mul     %[m].4s,   %[b].4s,   %[inverse].4s \n"
            "mul     %[m].4s,   %[a].4s,   %[m].4s       \n"
            "sqdmulh %[m].4s,   %[m].4s,   %[q].4s       \n"
            "shsub   %[out].4s, %[out].4s, %[m].4s       \n"
            : [out] "=&w"(out), [m] "=&w"(m)
            : [a] "w"(a), [b] "w"(b), [q] "w"(vdupq_n_s32(ring.q)),
              [inverse] "w"(vdupq_n_s32(ring.q_inverse)));
    return out;
}

INLINE int32x4_t lifted_lanes(int32x4_t a, int32_t q) { return a + (q & a >> 31); }

INLINE void vector_butterfly(style s, vector_product multiply, int32x4_t *low, int32x4_t *high,
                             int32x4_t w) {
    int32x4_t a = *low, b = *high, product = multiply(s.ring, s.inverse ? a - b : b, w);
    int32_t q = s.ring.q;
    if (s.inverse) {
        *low = a + b, *high = product;
    } else if (s.canonical) {
        product = lifted_lanes(product, q);
        *low = lifted_lanes(a - q + product, q), *high = lifted_lanes(a - product, q);
    } else {
        *low = a + product, *high = a - product;
    }
}

// The twiddles of this block and the next.
INLINE int32x2_t two_twiddles(style s, size_t blocks, size_t block) {
    if (s.inverse && !s.precomputed)
        return -vrev64_s32(vld1_s32(s.ring.twiddles + 2 * blocks - 2 - block));
    return vld1_s32((s.inverse ? s.ring.inverse_twiddles : s.ring.twiddles) + blocks + block);
}

// Gathers the lower inputs of four butterflies in x, and the upper in y. It is its own inverse.
INLINE void reorder(int32x4_t *x, int32x4_t *y, size_t half) {
    int32x4_t a = *x, b = *y;
    *x = half == 1 ? vtrn1q_s32(a, b) : (int32x4_t)vzip1q_s64((int64x2_t)a, (int64x2_t)b);
    *y = half == 1 ? vtrn2q_s32(a, b) : (int32x4_t)vzip2q_s64((int64x2_t)a, (int64x2_t)b);
}

// A layer whose butterflies span 2 or 4 coefficients, on the eight that start at `first`.
INLINE void lane_butterflies(style s, vector_product multiply, int32x4_t *x, int32x4_t *y,
                             size_t first, size_t half) {
    size_t blocks = s.ring.n / (2 * half), block = first / (2 * half);
    int32x2_t of_x = two_twiddles(s, blocks, block);
    int32x2_t of_y = half == 1 ? two_twiddles(s, blocks, block + 2) : of_x;
    int32x4_t w = vzip1q_s32(vcombine_s32(of_x, vdup_n_s32(0)), vcombine_s32(of_y, vdup_n_s32(0)));
    reorder(x, y, half);
    vector_butterfly(s, multiply, x, y, w);
    reorder(x, y, half);
}

INLINE void lane_layer(style s, vector_product multiply, int32_t *a, size_t half) {
    for (size_t i = 0; i < s.ring.n; i += 8) {
        int32x4_t x = vld1q_s32(a + i), y = vld1q_s32(a + i + 4);
        lane_butterflies(s, multiply, &x, &y, i, half);
        vst1q_s32(a + i, x), vst1q_s32(a + i + 4, y);
    }
}

INLINE void vector_layer(style s, vector_product multiply, int32_t *a, size_t blocks, size_t half) {
    for (size_t block = 0; block < blocks; block++, a += 2 * half) {
        int32x4_t w = vdupq_n_s32(twiddle(s, blocks, block));
        for (size_t i = 0; i < half; i += 4) {
            int32x4_t low = vld1q_s32(a + i), high = vld1q_s32(a + half + i);
            vector_butterfly(s, multiply, &low, &high, w);
            vst1q_s32(a + i, low), vst1q_s32(a + half + i, high);
        }
    }
}

// For n >= 8. With s.scalar, the two layers within vectors are left to scalar code.
INLINE void vector_transform(style s, vector_product multiply, int32_t *a) {
    size_t n = s.ring.n;
    for (size_t up = 1, down = n / 2; down; up *= 2, down /= 2) {
        size_t blocks = s.inverse ? down : up, half = s.inverse ? up : down;
        if (half >= 4)
            vector_layer(s, multiply, a, blocks, half);
        else if (half == 2)
            s.scalar ? scalar_layer(s, a, blocks, 2) : lane_layer(s, multiply, a, 2);
        else
            s.scalar ? scalar_layer(s, a, blocks, 1) : lane_layer(s, multiply, a, 1);
    }
    if (!s.inverse) return;
    UNROLL
    for (size_t i = 0; i < n; i += 4)
        vst1q_s32(a + i, multiply(s.ring, vld1q_s32(a + i), vdupq_n_s32(s.ring.n_inverse)));
}

INLINE void vector_pointwise(const trial *t, vector_product multiply) {
    paper_ring ring = lattice_ring(t);
    int32_t *out = t->result;
    const int32_t *a = t->operands[0], *b = t->operands[1];
    for (size_t i = 0; i < ring.n; i += 4)
        vst1q_s32(out + i, multiply(ring, vld1q_s32(a + i), vld1q_s32(b + i)));
}
