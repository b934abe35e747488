// The specification's arithmetic modulo P1 and P2. Everything here is public.
#include "core/once.h"
#include "kernels/ntt/modular32.h"
#include "kernels/ntt/ntt32.h"
#include "kernels/ntt/roots.h"
#include "schemes/hawk/hawk.h"

enum { PRIMES = 2, ALL_SIZES = 256 + 512 + 1024 };

// For one prime and one n. `twist` takes a polynomial to one of half the degree, whose slots are
// its values at root^3, root^7 and so on: one of each pair of inverse roots.
typedef struct {
    ntt32_plan whole, half;
    const int32_t *twist;
} prime_ring;

static prime_ring rings[SIZES][PRIMES];

static void fill_rings(void) {
    static const int32_t primes[] = {P1, P2}, roots[] = {383167813, 211808905}; // of order 2048
    static ALIGNED int32_t tables[PRIMES][NTT32_TABLE_WORDS(128 + ALL_SIZES)];
    static ALIGNED int32_t twists[PRIMES][ALL_SIZES];
    for (size_t k = 0; k < PRIMES; k++) {
        int32_t q = primes[k];
        ntt32_plan plan;
        ntt32_init(&plan, tables[k], 128, q, power_mod(roots[k], 8, q), 1);
        for (size_t n = 256; n <= MAX_N; n *= 2) {
            int32_t root = power_mod(roots[k], 4 >> size_index(n), q), *twist = twists[k] + n - 256;
            ntt32_plan half = plan;
            ntt32_init(&plan, tables[k] + NTT32_TABLE_WORDS(n - 128), n, q, root, 1);
            twist[0] = 1; // root^i, with a minus from the middle on
            for (size_t i = 1; i < n; i++)
                twist[i] = multiply_mod(twist[i - 1], i == n / 2 ? q - root : root, q);
            rings[size_index(n)][k] = (prime_ring){plan, half, twist};
        }
    }
}

static const prime_ring *rings_for(size_t n) {
    RUN_ONCE(fill_rings);
    return rings[size_index(n)];
}

// q00 is its own adjoint, so it has the same value at a root and at its inverse.
bool hawk_is_invertible(size_t n, const poly *q00) {
    vi32 zeros = {0};
    for (const prime_ring *ring = rings_for(n), *end = ring + PRIMES; ring < end; ring++) {
        poly slots;
        ntt32_dot(&ring->half, slots.at, q00->at, ring->twist, 2);
        ntt32_forward(&ring->half, slots.at, slots.at);
        for (size_t i = 0; i < n / 2; i += LANES32) zeros |= load_vi32(slots.at + i) == 0;
    }
    return !any_lane(zeros);
}

// The adjoint has the slots in reverse. This turns the second half, so that its slot j is the
// adjoint's slot j.
static void transform(const ntt32_plan *plan, poly *out, const poly *in) {
    poly slots;
    size_t n = plan->n;
    ntt32_forward(plan, slots.at, in->at);
    for (size_t j = 0; j < n / 2; j++)
        out->at[j] = slots.at[j], out->at[n / 2 + j] = slots.at[n - 1 - j];
}

// a b / R in [0, q), with R = 2^32.
INLINE vi32 times(const ntt32_plan *plan, vi32 a, vi32 b) {
    vi32 q = splat_vi32(plan->q);
    return add_q_if_negative(montgomery_reduce(wide_product(a, b), q, splat_vi32(plan->q_inverse)),
                             q);
}

INLINE vi32 plus(const ntt32_plan *plan, vi32 a, vi32 b) {
    return subtract_q_if_large(a + b, splat_vi32(plan->q));
}

// n / 2 times the Q-norm: the sum over half the slots of (u u* + w1 w1*) / q00, with
// u = q00 w0 + q01 w1. The fractions are added as they are, so there is one inversion.
static int64_t scaled_norm(const ntt32_plan *plan, const expanded_public *key, const poly *w0_in,
                           const poly *w1_in) {
    poly q00, q01, w0, w1;
    transform(plan, &q00, &key->q00), transform(plan, &q01, &key->q01);
    transform(plan, &w0, w0_in), transform(plan, &w1, w1_in);

    vi32 above = {0}, below = splat_vi32(1);
    for (size_t j = 0, half = plan->n / 2; j < half; j += LANES32) {
        vi32 divisor = load_vi32(q00.at + j), u[2], w[2]; // u and w1 over R, and their adjoints
        UNROLL
        for (size_t side = 0; side < 2; side++) {
            size_t at = j + side * half;
            u[side] = plus(plan, times(plan, divisor, load_vi32(w0.at + at)),
                           times(plan, load_vi32(q01.at + at), load_vi32(w1.at + at)));
            w[side] = times(plan, load_vi32(w1.at + at), splat_vi32(1));
        }
        vi32 term = plus(plan, times(plan, u[0], u[1]), times(plan, w[0], w[1])); // over R^3
        above = plus(plan, times(plan, above, divisor), times(plan, term, below));
        below = times(plan, below, divisor);
    }
    int64_t q = plan->q, top = 0, bottom = 1;
    for (size_t lane = 0; lane < LANES32; lane++) {
        top = (top * below[lane] + above[lane] * bottom) % q;
        bottom = bottom * below[lane] % q;
    }
    top = top * power_mod(2, 3 * 32, plan->q) % q;
    return top * power_mod((int32_t)bottom, (size_t)q - 2, plan->q) % q;
}

bool hawk_is_short(const parameters *p, const expanded_public *key, const poly *w0,
                   const poly *w1) {
    int64_t half = (int64_t)p->n / 2, norm = scaled_norm(&rings_for(p->n)[0].whole, key, w0, w1);
    return norm <= half * p->bound && !(norm & (half - 1)) &&
           norm == scaled_norm(&rings_for(p->n)[1].whole, key, w0, w1);
}
