// Gao and Mateer's additive FFT over the whole of GF(2^12) or GF(2^13), and its transpose.
//
// Values are bitsliced, and position p belongs to the element whose m bits are those of p reversed.
#pragma once

#include "kernels/gf/sliced.h"

// The recursion ends at constants that cover 32 positions each, so there are 2^m / 32 coefficients.
enum {
    GF_FFT_MAX_LEVELS = GF_SLICED_MAX_M - 5,
    GF_FFT_MAX_TERMS = 1 << GF_FFT_MAX_LEVELS,
    GF_FFT_MAX_SLICES = (1 << GF_SLICED_MAX_M) / VEC_BITS,
};

typedef struct {
    gf_field field;
    size_t slices, terms;
    const gf_slice *twiddles[GF_FFT_MAX_LEVELS];
    uint16_t twists[GF_FFT_MAX_LEVELS][GF_FFT_MAX_TERMS];
    uint32_t leaves[GF_FFT_MAX_TERMS]; // which coefficient each 32-bit lane starts from
    gf_slice twiddle_storage[GF_FFT_MAX_SLICES + 2];
} gf_fft_plan;

void gf_fft_init(gf_fft_plan *plan, uint32_t polynomial) PER_BACKEND(gf_fft_init);

// The value everywhere of a polynomial with degree + 1 coefficients; degree <= terms / 2.
void gf_fft(const gf_fft_plan *plan, gf_slice *values, const uint16_t *polynomial, size_t degree)
    PER_BACKEND(gf_fft);

// sums[j] is the sum of value(x) x^j over the field, for j < terms. Uses up the values.
void gf_power_sums(const gf_fft_plan *plan, uint16_t *sums, gf_slice *values)
    PER_BACKEND(gf_power_sums);
