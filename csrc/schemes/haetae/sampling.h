// From seeds to the matrix and the small secrets.
#pragma once

#include "schemes/haetae/haetae.h"

// Fills columns 1 to l - 1 with A. For a rounded key, column 0 gets the coefficients of a. The hash
// `beside`, if there is one, shares the lanes.
void haetae_sample_matrix(const parameters *p, poly matrix[], const uint8_t *rho,
                          const sponge_job *beside) PER_BACKEND(haetae_sample_matrix);

// A polynomial takes 52 bytes under 3^5. Five times in six, this many hold enough of them.
enum { TERNARY_BYTES = 56 };

// Ternary polynomials on successive nonces. Their streams run ahead, so that the lanes are full.
// Start it with only `sigma` set.
typedef struct {
    const uint8_t *sigma;
    size_t nonce, ready, used;
    sponge streams[KECCAK_MAX_LANES];
    uint8_t bytes[KECCAK_MAX_LANES][TERNARY_BYTES], kept[TERNARY_BYTES + 16];
} ternary_source;

void haetae_next_ternary(ternary_source *source, poly *s) PER_BACKEND(haetae_next_ternary);
