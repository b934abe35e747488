#include "schemes/mlkem/encoding.h"

#include "kernels/codec/bits16.h"

void mlkem_encode(uint8_t *restrict out, const poly *restrict a) {
    UNROLL
    for (size_t i = 0; i < N; i += LANES16) {
        vi16 canonical = add_q_if_negative16(load_vi16(a->at + i), modulus16_of(Q));
        store_fields16(out, POLY_BYTES, i, 12, (vu16)canonical);
    }
}

bool mlkem_decode(poly *restrict a, const uint8_t *restrict in) {
    vi16 most = {0};
    UNROLL
    for (size_t i = 0; i < N; i += LANES16) {
        vi16 coefficients = (vi16)load_fields16(in, POLY_BYTES, i, 12);
        store_vi16(a->at + i, coefficients);
        most = max_vi16(most, coefficients);
    }
    return !any_lane((vi32)(most >= Q));
}

// round(y) mod 2^d for y = 2^d x / q, without a division. It depends only on x mod q, so x need not
// be reduced. The offset takes from 0.5 to 0.62 off y, and for |x| < 2q the reciprocal is off by at
// most 0.11 more, so the estimate is right or one short. Its remainder fits a lane, and tells
// which.
INLINE vu16 compressed(vi16 x, int d) {
    int16_t offset = (int16_t)((Q >> (d + 1)) + 1);
    int16_t reciprocal = (int16_t)(((1 << (15 + d)) + Q / 2) / Q);
    vi16 estimate = mul_round_vi16(x - offset, splat_vi16(reciprocal));
    vi16 remainder = (x << d) - estimate * SETTLED(splat_vi16(Q));
    return (vu16)(estimate - (remainder > Q / 2)) & (uint16_t)((1 << d) - 1);
}

INLINE void compress_sum(uint8_t *restrict out, const poly *a, const poly *b, int d) {
    UNROLL
    for (size_t i = 0; i < N; i += LANES16) {
        vu16 fields = compressed(load_vi16(a->at + i) + load_vi16(b->at + i), d);
        store_fields16(out, compressed_bytes(d), i, d, fields);
    }
}

// round(q y / 2^d) is one rounding product, with y at the top of a signed lane.
INLINE void decompress(poly *restrict a, const uint8_t *restrict in, int d) {
    UNROLL
    for (size_t i = 0; i < N; i += LANES16) {
        vi16 y = (vi16)(load_raised_fields(in, compressed_bytes(d), i, d) >> 1);
        store_vi16(a->at + i, mul_round_vi16(y & (int16_t)-(1 << (15 - d)), splat_vi16(Q)));
    }
}

// Runs a codec with d as a constant.
#define BY_WIDTH(codec, d, ...)        \
    switch (d) {                       \
    case 1:                            \
        return codec(__VA_ARGS__, 1);  \
    case 4:                            \
        return codec(__VA_ARGS__, 4);  \
    case 5:                            \
        return codec(__VA_ARGS__, 5);  \
    case 10:                           \
        return codec(__VA_ARGS__, 10); \
    default:                           \
        return codec(__VA_ARGS__, 11); \
    }

void mlkem_compress_sum(uint8_t *restrict out, const poly *a, const poly *b, int d) {
    BY_WIDTH(compress_sum, d, out, a, b)
}

void mlkem_decompress(poly *restrict a, const uint8_t *restrict in, int d) {
    BY_WIDTH(decompress, d, a, in)
}
