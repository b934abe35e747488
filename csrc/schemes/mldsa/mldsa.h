// ML-DSA (FIPS 204) and its predecessor, Dilithium 3.1. The names of values are the standard's.
#pragma once

#include "kernels/ntt/ntt32.h"
#include "schemes/scheme.h"

enum {
    N = 256,
    Q = 8380417,
    ROOT = 1753,
    DROPPED_BITS = 13,
    MAX_K = 8,
    MAX_L = 7,
    MAX_TAU = 60,
    MAX_OMEGA = 80,
    MAX_CHALLENGE_SIZE = 64,
    SEED_SIZE = 32,
    WIDE_SEED_SIZE = 64,
    T1_BYTES = N * 10 / 8,
    T0_BYTES = N * DROPPED_BITS / 8,
    MAX_Z_BYTES = N * 20 / 8,
    MAX_COMMITMENT_SIZE = MAX_K * N * 4 / 8,
};

typedef struct {
    size_t k, l, tau, omega;
    int32_t eta, gamma1, gamma2;
    size_t tr_size, challenge_size;
    bool round3;
} parameters;

static inline const parameters *parameters_of(const pqn_key *key) {
    return key->scheme->parameters;
}

static inline int32_t beta(const parameters *p) { return (int32_t)p->tau * p->eta; }

// The encoded sizes of one polynomial.
static inline size_t small_bytes(const parameters *p) { return N * (p->eta == 2 ? 3 : 4) / 8; }
static inline size_t z_bytes(const parameters *p) {
    return N * (p->gamma1 == 1 << 17 ? 18 : 20) / 8;
}
static inline size_t w1_bytes(const parameters *p) {
    return N * (p->gamma2 == (Q - 1) / 88 ? 6 : 4) / 8;
}

// Where the parts of a private key start: rho | K | tr | s1, s2 | t0.
enum { K_AT = SEED_SIZE, TR_AT = 2 * SEED_SIZE };
static inline size_t small_at(const parameters *p) { return TR_AT + p->tr_size; }
static inline size_t t0_at(const parameters *p) {
    return small_at(p) + (p->l + p->k) * small_bytes(p);
}

typedef struct {
    ALIGNED int32_t at[N];
} poly;

// High bits, or hints.
typedef struct {
    ALIGNED int8_t at[N];
} byte_poly;

// What a public key keeps from the start: tr, and A row by row.
typedef struct {
    uint8_t tr[WIDE_SEED_SIZE];
    poly matrix[];
} expanded_public;

static inline const poly *matrix_row(const pqn_key *public_key, size_t i) {
    const expanded_public *expanded = key_expanded(public_key);
    return &expanded->matrix[i * parameters_of(public_key)->l];
}

// The transforms' plan, which keys.c fills in when it makes the first key.
extern ntt32_plan mldsa_ring PER_BACKEND(mldsa_ring);

static inline void transform(poly *out, const poly *in) {
    ntt32_forward(&mldsa_ring, out->at, in->at);
}

// The inner product of two transformed vectors, back in coefficients in [0, q). Transforms are
// under 10 q and A under q, so a sum is under 70 q^2 < 2^31 q.
static inline void inner_product(poly *out, const poly *a, const poly *b, size_t count) {
    ntt32_dot(&mldsa_ring, out->at, a->at, b->at, count);
    ntt32_inverse(&mldsa_ring, out->at, out->at);
}

// The job that gives c~ from mu and the packed w1.
static inline sponge_job hash_commitment(const parameters *p, sponge *hash, const uint8_t *mu,
                                         const uint8_t *commitment, uint8_t *c_tilde) {
    sponge_init(hash, SHAKE256);
    sponge_absorb(hash, mu, DIGEST_SIZE);
    return (sponge_job){hash, commitment, p->k * w1_bytes(p), c_tilde, p->challenge_size};
}

// sampling.c

// Rows `first` to `first + rows` of a public key's A. The hash `beside` runs in the same lanes.
void mldsa_sample_rows(pqn_key *key, size_t first, size_t rows, sponge_job beside)
    PER_BACKEND(mldsa_sample_rows);

// s1 and then s2.
void mldsa_sample_small(const parameters *p, poly s[], const uint8_t *seed)
    PER_BACKEND(mldsa_sample_small);

// The stream behind a challenge: start it, run the job, then draw the polynomial.
typedef struct {
    sponge stream;
    uint8_t block[SHAKE256_RATE];
} challenge_stream;

static inline sponge_job start_challenge(const parameters *p, challenge_stream *s,
                                         const uint8_t *c_tilde) {
    sponge_init(&s->stream, SHAKE256);
    return (sponge_job){&s->stream, c_tilde, p->challenge_size, s->block, sizeof s->block};
}

void mldsa_draw_challenge(const parameters *p, poly *c, challenge_stream *s, bool secret)
    PER_BACKEND(mldsa_draw_challenge);

// The operations: keys.c, sign.c and verify.c.

size_t mldsa_expanded_size(const pqn_scheme *scheme, bool secret) PER_BACKEND(mldsa_expanded_size);
const pqn_error *mldsa_from_seed(pqn_key *key) PER_BACKEND(mldsa_from_seed);
const pqn_error *mldsa_import_public(pqn_key *key) PER_BACKEND(mldsa_import_public);
const pqn_error *mldsa_import_private(pqn_key *key) PER_BACKEND(mldsa_import_private);
const pqn_error *mldsa_sign(const pqn_key *key, size_t count, const uint8_t *digests,
                            const pqn_rng *rng, uint8_t *signatures) PER_BACKEND(mldsa_sign);
const pqn_error *mldsa_verify(const pqn_key *key, size_t count, const uint8_t *digests,
                              const uint8_t *const signatures[], bool valid[])
    PER_BACKEND(mldsa_verify);
