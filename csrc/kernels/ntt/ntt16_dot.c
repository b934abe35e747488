// Products of residues modulo X^2 - gamma. Multiplying by b0 + b1 X is linear: it takes (a0, a1) to
// its inner products with (b0, gamma b1) and with (b1, b0). A multiplier holds a vector of the
// first of these rows and then one of the second, so that no coefficient of a has to leave its
// lane.
#include "kernels/ntt/ntt16.h"

void ntt16_multiplier(const ntt16_plan *plan, int16_t *restrict out, const int16_t *restrict b) {
    modulus16 m = plan->modulus;
    const factor16 *gamma = plan->gammas;
    for (const int16_t *end = b + plan->n; b < end; b += 2 * LANES16, out += 4 * LANES16) {
        vi16 even = load_vi16(b), odd = load_vi16(b + LANES16);
        transpose_vi16(&even, &odd);
        vi16 rows[4] = {even, odd, PINNED(mul_factor16(odd, *gamma++, m)), even};
        transpose_vi16(&rows[0], &rows[2]);
        transpose_vi16(&rows[1], &rows[3]);
        UNROLL
        for (int i = 0; i < 4; i++) store_vi16(out + i * LANES16, rows[i]);
    }
}

// Vectors in flight, to cover the latency of the multiplier.
enum { ABREAST = 2 };

INLINE void dot(modulus16 m, size_t n, int16_t *out, const int16_t *a, size_t stride,
                const int16_t *rows, size_t count) {
    for (size_t at = 0; at < n; at += ABREAST * LANES16) {
        pair_sums sums[2 * ABREAST];
        UNROLL
        for (int i = 0; i < 2 * ABREAST; i++)
            sums[i] = pair_products(load_vi16(a + at + i / 2 * LANES16),
                                    load_vi16(rows + 2 * at + i * LANES16));
        for (size_t j = 1; j < count; j++) {
            UNROLL
            for (int i = 0; i < 2 * ABREAST; i++)
                sums[i] =
                    add_pair_products(sums[i], load_vi16(a + j * stride + at + i / 2 * LANES16),
                                      load_vi16(rows + 2 * (j * n + at) + i * LANES16));
        }
        UNROLL
        for (int i = 0; i < ABREAST; i++) {
            vi16 low = (vi16)pair_totals(sums[2 * i]), high = (vi16)pair_totals(sums[2 * i + 1]);
            transpose_vi16(&low, &high);
            store_vi16(out + at + i * LANES16, montgomery_reduce16(low, high, m));
        }
    }
}

void ntt16_dot(const ntt16_plan *plan, int16_t *out, const int16_t *a, size_t stride,
               const int16_t *multipliers, size_t count) {
    modulus16 m = plan->modulus;
    if (plan->n == 256 && count == 2) return dot(m, 256, out, a, stride, multipliers, 2);
    if (plan->n == 256 && count == 3) return dot(m, 256, out, a, stride, multipliers, 3);
    if (plan->n == 256 && count == 4) return dot(m, 256, out, a, stride, multipliers, 4);
    dot(m, plan->n, out, a, stride, multipliers, count);
}
