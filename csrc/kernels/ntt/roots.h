// Scalar arithmetic for making twiddle tables. It divides, so its operands must be public.
#pragma once

#include "core/compiler.h"

static inline int32_t multiply_mod(int32_t a, int32_t b, int32_t q) {
    return (int32_t)((int64_t)a * b % q);
}

static inline int32_t power_mod(int32_t base, size_t exponent, int32_t q) {
    int32_t result = 1;
    for (; exponent; exponent >>= 1, base = multiply_mod(base, base, q))
        if (exponent & 1) result = multiply_mod(result, base, q);
    return result;
}

// node[k] = root^bitreverse(k) for k < n.
static inline void powers_by_node(int32_t *node, size_t n, int32_t q, int32_t root) {
    node[0] = 1;
    for (size_t known = 1; known < n; known *= 2) {
        int32_t step = power_mod(root, n / (2 * known), q);
        for (size_t k = 0; k < known; k++) node[known + k] = multiply_mod(node[k], step, q);
    }
}
