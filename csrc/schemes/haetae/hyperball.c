// A Gaussian vector, scaled to a fixed length, is uniform on a sphere; without two of its
// coordinates it is uniform in the ball.
#include "schemes/haetae/hyperball.h"

#include "core/secret.h"
#include "kernels/keccak/streams.h"
#include "simd/limbs.h"

// A row uses 263 candidates on average. These fill 51 blocks of its stream, and then one at a time.
enum { FIRST_CANDIDATES = 265, MORE_CANDIDATES = 5 };

// Moves accepted values to the row until it has `wanted`, and returns how many candidates that
// used.
static size_t keep_accepted(gaussian_row *row, size_t *kept, size_t wanted, const candidates *c,
                            size_t count) {
    uint64_t *next = row->values + *kept;
    size_t used = 0;
    for (size_t run; (run = min_size(wanted - (size_t)(next - row->values), count - used));) {
        UNROLL_BY(8)
        for (size_t end = used + run; used < end; used++) {
            uint64_t value = *next = c->value[used];
            next += declassified(value != REFUSED, "refusals are independent of kept values");
        }
    }
    *kept = (size_t)(next - row->values);
    return used;
}

// Fills the row with `wanted` values, and returns the sum of their squares.
static uint128 fill_row(gaussian_row *row, size_t wanted, candidates *c) {
    uint64_t high = 0, low = 0;
    for (size_t kept = 0, count = FIRST_CANDIDATES;; count = MORE_CANDIDATES) {
        haetae_judge_candidates(c, row->bytes.candidates, count);
        size_t used = keep_accepted(row, &kept, wanted, c, count);
        for (size_t i = 0; i < used; i++) high += c->square_high[i], low += c->square_low[i];
        if (kept == wanted) return ((uint128)high << SQUARE_LOW_BITS) + low;
        sponge_squeeze(&row->stream, row->bytes.candidates, MORE_CANDIDATES * CANDIDATE_SIZE);
    }
}

// (a b + bias) >> 76, for factors under 2^96.
static uint128 fixed_product(uint128 a, uint128 b, uint128 bias) {
    const uint64_t mask = (1ULL << 48) - 1;
    uint64_t a0 = a & mask, a1 = (uint64_t)(a >> 48), b0 = b & mask, b1 = (uint64_t)(b >> 48);
    uint128 middle = (((uint128)a0 * b0 + bias) >> 48) + (uint128)a0 * b1 + (uint128)a1 * b0;
    return (middle >> 28) + ((uint128)a1 * b1 << 20);
}

// radius / sqrt(sum), by Newton's rule. It is under 2^86 unless the sum is below a fifth of its
// mean.
static uint128 scale_for(const parameters *p, uint128 sum) {
    const uint128 one = 1, rounding = (one << 75) + (one << 47), half = (sum + 1) >> 1;
    uint128 g = p->newton_start - fixed_product(half, p->newton_slope, rounding);
    for (int step = 0; step < 6; step++) {
        uint128 factor = (3 * one << 75) - fixed_product(half, fixed_product(g, g, 0), rounding);
        g = fixed_product(factor, g, rounding);
    }
    return (g * p->radius + (1 << 12)) >> 13;
}

// The scale in columns 29 bits apart: once for the low limb of a value, and once, three bits up,
// for its high limb, whose products then fall one column further on.
typedef struct {
    limb low[3], high[3];
} scale_limbs;

enum { COLUMN_BITS = 29 };

static scale_limbs split_scale(uint128 scale) {
    scale_limbs s;
    for (int i = 0; i < 3; i++) {
        uint32_t mask = i < 2 ? (1 << COLUMN_BITS) - 1 : UINT32_MAX;
        s.low[i] = low_limb(splat_vu64((uint32_t)(scale >> i * COLUMN_BITS) & mask));
        s.high[i] = low_limb(splat_vu64((uint32_t)(scale << 3 >> i * COLUMN_BITS) & mask));
    }
    return s;
}

// The specification's two roundings in one: (value scale + 2^122 + 2^59 + 2^31) >> 123.
INLINE vu64 scaled(vu64 value, const scale_limbs *s) {
    limb low = low_limb(value), high = high_limb(value);
    vu64 column = limb_product(low, s->low[0]) + ((1ULL << 59) + (1ULL << 31));
    UNROLL
    for (int i = 0; i < 3; i++) {
        column = add_limb_product(column >> COLUMN_BITS, high, s->high[i]);
        if (i < 2) column = add_limb_product(column, low, s->low[i + 1]);
    }
    return (column + (1ULL << 35)) >> 36;
}

// Returns the squared norm.
static int64_t scale_row(poly *y, const gaussian_row *row, scale_limbs s) {
    wide norm = {0};
    UNROLL_BY(2)
    for (size_t i = 0; i < N; i += LANES32) {
        vi32 size = (vi32)join_low_limbs(scaled(load_vu64(row->values + i), &s),
                                         scaled(load_vu64(row->values + i + LANES64), &s));
        vi32 negative = bits_as_masks(row->bytes.signs, i);
        store_vi32(y->at + i, (size ^ negative) - negative);
        norm = wide_add_product(norm, size, size);
    }
    return wide_total(norm);
}

// One stream for each row, and then b, whose nonce the next draw uses again.
static void run_streams(hyperball *ball, size_t count) {
    sponge_job jobs[MAX_L + MAX_K + 1];
    for (size_t i = 0; i < count; i++) {
        gaussian_row *row = &ball->rows[i];
        size_t size = sizeof row->bytes.signs + FIRST_CANDIDATES * CANDIDATE_SIZE;
        jobs[i] = (sponge_job){&row->stream, NULL, 0, &row->bytes, size};
    }
    jobs[count] = (sponge_job){&ball->b_stream, NULL, 0, &ball->b, 1};
    for (size_t i = 0; i <= count; i++)
        sponge_init_numbered(jobs[i].sponge, SHAKE256, ball->seed, WIDE_SEED_SIZE,
                             (uint16_t)(ball->nonce + i));
    ball->nonce += (uint32_t)count;
    sponge_run(jobs, count + 1);
}

void haetae_draw_mask(const parameters *p, hyperball *ball, poly y[]) {
    size_t count = p->l + p->k;
    do {
        run_streams(ball, count);
        uint128 sum = 0;
        // The first two rows draw the coordinates that are dropped.
        for (size_t i = 0; i < count; i++)
            sum += fill_row(&ball->rows[i], N + (i < 2), &ball->judged);
        scale_limbs scale = split_scale(scale_for(p, sum));
        ball->norm = 0;
        for (size_t i = 0; i < count; i++) ball->norm += scale_row(&y[i], &ball->rows[i], scale);
    } while (declassified(ball->norm > p->b0_squared << 2 * FRACTION_BITS,
                          "a point that rounds to outside the ball is never used"));
}
