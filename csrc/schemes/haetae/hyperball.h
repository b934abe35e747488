// Masks: points drawn uniformly from a ball of l + k polynomials, with 13 fraction bits.
#pragma once

#include "schemes/haetae/gaussian.h"

// The stream behind one polynomial.
typedef struct {
    ALIGNED uint64_t values[N + 1];
    sponge stream;
    struct {
        uint8_t signs[N / 8], candidates[CANDIDATE_ROOM * CANDIDATE_SIZE];
    } bytes;
} gaussian_row;

// Set `seed` and `nonce`; each draw moves the nonce on. All of this is secret.
typedef struct {
    uint8_t seed[WIDE_SEED_SIZE];
    uint32_t nonce;
    int64_t norm; // of the last mask, squared
    uint8_t b;    // two more random bits that go with it
    sponge b_stream;
    candidates judged;
    gaussian_row rows[];
} hyperball;

static inline size_t hyperball_size(const parameters *p) {
    return sizeof(hyperball) + (p->l + p->k) * sizeof(gaussian_row);
}

void haetae_draw_mask(const parameters *p, hyperball *ball, poly y[]) PER_BACKEND(haetae_draw_mask);
