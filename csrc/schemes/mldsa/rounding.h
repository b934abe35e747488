// Splitting coefficients into high and low bits, and measuring them. No branch and no division.
#pragma once

#include "kernels/ntt/modular32.h"
#include "schemes/mldsa/mldsa.h"

typedef struct {
    int32_t gamma2;
    int32_t steps;       // (q - 1) / 2 gamma2: the high bits count modulo this
    uint32_t reciprocal; // 2^26 / (2 gamma2 / 2^9), rounded up
} rounding;

#define ROUNDING(steps) \
    ((rounding){(Q - 1) / (2 * steps), steps, (1LL << 35) * steps / (Q - 1) + 1})

static inline rounding rounding_of(const parameters *p) {
    return p->gamma2 == ROUNDING(44).gamma2 ? ROUNDING(44) : ROUNDING(16);
}

// The multiple of 2 gamma2 nearest to w in [0, q), halves down; it can be `steps` itself. 2 gamma2
// is 2^9 d with d = 372 or 1023. After the shift x < 16896, and the reciprocal's excess, under
// x / 2^26, stays below 1 / d, so the quotient is exact; the product stays below 2^32.
INLINE vi32 nearest_step(rounding r, vi32 w) {
    return (vi32)(((vu32)(w + (r.gamma2 - 1)) >> 9) * r.reciprocal >> 26);
}

INLINE vi32 high_bits(rounding r, vi32 w) {
    vi32 step = nearest_step(r, w);
    return step & ~(step == r.steps);
}

// Where the high bits wrap to 0, q stands in for q - 1: the comparison gives that -1.
INLINE vi32 low_bits(rounding r, vi32 w) {
    vi32 step = nearest_step(r, w);
    return w - step * (2 * r.gamma2) + (step == r.steps);
}

static inline void poly_high_bits(rounding r, poly *w1, const poly *w) {
    for (size_t i = 0; i < N; i += LANES32)
        store_vi32(w1->at + i, high_bits(r, load_vi32(w->at + i)));
}

// FIPS 204's UseHint with a hint of 1: the step next to w's own, and downwards if its low bits are
// 0.
static inline int32_t hinted_high_bits(rounding r, int32_t w) {
    int32_t high = high_bits(r, splat_vi32(w))[0] + (low_bits(r, splat_vi32(w))[0] > 0 ? 1 : -1);
    return high < 0 ? r.steps - 1 : high == r.steps ? 0 : high;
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
