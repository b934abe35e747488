// The wide Gaussian behind the masks, as a function from 26 random bytes to a verdict and a value.
//
// A candidate is u (83 bits of 11 bytes), v (6 bytes) and f (9 bytes). A table turns u into the
// whole part x of Y = x 2^72 + f, and v accepts Y with probability exp(-(Y^2 - x^2) / 512).
#pragma once

#include "schemes/haetae/haetae.h"

enum {
    CANDIDATE_SIZE = 26,
    MOST_CANDIDATES = 280, // for one call
    CANDIDATE_ROOM = 288,  // what it may read or write, whatever its count
    SQUARE_LOW_BITS = 28,
    TAIL_DIGITS = 11,
    SKETCH_DIGITS = 3,
};

#define REFUSED UINT64_MAX

// A vector of candidates on its way through tail_search.c.
typedef struct {
    vi8 t[TAIL_DIGITS], sketch[SKETCH_DIGITS];
    vu8 count;
} tail_search;

typedef struct {
    ALIGNED uint64_t value[CANDIDATE_ROOM]; // Y / 2^16, rounded, or REFUSED
    // Y^2 >> 76 in two parts, under 2^55 and 2^28; zero if refused.
    uint64_t square_high[CANDIDATE_ROOM], square_low[CANDIDATE_ROOM];
    uint8_t whole[CANDIDATE_ROOM + 16];
    union { // work space, first for x and then for the verdict
        tail_search searches[CANDIDATE_ROOM / LANES8];
        struct {
            uint64_t exponent[CANDIDATE_ROOM], coin[CANDIDATE_ROOM];
        };
    };
} candidates;

// Fills in `whole` alone.
void haetae_whole_parts(candidates *out, const uint8_t *bytes, size_t count)
    PER_BACKEND(haetae_whole_parts);

void haetae_judge_candidates(candidates *out, const uint8_t *bytes, size_t count)
    PER_BACKEND(haetae_judge_candidates);
