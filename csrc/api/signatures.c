// From messages to digests, and on to the scheme. A message is read exactly once, so a caller who
// changes it meanwhile cannot get two signatures from one mask.
#include "schemes/scheme.h"

_Static_assert(sizeof(sponge) <= sizeof(pqn_digest), "a digest holds a sponge");

static const pqn_key *public_part(const pqn_key *key) {
    return key->secret ? key->public_key : key;
}

static void begin(sponge *hash, const pqn_key *key, bool prehashed, const char *context,
                  size_t context_size) {
    byte_span span = {(const uint8_t *)context, context_size};
    key->scheme->operations->absorb_prefix(hash, public_part(key), prehashed, span);
}

// Hashes the rest of up to BATCH_LIMIT messages side by side.
static void finish(sponge hashes[], const pqn_key *key, size_t count, const char *const messages[],
                   const size_t sizes[], uint8_t *digests) {
    const struct scheme_operations *scheme = key->scheme->operations;
    sponge_job jobs[BATCH_LIMIT];
    if (scheme->suffix) {
        for (size_t i = 0; i < count; i++)
            jobs[i] = (sponge_job){&hashes[i], messages[i], sizes[i], NULL, 0};
        scheme->run_sponges(jobs, count);
    }
    for (size_t i = 0; i < count; i++) {
        byte_span last = scheme->suffix ? scheme->suffix(public_part(key))
                                        : (byte_span){(const uint8_t *)messages[i], sizes[i]};
        jobs[i] =
            (sponge_job){&hashes[i], last.data, last.size, digests + i * DIGEST_SIZE, DIGEST_SIZE};
    }
    scheme->run_sponges(jobs, count);
}

static void hash_messages(const pqn_key *key, size_t count, char *const messages[],
                          const size_t sizes[], const char *context, size_t context_size,
                          uint8_t *digests) {
    sponge hashes[BATCH_LIMIT];
    begin(&hashes[0], key, false, context, context_size);
    for (size_t i = 1; i < count; i++) hashes[i] = hashes[0];
    finish(hashes, key, count, (const char *const *)messages, sizes, digests);
}

const pqn_error *pqn_sign_many(const pqn_key *key, size_t count, char *const *messages,
                               const size_t *message_sizes, const char *context,
                               size_t context_size, const pqn_rng *rng, char *signatures) {
    const pqn_error *error = NULL;
    for (size_t i = 0; i < count && !error; i += BATCH_LIMIT) {
        size_t batch = min_size(count - i, BATCH_LIMIT);
        uint8_t digests[BATCH_LIMIT * DIGEST_SIZE];
        hash_messages(key, batch, messages + i, message_sizes + i, context, context_size, digests);
        uint8_t *out = (uint8_t *)signatures + i * key->scheme->signature_size;
        error = key->scheme->operations->sign(key, batch, digests, rng, out);
    }
    return error;
}

const pqn_error *pqn_verify_many(const pqn_key *key, size_t count, char *const *signatures,
                                 char *const *messages, const size_t *message_sizes,
                                 const char *context, size_t context_size, bool *valid) {
    const pqn_error *error = NULL;
    for (size_t i = 0; i < count && !error; i += BATCH_LIMIT) {
        size_t batch = min_size(count - i, BATCH_LIMIT);
        uint8_t digests[BATCH_LIMIT * DIGEST_SIZE];
        const uint8_t *these[BATCH_LIMIT];
        for (size_t j = 0; j < batch; j++) these[j] = (const uint8_t *)signatures[i + j];
        hash_messages(key, batch, messages + i, message_sizes + i, context, context_size, digests);
        error = key->scheme->operations->verify(key, batch, digests, these, valid + i);
    }
    return error;
}

const pqn_error *pqn_sign(const pqn_key *key, const char *message, size_t message_size,
                          const char *context, size_t context_size, const pqn_rng *rng,
                          char *signature) {
    char *messages[] = {(char *)message};
    return pqn_sign_many(key, 1, messages, &message_size, context, context_size, rng, signature);
}

const pqn_error *pqn_verify(const pqn_key *key, const char *signature, const char *message,
                            size_t message_size, const char *context, size_t context_size) {
    char *messages[] = {(char *)message};
    uint8_t digest[DIGEST_SIZE];
    hash_messages(key, 1, messages, &message_size, context, context_size, digest);
    return pqn_verify_digest(key, signature, (const char *)digest);
}

void pqn_digest_begin(pqn_digest *digest, const pqn_key *key, bool prehashed, const char *context,
                      size_t context_size) {
    begin((sponge *)digest, key, prehashed, context, context_size);
}

void pqn_digest_update(pqn_digest *digest, const pqn_key *key, const char *data, size_t size) {
    key->scheme->operations->run_sponges(&(sponge_job){(sponge *)digest, data, size, NULL, 0}, 1);
}

void pqn_digest_end(pqn_digest *digest, const pqn_key *key, char *mu) {
    finish((sponge *)digest, key, 1, (const char *[]){""}, (size_t[]){0}, (uint8_t *)mu);
}

const pqn_error *pqn_sign_digest(const pqn_key *key, const char *mu, const pqn_rng *rng,
                                 char *signature) {
    uint8_t digest[DIGEST_SIZE]; // schemes read it more than once
    memcpy(digest, mu, sizeof digest);
    return key->scheme->operations->sign(key, 1, digest, rng, (uint8_t *)signature);
}

const pqn_error *pqn_verify_digest(const pqn_key *key, const char *signature, const char *mu) {
    const uint8_t *signatures[] = {(const uint8_t *)signature};
    bool valid = false;
    const pqn_error *error =
        key->scheme->operations->verify(key, 1, (const uint8_t *)mu, signatures, &valid);
    return error ? error : valid ? NULL : &error_bad_signature;
}
