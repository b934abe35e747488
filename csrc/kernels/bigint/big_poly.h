// Polynomials modulo X^n + 1 with long coefficients, in constant time.
//
// Limb k of all the coefficients forms a plane: a polynomial of doubles, which the FFT takes as it
// is. A product is then a convolution of planes, slot by slot, all in multiply-adds. Rounding makes
// it exact: with balanced limbs of 20 bits and up to 2^11 terms a sum is about 2^42, and its error
// about 2^-8.
#pragma once

#include "kernels/fft/fft.h"

enum { PLANE_BITS = 20 };

// Slot j of plane k is re[k slots + j] + i im[k slots + j]. Before the transform, those are the
// coefficients j and j + slots.
typedef struct {
    double *re, *im;
    size_t slots, limbs;
} big_poly;

// Both arrays have this many spare places before and after, for the vectors that hang over.
enum { PLANE_MARGIN = 4 * LANES64 };

// The doubles that a polynomial takes up; a whole number of vectors.
static inline size_t big_poly_room(size_t slots, size_t limbs) {
    return 2 * ((slots * limbs + LANES64 - 1) & -LANES64) + 4 * PLANE_MARGIN;
}

static inline big_poly big_poly_at(double *memory, size_t slots, size_t limbs) {
    double *re = memory + PLANE_MARGIN;
    return (big_poly){re, re + big_poly_room(slots, limbs) / 2, slots, limbs};
}

// From coefficients to slots.
void big_poly_transform(big_poly a) PER_BACKEND(big_poly_transform);

// Limbs `first` and up of a b, as balanced coefficients, from slots. The carry out of the last limb
// is dropped. So is the one into the first, which leaves that limb meaningless and the second a few
// units off, unless `first` is zero.
void big_poly_multiply(big_poly out, big_poly a, big_poly b, size_t first)
    PER_BACKEND(big_poly_multiply);

// Rounds the limbs, and brings each into [-2^19, 2^19].
void big_poly_carry(big_poly a) PER_BACKEND(big_poly_carry);
