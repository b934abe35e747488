// Products with a ternary matrix, by table look-up in registers.
//
// s0 x0 + s1 x1 has only eight values besides zero, and eight words are what a byte shuffle can
// choose from. So each pair (x0, x1) becomes a table, and each pair (s0, s1) an index. One shuffle
// and one addition then do the work of two multiplications and two additions. The indices are
// secret, but they never form an address.
#pragma once

#include "simd/matrix_lanes.h"

// Lane by lane, the first half of a table: c = 3 s0 + s1 from 1 to 4. The second is its negative.
INLINE void positive_values(vu16 values[4], vu16 x0, vu16 x1) {
    values[0] = x1, values[1] = x0 - x1, values[2] = x0, values[3] = x0 + x1;
}

// The two bytes of an entry, as lookup_bytes wants them.
INLINE vi16 index_of(vi16 s0, vi16 s1) {
    vi16 c = 3 * s0 + s1, negative = c >> 15;
    vi16 entry = (c ^ negative) - negative - 1 + (negative & 4), zero = c == 0;
    return ((entry * 0x0202 + 0x0100) & ~zero) | (zero & (int16_t)0x8080);
}
