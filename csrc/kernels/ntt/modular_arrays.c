// The primitives of modular32.h on whole arrays, with nothing done to their results.
#include "core/secret.h"
#include "kernels/ntt/exports.h"
#include "kernels/ntt/words.h"

static pqn_outcome verdict(bool in_range) {
    return declassified(in_range, "bad input is an error") ? PQN_MAPPED : PQN_OUT_OF_RANGE;
}

static pqn_outcome reduce_array(const void *plan, int64_t *out, size_t count, pqn_operand a,
                                pqn_operand b) {
    (void)b;
    int32_t q = *(const int32_t *)plan;
    vi32 modulus = splat_vi32(q), inverse = splat_vi32(inverse_mod_2_32(q)), outside = {0};
    for (size_t i = 0; i < count; i += LANES32) {
        words x = load_any(a.numbers, a.type, i, count - i);
        // x = 2^31 top + rest with 0 <= rest < 2^31, where `top` is right unless `high` is huge.
        vi32 top = x.high * 2 - (x.low >> 31), rest = x.low & INT32_MAX;
        outside |= (x.high != top >> 1) | (top >= q) | (top < -q) | ((top == -q) & (rest == 0));
        if (a.type == PQN_UINT64) outside |= x.high >> 31;
        store_words(out + i, montgomery_reduce(wide_of(x.low, x.high), modulus, inverse),
                    count - i);
    }
    return verdict(!any_lane(outside));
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

INLINE words load_operand(pqn_operand a, size_t i, size_t count) {
    if (a.step) return load_any(a.numbers, a.type, i, count - i);
    int64_t x = a.type == PQN_INT32 ? *(const int32_t *)a.numbers : *(const int64_t *)a.numbers;
    return (words){splat_vi32((int32_t)x), splat_vi32((int32_t)(x >> 32))};
}

INLINE pqn_outcome multiply_arrays(int32_t q, int64_t *out, size_t count, pqn_operand a,
                                   pqn_operand b, bool barrett) {
    modulus m = {splat_vi32(q), splat_vi32(inverse_mod_2_32(q)), barrett_factor_of(1, q),
                 barrett_factor_of(1LL << 31, q)};
    vi32 excess = {0};
    for (size_t i = 0; i < count; i += LANES32) {
        words x = load_operand(a, i, count), y = load_operand(b, i, count);
        excess |= beyond_32_bits(x, a.type) | beyond_32_bits(y, b.type);
        vi32 product = barrett ? barrett_mul(x.low, barrett_factor_of_lanes(y.low, &m), m.q, true)
                               : montgomery_reduce(wide_product(x.low, y.low), m.q, m.q_inverse);
        store_words(out + i, product, count - i);
    }
    return verdict(!any_lane(excess != 0));
}

static pqn_outcome montgomery_arrays(const void *q, int64_t *out, size_t count, pqn_operand a,
                                     pqn_operand b) {
    return multiply_arrays(*(const int32_t *)q, out, count, a, b, false);
}

static pqn_outcome barrett_arrays(const void *q, int64_t *out, size_t count, pqn_operand a,
                                  pqn_operand b) {
    return multiply_arrays(*(const int32_t *)q, out, count, a, b, true);
}

BACKEND_TABLE(pqn_modular_table, modular_kernels) = {
    .montgomery_reduce = reduce_array,
    .montgomery_mul = montgomery_arrays,
    .barrett_mul = barrett_arrays,
};
