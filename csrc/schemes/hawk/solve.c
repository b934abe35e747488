// The NTRU equation f G - g F = 1, without Babai reduction.
//
// The field norm f'(X^2) = f(X) f(-X) halves the degree, down to the resultants, whose equation a
// GCD solves. A solution F' for the norms lifts to F = F'(X^2) g(-X), which is long, and the usual
// solver spends most of its time subtracting multiples of f from it. But F matters only modulo f,
// which is to say that t = F / f matters only modulo 1, and
//
//     t(X) = t'(X^2) f(-X) g(-X).
//
// So this solver lifts t, as a fixed-point fraction. Dropping the integer part is the reduction,
// and the low limbs go too, as the factors still to come shrink. At the top, t f rounds to F. No
// step divides by a norm, so none suffers when the norm's slots differ widely in size.
#include "kernels/bigint/big_poly.h"
#include "kernels/bigint/bigint.h"
#include "schemes/hawk/hawk.h"

enum { MAX_DEPTH = 10, PLANES_PER_LIMB = LIMB_BITS / PLANE_BITS };

// The bits of a product of `count` slots of f or g; a slot at depth d is a product of 2^d. Slots
// are close to complex Gaussians of size |f| = n / 16, so |z|^2s has the mean |f|^2s Gamma(1 + s),
// and Markov's inequality leaves this bound a chance of 2^-45.
static size_t product_bits(size_t n, size_t count) {
    static const double log2_gamma[] = {-0.0865, -0.1417, -0.1742, 0, 1, 4.585, 15.3, 44.251};
    double least = 1e9, half_over_s = 4; // s = 1/8, 1/4, ... 16
    for (size_t i = 0; i < COUNT_OF(log2_gamma); i++, half_over_s /= 2) {
        double bits = ((double)count * log2_gamma[i] + 45) * half_over_s;
        if (bits < least) least = bits;
    }
    return (size_t)((double)(count * (__builtin_ctzl(n) - 4)) + least + 1);
}

static size_t planes_for(size_t bits) { return (bits + PLANE_BITS - 1) / PLANE_BITS; }

// The public sizes of everything, in planes. An error in t grows by the factors still to come, so t
// needs as many bits as they have, and four more for the carries that a truncated product lacks.
// The product f g of its own level fits in as many.
typedef struct {
    size_t bottom;
    struct {
        size_t slots, norm, t;
    } level[MAX_DEPTH + 1]; // level 0 needs no planes
    bit_range resultant;
    size_t scratch_room, room; // in doubles
} schedule;

static schedule schedule_for(size_t n) {
    schedule s = {.bottom = (size_t)__builtin_ctzl(n)};
    size_t bits = product_bits(n, 1), widest = 0;
    for (size_t d = 0; d < s.bottom; d++) {
        size_t pair_bits = product_bits(n, 2 << d);
        s.level[d].slots = n >> (d + 1);
        s.level[d].norm = planes_for(bits + 1);
        s.level[d].t = planes_for(pair_bits + 4);
        if (d + 1 < s.bottom) bits = pair_bits;
    }
    // The last step multiplies a slot by its conjugate. The mean of log2 |z / |f|| is -0.416.
    size_t mean = n * (s.bottom - 4) - n * 416 / 1000;
    s.resultant = (bit_range){2 * mean - 2 * bits, 2 * bits};
    s.level[s.bottom].slots = 1;
    s.level[s.bottom].norm = planes_for(2 * bits + 1);
    s.level[s.bottom].t = planes_for(2 * product_bits(n, n) + 4);

    s.room = 2 * big_poly_room(1, s.level[s.bottom].norm);
    for (size_t d = 1; d < s.bottom; d++) {
        s.room += 2 * big_poly_room(s.level[d].slots, s.level[d].norm);
        size_t room = big_poly_room(s.level[d].slots, s.level[d + 1].t);
        if (room > widest) widest = room;
    }
    s.scratch_room = widest, s.room += 3 * widest;
    return s;
}

// The two resultants, the fraction, and the GCD's work space.
static size_t integer_room(bit_range size) {
    return 2 * operand_limbs(size) + fraction_limbs(size) + 2 + fraction_work_limbs(size);
}

size_t hawk_solver_size(size_t n) {
    schedule s = schedule_for(n);
    return s.room * sizeof(double) + integer_room(s.resultant) * sizeof(int64_t);
}

typedef struct {
    double *first, *second, *third;
} scratch;

// The coefficients of a(X) a(-X), from slots. With one slot, -X is the conjugate root.
static void field_norm(big_poly out, big_poly a, scratch work) {
    big_poly plus = big_poly_at(work.first, out.slots, a.limbs);
    big_poly minus = big_poly_at(work.second, out.slots, a.limbs);
    if (a.slots == 1) {
        plus = a;
        for (size_t k = 0; k < a.limbs; k++) minus.re[k] = a.re[k], minus.im[k] = -a.im[k];
    } else {
        for (size_t i = 0; i < out.slots * a.limbs; i++)
            plus.re[i] = a.re[2 * i], minus.re[i] = a.re[2 * i + 1];
        for (size_t i = 0; i < out.slots * a.limbs; i++)
            plus.im[i] = a.im[2 * i], minus.im[i] = a.im[2 * i + 1];
    }
    big_poly_multiply(out, plus, minus, 0);
}

// The first norm fits in one plane, so its slots need no trip through the coefficients.
static void first_norm(big_poly out, const real_poly *a) {
    const double *re = a->at, *im = a->at + 2 * out.slots;
    for (size_t j = 0; j < out.slots; j++, re += 2, im += 2)
        out.re[j] = re[0] * re[1] - im[0] * im[1], out.im[j] = re[0] * im[1] + im[0] * re[1];
}

// Fills in the levels from 1 on, from `memory`, and returns what is left of that. The last level
// holds the resultant, and the others slots.
static double *descend(big_poly norms[], const real_poly *a, const schedule *s, scratch work,
                       double *memory) {
    for (size_t d = 1; d <= s->bottom; d++) {
        norms[d] = big_poly_at(memory, s->level[d].slots, s->level[d].norm);
        memory += big_poly_room(s->level[d].slots, s->level[d].norm);
        if (d == 1) {
            first_norm(norms[d], a);
        } else {
            field_norm(norms[d], norms[d - 1], work);
            big_poly_transform(norms[d]);
        }
    }
    return memory;
}

static void join_planes(int64_t *limbs, size_t count, big_poly a) {
    memset(limbs, 0, count * sizeof *limbs);
    for (size_t k = 0; k < a.limbs; k++)
        limbs[k / PLANES_PER_LIMB] += (int64_t)a.re[k] * (1LL << k % PLANES_PER_LIMB * PLANE_BITS);
}

// The highest planes of a fraction of `count` limbs.
static void split_limbs(big_poly t, const int64_t *limbs, size_t count) {
    for (size_t k = 0, at = count * PLANES_PER_LIMB - t.limbs; k < t.limbs; k++, at++) {
        int64_t plane = limbs[at / PLANES_PER_LIMB] >> at % PLANES_PER_LIMB * PLANE_BITS;
        bool has_sign = at % PLANES_PER_LIMB == PLANES_PER_LIMB - 1;
        t.re[k] = (double)(has_sign ? plane : plane & ((1 << PLANE_BITS) - 1)), t.im[k] = 0;
    }
    big_poly_carry(t);
}

// The slots of a(-X^2), from those of a.
static void spread_mirrored(big_poly out, big_poly a) {
    size_t size = a.slots * a.limbs;
    if (out.slots == 1) {
        memcpy(out.re, a.re, size * sizeof(double)), memset(out.im, 0, size * sizeof(double));
    } else if (a.slots == 1) {
        for (size_t i = 0; i < size; i++) {
            out.re[2 * i] = out.re[2 * i + 1] = a.re[i];
            out.im[2 * i] = out.im[2 * i + 1] = -a.im[i];
        }
    } else {
        for (size_t i = 0; i < size; i += 2) {
            double re0 = a.re[i], re1 = a.re[i + 1], im0 = a.im[i], im1 = a.im[i + 1];
            double *re = out.re + 2 * i, *im = out.im + 2 * i;
            re[0] = re[1] = re1, re[2] = re[3] = re0;
            im[0] = im[1] = im1, im[2] = im[3] = im0;
        }
    }
}

// The levels hold t(-X), so a step up is t'(X^2) f g modulo 1: its highest planes, from slots to
// slots. One more plane supplies their carry.
static big_poly lift(big_poly below, big_poly f, big_poly g, size_t limbs, scratch work) {
    big_poly t = big_poly_at(work.second, f.slots, below.limbs);
    spread_mirrored(t, below);
    big_poly fg = big_poly_at(work.third, f.slots, limbs);
    big_poly_multiply(fg, f, g, 0), big_poly_transform(fg);

    size_t first = t.limbs > limbs ? t.limbs - limbs - 1 : 0;
    big_poly out = big_poly_at(work.first, t.slots, t.limbs - first);
    big_poly_multiply(out, fg, t, first);
    if (out.limbs > limbs) out.re += out.slots, out.im += out.slots, out.limbs--;
    big_poly_transform(out);
    return out;
}

// Doubles are precise enough for the last step, which gives t(X) itself.
static void lift_to_top(size_t n, real_poly *t, big_poly below, const real_poly *f,
                        const real_poly *g) {
    const double unit = 1.0 / (1 << PLANE_BITS);
    double *re = below.re, *im = below.im;
    for (size_t at = below.slots; at < below.limbs * below.slots; at += below.slots)
        for (size_t j = 0; j < below.slots; j++)
            re[j] = re[j] * unit + re[at + j], im[j] = im[j] * unit + im[at + j];
    below.limbs = 1;
    spread_mirrored((big_poly){t->at, t->at + n / 2, n / 2, 1}, below);
    FOR_SLOTS(j, n) {
        vcomplex product = c_mul(slots_at(t, j, n), c_mul(slots_at(f, j, n), slots_at(g, j, n)));
        c_store(t->at + j, n / 2, product);
    }
    from_slots(t->at, n);
    vf64 mirror = (vf64)((vu64)splat_vf64(unit) | iota_vu64() << 63); // negates the odd powers
    for (size_t i = 0; i < n; i += LANES64) {
        vf64 whole = load_vf64(t->at + i) * mirror;
        store_vf64(t->at + i, whole - round_vf64(whole));
    }
    to_slots(t->at, n);
}

// From t in `F`. The GCD's excess c / (f g) keeps that form at every level, so F = t f - c / g.
static void round_to_solution(size_t n, real_poly *F, double excess, const real_poly *f,
                              const real_poly *g) {
    FOR_SLOTS(j, n) {
        vcomplex product = c_mul(slots_at(F, j, n), slots_at(f, j, n)), divisor = slots_at(g, j, n);
        vf64 scale = reciprocal_vf64(c_norm(divisor)) * excess;
        product.re -= divisor.re * scale, product.im += divisor.im * scale;
        c_store(F->at + j, n / 2, product);
    }
    round_coefficients(F->at, n);
}

bool hawk_solve(size_t n, real_poly *F, const real_poly *f, const real_poly *g, void *memory) {
    schedule s = schedule_for(n);
    scratch work = {memory, (double *)memory + s.scratch_room,
                    (double *)memory + 2 * s.scratch_room};
    big_poly f_norms[MAX_DEPTH + 1], g_norms[MAX_DEPTH + 1];
    double *rest = descend(f_norms, f, &s, work, work.third + s.scratch_room);
    rest = descend(g_norms, g, &s, work, rest);

    size_t limbs = operand_limbs(s.resultant), count = fraction_limbs(s.resultant);
    int64_t *f_resultant = (int64_t *)rest, *g_resultant = f_resultant + limbs;
    int64_t *fraction = g_resultant + limbs;
    join_planes(f_resultant, limbs, f_norms[s.bottom]);
    join_planes(g_resultant, limbs, g_norms[s.bottom]);
    double excess = bigint_inverse_fraction(fraction, f_resultant, g_resultant, s.resultant,
                                            fraction + count + 2);

    big_poly t = big_poly_at(work.first, 1, s.level[s.bottom].t);
    split_limbs(t, fraction, count);
    for (size_t d = s.bottom - 1; d; d--) t = lift(t, f_norms[d], g_norms[d], s.level[d].t, work);
    lift_to_top(n, F, t, f, g);
    round_to_solution(n, F, excess, f, g);

    int64_t residue;
    bigint_mod(&residue, f_resultant, 1, limbs, bigint_modulus_of(P1, LIMB_BITS));
    return residue != 0;
}
