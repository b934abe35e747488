// How the transforms and their tables agree on where each twiddle stands.
//
// The butterflies form a binary tree: node 1 splits the whole polynomial, and node k hands its two
// halves to nodes 2k and 2k + 1. Node k multiplies by root^bitreverse(k).
//
// A table starts with one barrett_constant for each node that pairs whole vectors. For each pair of
// vectors and each layer within them, it goes on with a vector of values and one of quotients.
#pragma once

#include "kernels/ntt/modular32.h"
#include "kernels/ntt/regroup.h"

enum { PAIR_WORDS = LANE_LAYERS * 2 * LANES32 };

// Vector code wins as soon as it has two vectors to pair. Smaller transforms are scalar, and every
// node has a constant.
enum { SMALLEST_VECTOR_NTT = 2 * LANES32 };

INLINE size_t constant_count(size_t n) { return n < SMALLEST_VECTOR_NTT ? n : n / LANES32; }
