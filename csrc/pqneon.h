// The C interface for schemes and keys, which python/ binds. Array kernels, and the parts of
// schemes that tests call, add tables of their own in an exports.h; cffi reads those and this file.
//
// The caller checks lengths: a pointer without a size has the size that the scheme states. Every
// function is safe to call from several threads, on the same key too.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Back ends, best first.

typedef enum { PQN_NEON_SHA3, PQN_NEON, PQN_AVX2, PQN_PORTABLE } pqn_backend;

// Whether this CPU and its operating system can run the back end. No other may be passed below.
bool pqn_backend_supported(pqn_backend backend);

// Errors. A function returns NULL for success, or else a static description of the failure.

typedef enum {
    PQN_BAD_VALUE,
    PQN_BAD_SIGNATURE,
    PQN_BAD_CIPHERTEXT,
    PQN_NO_MEMORY,
    PQN_NO_RANDOMNESS,
} pqn_error_kind;

typedef struct {
    pqn_error_kind kind;
    const char *cause;
} pqn_error;

// Randomness. `fill` returns false if it cannot deliver.

typedef struct pqn_rng {
    bool (*fill)(void *state, uint8_t *out, size_t size);
    void *state;
} pqn_rng;

extern const pqn_rng *const pqn_system_rng;
extern const pqn_rng *const pqn_zero_rng; // for deterministic signing

// Schemes. Each parameter set has one row on each back end.

typedef enum { PQN_SIGNATURE, PQN_KEM, PQN_ENCRYPTION } pqn_role;

typedef struct {
    const char *name;
    const char *alias; // the paper's name for the set, or NULL
    const char *status;
    const char *standing; // one sentence
    const char *oid;      // the standard identifier, or NULL if there is none
    pqn_role role;
    bool research;
    bool has_context;
    bool has_external_mu; // and pre-hashing: FIPS 204's other interfaces
    size_t seed_size, public_key_size, private_key_size;
    size_t signature_size, ciphertext_size;
    size_t secret_size; // of the shared secret, or of the plaintext
    const struct scheme_operations *operations;
    const void *parameters;
} pqn_scheme;

// The row at `index`, or NULL past the last one. Every back end has the same order.
const pqn_scheme *pqn_scheme_at(pqn_backend backend, size_t index);

// Keys are immutable and counted. A private key holds a reference to its public key.

typedef struct pqn_key pqn_key;

typedef struct {
    pqn_key *key;
    const pqn_error *error;
} pqn_new_key;

pqn_new_key pqn_generate(const pqn_scheme *scheme, const pqn_rng *rng);
pqn_new_key pqn_from_seed(const pqn_scheme *scheme, const char *seed);
pqn_new_key pqn_from_private_bytes(const pqn_scheme *scheme, const char *bytes);
pqn_new_key pqn_from_public_bytes(const pqn_scheme *scheme, const char *bytes);
pqn_key *pqn_public_key(pqn_key *private_key); // a new reference
void pqn_key_release(pqn_key *key);

void pqn_key_export(const pqn_key *key, char *bytes); // the official encoding
const char *pqn_key_seed(const pqn_key *key);         // NULL if unknown
size_t pqn_key_memory(const pqn_key *key);            // all the heap that the key keeps alive

// Signatures. Every scheme signs a 64-byte SHAKE256 digest of the message, bound to the public key
// and to a context of at most 255 bytes. A signature of the wrong size is the caller's to refuse.

const pqn_error *pqn_sign(const pqn_key *key, const char *message, size_t message_size,
                          const char *context, size_t context_size, const pqn_rng *rng,
                          char *signature);
const pqn_error *pqn_verify(const pqn_key *key, const char *signature, const char *message,
                            size_t message_size, const char *context, size_t context_size);

// `signatures` receives them one after another.
const pqn_error *pqn_sign_many(const pqn_key *key, size_t count, char *const *messages,
                               const size_t *message_sizes, const char *context,
                               size_t context_size, const pqn_rng *rng, char *signatures);
// Sets every entry of `valid`, and returns an error only if it could not.
const pqn_error *pqn_verify_many(const pqn_key *key, size_t count, char *const *signatures,
                                 char *const *messages, const size_t *message_sizes,
                                 const char *context, size_t context_size, bool *valid);

// The digest of a message that arrives in pieces, under a public or a private key.
typedef struct {
    uint64_t opaque[28];
} pqn_digest;

void pqn_digest_begin(pqn_digest *digest, const pqn_key *key, bool prehashed, const char *context,
                      size_t context_size);
void pqn_digest_update(pqn_digest *digest, const pqn_key *key, const char *data, size_t size);
void pqn_digest_end(pqn_digest *digest, const pqn_key *key, char *mu);

const pqn_error *pqn_sign_digest(const pqn_key *key, const char *mu, const pqn_rng *rng,
                                 char *signature);
const pqn_error *pqn_verify_digest(const pqn_key *key, const char *signature, const char *mu);

// Key encapsulation, of `count` items that lie one after another.

const pqn_error *pqn_encapsulate(const pqn_key *key, size_t count, const pqn_rng *rng,
                                 char *secrets, char *ciphertexts);
const pqn_error *pqn_decapsulate(const pqn_key *key, size_t count, const char *ciphertexts,
                                 char *secrets);

// Public-key encryption of one block.

const pqn_error *pqn_encrypt(const pqn_key *key, const char *plaintext, const pqn_rng *rng,
                             char *ciphertext);
const pqn_error *pqn_decrypt(const pqn_key *key, const char *ciphertext, char *plaintext);
