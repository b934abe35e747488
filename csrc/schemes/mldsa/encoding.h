// The encodings of one polynomial. Every string decodes; ranges are the caller's to check.
#pragma once

#include "kernels/codec/bits16.h"
#include "schemes/mldsa/mldsa.h"

#define T1_FIELD PLAIN_FIELD(10)
#define T0_FIELD MIRRORED_FIELD(DROPPED_BITS, 1 << (DROPPED_BITS - 1))

// Runs a codec with the set's format as a constant.
#define BY_FORMAT(codec, out, in, condition, format, other_format) \
    ((condition) ? codec(out, in, N, format) : codec(out, in, N, other_format))
#define SMALL_CODEC(codec, p, out, in) \
    BY_FORMAT(codec, out, in, (p)->eta == 2, MIRRORED_FIELD(3, 2), MIRRORED_FIELD(4, 4))
#define Z_CODEC(codec, p, out, in)                                                 \
    BY_FORMAT(codec, out, in, (p)->gamma1 == 1 << 17, MIRRORED_FIELD(18, 1 << 17), \
              MIRRORED_FIELD(20, 1 << 19))

static inline void pack_small(const parameters *p, uint8_t *out, const poly *s) {
    SMALL_CODEC(pack32, p, out, s->at);
}

static inline void unpack_small(const parameters *p, poly *s, const uint8_t *in) {
    SMALL_CODEC(unpack32, p, s->at, in);
}

static inline void pack_z(const parameters *p, uint8_t *out, const poly *z) {
    Z_CODEC(pack32, p, out, z->at);
}

static inline void unpack_z(const parameters *p, poly *z, const uint8_t *in) {
    Z_CODEC(unpack32, p, z->at, in);
}

static inline void pack_w1(const parameters *p, uint8_t *out, const byte_poly *w1) {
    BY_FORMAT(pack8, out, w1->at, w1_bytes(p) == N * 6 / 8, 6, 4);
}
