// The FFT for R[X]/(X^n + 1), in double precision and constant time, for n = 2 to 1024.
//
// A polynomial is n / 2 complex numbers a[j] + i a[j + n/2]: its residue modulo X^(n/2) - i. Its
// transform is as many slots, which are its values at the roots of that. Slots 2j and 2j + 1 are at
// opposite roots, and their square is the root of slot j for half the degree. The adjoint a(1/X)
// has the conjugate slots, and the mean of |slot|^2 is the sum of the squared coefficients.
//
// A layer adds a relative error of at most 2^-51, in the 2-norm. From 16 slots up, every back end
// gives the same bits.
#pragma once

#include "kernels/fft/complex.h"

enum { FFT_MAX_SLOTS = 512 };

// Must have been called before anything else here.
void fft_setup(void) PER_BACKEND(fft_setup);

// exp(i pi bitreverse10(k) / 1024) as (re, im). The layer of b blocks uses k = 2b to 3b - 1.
extern double fft_roots[3 * FFT_MAX_SLOTS / 2][2] PER_BACKEND(fft_roots);

// In place.
void fft_forward(double *re, double *im, size_t slots) PER_BACKEND(fft_forward);
void fft_inverse(double *re, double *im, size_t slots) PER_BACKEND(fft_inverse);

// The same for n coefficients in one array.
static inline void to_slots(double *a, size_t n) { fft_forward(a, a + n / 2, n / 2); }
static inline void from_slots(double *a, size_t n) { fft_inverse(a, a + n / 2, n / 2); }

// n is at least 8 for these.

static inline void slots_of_integers(double *restrict out, const int32_t *restrict in, size_t n) {
    for (size_t i = 0; i < n; i++) out[i] = in[i];
    to_slots(out, n);
}

// From slots to those of the nearest polynomial with integer coefficients.
static inline void round_coefficients(double *a, size_t n) {
    from_slots(a, n);
    for (size_t i = 0; i < n; i += LANES64) store_vf64(a + i, round_vf64(load_vf64(a + i)));
    to_slots(a, n);
}

// The nearest integers. The coefficients stay in `in`, unrounded.
static inline void integers_of_slots(int32_t *out, double *in, size_t n) {
    from_slots(in, n);
    for (size_t i = 0; i < n; i += LANES32)
        store_vi32(out + i, round_to_vi32(load_vf64(in + i), load_vf64(in + i + LANES64)));
}
