// The primitives of modular32.h on whole arrays, with nothing done to their results.
#include "core/secret.h"
#include "kernels/ntt/exports.h"
#include "kernels/ntt/words.h"

static bool verdict(bool in_range) { return declassified(in_range, "bad input is an error"); }

static bool reduce_array(int32_t q, int64_t *out, size_t count, const void *a, pqn_dtype type) {
    vi32 modulus = splat_vi32(q), inverse = splat_vi32(inverse_mod_2_32(q)), outside = {0};
    for (size_t i = 0; i < count; i += LANES32) {
        words x = load_any(a, type, i, count - i);
        // x = 2^31 top + rest with 0 <= rest < 2^31, where `top` is right unless `high` is huge.
        vi32 top = x.high * 2 - (x.low >> 31), rest = x.low & INT32_MAX;
        outside |= (x.high != top >> 1) | (top >= q) | (top < -q) | ((top == -q) & (rest == 0));
        if (type == PQN_UINT64) outside |= x.high >> 31;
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

INLINE words load_operand(const void *array, pqn_dtype type, size_t step, size_t i, size_t count) {
    if (step) return load_any(array, type, i, count - i);
    int64_t x = type == PQN_INT32 ? *(const int32_t *)array : *(const int64_t *)array;
    return (words){splat_vi32((int32_t)x), splat_vi32((int32_t)(x >> 32))};
}

INLINE bool multiply_arrays(int32_t q, int64_t *out, size_t count, const void *a, pqn_dtype a_type,
                            size_t a_step, const void *b, pqn_dtype b_type, size_t b_step,
                            bool barrett) {
    modulus m = {splat_vi32(q), splat_vi32(inverse_mod_2_32(q)), barrett_factor_of(1, q),
                 barrett_factor_of(1LL << 31, q)};
    vi32 excess = {0};
    for (size_t i = 0; i < count; i += LANES32) {
        words x = load_operand(a, a_type, a_step, i, count),
              y = load_operand(b, b_type, b_step, i, count);
        excess |= beyond_32_bits(x, a_type) | beyond_32_bits(y, b_type);
        vi32 product = barrett ? barrett_mul(x.low, barrett_factor_of_lanes(y.low, &m), m.q, true)
                               : montgomery_reduce(wide_product(x.low, y.low), m.q, m.q_inverse);
        store_words(out + i, product, count - i);
    }
    return verdict(!any_lane(excess != 0));
}

static bool montgomery_arrays(int32_t q, int64_t *out, size_t count, const void *a,
                              pqn_dtype a_type, size_t a_step, const void *b, pqn_dtype b_type,
                              size_t b_step) {
    return multiply_arrays(q, out, count, a, a_type, a_step, b, b_type, b_step, false);
}

static bool barrett_arrays(int32_t q, int64_t *out, size_t count, const void *a, pqn_dtype a_type,
                           size_t a_step, const void *b, pqn_dtype b_type, size_t b_step) {
    return multiply_arrays(q, out, count, a, a_type, a_step, b, b_type, b_step, true);
}

BACKEND_TABLE(pqn_modular_table, modular_kernels) = {
    .montgomery_reduce = reduce_array,
    .montgomery_mul = montgomery_arrays,
    .barrett_mul = barrett_arrays,
};
