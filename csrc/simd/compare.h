// Comparing and selecting lanes, and reducing a vector to one number. Nothing here branches.
#pragma once

#include "simd/vec.h"

// Takes `yes` where the lane of `mask` is -1 and `no` where it is 0.
#define select_lanes(mask, yes, no) ((no) ^ (((no) ^ (yes)) & (__typeof__(no))(mask)))

// min_vi32, max_vi32 and their like.
#define DEFINE_MIN_MAX(type, neon, avx2)                                                   \
    INLINE type min_##type(type a, type b) {                                               \
        return (type)BY_ISA(vminq_##neon(a, b), _mm256_min_##avx2((__m256i)a, (__m256i)b), \
                            select_lanes(a < b, a, b));                                    \
    }                                                                                      \
    INLINE type max_##type(type a, type b) {                                               \
        return (type)BY_ISA(vmaxq_##neon(a, b), _mm256_max_##avx2((__m256i)a, (__m256i)b), \
                            select_lanes(a > b, a, b));                                    \
    }

DEFINE_MIN_MAX(vu8, u8, epu8)
DEFINE_MIN_MAX(vi16, s16, epi16)
DEFINE_MIN_MAX(vu16, u16, epu16)
DEFINE_MIN_MAX(vi32, s32, epi32)
DEFINE_MIN_MAX(vu32, u32, epu32)

INLINE vi32 abs_vi32(vi32 a) {
    return (vi32)BY_ISA(vabsq_s32(a), _mm256_abs_epi32((__m256i)a), (a ^ (a >> 31)) - (a >> 31));
}

// Whether any lane of a comparison's result is set.
INLINE bool any_lane(vi32 mask) {
    return BY_ISA(vgetq_lane_u64((vu64)vpmaxq_u32((vu32)mask, (vu32)mask), 0),
                  _mm256_movemask_epi8((__m256i)mask), ((vu64)mask)[0] | ((vu64)mask)[1]);
}

// Modulo 2^32.
INLINE int32_t sum_vi32(vi32 a) {
#if SIMD_NEON
    return vaddvq_s32(a);
#else
    int32_t sum = 0;
    for (size_t i = 0; i < LANES32; i++) sum += a[i];
    return sum;
#endif
}

// Bit i is set where lane i of a comparison's result is.
INLINE uint32_t lane_bits_vi8(vi8 mask) {
#if SIMD_AVX2
    return (uint32_t)_mm256_movemask_epi8((__m256i)mask);
#else // a product with this constant sums a word's bytes in its top one
    vu64 bits = (vu64)mask & 0x8040201008040201;
    return (uint32_t)(bits[0] * 0x0101010101010101 >> 56 | bits[1] * 0x0101010101010101 >> 56 << 8);
#endif
}

INLINE unsigned lane_bits_vi32(vi32 mask) {
#if SIMD_AVX2
    return (unsigned)_mm256_movemask_ps((__m256)mask);
#else
    return (unsigned)sum_vi32(mask & (vi32){1, 2, 4, 8});
#endif
}
