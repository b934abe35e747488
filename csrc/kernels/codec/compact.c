#include "kernels/codec/compact.h"

#include "core/secret.h"
#include "simd/compare.h"
#include "simd/shuffle.h"

// Words are compared this many at a time, for their verdicts fill one general register.
enum { RUN = 64 };

static inline uint64_t public_pattern(uint64_t kept) {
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

// The same for 16-bit lanes: place p becomes the bytes 2p and 2p + 1.
#define SPREAD(x) \
    (((x) & 0xff) | ((x) & 0xff00) << 8 | ((x) & 0xff0000) << 16 | ((x) & 0xff000000) << 24)
#define WORD_ENTRY(m) \
    {SPREAD(ENTRY(m)) * 0x202 + ODD_BYTES, SPREAD(ENTRY(m) >> 32) * 0x202 + ODD_BYTES}
#define ODD_BYTES 0x0100010001000100

static const ALIGNED uint64_t word_places[256][2] = TABLE(WORD_ENTRY);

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

// Byte i is the pattern of the i-th eight of `count` words: 8, or a whole run.
INLINE uint64_t word_patterns(const uint8_t *in, size_t count, uint16_t bound) {
    vu16 below[RUN / 8];
    UNROLL
    for (size_t i = 0; i < RUN / 8; i++)
        below[i] = (vu16)(load_vu16(in + 16 * i % (2 * count)) < bound);
    vu8 bits[RUN / 16];
    UNROLL
    for (size_t i = 0; i < RUN / 16; i++)
        bits[i] = vuzp1q_u8((vu8)below[2 * i], (vu8)below[2 * i + 1]) & 1 << (iota_vu8() & 7);
    vu8 sums = vpaddq_u8(vpaddq_u8(bits[0], bits[1]), vpaddq_u8(bits[2], bits[3]));
    return ((vu64)vpaddq_u8(sums, sums))[0];
}

INLINE size_t keep_pattern(uint16_t *out, const uint8_t *in, size_t kept) {
    store_vu8(out, vqtbl1q_u8(load_vu8(in), load_vu8(word_places[kept])));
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

INLINE uint64_t word_patterns(const uint8_t *in, size_t count, uint16_t bound) {
    vu16 below[RUN / 16];
    UNROLL
    for (size_t i = 0; i < RUN / 16; i++) {
        vu16 words =
            (vu16)(count == RUN ? load_blocks(in + 16 * (i + (i & 2)), 32) : load_blocks(in, 0));
        below[i] = (vu16)(min_vu16(words, splat_vu16(bound - 1)) == words);
    }
    uint32_t first = _mm256_movemask_epi8(_mm256_packs_epi16((__m256i)below[0], (__m256i)below[1]));
    uint32_t second =
        _mm256_movemask_epi8(_mm256_packs_epi16((__m256i)below[2], (__m256i)below[3]));
    return first | (uint64_t)second << 32;
}

INLINE size_t keep_pattern(uint16_t *out, const uint8_t *in, size_t kept) {
    __m128i index = _mm_load_si128((const void *)word_places[kept]);
    _mm_storeu_si128((void *)out, _mm_shuffle_epi8(_mm_loadu_si128((const void *)in), index));
    return (size_t)__builtin_popcountll(kept);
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

INLINE uint16_t *keep_words(uint16_t *out, const uint8_t *in, size_t count, uint16_t bound) {
    UNROLL
    for (size_t i = 0; i < count; i++) {
        uint16_t word;
        memcpy(&word, in + 2 * i, 2);
        *out = word;
        out += public_pattern(word < bound);
    }
    return out;
}

#endif
#if SIMD_NEON || SIMD_AVX2

INLINE uint16_t *keep_words(uint16_t *out, const uint8_t *in, size_t count, uint16_t bound) {
    uint64_t patterns = public_pattern(word_patterns(in, count, bound));
    UNROLL
    for (size_t i = 0; i < count; i += 8)
        out += keep_pattern(out, in + 2 * i, patterns >> i & 0xff);
    return out;
}

#endif

size_t keep_below_u8(uint8_t *out, const uint8_t *in, size_t count, uint8_t bound) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i += 8) kept += keep_8_bytes(out + kept, in + i, bound);
    return kept;
}

size_t keep_below_u16(uint16_t *out, const void *in, size_t count, uint16_t bound) {
    uint16_t *end = out;
    const uint8_t *next = in;
    for (; count >= RUN; count -= RUN, next += 2 * RUN) end = keep_words(end, next, RUN, bound);
    for (; count; count -= 8, next += 16) end = keep_words(end, next, 8, bound);
    return (size_t)(end - out);
}
