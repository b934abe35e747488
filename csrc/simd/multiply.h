// Products wider than a lane.
#pragma once

#include "simd/vec.h"

#if SIMD_AVX2
// x86 multiplies the even lanes only, so the odd ones take a second turn in their place.
INLINE __m256i odd_lanes(vi32 a) { return (__m256i)_mm256_movehdup_ps((__m256)a); }

INLINE vi32 high_halves(vi64 even, vi64 odd) {
    return (vi32)_mm256_blend_epi32(odd_lanes((vi32)even), (__m256i)odd, 0xaa);
}
#endif

// A 64-bit number for each lane of a vi32, in whatever order suits the instruction set.
typedef struct {
#if SIMD_NEON || SIMD_AVX2
    vi64 first, second;
#else
    int64_t lane[LANES32];
#endif
} wide;

// sum + a * b
INLINE wide wide_add_product(wide sum, vi32 a, vi32 b) {
#if SIMD_NEON
    sum.first = (vi64)vmlal_s32((int64x2_t)sum.first, vget_low_s32(a), vget_low_s32(b));
    sum.second = (vi64)vmlal_high_s32((int64x2_t)sum.second, a, b);
#elif SIMD_AVX2
    sum.first += (vi64)_mm256_mul_epi32((__m256i)a, (__m256i)b);
    sum.second += (vi64)_mm256_mul_epi32(odd_lanes(a), odd_lanes(b));
#else
    for (size_t i = 0; i < LANES32; i++) sum.lane[i] += (int64_t)a[i] * b[i];
#endif
    return sum;
}

INLINE wide wide_product(vi32 a, vi32 b) {
#if SIMD_NEON
    return (wide){(vi64)vmull_s32(vget_low_s32(a), vget_low_s32(b)), (vi64)vmull_high_s32(a, b)};
#else
    return wide_add_product((wide){0}, a, b);
#endif
}

// The numbers with these low and high halves.
INLINE wide wide_of(vi32 low, vi32 high) {
#if SIMD_NEON
    return (wide){(vi64)vzip1q_s32(low, high), (vi64)vzip2q_s32(low, high)};
#elif SIMD_AVX2
    return (wide){(vi64)_mm256_blend_epi32((__m256i)low, (__m256i)((vu64)high << 32), 0xaa),
                  (vi64)_mm256_blend_epi32(odd_lanes(low), (__m256i)high, 0xaa)};
#else
    wide x;
    for (size_t i = 0; i < LANES32; i++) x.lane[i] = high[i] * (1LL << 32) + (uint32_t)low[i];
    return x;
#endif
}

// Bits 32 to 63 of each number.
INLINE vi32 wide_high(wide x) {
#if SIMD_NEON
    return vuzp2q_s32((vi32)x.first, (vi32)x.second);
#elif SIMD_AVX2
    return high_halves(x.first, x.second);
#else
    return (vi32){x.lane[0] >> 32, x.lane[1] >> 32, x.lane[2] >> 32, x.lane[3] >> 32};
#endif
}

// x - m * q, where m is the signed low half of x * u; u and q are the same in every lane.
INLINE wide wide_cancel_low(wide x, vi32 u, vi32 q) {
#if SIMD_NEON
    return wide_add_product(x, vuzp1q_s32((vi32)x.first, (vi32)x.second) * u, -q);
#elif SIMD_AVX2
    x.first -= (vi64)_mm256_mul_epi32(_mm256_mul_epi32((__m256i)x.first, (__m256i)u), (__m256i)q);
    x.second -= (vi64)_mm256_mul_epi32(_mm256_mul_epi32((__m256i)x.second, (__m256i)u), (__m256i)q);
    return x;
#else
    for (size_t i = 0; i < LANES32; i++) x.lane[i] -= (int64_t)((int32_t)x.lane[i] * u[0]) * q[0];
    return x;
#endif
}

// (a * b + 2^30) >> 31, as NEON's sqrdmulh. The lanes of a and b must not both be -2^31.
INLINE vi32 mul_round_vi32(vi32 a, vi32 b) {
#if SIMD_NEON
    return vqrdmulhq_s32(a, b);
#else
    wide x = wide_product(a, b);
#if SIMD_AVX2
    return high_halves((x.first + (1 << 30)) << 1, (x.second + (1 << 30)) << 1);
#else
    for (size_t i = 0; i < LANES32; i++) x.lane[i] = x.lane[i] * 2 + (1LL << 31);
    return wide_high(x);
#endif
#endif
}

// A multiplier b, |b| < 2^30, that is known ahead and kept in the form that rounds fastest.
typedef struct {
    vi32 lanes;
#if SIMD_AVX2
    vi32 odd;
#endif
} known_vi32;

// What tables store for b.
INLINE int32_t known_form(int32_t b) { return BY_ISA(b, 2 * b, 2 * b); }

INLINE known_vi32 known_lanes(vi32 forms) {
    return BY_ISA((known_vi32){forms}, ((known_vi32){forms, (vi32)odd_lanes(forms)}),
                  (known_vi32){forms});
}

// The same form in every lane.
INLINE known_vi32 known_uniform(vi32 form) {
    return BY_ISA((known_vi32){form}, ((known_vi32){form, form}), (known_vi32){form});
}

// mul_round_vi32(a, b) if `exact`. Otherwise it may round down instead, where that is cheaper.
INLINE vi32 mul_known_vi32(vi32 a, known_vi32 b, bool exact) {
    int64_t half = exact ? 1LL << 31 : 0;
#if SIMD_NEON
    (void)half;
    return vqrdmulhq_s32(a, b.lanes);
#elif SIMD_AVX2
    return high_halves((vi64)_mm256_mul_epi32((__m256i)a, (__m256i)b.lanes) + half,
                       (vi64)_mm256_mul_epi32(odd_lanes(a), (__m256i)b.odd) + half);
#else
    return wide_high(wide_add_product((wide){{half, half, half, half}}, a, b.lanes));
#endif
}
