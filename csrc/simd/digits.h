// Taking words apart into halves and bytes, and strings into their bits.
#pragma once

#include "simd/matrix_lanes.h"
#include "simd/multiply.h"

// Bits 0 to 31 of each number.
INLINE vi32 wide_low(wide x) {
#if SIMD_NEON
    return vuzp1q_s32((vi32)x.first, (vi32)x.second);
#elif EVEN_AND_ODD
    return alternate((vi32)x.first, (vi32)(x.second << 32));
#else
    return (vi32){x.lane[0], x.lane[1], x.lane[2], x.lane[3]};
#endif
}

// Within each block, a gets the even bytes of a and then of b, and b the odd ones.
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

// Within each block, from sixteen 64-bit words to their bytes: v[j] gets byte j of each.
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
#if SIMD_NEON || SIMD_AVX2
    uint32_t word = 0;
    memcpy(&word, bits, LANES8 / 8);
    vu8 spread = lookup_bytes((vu8)splat_vu32(word), iota_vu8() / 8);
#else
    vu64 spread = {bits[0] * 0x0101010101010101, bits[1] * 0x0101010101010101};
#endif
    return ((vu8)spread & (vu8)splat_vu64(0x8040201008040201)) != 0;
}
