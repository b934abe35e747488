#include "kernels/gf/sliced.h"

#include "core/secret.h"

// A block takes 128 elements as 16 rows. Once transposed, row 2e + h has byte h of every eighth
// element, from element e on.
void gf_to_planes(vu64 planes[16], const uint16_t elements[VEC_BITS]) {
    vu8 rows[16];
    UNROLL
    for (size_t i = 0; i < 16; i++) rows[i] = load_blocks((const uint8_t *)(elements + 8 * i), 256);
    transpose_blocks_vu8(rows);
    UNROLL
    for (size_t h = 0; h < 2; h++) {
        vu64 bytes[8];
        UNROLL
        for (size_t e = 0; e < 8; e++) bytes[e] = (vu64)rows[2 * e + h];
        transpose_bits(planes + 8 * h, bytes);
    }
}

void gf_from_planes(uint16_t elements[VEC_BITS], const vu64 planes[16]) {
    vu8 rows[16];
    UNROLL
    for (size_t h = 0; h < 2; h++) {
        vu64 bytes[8];
        transpose_bits(bytes, planes + 8 * h);
        UNROLL
        for (size_t e = 0; e < 8; e++) rows[2 * e + h] = (vu8)bytes[e];
    }
    transpose_blocks_vu8(rows);
    UNROLL
    for (size_t i = 0; i < 16; i++) store_blocks((uint8_t *)(elements + 8 * i), 256, rows[i]);
}

void gf_slice_of(gf_slice *out, const uint16_t elements[VEC_BITS]) {
    vu64 planes[16];
    gf_to_planes(planes, elements);
    memcpy(out, planes, sizeof *out);
    wipe(planes, sizeof planes);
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
