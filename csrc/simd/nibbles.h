// From bytes that hold two small things each to 16-bit lanes.
#pragma once

#include "simd/shuffle.h"

// How many bits are set in the low and in the high nibble of each byte.
INLINE void nibble_weights(vu8 a, vu8 *low, vu8 *high) {
#if SIMD_NEON
    *low = vcntq_u8(a & 0x0f), *high = vcntq_u8(a & 0xf0);
#elif SIMD_AVX2
    vu8 weights =
        (vu8)(vu64){0x0302020102010100, 0x0403030203020201, 0x0302020102010100, 0x0403030203020201};
    *low = lookup_bytes(weights, a & 15), *high = lookup_bytes(weights, (vu8)((vu16)a >> 4) & 15);
#else
    vu16 twos = (vu16)a - ((vu16)a >> 1 & 0x5555), fours = (twos & 0x3333) + (twos >> 2 & 0x3333);
    *low = (vu8)fours & 15, *high = (vu8)(fours >> 4) & 15;
#endif
}

// The lanes a0 b0 a1 b1 and so on, extended by their signs, fill four vectors.
INLINE void widen_alternately(vi16 out[4], vi8 a, vi8 b) {
#if SIMD_AVX2
    __m256i zipped[2] = {_mm256_unpacklo_epi8((__m256i)a, (__m256i)b),
                         _mm256_unpackhi_epi8((__m256i)a, (__m256i)b)};
    UNROLL
    for (int i = 0; i < 2; i++) {
        out[i] = (vi16)_mm256_cvtepi8_epi16(_mm256_castsi256_si128(zipped[i]));
        out[2 + i] = (vi16)_mm256_cvtepi8_epi16(_mm256_extracti128_si256(zipped[i], 1));
    }
#else
#define ZIP_BYTES(a, b, i)                                                                       \
    PICK_LANES(vi8, a, b, i, i + 16, i + 1, i + 17, i + 2, i + 18, i + 3, i + 19, i + 4, i + 20, \
               i + 5, i + 21, i + 6, i + 22, i + 7, i + 23)
    vi8 zipped[2] = {ZIP_BYTES(a, b, 0), ZIP_BYTES(a, b, 8)};
    UNROLL
    for (int i = 0; i < 2; i++) {
        vi8 bytes = zipped[i];
#if SIMD_NEON
        out[2 * i] = vmovl_s8(vget_low_s8(bytes)), out[2 * i + 1] = vmovl_high_s8(bytes);
#else
        out[2 * i] = (vi16)ZIP_BYTES(bytes, bytes, 0) >> 8;
        out[2 * i + 1] = (vi16)ZIP_BYTES(bytes, bytes, 8) >> 8;
#endif
    }
#undef ZIP_BYTES
#endif
}
