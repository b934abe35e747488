// For tests: what HAWK's operations hide. Digests are those of pqn_digest_end.
#pragma once

#include "pqneon.h"

typedef struct {
    // Signs with lower limits than the scheme's, so that attempts fail.
    const pqn_error *(*sign_within)(const pqn_key *key, const char *digest, const pqn_rng *rng,
                                    int32_t norm, size_t size, char *signature);
    // The verdict of the shortcut alone, or of the specification's way alone.
    bool (*accepts)(const pqn_key *key, const char *digest, const char *signature, bool shortcut);
    // The specification's w0, from n numbers of 11 bits; false where it refuses.
    bool (*rebuild_w0)(const pqn_key *key, int32_t *w0, const char *h0, const int32_t *w1);
    // The 2n samples and their squared norm, from the four streams' bytes.
    int32_t (*sample)(const pqn_key *key, int16_t *x, const char *t, const char *noise);
    // rice_encode and rice_decode.
    void (*encode)(char *out, size_t size, const int32_t *values, size_t count, int low, int high);
    size_t (*decode)(int32_t *values, size_t count, const char *in, size_t size, int low, int high);
} pqn_hawk_table;

const pqn_hawk_table *pqn_hawk_internals(pqn_backend backend);
