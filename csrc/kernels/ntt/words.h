// Between arrays of 64-bit words and 32-bit lanes. A `count` under LANES32 is the end of an array.
#pragma once

#include "kernels/ntt/exports.h"
#include "kernels/ntt/modular32.h"
#include "simd/shuffle.h"

// The halves of LANES32 words.
typedef struct {
    vi32 low, high;
} words;

INLINE words sign_extend(vi32 a) { return (words){a, a >> 31}; }

// Zero in each lane whose word is a signed 32-bit number.
INLINE vi32 beyond_32_bits(words x, pqn_dtype type) {
    return type == PQN_UINT64 ? x.high | x.low >> 31 : x.high ^ x.low >> 31;
}

// LANES32 words, placed so that unzipping gives their halves in order. Memory is touched a block at
// a time, because numpy aligns its arrays no further.
INLINE void load_word_blocks(vi32 *first, vi32 *second, const int64_t *from) {
    *first = (vi32)load_blocks((const uint8_t *)from, 32);
    *second = (vi32)load_blocks((const uint8_t *)from + 16, 32);
}

INLINE words load_words(const int64_t *from, size_t count) {
    words x = {0};
    if (count < LANES32) {
        for (size_t i = 0; i < count; i++)
            x.low[i] = (int32_t)from[i], x.high[i] = (int32_t)(from[i] >> 32);
        return x;
    }
    vi32 first, second;
    load_word_blocks(&first, &second, from);
    unzip_vi32(&first, &second);
    return (words){first, second};
}

INLINE words load_any(const void *array, pqn_dtype type, size_t at, size_t count) {
    if (type != PQN_INT32) return load_words((const int64_t *)array + at, count);
    const int32_t *from = (const int32_t *)array + at;
    if (count >= LANES32) return sign_extend(load_vi32(from));
    vi32 lanes = {0};
    for (size_t i = 0; i < count; i++) lanes[i] = from[i];
    return sign_extend(lanes);
}

INLINE void store_halves(int64_t *to, words x, size_t count) {
    if (count < LANES32) {
        for (size_t i = 0; i < count; i++) to[i] = x.high[i] * (1LL << 32) + (uint32_t)x.low[i];
        return;
    }
    zip_vi32(&x.low, &x.high);
    store_blocks((uint8_t *)to, 32, (vu8)x.low);
    store_blocks((uint8_t *)to + 16, 32, (vu8)x.high);
}

INLINE void store_words(int64_t *to, vi32 a, size_t count) {
    store_halves(to, sign_extend(a), count);
}
