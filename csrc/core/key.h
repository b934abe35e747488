// The key object that all schemes share.
#pragma once

#include <stdatomic.h>

#include "core/compiler.h"
#include "pqneon.h"

// One heap block: this header, the scheme's expanded form, the encoding, the seed.
struct pqn_key {
    const pqn_scheme *scheme;
    uint8_t *bytes;         // the official encoding, but see ends_with_public_key in scheme.h
    size_t size;            // of those bytes
    uint8_t *seed;          // NULL if unknown
    pqn_key *public_key;    // of a private key
    void *_Atomic prepared; // see key_prepared
    atomic_size_t references;
    bool secret;
    _Alignas(64) uint8_t expanded[];
};

// A key with room for `expanded_size` bytes of the scheme's own; NULL if there is no memory.
pqn_key *key_new(const pqn_scheme *scheme, bool secret, size_t expanded_size, size_t size);

static inline void *key_expanded(const pqn_key *key) { return (void *)key->expanded; }

// For work that only some uses of a key need. The first call runs `prepare`, which returns one
// heap_alloc block or NULL, and the key keeps the result. Threads that race each prepare their own
// and all but one discard it: there is no lock for fork() to leave held.
const void *key_prepared(const pqn_key *key, void *(*prepare)(const pqn_key *key));
