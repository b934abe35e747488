// Products of polynomials over GF(2).
#pragma once

#include "core/cpu.h"
#include "simd/shuffle.h"

typedef struct {
    vu16 low, high;
} carryless_product;

// The 31-bit product of each pair of lanes, as polynomials over GF(2).
INLINE carryless_product carryless_mul(vu16 a, vu16 b) {
#if SIMD_NEON
    // The 8-bit PMULL belongs to every AArch64 core; only the 64-bit one is optional.
    poly8x16_t x = vuzp1q_p8((poly8x16_t)a, (poly8x16_t)vrev16q_u8((vu8)a));
    poly8x16_t swapped = (poly8x16_t)vrev16q_u8((vu8)b);
    poly8x16_t y = vuzp1q_p8((poly8x16_t)b, swapped), crossed = vuzp1q_p8(swapped, (poly8x16_t)b);
    vu16 middle =
        (vu16)vmull_p8(vget_low_p8(x), vget_low_p8(crossed)) ^ (vu16)vmull_high_p8(x, crossed);
    return (carryless_product){(vu16)vmull_p8(vget_low_p8(x), vget_low_p8(y)) ^ middle << 8,
                               (vu16)vmull_high_p8(x, y) ^ middle >> 8};
#else
    // Integer products of every third bit: at most 6 terms meet, so no carry reaches the next sum.
    const uint16_t third[3] = {0x9249, 0x2492, 0x4924};
    carryless_product product = {{0}, {0}};
    UNROLL
    for (unsigned k = 0; k < 3; k++) {
        vu16 low = {0}, high = {0};
        UNROLL
        for (unsigned i = 0; i < 3; i++) {
            vu16 x = a & third[i], y = b & third[(k + 3 - i) % 3], top;
#if SIMD_AVX2
            top = (vu16)_mm256_mulhi_epu16((__m256i)x, (__m256i)y);
#else
            vu32 even = ((vu32)x & 0xffff) * ((vu32)y & 0xffff);
            top = (vu16)(even >> 16 | (((vu32)x >> 16) * ((vu32)y >> 16) & 0xffff0000));
#endif
            low ^= x * y, high ^= top;
        }
        product.low |= low & third[k], product.high |= high & third[(k + 2) % 3];
    }
    return product;
#endif
}

// Two 64-bit words, on every back end.
typedef uint64_t word_pair __attribute__((vector_size(16), may_alias));

// Whether carryless_across may be called.
INLINE bool has_carryless_words(void) { return BY_ISA(cpu_has_pmull(), true, false); }

// The 127-bit product of a's low word and b's high one.
INLINE word_pair carryless_across(word_pair a, word_pair b) {
#if SIMD_NEON
    // The intrinsics would need all the code around them built for the crypto extension.
    word_pair product;
    __asm__(".arch_extension aes\n\tpmull %0.1q, %1.1d, %2.1d"
            : "=w"(product)
            : "w"(a), "w"(PICK_LANES(word_pair, b, b, 1, 0)));
    return product;
#elif SIMD_AVX2
    return (word_pair)_mm_clmulepi64_si128((__m128i)a, (__m128i)b, 0x10);
#else
    (void)a, (void)b;
    __builtin_trap();
#endif
}
