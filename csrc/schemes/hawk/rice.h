// HAWK's Golomb-Rice code: all the signs, all the low bits, and then each high part in unary. A
// negative value stands for its complement. Counts are multiples of 64, and places are in bits.
#pragma once

#include "core/backend.h"

// Values lie in [-2^high, 2^high), and `low` of their bits are written in binary; high - low <= 4.
typedef struct {
    int low, high;
} rice_format;

// The length of the code, or a number past any encoding's if a value is out of range. This alone is
// constant-time.
size_t rice_length(const int32_t *values, size_t count, rice_format f) PER_BACKEND(rice_length);

// Writes the code, which must fit, and zeros up to `size` bytes.
void rice_encode(uint8_t *out, size_t size, const int32_t *values, size_t count, rice_format f)
    PER_BACKEND(rice_encode);

// Returns the length of the code, or zero if a value is out of range or the input ends too soon.
// The signs and the low bits must lie within `size`.
size_t rice_decode(int32_t *values, size_t count, const uint8_t *in, size_t size, rice_format f)
    PER_BACKEND(rice_decode);

// Whether every bit from `place` to the end is zero.
static inline bool is_padding(const uint8_t *in, size_t size, size_t place) {
    unsigned bits = 0;
    for (size_t i = place / 8, skip = place % 8; i < size; i++, skip = 0) bits |= in[i] >> skip;
    return !bits;
}
