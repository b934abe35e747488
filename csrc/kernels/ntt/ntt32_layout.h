// How the transforms and their tables agree on where each twiddle stands.
//
// The butterflies form a binary tree: node 1 splits the whole polynomial, and node k hands its two
// halves to nodes 2k and 2k + 1. Node k multiplies by root^bitreverse(k).
//
// A table starts with one barrett_constant for each node that pairs whole vectors. The last layers
// pair lanes of one vector instead, so they take two vectors and regroup them before each layer,
// until one holds the lower and the other the upper input of every butterfly. For each such pair of
// vectors and each such layer, the table goes on with a vector of values and one of quotients.
#pragma once

#include "kernels/ntt/modular32.h"
#include "simd/shuffle.h"

enum { LANE_LAYERS = VEC_BYTES == 32 ? 3 : 2 };
enum { PAIR_WORDS = LANE_LAYERS * 2 * LANES32 };

// Smaller transforms are scalar, and every node has a constant.
enum { SMALLEST_VECTOR_NTT = 2 * LANES32 };

INLINE size_t constant_count(size_t n) { return n < SMALLEST_VECTOR_NTT ? n : n / LANES32; }

// The regrouping before lane layer `layer`. Each zip rotates the bits of a coefficient's place, so
// one more after the last layer, and the same swap of blocks, bring back the first order.
INLINE void regroup(vi32 *a, vi32 *b, int layer) {
    if (layer > 0 || VEC_BYTES == 16) zip_vi32(a, b);
    if (layer == 0 || layer == LANE_LAYERS) swap_blocks(a, b);
}

INLINE void undo_regroup(vi32 *a, vi32 *b, int layer) {
    if (layer == 0 || layer == LANE_LAYERS) swap_blocks(a, b);
    if (layer > 0 || VEC_BYTES == 16) unzip_vi32(a, b);
}
