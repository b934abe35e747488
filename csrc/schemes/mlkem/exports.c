#include "schemes/mlkem/exports.h"

#include "kernels/codec/compact.h"
#include "schemes/mlkem/encoding.h"

static void compress(uint8_t *out, const int16_t *coefficients, int d) {
    poly a;
    memcpy(a.at, coefficients, sizeof a);
    mlkem_compress_sum(out, &a, &(poly){0}, d);
}

static void decompress(int16_t *coefficients, const uint8_t *in, int d) {
    poly a;
    mlkem_decompress(&a, in, d);
    memcpy(coefficients, a.at, sizeof a);
}

BACKEND_TABLE(pqn_mlkem_table, mlkem_parts) = {compress, decompress, keep_below_u16};
