// The Keccak-f[1600] permutation, on one state or on many.
#pragma once

#include "core/backend.h"

// A state is always 25 plain words, never interleaved with another. So any states can be permuted
// together, and a sponge's output is just its first bytes.
typedef struct {
    uint64_t words[25];
} keccak_state;

// The most states that any back end permutes at once.
enum { KECCAK_MAX_LANES = 8 };

// How many states this CPU permutes at once for the least cost each.
size_t keccak_lanes(void) PER_BACKEND(keccak_lanes);

// All of those, if filling them costs much less than doing that work later; otherwise 1. Work
// that may prove useless is worth doing only in these.
size_t keccak_cheap_lanes(void) PER_BACKEND(keccak_cheap_lanes);

void keccak_permute(keccak_state *state) PER_BACKEND(keccak_permute);

// Permutes any number of distinct states, in the cheapest grouping.
void keccak_permute_many(keccak_state *const states[], size_t count)
    PER_BACKEND(keccak_permute_many);
