// The signer's Gaussian sampler, in constant time.
#pragma once

#include "schemes/hawk/hawk.h"

// A number of 78 bits is ten digits, lowest first: the bytes of 63 bits and then those of 15.
enum { DIGITS = 10, ODD_ROWS_AT = 16 };

typedef struct {
    uint8_t digits[DIGITS][2 * ODD_ROWS_AT]; // of each threshold, the even ones first
    // Numbers of one digit, which lie under both thresholds z and over both thresholds z + 1.
    vu8 fence_digits[SAMPLER_ROWS - 1];
    size_t fence_offsets[SAMPLER_ROWS - 1]; // of their places, in an array of vectors
} gaussian_table;

void hawk_gaussian_table(gaussian_table *table, const parameters *p)
    PER_BACKEND(hawk_gaussian_table);

// What each stream supplies: 40 bytes for four samples, of 2n in all.
static inline size_t noise_size(size_t n) { return 2 * n / STREAMS * 10; }

// Draws the 2n coefficients of x, with the parities t, and returns |x|^2. The streams' bytes lie
// one after another.
int32_t hawk_sample(const gaussian_table *table, size_t n, int16_t *x, const uint8_t *t,
                    const uint8_t *noise) PER_BACKEND(hawk_sample);
