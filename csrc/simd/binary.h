// Vectors as strings of bits: transposing, parities, and linear and bilinear maps over GF(2).
#pragma once

#include "simd/shuffle.h"

enum { VEC_BITS = 8 * VEC_BYTES };

enum { HAS_LOOKUP = BY_ISA(true, true, false) }; // whether lookup_bytes is one instruction

// As lookup_bytes, for indices below 16 and a table that is linear: [i ^ j] = [i] ^ [j].
INLINE vu8 lookup_linear(vu8 table, vu8 index) {
#if SIMD_NEON || SIMD_AVX2
    return lookup_bytes(table, index);
#else
    vu8 sum = {0};
    UNROLL
    for (uint8_t bit = 1; bit < 16; bit *= 2) sum ^= (vu8)((index & bit) == bit) & table[bit];
    return sum;
#endif
}

// Lane i takes lane i + 1, across blocks too, and the last lane becomes zero.
INLINE vu8 following_bytes(vu8 a) {
#if SIMD_AVX2
    return (vu8)_mm256_alignr_epi8(_mm256_permute2x128_si256((__m256i)a, (__m256i)a, 0x81),
                                   (__m256i)a, 1);
#else
    return PICK_LANES(vu8, a, splat_vu8(0), 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
#endif
}

// The even-numbered runs of `width` bits, for a width below 64: 0x55..., 0x33..., 0x0f... and so
// on.
INLINE uint64_t even_runs(unsigned width) {
    static const uint64_t masks[] = {0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f,
                                     0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff};
    return masks[__builtin_ctz(width)];
}

// Exchanges the odd runs of `width` bits of a with the even runs of b: a 2 x 2 transposition. The
// width is a constant power of two below VEC_BITS.
INLINE void exchange_runs(vu64 *a, vu64 *b, unsigned width) {
    if (width == 64) return zip_vu64(a, b);
    vu64 x = *a, y = *b;
#if SIMD_NEON
    if (width == 8) {
        *a = (vu64)vtrn1q_u8((vu8)x, (vu8)y), *b = (vu64)vtrn2q_u8((vu8)x, (vu8)y);
        return;
    }
    if (width == 16) {
        *a = (vu64)vtrn1q_u16((vu16)x, (vu16)y), *b = (vu64)vtrn2q_u16((vu16)x, (vu16)y);
        return;
    }
#endif
    if (width < 32) {
        vu64 even = splat_vu64(even_runs(width));
#if SIMD_NEON
        *a = vbslq_u64(even, x, y << width), *b = vbslq_u64(even, x >> width, y);
#else
        vu64 difference = (x >> width ^ y) & even;
        *a = x ^ difference << width, *b = y ^ difference;
#endif
        return;
    }
#if SIMD_AVX2
    if (width == 32) {
        *a = (vu64)_mm256_blend_epi32((__m256i)x, (__m256i)(y << 32), 0xaa);
        *b = (vu64)_mm256_blend_epi32((__m256i)(x >> 32), (__m256i)y, 0xaa);
    } else {
        *a = PICK_LANES(vu64, x, y, 0, 1, 4, 5), *b = PICK_LANES(vu64, x, y, 2, 3, 6, 7);
    }
#else
    *a = (vu64)PICK_LANES(vu32, x, y, 0, 4, 2, 6), *b = (vu64)PICK_LANES(vu32, x, y, 1, 5, 3, 7);
#endif
}

// In every byte position, bit j of vector i changes places with bit i of vector j.
INLINE void transpose_bits(vu64 out[8], const vu64 in[8]) {
    vu64 x[8];
    UNROLL
    for (unsigned i = 0; i < 8; i++) x[i] = in[i];
    UNROLL
    for (unsigned level = 0; level < 3; level++) {
        UNROLL
        for (unsigned i = 0; i < 8; i++)
            if (!(i >> level & 1)) exchange_runs(&x[i], &x[i + (1 << level)], 1 << level);
    }
    UNROLL
    for (unsigned i = 0; i < 8; i++) out[i] = x[i];
}

// Uses up 2^levels vectors. In each run of 2^levels bits, bit i of the result is the parity of that
// run of x[i].
INLINE vu64 gather_parities(vu64 x[], unsigned levels) {
    UNROLL
    for (unsigned level = 0; level < levels; level++) {
        UNROLL
        for (unsigned i = 0; i < 1u << (levels - 1 - level); i++) {
            exchange_runs(&x[2 * i], &x[2 * i + 1], 1 << level);
            x[i] = x[2 * i] ^ x[2 * i + 1];
        }
    }
    return x[0];
}

// All ones in the lanes that have `bit`, a power of two.
INLINE vu64 lanes_with_bit(vu64 x, uint64_t bit) {
    return (vu64)BY_ISA(vtstq_u64(x, splat_vu64(bit)), (x & bit) == bit, -(-(x & bit) >> 63));
}

INLINE uint64_t xor_of_lanes(vu64 a) {
    uint64_t sum = 0;
    UNROLL
    for (size_t i = 0; i < LANES64; i++) sum ^= a[i];
    return sum;
}

INLINE uint64_t or_of_lanes(vu64 a) {
    uint64_t all = 0;
    UNROLL
    for (size_t i = 0; i < LANES64; i++) all |= a[i];
    return all;
}
