// What a seed stands for: s, the ordering of the field, and an element b of GF(q^t), whose minimal
// polynomial is g. Key generation makes attempts until one succeeds, and import repeats that one.
#pragma once

#include "kernels/gf/extension.h"
#include "schemes/mceliece/mceliece.h"

typedef struct {
    uint8_t input[1 + SEED_SIZE];
    uint8_t stream[MAX_Q / 8 + 4 * MAX_Q + 2 * MAX_T + SEED_SIZE]; // starts with s
    const uint8_t *next_seed;
    gf_extension extension;
    uint16_t ordering[MAX_Q], b[MAX_T], g[MAX_T + GF_PADDING];
    vu32 space[]; // at least sorting_space()
} attempt;

INLINE size_t sorting_space(const parameters *p) { return 2 * sizeof(uint32_t) << p->m; }

// Fills in all but g. Fails if the seed gives no ordering.
bool mceliece_begin_attempt(const parameters *p, attempt *a, const uint8_t seed[SEED_SIZE])
    PER_BACKEND(mceliece_begin_attempt);

// Exchanges entries of the ordering as elimination exchanged their columns. Returns zero if the
// mask has the right number of pivots.
uint64_t mceliece_follow_pivots(const parameters *p, attempt *a, uint64_t pivot_mask)
    PER_BACKEND(mceliece_follow_pivots);
