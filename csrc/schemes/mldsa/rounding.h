// Splitting coefficients into high and low bits, and measuring them. No branch and no division.
#pragma once

#include "kernels/ntt/modular32.h"
#include "schemes/mldsa/mldsa.h"
#include "simd/halfwords.h"
#include "simd/shuffle.h"

// 2 gamma2 is 2^9 d, with d = 372 or 1023.
typedef struct {
    int32_t gamma2;
    int32_t steps;           // (q - 1) / 2 gamma2: the high bits count modulo this
    int32_t reciprocal;      // 2^31 / 2 gamma2, rounded down
    int16_t shift, d_factor; // the largest 2^shift below d, and 2^(15 + shift) / d, rounded down
} rounding;

#define ROUNDING(steps, shift)                                                      \
    ((rounding){(Q - 1) / (2 * steps), steps, (1LL << 31) * steps / (Q - 1), shift, \
                (1LL << (24 + shift)) * steps / (Q - 1)})

static inline rounding rounding_of(const parameters *p) {
    return p->gamma2 == ROUNDING(44, 8).gamma2 ? ROUNDING(44, 8) : ROUNDING(16, 9);
}

// For LANES16 residues in [0, q), the nearest multiple of 2 gamma2, halves down; it can be `steps`
// itself. It is x / d for an x < 16896. The product is 2^shift x / d less under 0.02, so at a
// multiple of d it rounds up to the integer, and one before that, 2^shift / d > 1/2 lower, does
// not.
INLINE vi16 nearest_step(rounding r, const int32_t *w) {
    vi32 first = load_vi32(w) + (r.gamma2 - 1), second = load_vi32(w + LANES32) + (r.gamma2 - 1);
    vi16 x = (vi16)narrow_vi32(first >> 9, second >> 9);
    return mul_round_vi16(x, splat_vi16(r.d_factor)) >> r.shift;
}

// Of LANES8 residues in [0, q).
INLINE vi8 high_bits(rounding r, const int32_t *w) {
    vi8 step = narrow_vi16(nearest_step(r, w), nearest_step(r, w + LANES16));
    return step & ~(step == (int8_t)r.steps);
}

static inline void poly_high_bits(rounding r, byte_poly *restrict w1, const poly *restrict w) {
    UNROLL
    for (size_t i = 0; i < N; i += LANES8) store_vi8(w1->at + i, high_bits(r, w->at + i));
}

// The size of the low bits, for w in (-gamma2, q + gamma2). The step is off only within 9 of a
// boundary, where the size is then still above gamma2 - 10. Where the high bits wrap to 0, q stands
// in for q - 1: the comparison gives that -1.
INLINE vi32 size_of_low_bits(rounding r, vi32 w) {
    vi32 step = mul_known_vi32(w, known_uniform(splat_vi32(known_form(r.reciprocal))), true);
    return abs_vi32(w - step * (2 * r.gamma2) + (step == r.steps));
}

// FIPS 204's UseHint with a hint of 1: the step next to w's own `high`, and downwards if its low
// bits are 0. Step 0 also holds the largest residues, whose low bits are negative.
static inline int8_t hinted_high_bits(rounding r, int32_t w, int32_t high) {
    int32_t low = w - high * 2 * r.gamma2;
    high += low > 0 && low <= r.gamma2 ? 1 : -1;
    return (int8_t)(high < 0 ? r.steps - 1 : high == r.steps ? 0 : high);
}

// FIPS 204's Power2Round, of t in [0, q): t = 2^13 t1 + t0 with t0 in (-2^12, 2^12].
INLINE vi32 t1_of(vi32 t) { return (t + ((1 << (DROPPED_BITS - 1)) - 1)) >> DROPPED_BITS; }

// Whether any coefficient is `bound` or more in size.
static inline bool reaches(const poly *a, int32_t bound) {
    vi32 most = {0}, least = {0};
    for (size_t i = 0; i < N; i += 2 * LANES32) {
        vi32 x = load_vi32(a->at + i), y = load_vi32(a->at + i + LANES32);
        most = max_vi32(most, max_vi32(x, y));
        least = min_vi32(least, min_vi32(x, y));
    }
    return any_lane(max_vi32(most, -least) >= bound);
}
