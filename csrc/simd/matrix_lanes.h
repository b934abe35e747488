// Turning and summing groups of vectors with 16-bit lanes.
#pragma once

#include "simd/shuffle.h"

typedef uint16_t four_u16 __attribute__((vector_size(8), aligned(2), may_alias));

// Within each 128-bit block, (a0 ... a7), (b0 ... b7) become (a0 b0 ... a3 b3), (a4 b4 ... a7 b7).
INLINE void interleave_vu16(vu16 *a, vu16 *b) {
#if SIMD_AVX2
    vu16 low = (vu16)_mm256_unpacklo_epi16((__m256i)*a, (__m256i)*b);
    *b = (vu16)_mm256_unpackhi_epi16((__m256i)*a, (__m256i)*b);
#else
    vu16 low = PICK_LANES(vu16, *a, *b, 0, 8, 1, 9, 2, 10, 3, 11);
    *b = PICK_LANES(vu16, *a, *b, 4, 12, 5, 13, 6, 14, 7, 15);
#endif
    *a = low;
}

// Transposes the 8 x 8 matrix in each block. A round rotates the six bits of (row, column) by one.
INLINE void transpose_blocks_vu16(vu16 rows[8]) {
    UNROLL
    for (int round = 0; round < 3; round++) {
        vu16 next[8];
        UNROLL
        for (int i = 0; i < 4; i++) {
            next[2 * i] = rows[i], next[2 * i + 1] = rows[i + 4];
            interleave_vu16(&next[2 * i], &next[2 * i + 1]);
        }
        UNROLL
        for (int i = 0; i < 8; i++) rows[i] = next[i];
    }
}

// The sum of the lanes of each vector, modulo 2^16.
INLINE four_u16 sum_each_vu16(vu16 a, vu16 b, vu16 c, vu16 d) {
#if SIMD_NEON
    vu16 pairs = vpaddq_u16(vpaddq_u16(a, b), vpaddq_u16(c, d));
    return (four_u16)vget_low_u16(vpaddq_u16(pairs, pairs));
#else
    interleave_vu16(&a, &c), interleave_vu16(&b, &d);
    a += c, b += d;
    interleave_vu16(&a, &b);
    a += b; // each 64-bit lane now holds four partial sums
#if SIMD_AVX2
    a += (vu16)_mm256_permute4x64_epi64((__m256i)a, 0x4e);
    a += (vu16)_mm256_shuffle_epi32((__m256i)a, 0x4e);
#else
    a += (vu16)PICK_LANES(vu64, a, a, 1, 0);
#endif
    return (four_u16)((vu64)a)[0];
#endif
}
