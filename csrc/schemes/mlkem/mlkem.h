// ML-KEM (FIPS 203). The names of values are the standard's.
#pragma once

#include "kernels/ntt/ntt16.h"
#include "schemes/scheme.h"

enum {
    N = 256,
    Q = 3329,
    ROOT = 17,
    MAX_K = 4,
    MAX_ETA = 3,
    ETA2 = 2,
    SEED_SIZE = 32, // also that of a message, of a hash and of the shared secret
    POLY_BYTES = N * 12 / 8,
    MAX_CIPHERTEXT_SIZE = 1568,
};

typedef struct {
    size_t k;
    int eta1, du, dv;
} parameters;

static inline const parameters *parameters_of(const pqn_key *key) {
    return key->scheme->parameters;
}

// A public key is t | rho, and a private key is s | public key | H(public key) | z.
static inline uint8_t *rho_of(const pqn_key *public_key) {
    return public_key->bytes + parameters_of(public_key)->k * POLY_BYTES;
}
static inline uint8_t *z_of(const pqn_key *key) {
    return key->bytes + key->scheme->private_key_size - SEED_SIZE;
}

typedef struct {
    ALIGNED int16_t at[N];
} poly;

// A transform, in the form of ntt16_multiplier. A private key keeps s as k of these.
typedef struct {
    ALIGNED int16_t at[2 * N];
} multiplier;

// What a public key keeps: k + 1 rows of k transforms in [0, q). They are the columns of A and then
// t, so encrypting is one product with y.
typedef struct {
    uint8_t hash[SEED_SIZE];
    poly matrix[];
} expanded_public;

// The transforms' plan, which keys.c fills in when it makes the first key.
extern ntt16_plan mlkem_ring PER_BACKEND(mlkem_ring);

// The inner product of two transformed vectors, back in coefficients under q in size.
//
// The inverse transform has room for 7500, so the sizes of the two factors may multiply to
// (7500 - q / 2) 2^16 / (2 MAX_K) > 47.8e6. Encrypting has q for the matrix and 13,586 for the
// transform of noise. Decrypting has 18,290 for the transform of u and 2,354 for the reduced s.
static inline void inner_product(poly *out, const poly a[], const multiplier b[], size_t k) {
    ntt16_dot(&mlkem_ring, out->at, a->at, N, b->at, k);
    ntt16_inverse(&mlkem_ring, out->at, out->at);
}

// The operations: keys.c and kem.c.

size_t mlkem_expanded_size(const pqn_scheme *scheme, bool secret) PER_BACKEND(mlkem_expanded_size);
const pqn_error *mlkem_from_seed(pqn_key *key) PER_BACKEND(mlkem_from_seed);
const pqn_error *mlkem_import_public(pqn_key *key) PER_BACKEND(mlkem_import_public);
const pqn_error *mlkem_import_private(pqn_key *key) PER_BACKEND(mlkem_import_private);
const pqn_error *mlkem_encapsulate(const pqn_key *key, size_t count, const pqn_rng *rng,
                                   uint8_t *secrets, uint8_t *ciphertexts)
    PER_BACKEND(mlkem_encapsulate);
const pqn_error *mlkem_decapsulate(const pqn_key *key, size_t count, const uint8_t *ciphertexts,
                                   uint8_t *secrets) PER_BACKEND(mlkem_decapsulate);
