// Arithmetic modulo an odd q < 2^15, on signed 16-bit lanes.
#pragma once

#include "simd/compare.h"
#include "simd/halfwords.h"

typedef struct {
    vi16 q, inverse; // the inverse modulo 2^16
    vi16 reciprocal; // 2^15 / q, rounded
} modulus16;

// q^-1 mod 2^16. With e = 1 - q^2, a multiple of 8, it is q / (1 - e) = q (1 + e + e^2 + ...).
INLINE int16_t inverse_mod_2_16(int32_t q) {
    int32_t e = 1 - q * q;
    return (int16_t)(q * (1 + e) * (1 + e * e) * (1 + e * e * e * e));
}

INLINE modulus16 modulus16_of(int16_t q) {
    return (modulus16){splat_vi16(q), splat_vi16(inverse_mod_2_16(q)),
                       splat_vi16((int16_t)(((1 << 15) + q / 2) / q))};
}

// From [-q, q) to [0, q): read as unsigned, the smaller of a and a + q is the one not negative.
INLINE vi16 add_q_if_negative16(vi16 a, modulus16 m) {
#if SIMD_NEON || SIMD_AVX2
    return (vi16)min_vu16((vu16)a, (vu16)(a + m.q));
#else
    return a + (m.q & a >> 15);
#endif
}

// For any a, a congruent number of at most q (1/2 + |a| / 2^16) in size, and under q.
INLINE vi16 reduce16(vi16 a, modulus16 m) { return a - mul_round_vi16(a, m.reciprocal) * m.q; }

// x / 2^16 mod q, from the halves of x: at most |x| / 2^16 + q / 2 in size.
INLINE vi16 montgomery_reduce16(vi16 low, vi16 high, modulus16 m) {
    return high - mul_high_vi16(low * m.inverse, m.q);
}

// a b / 2^16 mod q, at most |a b| / 2^16 + q / 2 in size. They must not both be -2^15.
INLINE vi16 montgomery_mul16(vi16 a, vi16 b, modulus16 m) {
#if SIMD_NEON // both products come doubled, and the subtraction halves
    return vhsubq_s16(vqdmulhq_s16(a, b), vqdmulhq_s16(a * b * m.inverse, m.q));
#else
    return montgomery_reduce16(a * b, mul_high_vi16(a, b), m);
#endif
}

// Public multipliers w, in the form that takes three multiplications. On NEON that is Barrett's:
// w and round(2^15 w / q). Elsewhere it is Montgomery's: 2^16 w, and that over q modulo 2^16.
typedef struct {
    vi16 value, companion;
} factor16;

// One lane of a factor.
typedef struct {
    int16_t value, companion;
} constant16;

// From any w in [0, q). It divides, so w must be public.
INLINE constant16 constant16_of(int32_t w, int16_t q) {
#if SIMD_NEON
    int32_t quotient = ((w << 15) + q / 2) / q, wraps = w > q / 2;
    return (constant16){(int16_t)(w - wraps * q), (int16_t)(quotient - (wraps << 15))};
#else
    int32_t value = ((w << 16) + q / 2) % q - q / 2;
    return (constant16){(int16_t)value, (int16_t)(value * inverse_mod_2_16(q))};
#endif
}

INLINE factor16 splat_factor16(constant16 w) {
    return (factor16){splat_vi16(w.value), splat_vi16(w.companion)};
}

INLINE factor16 factor16_of(int32_t w, int16_t q) { return splat_factor16(constant16_of(w, q)); }

// a w mod q for any a, with the bound of reduce16.
INLINE vi16 mul_factor16(vi16 a, factor16 w, modulus16 m) {
#if SIMD_NEON
    return SETTLED(a * w.value - mul_round_vi16(a, w.companion) * m.q);
#else
    return SETTLED(mul_high_vi16(a, w.value) - mul_high_vi16(a * w.companion, m.q));
#endif
}
