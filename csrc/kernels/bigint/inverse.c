// Bernstein and Yang's divsteps (2019), without their modular reductions. After K steps they leave
// u f + v g = 2^K. Dividing v by f from the low end gives T with T f - v = 2^K a, so a g = -1
// modulo f, and T / 2^K = a / f + v / (2^K f). The inverse and its quotient by f come out together,
// and no long division is needed.
#include "kernels/bigint/bigint.h"

// k steps take (f, g) to (u f + v g, q f + r g) / 2^k. Each row's sizes add up to 2^k at most.
typedef struct {
    int64_t u, v, q, r;
} transition;

enum { PACKED_STEPS = 20, U_AT = 21, V_AT = 42 };

// The first field lies in [-2^20, 2^20), and the second in (-2^20, 2^20].
INLINE void unpack_row(int64_t row, int64_t *u, int64_t *v) {
    int64_t both = (row + (1 << (U_AT - 1))) >> U_AT;
    *v = (both + (1 << (V_AT - U_AT - 1)) - 1) >> (V_AT - U_AT);
    *u = both - *v * (1 << (V_AT - U_AT));
}

// Twenty steps depend on twenty bits, so each number shares a word with its row of the matrix.
// `zeta` is -delta - 1/2, and delta starts at 1/2.
INLINE transition packed_steps(int64_t *zeta, int64_t f, int64_t g) {
    f = balanced_low(f, PACKED_STEPS) + (1LL << (U_AT + PACKED_STEPS));
    g = balanced_low(g, PACKED_STEPS) + (1LL << (V_AT + PACKED_STEPS));
    UNROLL
    for (int step = 0; step < PACKED_STEPS; step++) {
        int64_t positive = (int64_t)ct_barrier((uint64_t)(*zeta >> 63));
        int64_t odd = (int64_t)ct_barrier((uint64_t)balanced_low(g, 1)), swap = odd & positive;
        g += ((f ^ positive) - positive) & odd;
        f += g & swap;
        g >>= 1;
        *zeta = (*zeta ^ swap) - 1;
    }
    transition t;
    unpack_row(f, &t.u, &t.v), unpack_row(g, &t.q, &t.r);
    return t;
}

// Sixty steps, from the lowest limbs.
static transition limb_steps(int64_t *zeta, int64_t f, int64_t g) {
    transition all = {1, 0, 0, 1};
    for (int done = 0; done < LIMB_BITS; done += PACKED_STEPS) {
        transition t = packed_steps(zeta, f, g);
        int64_t next_f = (t.u * f + t.v * g) >> PACKED_STEPS;
        g = (t.q * f + t.r * g) >> PACKED_STEPS, f = next_f;
        all = (transition){t.u * all.u + t.v * all.q, t.u * all.v + t.v * all.r,
                           t.q * all.u + t.r * all.q, t.q * all.v + t.r * all.r};
    }
    return all;
}

// One balanced limb of x a + y b.
INLINE int64_t next_limb(int64_t *carry, int64_t x, int64_t a, int64_t y, int64_t b) {
    const int64_t half = 1LL << (LIMB_BITS - 1);
    __int128 sum = (__int128)x * a + (__int128)y * b + (*carry + half);
    *carry = (int64_t)(sum >> LIMB_BITS);
    return ((int64_t)sum & (2 * half - 1)) - half;
}

// Applies t to `count` limbs. The result has one limb more, unless it drops the lowest.
INLINE void apply(transition t, int64_t *a, int64_t *b, size_t count, bool drop) {
    int64_t a_carry = 0, b_carry = 0;
    for (size_t i = 0; i < count; i++) {
        int64_t new_a = next_limb(&a_carry, t.u, a[i], t.v, b[i]);
        int64_t new_b = next_limb(&b_carry, t.q, a[i], t.r, b[i]);
        if (i || !drop) a[i - drop] = new_a, b[i - drop] = new_b;
    }
    a[count - drop] = a_carry, b[count - drop] = b_carry;
}

// v from u f + v g = 2^K. The sizes walk randomly: f and g lose 0.495 bits a step, and their
// multipliers gain 0.505, until g is zero and v only doubles. One spare limb is over six deviations
// of that walk, on top of the margin in `size`.
static void find_multiplier(int64_t *v, const int64_t *f_in, const int64_t *g_in, bit_range size,
                            int64_t *work) {
    size_t rounds = fraction_limbs(size), limbs = operand_limbs(size);
    int64_t *f = work, *g = f + limbs, *r = g + limbs, zeta = -1;
    memcpy(f, f_in, limbs * sizeof *f), memcpy(g, g_in, limbs * sizeof *g);
    memset(v, 0, (rounds + 2) * sizeof *v), memset(r, 0, (rounds + 2) * sizeof *r);
    r[0] = 1;
    for (size_t round = 0; round < rounds; round++) {
        transition t = limb_steps(&zeta, f[0], g[0]);
        apply(t, f, g, min_size(limbs, (rounds - round) * 100 / 203 + 2), true);
        size_t walking = round * 51 / 100,
               settled = round - min_size(round, size.least / LIMB_BITS);
        apply(t, v, r, min_size(round + 1, (walking > settled ? walking : settled) + 2), false);
    }
    for (size_t i = 0; i <= rounds; i++) v[i] *= f[0]; // the divisor that was found is 1 or -1
}

// v g / 2^K, from the three columns of the product that lie around the point.
static double excess_of(const int64_t *v, const int64_t *g, bit_range size) {
    int64_t window[3] = {0};
    const int64_t *around = v + fraction_limbs(size) - 2;
    for (size_t i = 0; i < operand_limbs(size); i++)
        bigint_addmul(window, window, around - i, 3, g[i], LIMB_BITS);
    return (double)balanced_low(window[2], LIMB_BITS) + (double)window[1] * 0x1p-60;
}

double bigint_inverse_fraction(int64_t *fraction, const int64_t *f, const int64_t *g,
                               bit_range size, int64_t *work) {
    find_multiplier(fraction, f, g, size, work);
    double excess = excess_of(fraction, g, size);

    int64_t inverse = f[0]; // right to three bits, and each Newton step doubles them
    for (int bits = 3; bits < LIMB_BITS; bits *= 2) inverse *= 2 - f[0] * inverse;
    size_t limbs = operand_limbs(size) - 1;
    for (size_t left = fraction_limbs(size); left; left--, fraction++) {
        int64_t digit = balanced_low(*fraction * inverse, LIMB_BITS);
        size_t count = min_size(limbs, left);
        fraction[count] += bigint_addmul(fraction, fraction, f, count, -digit, LIMB_BITS);
        *fraction = digit;
    }
    return excess;
}
