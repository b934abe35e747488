// Classic McEliece, as in its round-4 specification and ISO/IEC 18033-2 Amd 2.
#pragma once

#include "core/heap.h"
#include "core/secret.h"
#include "schemes/scheme.h"

enum { SEED_SIZE = 32, HASH_SIZE = 32, MAX_M = 13, MAX_Q = 1 << MAX_M, MAX_T = 128 };

// The first byte of each input to SHAKE256.
enum { DOMAIN_REJECTED, DOMAIN_ACCEPTED, DOMAIN_CONFIRMATION, DOMAIN_KEY = 64 };

typedef struct {
    unsigned m;           // the field has q = 2^m elements
    size_t n, t;          // the code's length, and the errors that it corrects
    size_t usual_draw;    // random words that nearly always give t distinct positions
    uint16_t modulus[11]; // the low coefficients of F(y) - y^t; the others are zero
    bool semi_systematic; // the sets with "f"
    bool confirmed;       // the sets with "pc"
} parameters;

INLINE const parameters *parameters_of(const pqn_key *key) { return key->scheme->parameters; }

// The parity-check matrix is (I | T), and the public key is T.
INLINE size_t rows_of(const parameters *p) { return p->m * p->t; }
INLINE size_t row_size(const parameters *p) { return (p->n - rows_of(p) + 7) / 8; }
INLINE size_t syndrome_size(const parameters *p) { return (rows_of(p) + 7) / 8; }

// The unused bits in the last byte of a string of this many bits.
INLINE uint8_t padding_mask(size_t bits) { return (uint8_t)(0xff00 >> (-bits % 8)); }

// A private key is its seed, the pivot mask, g without its leading 1, the control bits, and s.
enum { PIVOTS_AT = SEED_SIZE, GOPPA_AT = PIVOTS_AT + 8 };
static const uint64_t SYSTEMATIC_PIVOTS = UINT32_MAX; // the mask when no column has moved
INLINE size_t control_at(const parameters *p) { return GOPPA_AT + 2 * p->t; }
INLINE size_t s_at(const pqn_scheme *scheme) {
    return scheme->private_key_size - ((const parameters *)scheme->parameters)->n / 8;
}

// The spare rows in which elimination first looks for pivots; see echelon_new.
enum { USUAL_MARGIN = 64 };

// Writes both encodings.
const pqn_error *mceliece_generate(const pqn_scheme *scheme, const uint8_t seed[SEED_SIZE],
                                   size_t margin, uint8_t *private_key, uint8_t *public_key)
    PER_BACKEND(mceliece_generate);

// The public key of the Goppa polynomial g, with t + 1 coefficients, and of the field ordering.
// Returns &mceliece_singular if there is no such key.
const pqn_error *mceliece_public_key(const parameters *p, const uint16_t *g,
                                     const uint16_t *ordering, size_t margin, uint64_t *pivot_mask,
                                     uint8_t *public_key) PER_BACKEND(mceliece_public_key);
extern const pqn_error mceliece_singular PER_BACKEND(mceliece_singular);

const pqn_error *mceliece_import_private(pqn_key *key) PER_BACKEND(mceliece_import_private);
const pqn_error *mceliece_encapsulate(const pqn_key *key, size_t count, const pqn_rng *rng,
                                      uint8_t *secrets, uint8_t *ciphertexts)
    PER_BACKEND(mceliece_encapsulate);
const pqn_error *mceliece_decapsulate(const pqn_key *key, size_t count, const uint8_t *ciphertexts,
                                      uint8_t *secrets) PER_BACKEND(mceliece_decapsulate);
