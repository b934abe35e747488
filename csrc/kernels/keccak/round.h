// Keccak-f[1600] as FIPS 202 states it. Word x + 5y of the state is the lane at column x, row y.
#pragma once

#include "core/compiler.h"
#include "kernels/keccak/constants.h"

INLINE uint64_t rotate_left(uint64_t word, unsigned count) {
    return word << count | word >> (-count & 63);
}

// `parity` holds the column sums of `in`, and is left with those of `out`.
INLINE void keccak_round(uint64_t out[restrict 25], const uint64_t in[restrict 25],
                         uint64_t parity[restrict 5], uint64_t constant) {
    uint64_t theta[5];
    UNROLL
    for (int x = 0; x < 5; x++)
        theta[x] = parity[(x + 4) % 5] ^ rotate_left(parity[(x + 1) % 5], 1);
    UNROLL
    for (int y = 0; y < 5; y++) {
        uint64_t row[5];
        UNROLL
        for (int x = 0; x < 5; x++) {
            int column = (x + 3 * y) % 5, source = column + 5 * x; // pi, inverted
            row[x] = rotate_left(in[source] ^ theta[column], KECCAK_RHO[source]);
        }
        UNROLL
        for (int x = 0; x < 5; x++) {
            uint64_t word = row[x] ^ (~row[(x + 1) % 5] & row[(x + 2) % 5]);
            if (x + y == 0) word ^= constant;
            out[x + 5 * y] = word;
            parity[x] = y ? parity[x] ^ word : word;
        }
    }
}
