// Long multiplication in vectors: unsigned 32-bit limbs, with 64-bit columns to sum their products.
#pragma once

#include "simd/multiply.h"
#include "simd/shuffle.h"

// One limb for each lane of a vu64. x86 multiplies the low half of a lane where it stands.
typedef BY_ISA(uint32x2_t, vu64, vu64) limb;

// Bits 0 to 31 of each lane, and bits 32 to 63.
INLINE limb low_limb(vu64 a) { return BY_ISA(vmovn_u64((uint64x2_t)a), a, a); }
INLINE limb high_limb(vu64 a) { return BY_ISA(vshrn_n_u64((uint64x2_t)a, 32), a >> 32, a >> 32); }

// column + a b, modulo 2^64.
INLINE vu64 add_limb_product(vu64 column, limb a, limb b) {
#if SIMD_NEON
    return (vu64)vmlal_u32((uint64x2_t)column, a, b);
#elif SIMD_AVX2
    return column + (vu64)_mm256_mul_epu32((__m256i)a, (__m256i)b);
#elif EVEN_AND_ODD
    return column + (vu64)_mm_mul_epu32((__m128i)a, (__m128i)b);
#else
    return column + (a & UINT32_MAX) * (b & UINT32_MAX);
#endif
}

INLINE vu64 limb_product(limb a, limb b) {
    return BY_ISA((vu64)vmull_u32(a, b), add_limb_product((vu64){0}, a, b),
                  add_limb_product((vu64){0}, a, b));
}

// Lane i of `low` and `high` is the 128-bit number at i * stride.
INLINE void load_long_lanes(vu64 *low, vu64 *high, const uint8_t *from, size_t stride) {
    *low = (vu64)load_blocks(from, 2 * stride),
    *high = (vu64)load_blocks(from + stride, 2 * stride);
    zip_vu64(low, high);
}

// Lane i is byte i. Sixteen bytes must be readable.
INLINE vu64 load_byte_lanes(const uint8_t *from) {
#if SIMD_NEON || SIMD_AVX2
    return (vu64)lookup_bytes(load_blocks(from, 0), (vu8)(iota_vu64() | 0x8080808080808000));
#else
    return (vu64){from[0], from[1]};
#endif
}

// The low halves of the lanes of a, and then of b.
INLINE vu32 join_low_limbs(vu64 a, vu64 b) {
    vi32 even = (vi32)a, odd = (vi32)b;
    unzip_vi32(&even, &odd);
    return (vu32)BY_ISA(even, _mm256_permute4x64_epi64((__m256i)even, 0xd8), even);
}

// The sum of all the numbers, modulo 2^64.
INLINE int64_t wide_total(wide x) {
    int64_t total = 0;
#if SIMD_NEON || EVEN_AND_ODD
    for (size_t i = 0; i < LANES64; i++) total += (x.first + x.second)[i];
#else
    for (size_t i = 0; i < LANES32; i++) total += x.lane[i];
#endif
    return total;
}
