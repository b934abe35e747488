// The arithmetic of a candidate, one in each 64-bit lane. It is exact, and all in integers.
#include "schemes/haetae/gaussian.h"

#include "simd/limbs.h"

// Vectors in flight: each step of the polynomial waits for the one before. Groups of seven leave
// the fewest lanes idle on a row's 265 candidates.
enum { ABREAST = 7, GROUP = ABREAST * LANES64 };
_Static_assert(MOST_CANDIDATES % GROUP == 0, "the last group stays within the room");

// exp(-e) is the alternating sum of these times the powers of e, all with 48 fraction bits.
static const uint64_t exp_terms[] = {
    281474976710657, 281474976710650, 140737488354861, 46912496106200,
    11728123872951,  2345623661771,   390932311155,    55833338892,
    6953427278,      743564434,       55868746,
};
enum { DEGREE = COUNT_OF(exp_terms) - 1 };

INLINE vu64 low_bits(vu64 a, int bits) { return a & (((uint64_t)1 << bits) - 1); }

// Everything that follows from Y, for the candidates from i on.
INLINE void square(candidates *c, const uint8_t *bytes, size_t i) {
    vu64 x = load_byte_lanes(c->whole + i), middle, top; // bytes 10 to 17, and 18 to 25
    load_long_lanes(&middle, &top, bytes + i * CANDIDATE_SIZE + 10, CANDIDATE_SIZE);
    store_vu64(c->coin + i, low_bits(middle >> 8, 48));
    store_vu64(c->value + i, (x << 56) + (((top >> 7) + 1) >> 1));

    // Y has limbs of 26, 26 and 28 bits, and its square has columns 26 bits apart.
    limb y0 = low_limb(low_bits(middle >> 56 | top << 8, 26));
    limb y1 = low_limb(low_bits(top >> 18, 26)), y2 = low_limb(top >> 44 | x << 20);
    limb twice_y0 = y0 + y0;
    vu64 column = add_limb_product(limb_product(y0, y0) >> 26, twice_y0, y1);
    column = add_limb_product(add_limb_product(column >> 26, y1, y1), twice_y0, y2);
    vu64 low = add_limb_product(column >> 24, y1 << 3, y2);       // Y^2 from bit 76
    vu64 high = add_limb_product(low >> SQUARE_LOW_BITS, y2, y2); // and from bit 104
    store_vu64(c->square_low + i, low_bits(low, SQUARE_LOW_BITS));
    store_vu64(c->square_high + i, high);

    // e < 333 / 512. It has 48 fraction bits, and is stored with 64.
    limb shifted_x = low_limb(x << 20);
    store_vu64(c->exponent + i, (high + 1 - limb_product(shifted_x, shifted_x)) >> 1 << 16);
}

// m e / 2^64, for m < 2^49; as e < 2/3 2^64, the middle column cannot overflow.
INLINE vu64 scale_down(vu64 m, bool is_long, limb e_low, limb e_high, bool round_up) {
    uint64_t bias = round_up ? UINT32_MAX : 0;
    vu64 column = ((limb_product(low_limb(m), e_low) + bias) >> 32) + bias;
    column = add_limb_product(column, low_limb(m), e_high);
    if (!is_long) return column >> 32;
    column = add_limb_product(column, high_limb(m), e_low);
    return add_limb_product(column >> 32, high_limb(m), e_high);
}

// Horner's rule, on magnitudes. The specification rounds each signed product up, and the signs
// alternate, so here the rounding does.
INLINE void chances(vu64 p[ABREAST], const uint64_t *exponents) {
    limb e_low[ABREAST], e_high[ABREAST];
    UNROLL
    for (int i = 0; i < ABREAST; i++) {
        vu64 e = load_vu64(exponents + i * LANES64);
        e_low[i] = low_limb(e), e_high[i] = high_limb(e), p[i] = splat_vu64(exp_terms[DEGREE]);
    }
    UNROLL
    for (int power = DEGREE - 1; power >= 0; power--) {
        bool is_long = exp_terms[power + 1] > UINT32_MAX;
        UNROLL
        for (int i = 0; i < ABREAST; i++)
            p[i] = exp_terms[power] - scale_down(p[i], is_long, e_low[i], e_high[i], power % 2);
    }
}

// The coin's lowest bit is kept apart, to refuse half of the zeros: zero has only one sign.
INLINE void decide(candidates *c, size_t i, vu64 chance) {
    vu64 coin = load_vu64(c->coin + i), value = load_vu64(c->value + i);
    vu64 not_lost = value | (coin & 1);
    vu64 accepted = (vu64)((vi64)(((coin & ~1ULL) - chance) & (not_lost | -not_lost)) >> 63);
    store_vu64(c->value + i, value | ~accepted);
    store_vu64(c->square_low + i, load_vu64(c->square_low + i) & accepted);
    store_vu64(c->square_high + i, load_vu64(c->square_high + i) & accepted);
}

void haetae_judge_candidates(candidates *out, const uint8_t *bytes, size_t count) {
    haetae_whole_parts(out, bytes, count);
    for (size_t i = 0; i < count; i += LANES64) square(out, bytes, i);
    for (size_t first = 0; first < count; first += GROUP) {
        vu64 p[ABREAST];
        chances(p, out->exponent + first);
        UNROLL
        for (size_t i = 0; i < ABREAST; i++) decide(out, first + i * LANES64, p[i]);
    }
}
