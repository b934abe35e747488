// Multi-word arithmetic on Python's arrays, and the solver's kernels for their tests.
#pragma once

#include "pqneon.h"

// A row is `count` limbs in [0, 2^bits), with bits <= 62. The first two return false if a limb or a
// multiplier is not.
typedef struct {
    // For 2 <= q < 2^31.
    bool (*mod)(int64_t *out, const int64_t *a, size_t rows, size_t count, int32_t q, int bits);
    // a + b s, with one s for each row. A row of `out` has one limb more.
    bool (*addmul)(int64_t *out, const int64_t *a, const int64_t *b, const int64_t *s, size_t rows,
                   size_t count, int bits);

    // bigint_inverse_fraction for numbers of `bits` bits, which sets how many `limbs` it wrote.
    // Each array has room for bits / 10 + 20.
    double (*inverse_fraction)(int64_t *fraction, const int64_t *f, const int64_t *g, size_t bits,
                               int64_t *work, size_t *limbs);
    // fft_forward or fft_inverse.
    void (*fft)(double *re, double *im, size_t slots, bool inverse);
} pqn_bigint_table;

const pqn_bigint_table *pqn_bigint_kernels(pqn_backend backend);
