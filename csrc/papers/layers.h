// The textbook transform, one layer after another, with Montgomery's signed reduction.
#pragma once

#include "papers/trial.h"

// The flags are constants wherever a body is inlined.
typedef struct {
    paper_ring ring;
    bool inverse;
    bool precomputed; // inverse twiddles have a table, and are not read backwards and negated
    bool canonical;   // every value stays in [0, q), since a 31-bit q leaves sums no room
    bool scalar;      // the compiler may not vectorise
} style;

// The lattice signatures' rings have a constant degree, as in their own code.
INLINE paper_ring lattice_ring(const trial *t) {
    paper_ring ring = t->ring;
    ring.n = 256;
    return ring;
}

// a b / 2^32 mod q, in (-q, q) if |a b| < 2^31 q.
INLINE int32_t scalar_product(paper_ring ring, int32_t a, int32_t b) {
    int64_t product = (int64_t)a * b;
    return (int32_t)((product - (int64_t)((int32_t)product * ring.q_inverse) * ring.q) >> 32);
}

INLINE int32_t lifted(int32_t a, int32_t q) { return a + (q & a >> 31); }

// A layer of `blocks` blocks has the nodes from `blocks` on. The inverse of a node's twiddle is
// minus that of its mirror image in the layer.
INLINE int32_t twiddle(style s, size_t blocks, size_t block) {
    if (!s.inverse) return s.ring.twiddles[blocks + block];
    return s.precomputed ? s.ring.inverse_twiddles[blocks + block]
                         : -s.ring.twiddles[2 * blocks - 1 - block];
}

INLINE int32_t fetch(style s, const int32_t *a) { return s.scalar ? kept_scalar(*a) : *a; }

INLINE void scalar_butterfly(style s, int32_t *low, int32_t *high, int32_t w) {
    int32_t a = *low, b = fetch(s, high), q = s.ring.q;
    int32_t product = scalar_product(s.ring, s.inverse ? a - b : b, w);
    if (s.inverse) {
        *low = a + b, *high = product;
    } else if (s.canonical) {
        product = lifted(product, q);
        *low = lifted(a - q + product, q), *high = lifted(a - product, q);
    } else {
        *low = a + product, *high = a - product;
    }
}

INLINE void scalar_layer(style s, int32_t *a, size_t blocks, size_t half) {
    for (size_t block = 0; block < blocks; block++, a += 2 * half) {
        int32_t w = twiddle(s, blocks, block);
        for (size_t i = 0; i < half; i++) scalar_butterfly(s, a + i, a + half + i, w);
    }
}

INLINE void scalar_transform(style s, int32_t *a) {
    size_t n = s.ring.n;
    for (size_t up = 1, down = n / 2; down; up *= 2, down /= 2)
        scalar_layer(s, a, s.inverse ? down : up, s.inverse ? up : down);
    if (!s.inverse) return;
    UNROLL
    for (size_t i = 0; i < n; i++) a[i] = scalar_product(s.ring, fetch(s, a + i), s.ring.n_inverse);
}
