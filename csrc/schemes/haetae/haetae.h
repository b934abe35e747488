// HAETAE, version 1.2.0. The names of values are the specification's.
#pragma once

#include "kernels/ntt/modular32.h"
#include "kernels/ntt/ntt32.h"
#include "schemes/scheme.h"
#include "simd/digits.h"

enum {
    N = 256,
    Q = 64513,
    ROOT = 426,
    FRACTION_BITS = 13, // of a mask
    MAX_K = 4,
    MAX_L = 7,
    MAX_SYMBOLS = 33,
    MAX_SIGNATURE_SIZE = 2948,
    SEED_SIZE = 32,
    WIDE_SEED_SIZE = 64,
    CHALLENGE_SIZE = N / 8,
};

typedef unsigned __int128 uint128;
#define UINT128(high, low) ((uint128)(high) << 64 | (low))

// The entropy code for the values from -(size / 2) to size / 2.
typedef struct {
    int size, first_value; // symbols count up from `first_value`, and wrap around
    size_t base_length;    // a signature gives the stream's length as one byte above this
    uint16_t frequencies[MAX_SYMBOLS];
} value_code;

typedef struct {
    size_t k, l, tau;
    size_t ranks; // the energies that count in a score: N / tau + 1
    int alpha_bits;
    bool rounded_key; // levels 2 and 3 move the low bit of the public key into s2
    int64_t b0_squared, b1_squared, b2_squared, score_limit;
    uint32_t radius;                    // B0, with fraction bits
    uint128 newton_start, newton_slope; // the tangent to 1 / sqrt(S) at the mean of S
    value_code z_code, h_code;
} parameters;

static inline const parameters *parameters_of(const pqn_key *key) {
    return key->scheme->parameters;
}

typedef struct {
    ALIGNED int32_t at[N];
} poly;

// What a public key keeps. The specification's A1 is even, but for a q in its corner that only
// carries a parity. This is the rest of it, halved: k rows of l, transformed, and under 10 q.
// A private key keeps (1, s1, s2), transformed, whose product with (matrix | identity) is zero.
typedef struct {
    sponge hash; // it has absorbed the key's bytes
    poly matrix[];
} expanded_public;

static inline poly *matrix_row(const pqn_key *public_key, size_t i) {
    expanded_public *expanded = key_expanded(public_key);
    return &expanded->matrix[i * parameters_of(public_key)->l];
}

// The transforms' plan, which keys.c fills in when it makes the first key.
extern ntt32_plan haetae_ring PER_BACKEND(haetae_ring);

static inline void transform(poly *out, const poly *in) {
    ntt32_forward(&haetae_ring, out->at, in->at);
}

// The inner product of two transformed vectors, back in coefficients in [0, q). The worst sum is
// 7 (10 q)^2 < 2^31 q.
static inline void inner_product(poly *out, const poly *a, const poly *b, size_t count) {
    ntt32_dot(&haetae_ring, out->at, a->at, b->at, count);
    ntt32_inverse(&haetae_ring, out->at, out->at);
}

// For coefficients up to 2896 in size.
static inline int32_t squared_norm(const poly *z) {
    vi32 sums[4] = {0};
    UNROLL_BY(1) // or GCC joins the sums into one chain
    for (size_t j = 0; j < N; j += 4 * LANES32) {
        UNROLL
        for (size_t i = 0; i < 4; i++) {
            vi32 lanes = load_vi32(z->at + j + i * LANES32);
            sums[i] += lanes * lanes;
        }
    }
    return sum_vi32(sums[0] + sums[1] + sums[2] + sums[3]);
}

// From [0, modulus) to the residue in [-modulus / 2, modulus / 2).
INLINE vi32 centered(vi32 a, int32_t modulus) { return a - (modulus & (a > (modulus - 1) / 2)); }

// score.c

// How much s1 and s2, at `s`, can stretch a challenge. Above `limit` it may be a lower bound.
int64_t haetae_score(const parameters *p, const poly s[], int64_t limit) PER_BACKEND(haetae_score);

// The operations: keys.c, sign.c and verify.c.

size_t haetae_expanded_size(const pqn_scheme *scheme, bool secret)
    PER_BACKEND(haetae_expanded_size);
const pqn_error *haetae_from_seed(pqn_key *key) PER_BACKEND(haetae_from_seed);
const pqn_error *haetae_import_public(pqn_key *key) PER_BACKEND(haetae_import_public);
const pqn_error *haetae_import_private(pqn_key *key) PER_BACKEND(haetae_import_private);
const pqn_error *haetae_sign(const pqn_key *key, size_t count, const uint8_t *digests,
                             const pqn_rng *rng, uint8_t *signatures) PER_BACKEND(haetae_sign);
const pqn_error *haetae_verify(const pqn_key *key, size_t count, const uint8_t *digests,
                               const uint8_t *const signatures[], bool valid[])
    PER_BACKEND(haetae_verify);
