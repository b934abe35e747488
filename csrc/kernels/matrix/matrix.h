// Matrices of 16-bit words, modulo 2^16. Only shapes steer branches and addresses. Matrices are
// row-major, and a stride counts words.
#pragma once

#include "core/backend.h"

// `in` has the given shape, and may lie at any address. The two must not overlap.
void matrix_transpose(uint16_t *out, size_t out_stride, const void *in, size_t in_stride,
                      size_t rows, size_t columns) PER_BACKEND(matrix_transpose);

// Vectors of one length, laid out for dot products: the rows of a left factor, or the columns of a
// right one. Fill them in through panel_row, and then call panel_seal.
typedef struct {
    uint16_t *words;
    size_t count, length;
} panel;

// A panel has a whole number of groups, and each row a whole number of cache lines.
enum { PANEL_GROUP = 4, PANEL_LINE = 32 };

static inline size_t panel_padded_count(panel p) {
    return (p.count + PANEL_GROUP - 1) & -PANEL_GROUP;
}
static inline size_t panel_stride(panel p) { return (p.length + PANEL_LINE - 1) & -PANEL_LINE; }
static inline uint16_t *panel_row(panel p, size_t i) { return p.words + i * panel_stride(p); }

// The bytes that a panel needs, in whole cache lines. It is fastest if it starts on one.
static inline size_t panel_size(size_t count, size_t length) {
    panel p = {NULL, count, length};
    return (2 * panel_padded_count(p) * (panel_stride(p) + 1) + 63) & -64;
}

void panel_seal(panel p) PER_BACKEND(panel_seal);

// Row i of `out` gets the dot products of x's row i with each row of y, and then zeros up to its
// stride, which is panel_padded_count(y). y is read once, and x once for each group of y: so x
// should fit the first-level cache, as PANEL_BAND rows of a thousand words do.
void panel_products(uint16_t *out, panel x, panel y) PER_BACKEND(panel_products);

enum { PANEL_BAND = 16 };

// out = a s + e, for dense matrices: a is m x n, and s is n x w. The work space is bounded whatever
// the shape, and is wiped.
const pqn_error *matrix_multiply_add(uint16_t *out, const uint16_t *a, const uint16_t *s,
                                     const uint16_t *e, size_t m, size_t n, size_t w)
    PER_BACKEND(matrix_multiply_add);
