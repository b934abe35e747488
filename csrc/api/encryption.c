// Key encapsulation and encryption: the scheme's own operations, in batches that it can take.
#include "schemes/scheme.h"

const pqn_error *pqn_encapsulate(const pqn_key *key, size_t count, const pqn_rng *rng,
                                 char *secrets, char *ciphertexts) {
    const pqn_scheme *scheme = key->scheme;
    const pqn_error *error = NULL;
    for (size_t i = 0; i < count && !error; i += BATCH_LIMIT)
        error =
            scheme->operations->encapsulate(key, min_size(count - i, BATCH_LIMIT), rng,
                                            (uint8_t *)secrets + i * scheme->secret_size,
                                            (uint8_t *)ciphertexts + i * scheme->ciphertext_size);
    return error;
}

const pqn_error *pqn_decapsulate(const pqn_key *key, size_t count, const char *ciphertexts,
                                 char *secrets) {
    const pqn_scheme *scheme = key->scheme;
    const pqn_error *error = NULL;
    for (size_t i = 0; i < count && !error; i += BATCH_LIMIT)
        error = scheme->operations->decapsulate(key, min_size(count - i, BATCH_LIMIT),
                                                (const uint8_t *)ciphertexts +
                                                    i * scheme->ciphertext_size,
                                                (uint8_t *)secrets + i * scheme->secret_size);
    return error;
}

const pqn_error *pqn_encrypt(const pqn_key *key, const char *plaintext, const pqn_rng *rng,
                             char *ciphertext) {
    return key->scheme->operations->encrypt(key, (const uint8_t *)plaintext, rng,
                                            (uint8_t *)ciphertext);
}

const pqn_error *pqn_decrypt(const pqn_key *key, const char *ciphertext, char *plaintext) {
    return key->scheme->operations->decrypt(key, (const uint8_t *)ciphertext, (uint8_t *)plaintext);
}
