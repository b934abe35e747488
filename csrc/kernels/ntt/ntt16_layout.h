// How the 16-bit transforms and their tables agree on where each twiddle stands.
//
// Both directions use Cooley-Tukey butterflies, whose sums grow by a step where Gentleman-Sande's
// double. Forward, the distance falls and the twiddle depends on the block, as in ntt32_layout.h.
// The inverse is a cyclic transform and then a twist: the distance rises, and the twiddle depends
// on the place within the block.
//
// A table has an entry for each vector, for the layers that pair whole vectors. Then come the
// layers within a pair of vectors: forward for every pair, and in the inverse once for all. The
// inverse ends with the twist of each vector.
#pragma once

#include "kernels/ntt/modular16.h"
#include "kernels/ntt/regroup.h"

// Those that move 32-bit words, and the one between the halves of a word, which degree 2 omits.
enum { PAIR_LAYERS = LANE_LAYERS + 1 };

// The entry for the butterfly of vector `lower` and the one `distance` further on.
INLINE size_t twiddle_index(size_t vectors, size_t lower, size_t distance, bool inverse) {
    if (inverse) return distance + (lower & (distance - 1));
    return (vectors + lower) >> __builtin_ctzl(2 * distance);
}

INLINE void regroup16(vi16 *a, vi16 *b, int layer, bool undo) {
    vi32 x = (vi32)*a, y = (vi32)*b;
    if (undo)
        undo_regroup(&x, &y, layer);
    else
        regroup(&x, &y, layer);
    *a = (vi16)x, *b = (vi16)y;
}
