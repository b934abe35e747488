// Taking words apart into their bytes, and strings into their bits. All is within 128-bit blocks.
#pragma once

#include "simd/matrix_lanes.h"

// a gets the even bytes of a and then of b, and b the odd ones.
INLINE void unzip_vu8(vu8 *a, vu8 *b) {
#if SIMD_AVX2
    vu16 x = (vu16)*a, y = (vu16)*b;
    *a = (vu8)_mm256_packus_epi16((__m256i)(x & 0xff), (__m256i)(y & 0xff));
    *b = (vu8)_mm256_packus_epi16((__m256i)(x >> 8), (__m256i)(y >> 8));
#else
    vu8 even = PICK_LANES(vu8, *a, *b, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
    *b = PICK_LANES(vu8, *a, *b, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
    *a = even;
#endif
}

// From sixteen 64-bit words, two in each vector, to their bytes: v[j] gets byte j of each.
INLINE void split_words(vu8 v[8]) {
#if SIMD_AVX2
    vu16 pairs[8];
    UNROLL
    for (int i = 0; i < 8; i++)
        pairs[i] = (vu16)lookup_bytes(v[i], (iota_vu8() & 15) / 2 + (iota_vu8() & 1) * 8);
    transpose_blocks_vu16(pairs);
    UNROLL
    for (int i = 0; i < 8; i++) v[i] = (vu8)pairs[i];
#else
    UNROLL
    for (int distance = 1; distance < 8; distance *= 2) {
        UNROLL
        for (int i = 0; i < 8; i++)
            if (!(i & distance)) unzip_vu8(&v[i], &v[i + distance]);
    }
#endif
}

// -1 in lane i if bit i of the string is set, else 0.
INLINE vi8 bytes_of_bits(const uint8_t *bits) {
    vu64 spread;
    UNROLL
    for (size_t i = 0; i < LANES64; i++) spread[i] = bits[i] * 0x0101010101010101;
    return ((vu8)spread & (vu8)splat_vu64(0x8040201008040201)) != 0;
}
