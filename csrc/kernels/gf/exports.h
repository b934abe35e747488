// GF(2^m) and its extensions on Python's arrays.
#pragma once

#include "pqneon.h"

// Integers of 4 or 8 bytes. The step is 1, or 0 where the first element stands for all.
typedef struct {
    const void *items;
    size_t item_size, step;
} pqn_gf_operand;

// `polynomial` defines the field, and has a degree m from 2 to 16. Each function makes `count`
// elements, and returns false if an input lies outside [0, 2^m).
typedef struct {
    bool (*mul)(uint32_t polynomial, int64_t *out, size_t count, pqn_gf_operand a,
                pqn_gf_operand b);
    bool (*invert)(uint32_t polynomial, int64_t *out, size_t count, pqn_gf_operand a);
    // Elements have t coefficients, from 2 to 256, as has the modulus without its leading 1.
    bool (*ext_mul)(uint32_t polynomial, const uint16_t *modulus, size_t t, int64_t *out,
                    size_t count, pqn_gf_operand a, pqn_gf_operand b);
} pqn_gf_table;

const pqn_gf_table *pqn_gf_kernels(pqn_backend backend);
