// GF(2^m)[y] modulo a monic polynomial of degree t.
#pragma once

#include "kernels/gf/field.h"

enum { GF_MAX_DEGREE = 256, GF_SPARSE_TERMS = 8 };

typedef struct {
    gf_field field;
    size_t t;
    bool carryless;                  // whether to use the 64-bit instruction
    uint16_t modulus[GF_MAX_DEGREE]; // without its leading 1
    bool sparse;                     // it has few other terms, all in the lower half...
    size_t terms;
    uint16_t exponents[GF_SPARSE_TERMS]; // ...namely these
} gf_extension;

// The modulus is public, and has t coefficients; 2 <= t <= GF_MAX_DEGREE.
void gf_extension_init(gf_extension *extension, uint32_t polynomial, const void *modulus, size_t t)
    PER_BACKEND(gf_extension_init);

// Each array has t coefficients and needs no padding. `out` may be an input.
void gf_ext_mul(const gf_extension *extension, uint16_t *out, const uint16_t *a, const uint16_t *b)
    PER_BACKEND(gf_ext_mul);

// The 2t - 1 coefficients of a b, and then zeros up to a multiple of 128. `out` has room for
// 2 GF_MAX_DEGREE. Needs has_carryless_words().
void gf_convolve_sliced(const gf_field *field, uint16_t *out, const uint16_t *a, const uint16_t *b,
                        size_t t) PER_BACKEND(gf_convolve_sliced);
