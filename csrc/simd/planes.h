// Byte planes: a long number in each byte lane, with one vector for each of its digits.
#pragma once

#include "simd/compare.h"
#include "simd/shuffle.h"

// Lane i of planes[j] is byte j of the sixteen at i * stride.
INLINE void load_planes(vu8 planes[16], const uint8_t *from, size_t stride) {
    UNROLL
    for (size_t i = 0; i < 16; i++) planes[i] = load_blocks(from + i * stride, 16 * stride);
    transpose_blocks_vu8(planes);
}

// One more digit of the comparison a < b, given the verdict of the lower ones. Digits are signed.
INLINE vi8 planes_below(vi8 a, vi8 b, vi8 so_far) {
    return BY_ISA(vqsubq_s8(b, a) > so_far, (vi8)_mm256_subs_epi8((__m256i)b, (__m256i)a) > so_far,
                  (a < b) | ((a == b) & so_far));
}

// Lane i is table[index[i]], or zero past the table. `size` is a constant, and the table goes on to
// a multiple of 16, with zeros if an index can get there. The indices may be secret.
INLINE vu8 lookup_plane(const uint8_t *table, int size, vu8 index) {
    vu8 found = {0};
#if SIMD_NEON
    UNROLL
    for (int at = 0; at < size; at += 32) {
        vu8 place = index - (uint8_t)at;
        found |= size - at > 16 ? vqtbl2q_u8(vld1q_u8_x2(table + at), place)
                                : vqtbl1q_u8(vld1q_u8(table + at), place);
    }
#elif SIMD_AVX2
    UNROLL
    for (int at = 0; at < size; at += 16) { // saturation sets the top bit of places past 15
        __m256i place = _mm256_adds_epu8((__m256i)(index - (uint8_t)at), _mm256_set1_epi8(0x70));
        found |= lookup_bytes(load_every_block(table + at), (vu8)place);
    }
#else
    for (int at = 0; at < size; at++, index -= 1) found |= (vu8)(index == 0) & table[at];
#endif
    return found;
}
