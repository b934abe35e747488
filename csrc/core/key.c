#include "core/key.h"

#include "core/heap.h"

pqn_key *key_new(const pqn_scheme *scheme, bool secret, size_t expanded_size, size_t size) {
    size_t encoding_size = secret ? scheme->private_key_size : scheme->public_key_size;
    size_t seed_size = secret ? scheme->seed_size : 0;
    // Two halves of a pair, an export of each, and work space. glibc adapts only below 32 MiB.
    heap_expect_reuse(min_size(5 * encoding_size, 60 << 20));
    pqn_key *key = heap_alloc(sizeof *key + expanded_size + size + seed_size);
    if (!key) return NULL;
    key->scheme = scheme;
    key->bytes = key->expanded + expanded_size, key->size = size;
    key->seed = secret ? key->bytes + size : NULL;
    key->secret = secret;
    key->public_key = NULL;
    atomic_init(&key->prepared, NULL);
    atomic_init(&key->references, 1);
    return key;
}

static void discard(const pqn_key *owner, void *memory) {
    (owner->secret ? heap_wipe_and_free : heap_free)(memory);
}

const void *key_prepared(const pqn_key *key, void *(*prepare)(const pqn_key *key)) {
    void *kept = atomic_load_explicit(&key->prepared, memory_order_acquire);
    if (kept) return kept;
    void *fresh = prepare(key);
    if (atomic_compare_exchange_strong(&((pqn_key *)key)->prepared, &kept, fresh)) return fresh;
    discard(key, fresh);
    return kept;
}

void pqn_key_release(pqn_key *key) {
    if (!key || atomic_fetch_sub(&key->references, 1) > 1) return;
    pqn_key_release(key->public_key);
    discard(key, key->prepared);
    discard(key, key);
}

void pqn_key_export(const pqn_key *key, char *bytes) {
    memcpy(bytes, key->bytes, key->size);
    if (key->secret && key->size < key->scheme->private_key_size)
        pqn_key_export(key->public_key, bytes + key->size);
}

const char *pqn_key_seed(const pqn_key *key) { return (const char *)key->seed; }

size_t pqn_key_memory(const pqn_key *key) {
    return key ? heap_size(key) + heap_size(key->prepared) + pqn_key_memory(key->public_key) : 0;
}
