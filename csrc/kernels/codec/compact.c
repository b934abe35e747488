#include "kernels/codec/compact.h"

#include "core/secret.h"
#include "simd/vec.h"

static inline unsigned public_pattern(unsigned kept) {
    declassify(&kept, sizeof kept, "dropped candidates are independent of kept ones");
    return kept;
}

#if SIMD_NEON || SIMD_AVX2

// Byte j of entry m is the place of the j-th set bit of m.
#define PLACE(m, i) ((uint64_t)(((m) >> i & 1) * i) << 8 * __builtin_popcount((m) & ((1 << i) - 1)))
#define ENTRY(m)                                                                         \
    (PLACE(m, 1) | PLACE(m, 2) | PLACE(m, 3) | PLACE(m, 4) | PLACE(m, 5) | PLACE(m, 6) | \
     PLACE(m, 7))
#define TIMES_4(f, m) f(m), f(m + 1), f(m + 2), f(m + 3)
#define TIMES_16(f, m) TIMES_4(f, m), TIMES_4(f, m + 4), TIMES_4(f, m + 8), TIMES_4(f, m + 12)
#define TIMES_64(f, m) TIMES_16(f, m), TIMES_16(f, m + 16), TIMES_16(f, m + 32), TIMES_16(f, m + 48)
#define TABLE(f) {TIMES_64(f, 0), TIMES_64(f, 64), TIMES_64(f, 128), TIMES_64(f, 192)}

static const uint64_t places[256] = TABLE(ENTRY);

#endif
#if SIMD_NEON

// AArch64 counts bits only in vector registers; a load is cheaper.
static const uint8_t weights[256] = TABLE(__builtin_popcount);

INLINE unsigned pattern_of(uint8x8_t mask) {
    return public_pattern(vaddv_u8(mask & (uint8x8_t){1, 2, 4, 8, 16, 32, 64, 128}));
}

INLINE size_t keep_8_bytes(uint8_t *out, const uint8_t *in, uint8_t bound) {
    uint8x8_t candidates = vld1_u8(in);
    unsigned kept = pattern_of(vclt_u8(candidates, vdup_n_u8(bound)));
    vst1_u8(out, vtbl1_u8(candidates, vld1_u8((const uint8_t *)&places[kept])));
    return weights[kept];
}

INLINE size_t keep_8_words(uint16_t *out, const uint8_t *in, uint16_t bound) {
    vu16 candidates = load_vu16(in);
    unsigned kept = pattern_of(vmovn_u16(vcltq_u16(candidates, vdupq_n_u16(bound))));
    vu16 index = vmovl_u8(vld1_u8((const uint8_t *)&places[kept])) * 0x202 + 0x100;
    store_vu8(out, vqtbl1q_u8((vu8)candidates, (vu8)index));
    return weights[kept];
}

#elif SIMD_AVX2

INLINE size_t keep_8_bytes(uint8_t *out, const uint8_t *in, uint8_t bound) {
    __m128i candidates = _mm_loadl_epi64((const void *)in), most = _mm_set1_epi8((char)(bound - 1));
    __m128i mask = _mm_cmpeq_epi8(_mm_min_epu8(candidates, most), candidates);
    unsigned kept = public_pattern(_mm_movemask_epi8(mask) & 0xff);
    __m128i index = _mm_loadl_epi64((const void *)&places[kept]);
    _mm_storel_epi64((void *)out, _mm_shuffle_epi8(candidates, index));
    return (size_t)__builtin_popcount(kept);
}

INLINE size_t keep_8_words(uint16_t *out, const uint8_t *in, uint16_t bound) {
    __m128i candidates = _mm_loadu_si128((const void *)in);
    __m128i most = _mm_set1_epi16((short)(bound - 1));
    __m128i mask = _mm_cmpeq_epi16(_mm_min_epu16(candidates, most), candidates);
    unsigned kept = public_pattern(_mm_movemask_epi8(_mm_packs_epi16(mask, _mm_setzero_si128())));
    __m128i low = _mm_cvtsi64_si128((long long)(2 * places[kept]));
    __m128i index = _mm_unpacklo_epi8(low, _mm_or_si128(low, _mm_set1_epi8(1)));
    _mm_storeu_si128((void *)out, _mm_shuffle_epi8(candidates, index));
    return (size_t)__builtin_popcount(kept);
}

#else

INLINE size_t keep_8_bytes(uint8_t *out, const uint8_t *in, uint8_t bound) {
    size_t kept = 0;
    for (int i = 0; i < 8; i++) {
        out[kept] = in[i];
        kept += public_pattern(in[i] < bound);
    }
    return kept;
}

INLINE size_t keep_8_words(uint16_t *out, const uint8_t *in, uint16_t bound) {
    size_t kept = 0;
    for (int i = 0; i < 8; i++) {
        memcpy(&out[kept], in + 2 * i, 2);
        kept += public_pattern(out[kept] < bound);
    }
    return kept;
}

#endif

size_t keep_below_u8(uint8_t *out, const uint8_t *in, size_t count, uint8_t bound) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i += 8) kept += keep_8_bytes(out + kept, in + i, bound);
    return kept;
}

size_t keep_below_u16(uint16_t *out, const void *in, size_t count, uint16_t bound) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i += 8)
        kept += keep_8_words(out + kept, (const uint8_t *)in + 2 * i, bound);
    return kept;
}
