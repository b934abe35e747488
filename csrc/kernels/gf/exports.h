// GF(2^m) and its extensions on Python's arrays.
#pragma once

#include "kernels/arrays/exports.h"

typedef struct {
    // The plan of a field, whose `polynomial` has a degree m from 2 to 16. For an extension the
    // modulus has t coefficients, from 2 to 256, without its leading 1; otherwise t is 0. NULL if
    // there is no memory.
    void *(*create)(uint32_t polynomial, const uint16_t *modulus, size_t t);
    void (*release)(void *plan);

    // Numbers must lie in [0, 2^m). An element of the extension has t of them.
    pqn_map mul, invert, ext_mul;

    // One product as a core without the 64-bit carry-less instruction makes it, for the tests.
    void (*ext_mul_by_tables)(const void *plan, uint16_t *out, const uint16_t *a,
                              const uint16_t *b);
} pqn_gf_table;

const pqn_gf_table *pqn_gf_kernels(pqn_backend backend);
