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

INLINE words load_words(const int64_t *from, size_t count) {
    words x = {0};
    if (count < LANES32) {
        for (size_t i = 0; i < count; i++)
            x.low[i] = (int32_t)from[i], x.high[i] = (int32_t)(from[i] >> 32);
        return x;
    }
    vi32 first = load_vi32(from), second = load_vi32(from + LANES64);
    swap_blocks(&first, &second);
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

INLINE void store_words(int64_t *to, vi32 a, size_t count) {
    if (count < LANES32) {
        for (size_t i = 0; i < count; i++) to[i] = a[i];
        return;
    }
    vi32 signs = a >> 31;
    zip_vi32(&a, &signs);
    swap_blocks(&a, &signs);
    store_vi32(to, a);
    store_vi32(to + LANES64, signs);
}
