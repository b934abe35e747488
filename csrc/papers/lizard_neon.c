#include "papers/lizard.h"

#include <arm_neon.h>

#include "kernels/matrix/matrix.h"

// The paper's Algorithm 2: one accumulator of eight lanes, and plain C for what is left over.
static uint16_t dot(const uint16_t *x, const uint16_t *y, size_t n) {
    uint16x8_t lanes = vdupq_n_u16(0);
    size_t k = 0;
    for (; k + 8 <= n; k += 8) lanes = vmlaq_u16(lanes, vld1q_u16(x + k), vld1q_u16(y + k));
    uint32_t sum = vaddvq_u16(lanes);
    for (; k < n; k++) sum += (uint32_t)x[k] * y[k];
    return (uint16_t)sum;
}

void paper_matmul_add(uint16_t *out, const uint16_t *a, const uint16_t *s, const uint16_t *e,
                      uint16_t *s_transposed, size_t m, size_t n, size_t w) {
    // Its Algorithm 1 is the library's own: 8 x 8 blocks by interleaving, overlapped at the edges.
    matrix_transpose(s_transposed, n, s, w, n, w);
    for (size_t i = 0; i < m; i++)
        for (size_t j = 0; j < w; j++)
            out[i * w + j] = e[i * w + j] + dot(a + i * n, s_transposed + j * n, n);
}
