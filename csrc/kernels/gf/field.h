// GF(2^m) for m up to 16, one element to a 16-bit lane. Bit i is the coefficient of z^i.
//
// An element is "raised" when it is shifted up by 16 - m. Raised elements form the multiples of
// z^(16-m) modulo F = z^(16-m) f, so every field overflows at the same bit.
#pragma once

#include "simd/binary.h"

// Classic McEliece's fields, for which the kernels are specialised.
enum { GF12_POLYNOMIAL = 0x1009, GF13_POLYNOMIAL = 0x201b };

typedef struct {
    unsigned m;
    uint32_t polynomial;     // f, with its leading term
    uint16_t tail;           // F - z^16
    uint16_t reciprocal;     // floor(z^32 / F) - z^16
    uint8_t overflow[2][16]; // the low and the high byte of v z^16 mod F, for each nibble v
} gf_field;

void gf_field_init(gf_field *field, uint32_t polynomial) PER_BACKEND(gf_field_init);

// Arrays are read and written in whole vectors, so they need room for a multiple of this.
enum { GF_PADDING = 16 };

// `out` may be an input.
void gf_mul(const gf_field *field, uint16_t *out, const uint16_t *a, const uint16_t *b,
            size_t count) PER_BACKEND(gf_mul);
void gf_scale(const gf_field *field, uint16_t *out, const uint16_t *a, uint16_t factor,
              size_t count) PER_BACKEND(gf_scale);

// a^(2^m - 2), which takes zero to zero. `out` must not be `a`.
void gf_invert(const gf_field *field, uint16_t *out, const uint16_t *a, size_t count)
    PER_BACKEND(gf_invert);

INLINE uint16_t gf_raised_times_z(const gf_field *field, uint16_t raised) {
    return (uint16_t)(raised << 1 ^ (field->tail & (int16_t)raised >> 15));
}

// The low `bits` bits of each lane, in reverse order.
INLINE vu16 reversed_bits(vu16 x, unsigned bits) {
    UNROLL
    for (unsigned level = 0; level < 4; level++) {
        uint16_t even = (uint16_t)even_runs(1 << level);
        x = (x & even) << (1 << level) | (x >> (1 << level) & even);
    }
    return x >> (16 - bits);
}
