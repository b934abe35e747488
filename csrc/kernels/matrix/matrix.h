// Matrices of 16-bit words, modulo 2^16. Only shapes steer branches and addresses. Matrices are
// row-major, and a stride counts words.
#pragma once

#include "core/backend.h"

// Rounds up to a multiple of a power of two.
static inline size_t whole_units(size_t size, size_t unit) { return (size + unit - 1) & -unit; }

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

static inline size_t panel_padded_count(panel p) { return whole_units(p.count, PANEL_GROUP); }
static inline size_t panel_stride(panel p) { return whole_units(p.length, PANEL_LINE); }
static inline uint16_t *panel_row(panel p, size_t i) { return p.words + i * panel_stride(p); }

// The bytes that a panel needs, in whole cache lines. It is fastest if it starts on one.
static inline size_t panel_size(size_t count, size_t length) {
    panel p = {NULL, count, length};
    return 2 * whole_units(panel_padded_count(p) * (panel_stride(p) + 1), PANEL_LINE);
}

void panel_seal(panel p) PER_BACKEND(panel_seal);

// Row i of `out` gets the dot products of x's row i with each row of y, and then zeros up to its
// stride, which is panel_padded_count(y). y is read once, and x once for each group of y: so x
// should fit the first-level cache, as PANEL_BAND rows of a thousand words do.
void panel_products(uint16_t *out, panel x, panel y) PER_BACKEND(panel_products);

enum { PANEL_BAND = 16 };

// The next two forms need no multiplications, but are slower than panels without a byte shuffle.
#if SIMD_NEON || SIMD_AVX2
enum { LOOKUPS_PAY = true };
#else
enum { LOOKUPS_PAY = false };
#endif

// A right factor of `count` columns whose entries are all -1, 0 or 1. Its memory has work space.
typedef struct {
    uint16_t *words;
    size_t count, length;
} ternary;

enum { TERNARY_GROUP = 32, TERNARY_WORK_WORDS = 10240 };

// Whether this form is quicker than a panel, for so many columns.
static inline bool ternary_pays(size_t count) { return LOOKUPS_PAY && count >= 2 * TERNARY_GROUP; }

static inline size_t ternary_size(size_t count, size_t length) {
    return 2 * TERNARY_WORK_WORDS +
           whole_units(count, TERNARY_GROUP) * whole_units(length, PANEL_LINE);
}

// Takes in PANEL_LINE rows, or as many as are left, from `first` on, which is a multiple of that.
void ternary_fill(ternary s, size_t first, const uint16_t *rows, size_t stride)
    PER_BACKEND(ternary_fill);

// As panel_products, but x need not be sealed. `out` has panel_padded_count(x) rows, of a whole
// number of TERNARY_GROUPs each.
void ternary_products(uint16_t *out, panel x, ternary s) PER_BACKEND(ternary_products);

// A right factor of at least 16 columns, with `length` a multiple of 8, that will meet many ternary
// left factors of PANEL_BAND rows. It takes twice the room of a panel.
typedef struct {
    uint16_t *words;
    size_t count, length;
} tabulated;

static inline size_t tabulated_size(size_t count, size_t length) {
    return 4 * whole_units(count, 16) * length;
}

// From a dense matrix whose words have their high byte first.
void tabulated_fill(tabulated y, const uint8_t *entries) PER_BACKEND(tabulated_fill);

// Prepares a dense left factor. `indices` needs as much room as x.
void tabulated_index(uint16_t *indices, const uint16_t *x, size_t length)
    PER_BACKEND(tabulated_index);

// `out` is the transpose of the product: y.count x PANEL_BAND.
void tabulated_products(uint16_t *out, const uint16_t *indices, tabulated y)
    PER_BACKEND(tabulated_products);

// out = a s + e, for dense matrices: a is m x n, and s is n x w. The work space is bounded whatever
// the shape, and is wiped. Its time shows whether s is ternary, and nothing else of the entries.
const pqn_error *matrix_multiply_add(uint16_t *out, const uint16_t *a, const uint16_t *s,
                                     const uint16_t *e, size_t m, size_t n, size_t w)
    PER_BACKEND(matrix_multiply_add);
