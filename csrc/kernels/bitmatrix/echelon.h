// Gauss-Jordan elimination over GF(2), in constant time.
//
// A matrix is an array of strips. A strip is VEC_BITS columns wide, with one vector for each row.
// The row operations are found on the strips that hold the square part, so that a singular matrix
// costs little, and are then replayed on the others.
#pragma once

#include "kernels/bitmatrix/product.h"

// The last TAIL pivots may be chosen among PANEL columns. The rows number TAIL more than a multiple
// of PANEL.
enum { TAIL = 32 };

typedef enum { ECHELON_FOUND, ECHELON_SINGULAR, ECHELON_NEEDS_MARGIN } echelon_verdict;

typedef struct echelon echelon;

// The pivots of a panel are sought in its own rows and in the next `margin`, a multiple of PANEL.
// For a random matrix that fails with odds of 2^-margin; a margin of `rows` or more cannot fail.
// Returns a block for heap_wipe_and_free, or NULL.
echelon *echelon_new(size_t rows, size_t margin) PER_BACKEND(echelon_new);

// How many strips echelon_find needs.
INLINE size_t echelon_strips(size_t rows) { return (rows + TAIL + VEC_BITS - 1) / VEC_BITS; }

// Turns the square part into the identity. The verdict is public.
//
// Given `pivots`, the last TAIL rows take the leftmost possible pivots among the PANEL columns from
// rows - TAIL on. Then for each i in turn, column i of those is exchanged with the one whose bit is
// pivots[i].
echelon_verdict echelon_find(echelon *e, vu64 *strips, uint64_t pivots[TAIL])
    PER_BACKEND(echelon_find);

// Does the same row operations on further strips.
void echelon_replay(echelon *e, vu64 *strips, size_t count) PER_BACKEND(echelon_replay);
