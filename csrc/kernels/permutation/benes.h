// Benes networks on 2^m positions, for m from 9 to 16: 2m - 1 layers of conditional swaps, with
// strides 1, 2, ..., 2^(m-1), ..., 2, 1. A layer has a control bit for each pair, in the order of
// their lower positions. The network of p moves what is at p(i) to i.
#pragma once

#include "simd/binary.h"

INLINE size_t benes_routing_space(unsigned m) { return (size_t)5 * sizeof(uint32_t) << m; }

// The control bits of p that Classic McEliece specifies, in constant time. `space` is aligned for
// vectors, and the caller's to wipe.
void benes_route(uint8_t *control, const uint16_t *p, unsigned m, void *space)
    PER_BACKEND(benes_route);

// Reorders the control bits for benes_apply; the size stays the same.
void benes_expand(vu64 *masks, const uint8_t *control, unsigned m) PER_BACKEND(benes_expand);

// Permutes 2^m bits.
void benes_apply(vu64 *bits, const vu64 *masks, unsigned m, bool inverse) PER_BACKEND(benes_apply);
