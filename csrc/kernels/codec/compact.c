#include "kernels/codec/compact.h"

#include "core/secret.h"
#include "kernels/codec/bits16.h"

// Candidates are compared this many at a time, for their verdicts fill one general register.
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

// Bit i is set where lane i of the comparisons is.
INLINE uint64_t bits_of_run(const vi8 masks[RUN / LANES8]) {
    vu8 bits[RUN / LANES8];
    UNROLL
    for (size_t i = 0; i < RUN / LANES8; i++) bits[i] = (vu8)masks[i] & 1 << (iota_vu8() & 7);
    vu8 sums = vpaddq_u8(vpaddq_u8(bits[0], bits[1]), vpaddq_u8(bits[2], bits[3]));
    return ((vu64)vpaddq_u8(sums, sums))[0];
}

// These take eight candidates, and return how many the pattern keeps.

INLINE size_t keep_bytes(uint8_t *out, const uint8_t *in, size_t pattern) {
    vst1_u8(out, vtbl1_u8(vld1_u8(in), vld1_u8((const uint8_t *)&places[pattern])));
    return weights[pattern];
}

INLINE size_t keep_words(uint16_t *out, const uint8_t *in, size_t pattern) {
    store_vu8(out, vqtbl1q_u8(load_vu8(in), load_vu8(word_places[pattern])));
    return weights[pattern];
}

#else

INLINE uint64_t bits_of_run(const vi8 masks[RUN / LANES8]) {
    uint64_t bits = 0;
    UNROLL
    for (size_t i = 0; i < RUN / LANES8; i++)
        bits |= (uint64_t)lane_bits_vi8(masks[i]) << i * LANES8;
    return bits;
}

#endif
#if SIMD_AVX2

INLINE size_t keep_bytes(uint8_t *out, const uint8_t *in, size_t pattern) {
    __m128i index = _mm_loadl_epi64((const void *)&places[pattern]);
    _mm_storel_epi64((void *)out, _mm_shuffle_epi8(_mm_loadl_epi64((const void *)in), index));
    return (size_t)__builtin_popcountll(pattern);
}

INLINE size_t keep_words(uint16_t *out, const uint8_t *in, size_t pattern) {
    __m128i index = _mm_load_si128((const void *)word_places[pattern]);
    _mm_storeu_si128((void *)out, _mm_shuffle_epi8(_mm_loadu_si128((const void *)in), index));
    return (size_t)__builtin_popcountll(pattern);
}

#elif !SIMD_NEON

INLINE size_t keep_items(void *out, const uint8_t *in, size_t pattern, size_t size) {
    size_t kept = 0;
    UNROLL
    for (size_t i = 0; i < 8; i++) {
        memmove((uint8_t *)out + kept * size, in + i * size, size);
        kept += pattern >> i & 1;
    }
    return kept;
}

INLINE size_t keep_bytes(uint8_t *out, const uint8_t *in, size_t pattern) {
    return keep_items(out, in, pattern, sizeof *out);
}

INLINE size_t keep_words(uint16_t *out, const uint8_t *in, size_t pattern) {
    return keep_items(out, in, pattern, sizeof *out);
}

#endif

// The vector at `at` in a string of `size` bytes, a multiple of 8, that goes on in zeros.
INLINE vu8 load_at(const uint8_t *in, size_t at, size_t size) {
    if (at + VEC_BYTES <= size) return load_vu8(in + at);
    vu64 words = {0};
    UNROLL
    for (size_t i = 0; i < LANES64; i++)
        if (at + 8 * i < size) words[i] = load_u64(in + at + 8 * i);
    return (vu8)words;
}

// These take a constant count of up to RUN, and return the end of what they keep.

INLINE uint8_t *keep_run_of_bytes(uint8_t *out, const uint8_t *in, size_t count, uint8_t bound) {
    vi8 below[RUN / LANES8];
    UNROLL
    for (size_t i = 0; i < RUN / LANES8; i++) below[i] = load_at(in, i * LANES8, count) < bound;
    uint64_t patterns = public_pattern(bits_of_run(below));
    UNROLL
    for (size_t i = 0; i < count; i += 8) out += keep_bytes(out, in + i, patterns >> i & 0xff);
    return out;
}

INLINE uint16_t *keep_run_of_words(uint16_t *out, const uint8_t *in, size_t count, uint16_t bound) {
    vi8 below[RUN / LANES8];
    UNROLL
    for (size_t i = 0; i < RUN / LANES8; i++)
        below[i] = narrow_vi16((vu16)load_at(in, 2 * i * LANES8, 2 * count) < bound,
                               (vu16)load_at(in, (2 * i + 1) * LANES8, 2 * count) < bound);
    uint64_t patterns = public_pattern(bits_of_run(below));
    UNROLL
    for (size_t i = 0; i < count; i += 8) out += keep_words(out, in + 2 * i, patterns >> i & 0xff);
    return out;
}

// Those from number `first` on, in an encoding of `size` bytes.
INLINE uint16_t *keep_run_of_fields(uint16_t *out, const uint8_t *in, size_t size, size_t first,
                                    size_t count, uint16_t bound) {
    vu16 words[RUN / LANES16];
    UNROLL
    for (size_t i = 0; i < count; i += LANES16)
        words[i / LANES16] = load_fields16(in, size, first + i, 12);
    return keep_run_of_words(out, (const uint8_t *)words, count, bound);
}

size_t keep_below_u8(uint8_t *out, const uint8_t *in, size_t count, uint8_t bound) {
    uint8_t *end = out;
    for (; count >= RUN; count -= RUN, in += RUN) end = keep_run_of_bytes(end, in, RUN, bound);
    for (; count; count -= 8, in += 8) end = keep_run_of_bytes(end, in, 8, bound);
    return (size_t)(end - out);
}

size_t keep_below_u16(uint16_t *out, const void *in, size_t count, uint16_t bound) {
    uint16_t *end = out;
    const uint8_t *next = in;
    for (; count >= RUN; count -= RUN, next += 2 * RUN)
        end = keep_run_of_words(end, next, RUN, bound);
    for (; count; count -= 8, next += 16) end = keep_run_of_words(end, next, 8, bound);
    return (size_t)(end - out);
}

size_t keep_below_u12(uint16_t *restrict out, const uint8_t *restrict in, size_t count,
                      uint16_t bound) {
    uint16_t *end = out;
    for (; count >= RUN; count -= RUN, in += RUN * 3 / 2)
        end = keep_run_of_fields(end, in, RUN * 3 / 2, 0, RUN, bound);
    // Loads are wider than sixteen fields, so they reach back into those before.
    for (; count; count -= 16, in += 24) end = keep_run_of_fields(end, in - 24, 48, 16, 16, bound);
    return (size_t)(end - out);
}
