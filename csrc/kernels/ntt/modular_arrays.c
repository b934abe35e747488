// The primitives of modular32.h on whole arrays, with nothing done to their results.
#include "core/secret.h"
#include "kernels/ntt/exports.h"
#include "kernels/ntt/words.h"

static bool verdict(bool in_range) { return declassified(in_range, "bad input is an error"); }

static bool reduce_array(int32_t q, int64_t *out, size_t count, const int64_t *a) {
    vi32 modulus = splat_vi32(q), inverse = splat_vi32(inverse_mod_2_32(q));
    for (size_t i = 0; i < count; i += LANES32) {
        words x = load_words(a + i, count - i);
        store_words(out + i, montgomery_reduce(wide_of(x.low, x.high), modulus, inverse),
                    count - i);
    }
    // Past either limit, one of the two distances is negative, even where the other wraps.
    int64_t largest = ((int64_t)q << 31) - 1, signs = 0;
    for (size_t i = 0; i < count; i++) signs |= (largest - a[i]) | (largest + a[i]);
    return verdict(signs >= 0);
}

typedef struct {
    vi32 q, q_inverse;
    barrett_factor one, two_31;
} modulus;

// a mod q, between -q / 2 and q / 2.
INLINE vi32 centred_product(vi32 a, barrett_factor w, vi32 q) {
    vi32 product = canonical_product(a, w, q);
    return product - (q & (product > q >> 1));
}

// As barrett_constant_of, for data, which must not be divided. With r the centred remainder of
// 2^31 w, the rounded quotient is (2^31 w - r) / q exactly, and so a product with q^-1 mod 2^32.
INLINE barrett_factor barrett_factor_of_lanes(vi32 b, const modulus *m) {
    vi32 w = centred_product(b, m->one, m->q);
    vi32 quotient = ((vi32)((vu32)w << 31) - centred_product(w, m->two_31, m->q)) * m->q_inverse;
    return (barrett_factor){w, known_lanes(quotient * known_form(1))};
}

INLINE words load_operand(const int64_t *from, size_t step, size_t i, size_t count) {
    if (step) return load_words(from + i, count - i);
    return (words){splat_vi32((int32_t)*from), splat_vi32((int32_t)(*from >> 32))};
}

INLINE bool multiply_arrays(int32_t q, int64_t *out, size_t count, const int64_t *a, size_t a_step,
                            const int64_t *b, size_t b_step, bool barrett) {
    modulus m = {splat_vi32(q), splat_vi32(inverse_mod_2_32(q)), barrett_factor_of(1, q),
                 barrett_factor_of(1LL << 31, q)};
    vi32 excess = {0};
    for (size_t i = 0; i < count; i += LANES32) {
        words x = load_operand(a, a_step, i, count), y = load_operand(b, b_step, i, count);
        excess |= beyond_32_bits(x) | beyond_32_bits(y);
        vi32 product = barrett ? barrett_mul(x.low, barrett_factor_of_lanes(y.low, &m), m.q, true)
                               : montgomery_reduce(wide_product(x.low, y.low), m.q, m.q_inverse);
        store_words(out + i, product, count - i);
    }
    return verdict(!any_lane(excess != 0));
}

static bool montgomery_arrays(int32_t q, int64_t *out, size_t count, const int64_t *a,
                              size_t a_step, const int64_t *b, size_t b_step) {
    return multiply_arrays(q, out, count, a, a_step, b, b_step, false);
}

static bool barrett_arrays(int32_t q, int64_t *out, size_t count, const int64_t *a, size_t a_step,
                           const int64_t *b, size_t b_step) {
    return multiply_arrays(q, out, count, a, a_step, b, b_step, true);
}

BACKEND_TABLE(pqn_modular_table, modular_kernels) = {
    .montgomery_reduce = reduce_array,
    .montgomery_mul = montgomery_arrays,
    .barrett_mul = barrett_arrays,
};
