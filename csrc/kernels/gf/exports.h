// GF(2^m) and its extensions on Python's arrays.
#pragma once

#include "pqneon.h"

// `polynomial` defines the field, and has a degree m from 2 to 16. An operand's integers have a
// size of 4 or 8 bytes; its step is 1, or 0 where the first element stands for all. Each function
// makes `count` elements, and returns false if an input lies outside [0, 2^m).
typedef struct {
    bool (*mul)(uint32_t polynomial, int64_t *out, size_t count, const void *a, size_t a_size,
                size_t a_step, const void *b, size_t b_size, size_t b_step);
    bool (*invert)(uint32_t polynomial, int64_t *out, size_t count, const void *a, size_t a_size,
                   size_t a_step);
    // Elements have t coefficients, from 2 to 256. So has the modulus, of 16 bits each, without its
    // leading 1.
    bool (*ext_mul)(uint32_t polynomial, const char *modulus, size_t t, int64_t *out, size_t count,
                    const void *a, size_t a_size, size_t a_step, const void *b, size_t b_size,
                    size_t b_step);
    // One product as a core without the 64-bit carry-less instruction makes it, for the tests.
    void (*ext_mul_by_tables)(uint32_t polynomial, const char *modulus, size_t t, uint16_t *out,
                              const uint16_t *a, const uint16_t *b);
} pqn_gf_table;

const pqn_gf_table *pqn_gf_kernels(pqn_backend backend);
