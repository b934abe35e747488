// Vectors of complex numbers.
#pragma once

#include "simd/real.h"

typedef struct {
    vf64 re, im;
} vcomplex;

INLINE vcomplex c_add(vcomplex a, vcomplex b) { return (vcomplex){a.re + b.re, a.im + b.im}; }
INLINE vcomplex c_sub(vcomplex a, vcomplex b) { return (vcomplex){a.re - b.re, a.im - b.im}; }
INLINE vcomplex c_scale(vcomplex a, vf64 x) { return (vcomplex){a.re * x, a.im * x}; }

INLINE vcomplex c_mul(vcomplex a, vcomplex b) {
    return (vcomplex){a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
}

// a times the conjugate of b.
INLINE vcomplex c_mul_conj(vcomplex a, vcomplex b) {
    return (vcomplex){a.re * b.re + a.im * b.im, a.im * b.re - a.re * b.im};
}

// |a|^2
INLINE vf64 c_norm(vcomplex a) { return a.re * a.re + a.im * a.im; }

// From and to an array of `slots` real parts that the imaginary parts follow.
INLINE vcomplex c_load(const double *from, size_t slots) {
    return (vcomplex){load_vf64(from), load_vf64(from + slots)};
}

INLINE void c_store(double *to, size_t slots, vcomplex a) {
    store_vf64(to, a.re);
    store_vf64(to + slots, a.im);
}
