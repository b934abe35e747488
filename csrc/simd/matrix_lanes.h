// What register tiles need: swapping and summing the 16-bit lanes of groups of vectors.
#pragma once

#include "simd/shuffle.h"

typedef uint16_t four_u16 __attribute__((vector_size(8), aligned(2), may_alias));

INLINE vu16 swap_bytes_vu16(vu16 v) {
    return (vu16)BY_ISA(vrev16q_u8((vu8)v), lookup_bytes((vu8)v, (iota_vu8() & 15) ^ 1),
                        (v << 8 | v >> 8));
}

// The sum of the lanes of each vector, modulo 2^16.
INLINE four_u16 sum_each_vu16(vu16 a, vu16 b, vu16 c, vu16 d) {
#if SIMD_NEON
    vu16 pairs = vpaddq_u16(vpaddq_u16(a, b), vpaddq_u16(c, d));
    return (four_u16)vget_low_u16(vpaddq_u16(pairs, pairs));
#else
    zip_vu16(&a, &c), zip_vu16(&b, &d);
    a += c, b += d;
    zip_vu16(&a, &b);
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
