// Arithmetic modulo an odd q < 2^31, on signed 32-bit lanes.
#pragma once

#include "simd/compare.h"
#include "simd/multiply.h"

// q^-1 mod 2^32. q is its own inverse modulo 8, and each Newton step doubles the good bits.
static inline int32_t inverse_mod_2_32(int32_t q) {
    int32_t inverse = q;
    for (int bits = 3; bits < 32; bits *= 2) inverse *= 2 - q * inverse;
    return inverse;
}

// From (-q, q) to [0, q): read as unsigned, the smaller of a and a + q is the one not negative.
INLINE vi32 add_q_if_negative(vi32 a, vi32 q) {
    return BY_ISA((vi32)min_vu32((vu32)a, (vu32)(a + q)), (vi32)min_vu32((vu32)a, (vu32)(a + q)),
                  a + (q & a >> 31));
}

// From [0, 2q), read as unsigned, to [0, q).
INLINE vi32 subtract_q_if_large(vi32 a, vi32 q) { return add_q_if_negative(a - q, q); }

// From (-modulus, 2 modulus) to [0, modulus).
INLINE vi32 wrap(vi32 a, int32_t modulus) {
    return subtract_q_if_large(add_q_if_negative(a, splat_vi32(modulus)), splat_vi32(modulus));
}

// x / 2^32 mod q, at most |x| / 2^32 + q / 2 in size: under q if |x| < 2^31 q.
INLINE vi32 montgomery_reduce(wide x, vi32 q, vi32 q_inverse) {
    return wide_high(wide_cancel_low(x, q_inverse, q));
}

// A public constant w, |w| < q / 2, with round(2^31 w / q), as tables hold it.
typedef struct {
    int32_t value, quotient;
} barrett_constant;

// From any w in [0, q). It divides, so w must be public.
static inline barrett_constant barrett_constant_of(int32_t w, int32_t q) {
    int32_t size = w > q / 2 ? q - w : w, sign = w > q / 2 ? -1 : 1;
    int32_t quotient = (int32_t)((((uint64_t)size << 31) + (uint32_t)q / 2) / (uint32_t)q);
    return (barrett_constant){sign * size, known_form(sign * quotient)};
}

typedef struct {
    vi32 value;
    known_vi32 quotient;
} barrett_factor;

INLINE barrett_factor barrett_splat(const barrett_constant *w) {
    return (barrett_factor){splat_vi32(w->value), known_uniform(splat_vi32(w->quotient))};
}

// a w - round(a quotient / 2^31) q, in three NEON instructions, for any a. The quotient is off by
// at most 1/2, so the result is at most q (1/2 + |a| / 2^32) in size, and under q. Unless `exact`
// is set the bound is q / 2 larger, which saves x86 the rounding.
INLINE vi32 barrett_mul(vi32 a, barrett_factor w, vi32 q, bool exact) {
    return difference_of_products(a, w.value, mul_known_vi32(a, w.quotient, exact), q);
}

// a w mod q in [0, q), for any a.
INLINE vi32 canonical_product(vi32 a, barrett_factor w, vi32 q) {
    return add_q_if_negative(barrett_mul(a, w, q, true), q);
}

// The factor for a public w >= 0, which may exceed q.
INLINE barrett_factor barrett_factor_of(int64_t w, int32_t q) {
    barrett_constant constant = barrett_constant_of((int32_t)(w % q), q);
    return barrett_splat(&constant);
}
