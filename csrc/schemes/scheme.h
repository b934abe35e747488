// What a scheme provides. The folder schemes/<family>/ has a file sets.c, whose rows the build
// finds by the folder's name:  DEFINE_FAMILY(mldsa, rows);
#pragma once

#include "core/errors.h"
#include "core/key.h"
#include "kernels/keccak/sponge.h"

enum { DIGEST_SIZE = 64 };

// The most items that one call of sign, verify, encapsulate or decapsulate is given.
enum { BATCH_LIMIT = 64 };

typedef struct {
    const uint8_t *data;
    size_t size;
} byte_span;

// A scheme fills in the part for its role. Key memory belongs to the caller: it allocates a private
// key together with its public key, copies the input into them, and releases both on an error.
struct scheme_operations {
    // The room that a key needs at key_expanded().
    size_t (*expanded_size)(const pqn_scheme *scheme, bool secret);
    // If a private key's encoding does, that part is kept only in the public key.
    bool ends_with_public_key;

    // Fills in a private key and its public key from key->seed.
    const pqn_error *(*from_seed)(pqn_key *key);
    // Optional, for a scheme that does more than draw one seed. Sets key->seed, or makes it NULL.
    const pqn_error *(*generate)(pqn_key *key, const pqn_rng *rng);
    // These check and expand key->bytes. A private key also fills in its public key.
    const pqn_error *(*import_public)(pqn_key *key);
    const pqn_error *(*import_private)(pqn_key *key);

    // Signatures. The digest is SHAKE256(prefix | message | suffix), from the public key alone.
    void (*absorb_prefix)(sponge *hash, const pqn_key *key, bool prehashed, byte_span context);
    byte_span (*suffix)(const pqn_key *key);              // optional
    void (*run_sponges)(sponge_job jobs[], size_t count); // this back end's sponge_run
    // Digests and new signatures lie one after another.
    const pqn_error *(*sign)(const pqn_key *key, size_t count, const uint8_t *digests,
                             const pqn_rng *rng, uint8_t *signatures);
    const pqn_error *(*verify)(const pqn_key *key, size_t count, const uint8_t *digests,
                               const uint8_t *const signatures[], bool valid[]);

    // Key encapsulation.
    const pqn_error *(*encapsulate)(const pqn_key *key, size_t count, const pqn_rng *rng,
                                    uint8_t *secrets, uint8_t *ciphertexts);
    const pqn_error *(*decapsulate)(const pqn_key *key, size_t count, const uint8_t *ciphertexts,
                                    uint8_t *secrets);

    // Encryption.
    const pqn_error *(*encrypt)(const pqn_key *key, const uint8_t *plaintext, const pqn_rng *rng,
                                uint8_t *ciphertext);
    const pqn_error *(*decrypt)(const pqn_key *key, const uint8_t *ciphertext, uint8_t *plaintext);
};

typedef struct {
    const pqn_scheme *rows;
    size_t count;
} scheme_family;

#define DECLARE_FAMILY(name) extern const scheme_family name##_sets PER_BACKEND(name##_sets);
#define DEFINE_FAMILY(name, rows) \
    DECLARE_FAMILY(name) const scheme_family name##_sets = {rows, COUNT_OF(rows)}

// Every family, and then NULL.
typedef struct {
    const scheme_family *const *families;
} scheme_registry;

const scheme_registry *pqn_registry(pqn_backend backend);
