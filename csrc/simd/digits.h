// Taking words apart into halves and bytes, and strings into their bits.
#pragma once

#include "simd/multiply.h"
#include "simd/shuffle.h"

// Names `count` bits of a word, from bit `from` on, in 16 bits.
#define BIT_RUN(from, count) ((from) | (count) << 8)

// The bits that the low 16 of `run` name. Their count is a constant, and is given again.
INLINE uint64_t bits_in_run(uint64_t word, uint64_t run, int count) {
    (void)count;
    return BY_ISA(word >> run % 64 & ((1ULL << count) - 1), __bextr_u64(word, run),
                  word >> run % 64 & ((1ULL << count) - 1));
}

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

// -1 in lane i if bit at + i of the string is set, else 0. `at` is a multiple of LANES32.
INLINE vi32 bits_as_masks(const uint8_t *bits, size_t at) {
    vi32 own = 1 << iota_vi32(), found = splat_vi32(bits[at / 8] >> at % 8) & own;
    return BY_ISA(found != 0, found == own, found == own);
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
