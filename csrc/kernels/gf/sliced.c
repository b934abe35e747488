#include "kernels/gf/sliced.h"

#include "core/secret.h"

void gf_slice_of(gf_slice *out, const uint16_t elements[VEC_BITS]) {
    vu64 bits[16];
    uint8_t(*bytes)[VEC_BYTES] = (void *)bits;
    for (size_t i = 0; i < VEC_BITS; i++) {
        bytes[i % 8][i / 8] = (uint8_t)elements[i];
        bytes[8 + i % 8][i / 8] = (uint8_t)(elements[i] >> 8);
    }
    for (size_t i = 0; i < 16; i += 8) transpose_bits(bits + i, bits + i);
    memcpy(out, bits, sizeof *out);
    wipe(bits, sizeof bits);
}

INLINE void multiply(unsigned m, gf_slice *out, const gf_slice *a, const gf_slice *b) {
    vu64 product[GF_SLICED_MAX_M];
    gf_slice_product(m, product, a, b);
    UNROLL
    for (unsigned j = 0; j < m; j++) out->bit[j] = product[j];
}

__attribute__((noinline)) void gf_slice_mul(unsigned m, gf_slice *out, const gf_slice *a,
                                            const gf_slice *b) {
    m == 12 ? multiply(12, out, a, b) : multiply(13, out, a, b);
}

// Montgomery's trick, around one power with the exponent 2^m - 2.
void gf_slice_invert(unsigned m, gf_slice *x, gf_slice *scratch, size_t count) {
    gf_slice *prefix = scratch, *whole = &prefix[count - 1];
    prefix[0] = x[0];
    for (size_t i = 1; i < count; i++) gf_slice_mul(m, &prefix[i], &prefix[i - 1], &x[i]);

    gf_slice inverse = *whole;
    for (unsigned i = 2; i <= m; i++) {
        gf_slice_mul(m, &inverse, &inverse, &inverse);
        if (i < m) gf_slice_mul(m, &inverse, &inverse, whole);
    }
    for (size_t i = count - 1; i > 0; i--) {
        *whole = x[i];
        gf_slice_mul(m, &x[i], &inverse, &prefix[i - 1]);
        gf_slice_mul(m, &inverse, &inverse, whole);
    }
    x[0] = inverse;
    wipe(&inverse, sizeof inverse);
}
