// What 16-bit lanes need beyond C's operators: wide products, and moves between neighbours.
#pragma once

#include "simd/shuffle.h"

#if defined(__x86_64__) && !SIMD_AVX2
#include <emmintrin.h> // every x86-64 has SSE2, but compilers do not find its wide products
#endif

// a b >> 16. The lanes of a and b must not both be -2^15.
INLINE vi16 mul_high_vi16(vi16 a, vi16 b) {
#if SIMD_NEON
    return vqdmulhq_s16(a, b) >> 1;
#elif SIMD_AVX2
    return (vi16)_mm256_mulhi_epi16((__m256i)a, (__m256i)b);
#elif defined(__x86_64__)
    return (vi16)_mm_mulhi_epi16((__m128i)a, (__m128i)b);
#else
    typedef int32_t widened __attribute__((vector_size(2 * VEC_BYTES)));
    widened product = __builtin_convertvector(a, widened) * __builtin_convertvector(b, widened);
    return __builtin_convertvector(product >> 16, vi16);
#endif
}

// (a b + 2^14) >> 15, as NEON's sqrdmulh. The lanes of a and b must not both be -2^15.
INLINE vi16 mul_round_vi16(vi16 a, vi16 b) {
    return (vi16)BY_ISA(vqrdmulhq_s16(a, b), _mm256_mulhrs_epi16((__m256i)a, (__m256i)b),
                        (mul_high_vi16(a, b) << 1) + (vi16)((((vu16)(a * b) >> 14) + 1) >> 1));
}

// The lanes of a and then of b, each of which must fit a signed 16-bit lane.
INLINE vu16 low_halfwords(vi32 a, vi32 b) {
    return (vu16)BY_ISA(narrow_vi32(a, b),
                        _mm256_permute4x64_epi64(_mm256_packs_epi32((__m256i)a, (__m256i)b), 0xd8),
                        narrow_vi32(a, b));
}

// Lane i shifted left by a constant of its own. x86 has no such shift, and multiplies.
INLINE vu16 shift_each_left_vu16(vu16 a, vu16 counts) {
#if SIMD_NEON
    return a << counts;
#else
    return a * SETTLED(1 << counts); // or GCC would shift lane by lane after all
#endif
}

// (a0 a1 a2 a3 ...), (b0 b1 b2 b3 ...) become (a0 b0 a2 b2 ...), (a1 b1 a3 b3 ...).
INLINE void transpose_vi16(vi16 *a, vi16 *b) {
#if SIMD_NEON
    vi16 even = vtrn1q_s16(*a, *b);
    *b = vtrn2q_s16(*a, *b);
#elif SIMD_AVX2
    vi16 even = (vi16)_mm256_blend_epi16((__m256i)*a, (__m256i)((vu32)*b << 16), 0xaa);
    *b = (vi16)_mm256_blend_epi16((__m256i)((vu32)*a >> 16), (__m256i)*b, 0xaa);
#else
    vi16 even = (vi16)(((vu32)*a & 0xffff) | (vu32)*b << 16);
    *b = (vi16)((vu32)*a >> 16 | ((vu32)*b & 0xffff0000));
#endif
    *a = even;
}

// A 32-bit sum for each two neighbouring lanes. NEON keeps their shares apart until the end.
typedef struct {
    vi32 first;
#if SIMD_NEON
    vi32 second;
#endif
} pair_sums;

// a0 b0 + a1 b1, a2 b2 + a3 b3, and so on.
INLINE pair_sums pair_products(vi16 a, vi16 b) {
#if SIMD_NEON
    return (pair_sums){vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b)};
#elif SIMD_AVX2
    return (pair_sums){(vi32)_mm256_madd_epi16((__m256i)a, (__m256i)b)};
#elif defined(__x86_64__)
    return (pair_sums){(vi32)_mm_madd_epi16((__m128i)a, (__m128i)b)};
#else
    vi32 x = (vi32)a, y = (vi32)b;
    return (pair_sums){(x << 16 >> 16) * (y << 16 >> 16) + (x >> 16) * (y >> 16)};
#endif
}

INLINE pair_sums add_pair_products(pair_sums sums, vi16 a, vi16 b) {
#if SIMD_NEON
    return (pair_sums){vmlal_s16(sums.first, vget_low_s16(a), vget_low_s16(b)),
                       vmlal_high_s16(sums.second, a, b)};
#else
    return (pair_sums){sums.first + pair_products(a, b).first};
#endif
}

INLINE vi32 pair_totals(pair_sums sums) {
    return BY_ISA(vpaddq_s32(sums.first, sums.second), sums.first, sums.first);
}
