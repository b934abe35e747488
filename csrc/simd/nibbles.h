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
    vu8 zipped[2] = {(vu8)a, (vu8)b};
    zip_vu8(&zipped[0], &zipped[1]);
    UNROLL
    for (int i = 0; i < 2; i++) {
#if SIMD_NEON
        vi8 bytes = (vi8)zipped[i];
        out[2 * i] = vmovl_s8(vget_low_s8(bytes)), out[2 * i + 1] = vmovl_high_s8(bytes);
#elif SIMD_AVX2
        out[i] = (vi16)_mm256_cvtepi8_epi16(_mm256_castsi256_si128((__m256i)zipped[i]));
        out[2 + i] = (vi16)_mm256_cvtepi8_epi16(_mm256_extracti128_si256((__m256i)zipped[i], 1));
#else
        vu8 low = zipped[i], high = low;
        zip_vu8(&low, &high);
        out[2 * i] = (vi16)low >> 8, out[2 * i + 1] = (vi16)high >> 8;
#endif
    }
}
