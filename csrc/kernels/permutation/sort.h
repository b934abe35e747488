// Sorting 32-bit keys in constant time, with Batcher's bitonic network.
#pragma once

#include "simd/binary.h"

// Many lists of one length, a power of two, interleaved in an array of vectors: the next entry of
// a list is `step` vectors on. Each lane has lists of its own, unless they run `across_lanes`: then
// a list that reaches the end of the array goes on at the start, in the next lane. The lanes hold
// the top bits of an index, which the network compares least often. Such a list has at least 16
// entries in each lane.
typedef struct {
    size_t vectors, step;
    bool across_lanes;
} sort_layout;

// Puts every list in ascending order.
void sort_lists(vu32 *keys, sort_layout layout) PER_BACKEND(sort_lists);

// The same, moving each value with its key.
void sort_pairs(vu32 *keys, vu32 *values, sort_layout layout) PER_BACKEND(sort_pairs);

// Where entry i of a single list across the lanes lies, as an index of 32-bit words.
INLINE size_t sort_place(size_t i, size_t vectors) {
    return (i & (vectors - 1)) * LANES32 + (i >> __builtin_ctzl(vectors));
}
