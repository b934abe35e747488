// Finding schemes and making keys, the same way for every scheme.
#include "core/random.h"
#include "schemes/scheme.h"

const pqn_scheme *pqn_scheme_at(pqn_backend backend, size_t index) {
    for (const scheme_family *const *family = pqn_registry(backend)->families; *family; family++) {
        if (index < (*family)->count) return &(*family)->rows[index];
        index -= (*family)->count;
    }
    return NULL;
}

static pqn_key *allocate(const pqn_scheme *scheme, bool secret) {
    size_t size = secret ? scheme->private_key_size : scheme->public_key_size;
    if (secret && scheme->operations->ends_with_public_key) size -= scheme->public_key_size;
    return key_new(scheme, secret, scheme->operations->expanded_size(scheme, secret), size);
}

static pqn_key *allocate_pair(const pqn_scheme *scheme) {
    pqn_key *key = allocate(scheme, true);
    if (key && (key->public_key = allocate(scheme, false))) return key;
    pqn_key_release(key);
    return NULL;
}

static pqn_new_key finished(pqn_key *key, const pqn_error *error) {
    if (error) pqn_key_release(key);
    return (pqn_new_key){error ? NULL : key, error};
}

pqn_new_key pqn_generate(const pqn_scheme *scheme, const pqn_rng *rng) {
    pqn_key *key = allocate_pair(scheme);
    if (!key) return finished(NULL, &error_no_memory);
    if (scheme->operations->generate) return finished(key, scheme->operations->generate(key, rng));
    const pqn_error *error = random_draw(rng, key->seed, scheme->seed_size);
    return finished(key, error ? error : scheme->operations->from_seed(key));
}

// Each of these copies its input before it checks it, so another thread cannot change it between.

pqn_new_key pqn_from_seed(const pqn_scheme *scheme, const char *seed) {
    pqn_key *key = allocate_pair(scheme);
    if (!key) return finished(NULL, &error_no_memory);
    memcpy(key->seed, seed, scheme->seed_size);
    return finished(key, scheme->operations->from_seed(key));
}

pqn_new_key pqn_from_private_bytes(const pqn_scheme *scheme, const char *bytes) {
    pqn_key *key = allocate_pair(scheme);
    if (!key) return finished(NULL, &error_no_memory);
    memcpy(key->bytes, bytes, key->size);
    memcpy(key->public_key->bytes, bytes + key->size, scheme->private_key_size - key->size);
    key->seed = NULL;
    return finished(key, scheme->operations->import_private(key));
}

pqn_new_key pqn_from_public_bytes(const pqn_scheme *scheme, const char *bytes) {
    pqn_key *key = allocate(scheme, false);
    if (!key) return finished(NULL, &error_no_memory);
    memcpy(key->bytes, bytes, scheme->public_key_size);
    return finished(key, scheme->operations->import_public(key));
}

pqn_key *pqn_public_key(pqn_key *private_key) {
    atomic_fetch_add(&private_key->public_key->references, 1);
    return private_key->public_key;
}
