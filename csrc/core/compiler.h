// What this code assumes of the compiler: GCC or Clang, a little-endian target, arithmetic right
// shifts, and -fwrapv, so that signed lanes wrap as the instructions do.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "words are stored as their bytes");

// For bodies that are specialised by constant arguments, or that keep vectors in registers.
#define INLINE static inline __attribute__((always_inline))

// Stands before a loop whose constant count indexes an array of registers.
#if defined(__clang__)
#define UNROLL _Pragma("clang loop unroll(full)")
#else
#define UNROLL _Pragma("GCC unroll 64")
#endif

// Stands before a loop that is too long for that, and whose body is too short to fill the core.
#define UNROLL_BY(count) _Pragma(STRINGIFY(GCC unroll count))

#define ALIGNED _Alignas(32)
#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define STRINGIFY(macro) STRINGIFY_TEXT(macro)
#define STRINGIFY_TEXT(text) #text

// For sizes, which are public.
static inline size_t min_size(size_t a, size_t b) { return a < b ? a : b; }

static inline uint64_t load_u64(const void *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

static inline void store_u64(void *bytes, uint64_t word) { memcpy(bytes, &word, sizeof word); }
