// HAETAE's inner parts on their own, so that tests can reach the cases that no seed does.
#pragma once

#include "pqneon.h"

// A scheme may be any back end's row. The first two return false if there is no memory.
typedef struct {
    // For each 26 bytes, four words: x, the value (all ones if refused), and its square's bits from
    // 28 up and below 28.
    bool (*judge)(uint64_t *out, const char *bytes, size_t count);
    // Writes l + k polynomials and b, and moves the nonce on.
    bool (*draw_mask)(const pqn_scheme *scheme, int32_t *y, uint8_t *b, const char *seed,
                      uint32_t *nonce);
    // Of s1 and then s2. Above `limit` it may be a lower bound.
    int64_t (*score)(const pqn_scheme *scheme, const int32_t *s, int64_t limit);
    // Encodes z1 and then h, and decodes them again in place. Returns whether both succeeded.
    bool (*recode)(const pqn_scheme *scheme, int32_t *values);
} pqn_haetae_parts_table;

const pqn_haetae_parts_table *pqn_haetae_parts(pqn_backend backend);
