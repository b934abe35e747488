// Moving lanes. Zips and unzips work within each 128-bit block, which on NEON is the whole vector.
#pragma once

#include "simd/vec.h"

#if defined(__clang__)
#define PICK_LANES(type, a, b, ...) __builtin_shufflevector((type)(a), (type)(b), __VA_ARGS__)
#else
#define PICK_LANES(type, a, b, ...) __builtin_shuffle((type)(a), (type)(b), (type){__VA_ARGS__})
#endif

// (a0 a1 a2 a3), (b0 b1 b2 b3) become (a0 b0 a1 b1), (a2 b2 a3 b3): zip_vi32 and its like.
#if SIMD_AVX2
#define DEFINE_ZIP(type, bits, low, high)             \
    INLINE void zip_##type(type *a, type *b) {        \
        __m256i x = (__m256i)(*a), y = (__m256i)(*b); \
        *a = (type)_mm256_unpacklo_epi##bits(x, y);   \
        *b = (type)_mm256_unpackhi_epi##bits(x, y);   \
    }
#else
#define LISTED(...) __VA_ARGS__
#define DEFINE_ZIP(type, bits, low, high)         \
    INLINE void zip_##type(type *a, type *b) {    \
        type x = *a, y = *b;                      \
        *a = PICK_LANES(type, x, y, LISTED low);  \
        *b = PICK_LANES(type, x, y, LISTED high); \
    }
#endif

DEFINE_ZIP(vu8, 8, (0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23),
           (8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31))
DEFINE_ZIP(vu16, 16, (0, 8, 1, 9, 2, 10, 3, 11), (4, 12, 5, 13, 6, 14, 7, 15))
DEFINE_ZIP(vi32, 32, (0, 4, 1, 5), (2, 6, 3, 7))
DEFINE_ZIP(vu64, 64, (0, 2), (1, 3))

// Transposes the square of lanes in each block of `side` vectors: transpose_blocks_vu8 and _vu16.
// A round of zips rotates the bits of (row, column) by one, so log2(side) of them swap the two.
#define DEFINE_TRANSPOSE(type, side)                                         \
    INLINE void transpose_blocks_##type(type rows[side]) {                   \
        UNROLL                                                               \
        for (int round = 0; round < __builtin_ctz(side); round++) {          \
            type next[side];                                                 \
            UNROLL                                                           \
            for (int i = 0; i < side / 2; i++) {                             \
                next[2 * i] = rows[i], next[2 * i + 1] = rows[i + side / 2]; \
                zip_##type(&next[2 * i], &next[2 * i + 1]);                  \
            }                                                                \
            UNROLL                                                           \
            for (int i = 0; i < side; i++) rows[i] = next[i];                \
        }                                                                    \
    }

DEFINE_TRANSPOSE(vu8, 16)
DEFINE_TRANSPOSE(vu16, 8)

// The inverse of zip_vi32: a gets the even lanes and b the odd ones.
INLINE void unzip_vi32(vi32 *a, vi32 *b) {
#if SIMD_AVX2
    vi32 even = (vi32)_mm256_shuffle_ps((__m256)*a, (__m256)*b, 0x88);
    *b = (vi32)_mm256_shuffle_ps((__m256)*a, (__m256)*b, 0xdd);
#else
    vi32 even = PICK_LANES(vi32, *a, *b, 0, 2, 4, 6);
    *b = PICK_LANES(vi32, *a, *b, 1, 3, 5, 7);
#endif
    *a = even;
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

// Exchanges the upper block of a with the lower block of b. With one block there is nothing to do.
INLINE void swap_blocks(vi32 *a, vi32 *b) {
#if SIMD_AVX2
    vi32 low = (vi32)_mm256_inserti128_si256((__m256i)*a, _mm256_castsi256_si128((__m256i)*b), 1);
    *b = (vi32)_mm256_permute2x128_si256((__m256i)*a, (__m256i)*b, 0x31);
    *a = low;
#else
    (void)a, (void)b;
#endif
}

// The lanes of a and then of b, each of which must lie in [0, 2^16).
INLINE vu16 narrow_vi32(vi32 a, vi32 b) {
#if SIMD_AVX2
    return (vu16)_mm256_permute4x64_epi64(_mm256_packus_epi32((__m256i)a, (__m256i)b), 0xd8);
#else
    return PICK_LANES(vu16, a, b, 0, 2, 4, 6, 8, 10, 12, 14);
#endif
}

// The lanes of a and then of b, each of which must lie in [-2^7, 2^7).
INLINE vi8 narrow_vi16(vi16 a, vi16 b) {
#if SIMD_AVX2
    return (vi8)_mm256_permute4x64_epi64(_mm256_packs_epi16((__m256i)a, (__m256i)b), 0xd8);
#else
    return PICK_LANES(vi8, a, b, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
#endif
}

// Lane i is byte index[i] of its own block of `table`, or zero for an index of 0x80. The look-up
// stays in registers, so the indices may be secret.
INLINE vu8 lookup_bytes(vu8 table, vu8 index) {
#if SIMD_NEON
    return vqtbl1q_u8(table, index);
#elif SIMD_AVX2
    return (vu8)_mm256_shuffle_epi8((__m256i)table, (__m256i)index);
#else
    vu8 found = {0};
    for (uint8_t i = 0; i < 16; i++) found |= (vu8)(index == i) & table[i];
    return found;
#endif
}

// The same 16 bytes in every block.
INLINE vu8 load_every_block(const void *from) {
    return (vu8)BY_ISA(load_vu8(from), _mm256_broadcastsi128_si256(_mm_loadu_si128(from)),
                       load_vu8(from));
}

// Block k comes from, or goes to, the 16 bytes at k * stride. Stores go in order, and may overlap.
INLINE vu8 load_blocks(const uint8_t *from, size_t stride) {
    (void)stride;
    return (vu8)BY_ISA(load_vu8(from),
                       _mm256_loadu2_m128i((const void *)(from + stride), (const void *)from),
                       load_vu8(from));
}

INLINE void store_blocks(uint8_t *to, size_t stride, vu8 v) {
#if SIMD_AVX2
    _mm_storeu_si128((void *)to, _mm256_castsi256_si128((__m256i)v));
    _mm_storeu_si128((void *)(to + stride), _mm256_extracti128_si256((__m256i)v, 1));
#else
    (void)stride;
    store_vu8(to, v);
#endif
}
