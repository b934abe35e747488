// For tests: what HAWK's operations hide. Digests are those of pqn_digest_end.
#pragma once

#include "pqneon.h"

typedef struct {
    // Signs with lower limits than the scheme's, so that attempts fail.
    const pqn_error *(*sign_within)(const pqn_key *key, const char *digest, const pqn_rng *rng,
                                    int32_t norm, size_t size, char *signature);
    // The verdict of the shortcut alone, or of the specification's way alone.
    bool (*accepts)(const pqn_key *key, const char *digest, const char *signature, bool shortcut);
    // The 2n samples and their squared norm, from the four streams' bytes.
    int32_t (*sample)(const pqn_key *key, int16_t *x, const char *t, const char *noise);
} pqn_hawk_table;

const pqn_hawk_table *pqn_hawk_internals(pqn_backend backend);
