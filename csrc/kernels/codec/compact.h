// Rejection sampling: keep the candidates below a bound, in order.
//
// Which places are dropped becomes public. For independent candidates that says nothing about the
// values that stay, and these steer nothing.
#pragma once

#include "core/backend.h"

// Each returns how many it kept. `count` is a multiple of 8. `out` has room for that many, and may
// be `in`.
size_t keep_below_u8(uint8_t *out, const uint8_t *in, size_t count, uint8_t bound)
    PER_BACKEND(keep_below_u8);
size_t keep_below_u16(uint16_t *out, const void *in, size_t count, uint16_t bound)
    PER_BACKEND(keep_below_u16);

// The same for little-endian fields of 12 bits. `count` is a multiple of 16, and at least 64; `out`
// and `in` must not overlap.
size_t keep_below_u12(uint16_t *restrict out, const uint8_t *restrict in, size_t count,
                      uint16_t bound) PER_BACKEND(keep_below_u12);
