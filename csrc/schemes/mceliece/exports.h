// For the tests: a path of key generation that no known seed takes.
#pragma once

#include "pqneon.h"

typedef struct {
    // Writes the encodings of the key pair. A margin of 0 sends elimination to its fallback.
    const pqn_error *(*generate)(const pqn_scheme *scheme, const uint8_t *seed, size_t margin,
                                 uint8_t *private_key, uint8_t *public_key);
} pqn_mceliece_table;

const pqn_mceliece_table *pqn_mceliece_internals(pqn_backend backend);
