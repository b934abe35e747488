// The last layers of a transform pair lanes of one vector. So they take two vectors and regroup
// their 32-bit words before each layer, until one vector holds the lower and the other the upper
// input of every butterfly.
#pragma once

#include "simd/shuffle.h"

enum { LANE_LAYERS = VEC_BYTES == 32 ? 3 : 2 };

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
