// Handling secrets: masks that the compiler cannot turn into branches, wiping, and the one way to
// make a secret public.
#pragma once

#include "core/compiler.h"

#if defined(PQN_CHECK_CONSTANT_TIME)
#include <valgrind/memcheck.h>
#endif

// From here on these bytes may steer branches and addresses. `reason` says why that is safe.
static inline void declassify(const void *memory, size_t size, const char *reason) {
    (void)memory, (void)size, (void)reason;
#if defined(PQN_CHECK_CONSTANT_TIME)
    VALGRIND_MAKE_MEM_DEFINED(memory, size);
#endif
}

static inline bool declassified(bool verdict, const char *reason) {
    declassify(&verdict, sizeof verdict, reason);
    return verdict;
}

// Hides a value's range from the optimiser, which would otherwise see a mask as a boolean.
static inline uint64_t ct_barrier(uint64_t value) {
    __asm__("" : "+r"(value));
    return value;
}

// All ones if `value` is not zero, else zero.
static inline uint64_t ct_mask_nonzero(uint64_t value) {
    value = ct_barrier(value);
    return ct_barrier((uint64_t)((int64_t)(value | -value) >> 63));
}

// All ones if the strings differ anywhere, else zero.
static inline uint64_t ct_mask_differ(const void *left, const void *right, size_t size) {
    const uint8_t *a = left, *b = right;
    uint8_t difference = 0;
    for (size_t i = 0; i < size; i++) difference |= a[i] ^ b[i];
    return ct_mask_nonzero(difference);
}

// Copies where `mask` is all ones; leaves `to` as it is where `mask` is zero.
static inline void ct_copy_if(uint64_t mask, void *to, const void *from, size_t size) {
    uint8_t *a = to;
    const uint8_t *b = from, byte_mask = (uint8_t)ct_barrier(mask);
    for (size_t i = 0; i < size; i++) a[i] ^= (a[i] ^ b[i]) & byte_mask;
}

// The empty assembly claims to read the memory, so the store is never dropped as dead.
static inline void wipe(void *memory, size_t size) {
    memset(memory, 0, size);
    __asm__ volatile("" : : "r"(memory) : "memory");
}
