// The schoolbook product in GF(2^m)[y] / F(y), as portable implementations compute it. The field's
// size, 12 or 13 bits, is a constant wherever a body is inlined.
#pragma once

#include "papers/trial.h"

enum { LARGEST_EXTENSION = 128 };

// z^m is z^3 + 1, or z^4 + z^3 + z + 1. Each fold lowers the degree by at least nine, so two are
// enough. A macro, because it serves scalars and vectors.
#define FOLD(x, m)                                         \
    do {                                                   \
        __typeof__(x) high = (x) >> (m);                   \
        (x) = ((x) & ((1 << (m)) - 1)) ^ high ^ high << 3; \
        if ((m) == 13) (x) ^= high << 1 ^ high << 4;       \
    } while (0)

// An integer product by a single bit carries nowhere, and takes no branch.
INLINE uint16_t field_product(uint32_t a, uint32_t b, int m) {
    uint32_t product = 0;
    UNROLL
    for (int bit = 0; bit < m; bit++) product ^= a * (b & 1U << bit);
    FOLD(product, m);
    FOLD(product, m);
    return (uint16_t)product;
}

// F's constant term is z for m = 12, and 1 otherwise; all its other terms have the coefficient 1.
INLINE void reduce_one_by_one(const trial *t, uint16_t *product, int m) {
    size_t degree = columns_of(t, 0);
    for (size_t i = degree - 1; i-- > 0;) {
        uint16_t top = product[degree + i];
        for (int32_t tail = t->routine->tail; tail; tail &= tail - 1)
            product[i + (size_t)__builtin_ctz((uint32_t)tail)] ^= top;
        product[i] ^= m == 12 ? field_product(top, 2, m) : top;
    }
}
