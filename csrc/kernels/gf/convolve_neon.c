// Polynomials over GF(2^m) by Kronecker substitution. With a coefficient in every 32 bits, one
// 64-bit PMULL makes four products, and they are summed before any is reduced.
#include "core/secret.h"
#include "kernels/gf/extension.h"

// Assembly, because the intrinsics would need the whole file built for the crypto extension.
INLINE vu32 pmull_low(vu32 a, vu32 b) {
    vu32 product;
    __asm__(".arch_extension aes\n\tpmull %0.1q, %1.1d, %2.1d" : "=w"(product) : "w"(a), "w"(b));
    return product;
}

INLINE vu32 pmull_high(vu32 a, vu32 b) {
    vu32 product;
    __asm__(".arch_extension aes\n\tpmull2 %0.1q, %1.2d, %2.2d" : "=w"(product) : "w"(a), "w"(b));
    return product;
}

enum { BLOCK = 4, MARGIN = 4 * BLOCK }; // vectors, and coefficients, of output at a time

void gf_convolve_pmull(const gf_field *field, uint16_t *out, const uint16_t *a, const uint16_t *b,
                       size_t t) {
    struct {
        uint32_t a[GF_MAX_DEGREE], b[MARGIN + GF_MAX_DEGREE + MARGIN];
        uint16_t excess[2 * GF_MAX_DEGREE];
    } work;
    memset(&work, 0, sizeof work);
    for (size_t i = 0; i < t; i++) work.a[i] = a[i], work.b[MARGIN + i] = b[i];

    // Vectors (a0, a1) and (b0, b1) of words give a0 b0, a0 b1 + a1 b0 and a1 b1, which start two
    // coefficients apart. Karatsuba's identity gets the middle one from (a0 + a1) (b0 + b1).
    vu32 carry = {0}, zero = {0};
    for (size_t start = 0; start < 2 * t; start += MARGIN) {
        vu32 low[BLOCK] = {{0}}, middle[BLOCK] = {{0}}, high[BLOCK] = {{0}};
        size_t first = start > t ? (start - t) / 4 * 4 : 0, end = min_size(t, start + MARGIN);
        vu32 y[BLOCK], y_sum[BLOCK];
        UNROLL
        for (size_t k = 1; k < BLOCK; k++) {
            y[k - 1] = load_vu32(work.b + MARGIN + start - first + 4 * k);
            y_sum[k - 1] = y[k - 1] ^ vextq_u32(y[k - 1], y[k - 1], 2);
        }
#pragma GCC unroll 4
        for (size_t i = first; i < end; i += 4) {
            UNROLL
            for (size_t k = 1; k < BLOCK; k++)
                y[BLOCK - k] = y[BLOCK - k - 1], y_sum[BLOCK - k] = y_sum[BLOCK - k - 1];
            vu32 x = load_vu32(work.a + i), x_sum = x ^ vextq_u32(x, x, 2);
            y[0] = load_vu32(work.b + (MARGIN + start - i));
            y_sum[0] = y[0] ^ vextq_u32(y[0], y[0], 2);
            UNROLL
            for (size_t k = 0; k < BLOCK; k++) {
                low[k] ^= pmull_low(x, y[k]);
                high[k] ^= pmull_high(x, y[k]);
                middle[k] ^= pmull_low(x_sum, y_sum[k]);
            }
        }
        UNROLL
        for (size_t k = 0; k < BLOCK; k++) {
            vu32 cross = middle[k] ^ low[k] ^ high[k];
            vu32 sum = carry ^ low[k] ^ vextq_u32(zero, cross, 2);
            carry = high[k] ^ vextq_u32(cross, zero, 2);
            vst1_u16(out + start + 4 * k, vmovn_u32(sum & ((1u << field->m) - 1)));
            vst1_u16(work.excess + start + 4 * k, vmovn_u32(sum >> field->m));
        }
    }
    gf_scale(field, work.excess, work.excess, field->tail >> (16 - field->m), 2 * t);
    for (size_t i = 0; i < 2 * t; i += LANES16)
        store_vu16(out + i, load_vu16(out + i) ^ load_vu16(work.excess + i));
    wipe(&work, sizeof work);
}
