// Lizard.KEM and Lizard.CCA. Both hide a block of random bits under an LWE key (A, B = E - A S)
// by rounding R (A | B), where the sparse R is a hash of those bits.
//
// A number modulo q stands in the top bits of a 16-bit word, so all arithmetic is modulo 2^16.
#pragma once

#include "kernels/matrix/matrix.h"
#include "schemes/scheme.h"
#include "simd/matrix_lanes.h"

enum { SEED_SIZE = 32, MAX_BLOCK_SIZE = 64, MAX_NOISE = 11, KEM_ROWS = 16 };

typedef struct {
    size_t m, n;        // A is m x n
    size_t block_size;  // bytes of a plaintext, a shared secret or a tag
    unsigned log_q;     // ciphertexts are rounded to p = q / 4
    size_t weight;      // non-zero entries in a row of R
    uint8_t s_mask;     // a random byte under this mask is -1 if 0, +1 if 1, and else 0
    size_t window;      // words that a row of R may use up; it needs more with chance < 2^-128
    size_t kem_hashes;  // outputs of TupleHash that all 16 rows may use up, likewise
    uint16_t noise_max; // the greatest magnitude
    int16_t noise_table[MAX_NOISE + 1]; // cumulative; entry noise_max is a mask
    size_t rows, w;                     // R is rows x m, S is n x w, and rows w = 8 block_size
} parameters;

static inline const parameters *parameters_of(const pqn_key *key) {
    return key->scheme->parameters;
}

// A private key's bytes are S, the KEM's rejection secret T, and the public key: A and then B.
static inline uint8_t *rejection_secret(const pqn_key *key) {
    return key->bytes + parameters_of(key)->n * parameters_of(key)->w;
}

// The columns of S are a private key's expanded form.
static inline panel secret_columns(const pqn_key *key) {
    return (panel){key_expanded(key), parameters_of(key)->w, parameters_of(key)->n};
}

// Between words and their encoding, which has the high byte first. It works in place too.
static inline void swap_words(void *out, const void *in, size_t count) {
    size_t i = 0;
    for (; i + LANES16 <= count; i += LANES16)
        store_vu16((uint8_t *)out + 2 * i, swap_bytes_vu16(load_vu16((const uint8_t *)in + 2 * i)));
    for (; i < count; i++) {
        uint16_t word;
        memcpy(&word, (const uint8_t *)in + 2 * i, sizeof word);
        word = __builtin_bswap16(word);
        memcpy((uint8_t *)out + 2 * i, &word, sizeof word);
    }
}

// keys.c
size_t lizard_expanded_size(const pqn_scheme *scheme, bool secret)
    PER_BACKEND(lizard_expanded_size);
const pqn_error *lizard_from_seed(pqn_key *key) PER_BACKEND(lizard_from_seed);
const pqn_error *lizard_generate(pqn_key *key, const pqn_rng *rng) PER_BACKEND(lizard_generate);
const pqn_error *lizard_import_public(pqn_key *key) PER_BACKEND(lizard_import_public);
const pqn_error *lizard_import_private(pqn_key *key) PER_BACKEND(lizard_import_private);

// sparse.c: fills in R from the random bits and, unless it is NULL, Lizard.CCA's masked plaintext.
// `stream` is work space, and is left holding secrets.
enum { STREAM_WORDS = 1408 };
void lizard_sample_sparse(const parameters *p, panel r, uint64_t stream[STREAM_WORDS],
                          const uint8_t *bits, const uint8_t *masked)
    PER_BACKEND(lizard_sample_sparse);

// product.c: R (A | B). `out` and r, which is used up, each need buffer_size bytes.
static inline size_t product_stride(const parameters *p) {
    return whole_units(p->n + p->w, PANEL_GROUP);
}

static inline size_t buffer_size(const parameters *p) {
    return panel_size(p->rows, p->m > p->n + p->w ? p->m : p->n + p->w);
}

void *lizard_prepare_public(const pqn_key *key) PER_BACKEND(lizard_prepare_public);
void lizard_multiply_public(const parameters *p, uint16_t *out, panel r, const void *prepared)
    PER_BACKEND(lizard_multiply_public);

// encrypt.c
const pqn_error *lizard_encapsulate(const pqn_key *key, size_t count, const pqn_rng *rng,
                                    uint8_t *secrets, uint8_t *ciphertexts)
    PER_BACKEND(lizard_encapsulate);
const pqn_error *lizard_decapsulate(const pqn_key *key, size_t count, const uint8_t *ciphertexts,
                                    uint8_t *secrets) PER_BACKEND(lizard_decapsulate);
const pqn_error *lizard_encrypt(const pqn_key *key, const uint8_t *plaintext, const pqn_rng *rng,
                                uint8_t *ciphertext) PER_BACKEND(lizard_encrypt);
const pqn_error *lizard_decrypt(const pqn_key *key, const uint8_t *ciphertext, uint8_t *plaintext)
    PER_BACKEND(lizard_decrypt);
