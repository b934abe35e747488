// t = B h modulo 2, where X^n = 1, without a carry-less multiplier.
//
// For each column of the basis, (f, g) and (F, G), and each polynomial of four bits, a table holds
// both products. Each is written twice in a row, so that any rotation by whole bytes is there to be
// read. h is public, so its nibbles may pick the entries.
#pragma once

#include "simd/vec.h"

enum { NIBBLES = 16 };

INLINE size_t multiple_at(size_t n, size_t column, size_t nibble, size_t row) {
    return ((column * NIBBLES + nibble) * 2 + row) * (n / 4);
}

static inline size_t multiples_size(size_t n) { return multiple_at(n, 2, 0, 0); }

// sum += a X^shift, for 0 < shift < 64.
INLINE void add_rotated(uint8_t *sum, const uint8_t *a, size_t size, int shift) {
    uint64_t before = load_u64(a + size - 8);
    for (size_t i = 0; i < size; i += 8) {
        uint64_t word = load_u64(a + i);
        store_u64(sum + i, load_u64(sum + i) ^ (word << shift | before >> (64 - shift)));
        before = word;
    }
}

static inline void fill_multiples(uint8_t *multiples, size_t n, size_t column, size_t row,
                                  const uint8_t *entry) {
    uint8_t *zero = multiples + multiple_at(n, column, 0, row);
    size_t size = n / 8;
    memset(zero, 0, 2 * size);
    for (size_t nibble = 1; nibble < NIBBLES; nibble++) {
        uint8_t *product = multiples + multiple_at(n, column, nibble, row);
        memcpy(product, nibble & 1 ? entry : zero, size);
        add_rotated(product, multiples + multiple_at(n, column, nibble / 2, row), size, 1);
        memcpy(product + size, product, size);
    }
}

// The upper nibbles' share gathers in `spare`, which is as large as t. n is a constant.
INLINE void find_coset(uint8_t *t, uint8_t *spare, const uint8_t *multiples, const uint8_t *h,
                       size_t n) {
    enum { MOST = BY_ISA(8, 4, 4) };
    size_t size = n / 8, vectors = min_size(2 * size / VEC_BYTES, MOST);
    for (size_t done = 0; done < 2 * size; done += vectors * VEC_BYTES) {
        vu8 lower[MOST] = {0}, upper[MOST] = {0};
        for (size_t column = 0; column < 2; column++) {
            const uint8_t *table = multiples + multiple_at(n, column, 0, done / size) + done % size;
            for (size_t i = 0; i < size; i++) {
                uint8_t byte = h[column * size + i];
                const uint8_t *low = table + size - i + multiple_at(n, 0, byte % NIBBLES, 0);
                const uint8_t *high = table + size - i + multiple_at(n, 0, byte / NIBBLES, 0);
                UNROLL
                for (size_t k = 0; k < vectors; k++) {
                    size_t at = multiple_at(n, 0, 0, k * VEC_BYTES / size) + k * VEC_BYTES % size;
                    lower[k] ^= load_vu8(low + at), upper[k] ^= load_vu8(high + at);
                }
            }
        }
        UNROLL
        for (size_t k = 0; k < vectors; k++) {
            store_vu8(t + done + k * VEC_BYTES, lower[k]);
            store_vu8(spare + done + k * VEC_BYTES, upper[k]);
        }
    }
    add_rotated(t, spare, size, 4);
    add_rotated(t + size, spare + size, size, 4);
}
