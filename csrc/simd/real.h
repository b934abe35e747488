// Lanes of doubles. Sums, products and comparisons take a fixed time on the targets as long as
// nothing is subnormal. Division and square roots do not, so secrets never meet them.
//
// The build forbids contraction, so everything but mul_add gives the same bits on every back end.
#pragma once

#include "simd/compare.h"
#include "simd/shuffle.h"

DEFINE_VECTOR(vf64, double)

// a b + c, rounded once or twice.
INLINE vf64 mul_add(vf64 a, vf64 b, vf64 c) {
    return BY_ISA(vfmaq_f64(c, a, b), _mm256_fmadd_pd(a, b, c), a * b + c);
}

INLINE vf64 abs_vf64(vf64 a) {
    return BY_ISA(vabsq_f64(a), (vf64)((vu64)a & INT64_MAX), (vf64)((vu64)a & INT64_MAX));
}

// Neither may be NaN.
INLINE vf64 max_vf64(vf64 a, vf64 b) {
    return BY_ISA(vmaxq_f64(a, b), _mm256_max_pd(a, b),
                  (vf64)select_lanes(a > b, (vi64)a, (vi64)b));
}

// The order of the additions depends on the back end.
INLINE double sum_vf64(vf64 a) {
    double sum = a[0];
    for (size_t i = 1; i < LANES64; i++) sum += a[i];
    return sum;
}

// A sum with this has no bits below the unit, and holds an integer under 2^51 in its low bits.
#define ROUNDING_BIAS 0x1.8p52

// The nearest integer, for |a| < 2^51.
INLINE vf64 round_vf64(vf64 a) {
    return BY_ISA(vrndnq_f64(a), a + ROUNDING_BIAS - ROUNDING_BIAS,
                  a + ROUNDING_BIAS - ROUNDING_BIAS);
}

// The nearest integers to the lanes of a and then of b, modulo 2^32.
INLINE vi32 round_to_vi32(vf64 a, vf64 b) {
    vi32 first = (vi32)(a + ROUNDING_BIAS), second = (vi32)(b + ROUNDING_BIAS);
    swap_blocks(&first, &second);
    unzip_vi32(&first, &second);
    return first;
}

// 1 / a for a positive normal a, to about an ulp. Negating the bits negates the logarithm, which is
// right to 1/8, and each Newton step squares the error.
INLINE vf64 reciprocal_vf64(vf64 a) {
    vf64 x = (vf64)(0x7fe0000000000000 - (vi64)a);
    UNROLL
    for (int step = 0; step < 5; step++) x += x * (1 - a * x);
    return x;
}

INLINE double reciprocal_of_power_of_two(size_t power) {
    return ((vf64)splat_vi64((int64_t)(1023 - __builtin_ctzl(power)) << 52))[0];
}

INLINE void zip_vf64(vf64 *a, vf64 *b) {
    vu64 x = (vu64)*a, y = (vu64)*b;
    zip_vu64(&x, &y);
    *a = (vf64)x, *b = (vf64)y;
}

// Lane i of v[k] is from[4 i + k].
INLINE void load_transposed(vf64 v[4], const double *from) {
    UNROLL
    for (int k = 0; k < 4; k += 2) {
        v[k] = (vf64)load_blocks((const uint8_t *)(from + k), 8 * sizeof *from);
        v[k + 1] = (vf64)load_blocks((const uint8_t *)(from + k + 4), 8 * sizeof *from);
        zip_vf64(&v[k], &v[k + 1]);
    }
}

INLINE void store_transposed(double *to, vf64 v[4]) {
    UNROLL
    for (int k = 0; k < 4; k += 2) {
        zip_vf64(&v[k], &v[k + 1]);
        store_blocks((uint8_t *)(to + k), 8 * sizeof *to, (vu8)v[k]);
        store_blocks((uint8_t *)(to + k + 4), 8 * sizeof *to, (vu8)v[k + 1]);
    }
}

// 1.0 in lane i if bit at + i of the string is set, else 0.0. `at` is a multiple of LANES64.
INLINE vf64 bits_as_reals(const uint8_t *bits, size_t at) {
    uint64_t some = bits[at / 8] >> at % 8;
    vu64 own = 1 << iota_vu64();
    (void)own;
    vi64 is_set = BY_ISA((vi64)vtstq_u64(splat_vu64(some), own), (splat_vu64(some) & own) == own,
                         ((vi64){-(some & 1), -(some >> 1 & 1)}));
    return (vf64)(is_set & (vi64)splat_vf64(1));
}
