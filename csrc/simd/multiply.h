// Products wider than a lane.
#pragma once

#include "simd/vec.h"

#if defined(__x86_64__)
#include <emmintrin.h>
#define EVEN_AND_ODD 1
#endif

// x86 multiplies the even lanes only, so the odd ones take a second turn in their place. Compilers
// do not find this for SSE2, which every x86-64 has, so there the portable back end spells it out.

// A 64-bit number for each lane of a vi32, in whatever order suits the instruction set.
typedef struct {
#if SIMD_NEON || EVEN_AND_ODD
    vi64 first, second;
#else
    int64_t lane[LANES32];
#endif
} wide;

#if SIMD_AVX2
INLINE vi32 odd_lanes(vi32 a) { return (vi32)_mm256_movehdup_ps((__m256)a); }

INLINE vi64 even_products(vi32 a, vi32 b) { return (vi64)_mm256_mul_epi32((__m256i)a, (__m256i)b); }

// The even lanes of a and the odd lanes of b.
INLINE vi32 alternate(vi32 a, vi32 b) {
    return (vi32)_mm256_blend_epi32((__m256i)a, (__m256i)b, 0xaa);
}

INLINE vi32 sign_excess(vi32 a, vi32 b) { return (void)a, (void)b, (vi32){0}; }
#elif EVEN_AND_ODD
INLINE vi32 odd_lanes(vi32 a) { return (vi32)_mm_shuffle_epi32((__m128i)a, 0xf5); }

INLINE vi64 even_products(vi32 a, vi32 b) { return (vi64)_mm_mul_epu32((__m128i)a, (__m128i)b); }

INLINE vi32 alternate(vi32 a, vi32 b) {
    return (vi32)_mm_shuffle_epi32((__m128i)_mm_shuffle_ps((__m128)a, (__m128)b, 0xd8), 0xd8);
}

// SSE2's products are unsigned: their high halves exceed those of the signed ones by this much.
INLINE vi32 sign_excess(vi32 a, vi32 b) { return (a >> 31 & b) + (b >> 31 & a); }
#endif

// sum + a * b
INLINE wide wide_add_product(wide sum, vi32 a, vi32 b) {
#if SIMD_NEON
    sum.first = (vi64)vmlal_s32((int64x2_t)sum.first, vget_low_s32(a), vget_low_s32(b));
    sum.second = (vi64)vmlal_high_s32((int64x2_t)sum.second, a, b);
#elif EVEN_AND_ODD
    vu64 excess = (vu64)sign_excess(a, b);
    sum.first += even_products(a, b) - (vi64)(excess << 32);
    sum.second += even_products(odd_lanes(a), odd_lanes(b)) - (vi64)(excess & ~0ULL << 32);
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
#elif EVEN_AND_ODD
    return (wide){(vi64)alternate(low, (vi32)((vu64)high << 32)),
                  (vi64)alternate(odd_lanes(low), high)};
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
    return alternate(odd_lanes((vi32)x.first), (vi32)x.second);
#elif EVEN_AND_ODD
    return (vi32)_mm_shuffle_epi32((__m128i)_mm_shuffle_ps((__m128)x.first, (__m128)x.second, 0xdd),
                                   0xd8);
#else
    return (vi32){x.lane[0] >> 32, x.lane[1] >> 32, x.lane[2] >> 32, x.lane[3] >> 32};
#endif
}

// x - m * q, where m is the signed low half of x * u; u and q > 0 are the same in every lane.
INLINE wide wide_cancel_low(wide x, vi32 u, vi32 q) {
#if SIMD_NEON
    return wide_add_product(x, vuzp1q_s32((vi32)x.first, (vi32)x.second) * u, -q);
#elif SIMD_AVX2
    x.first -= even_products((vi32)even_products((vi32)x.first, u), q);
    x.second -= even_products((vi32)even_products((vi32)x.second, u), q);
    return x;
#elif EVEN_AND_ODD
    // With its top bit flipped, m reads as the unsigned m + 2^31.
    vi64 surplus = even_products(splat_vi32(INT32_MIN), q);
    x.first += surplus - even_products((vi32)even_products((vi32)x.first, u) ^ INT32_MIN, q);
    x.second += surplus - even_products((vi32)even_products((vi32)x.second, u) ^ INT32_MIN, q);
    return x;
#else
    for (size_t i = 0; i < LANES32; i++) x.lane[i] -= (int64_t)((int32_t)x.lane[i] * u[0]) * q[0];
    return x;
#endif
}

// A multiplier b, |b| < 2^30, that is known ahead and kept in the form that rounds fastest.
typedef struct {
    vi32 lanes;
#if EVEN_AND_ODD
    vi32 odd;
#endif
} known_vi32;

// What tables store for b.
INLINE int32_t known_form(int32_t b) { return BY_ISA(b, 2 * b, 2 * b); }

INLINE known_vi32 known_lanes(vi32 forms) {
#if EVEN_AND_ODD
    return (known_vi32){forms, odd_lanes(forms)};
#else
    return (known_vi32){forms};
#endif
}

// The same form in every lane.
INLINE known_vi32 known_uniform(vi32 form) {
#if EVEN_AND_ODD
    return (known_vi32){form, form};
#else
    return (known_vi32){form};
#endif
}

// (a b + 2^30) >> 31, as NEON's sqrdmulh. Unless `exact`, it may round down where that is cheaper.
INLINE vi32 mul_known_vi32(vi32 a, known_vi32 b, bool exact) {
    int64_t half = exact ? 1LL << 31 : 0;
#if SIMD_NEON
    (void)half;
    return vqrdmulhq_s32(a, b.lanes);
#elif EVEN_AND_ODD
    wide x = {even_products(a, b.lanes) + half, even_products(odd_lanes(a), b.odd) + half};
    return wide_high(x) - sign_excess(a, b.lanes);
#else
    return wide_high(wide_add_product((wide){{half, half, half, half}}, a, b.lanes));
#endif
}

// a b - c d, modulo 2^32, as one value. Left to itself the compiler takes it apart again inside
// the sums that use it, which loses NEON's mls and adds an instruction everywhere.
INLINE vi32 difference_of_products(vi32 a, vi32 b, vi32 c, vi32 d) {
#if SIMD_NEON // Clang takes even the intrinsic apart, and GCC copies its operands
    vi32 result = a * b;
    __asm__("mls %0.4s, %1.4s, %2.4s" : "+w"(result) : "w"(c), "w"(d));
#elif EVEN_AND_ODD && !SIMD_AVX2
    vi64 even = even_products(a, b) - even_products(c, d);
    vi64 odd =
        even_products(odd_lanes(a), odd_lanes(b)) - even_products(odd_lanes(c), odd_lanes(d));
    vi32 result =
        (vi32)_mm_shuffle_epi32((__m128i)_mm_shuffle_ps((__m128)even, (__m128)odd, 0x88), 0xd8);
#else
    vi32 result = a * b - c * d;
#endif
#if EVEN_AND_ODD
    result = SETTLED(result);
#endif
    return result;
}
