// The matrix product of Park, Seo, Kim, Park and Kim, "Efficient Parallel Implementation of Matrix
// Multiplication for Lattice-Based Cryptography on Modern ARM Processor" (2018), as a baseline.
// It follows the paper's text, on the NEON back ends only.
#pragma once

#include "core/backend.h"

// out = a s + e modulo 2^16, where a is m x n and s is n x w. `s_transposed` is work space of n w
// words.
void paper_matmul_add(uint16_t *out, const uint16_t *a, const uint16_t *s, const uint16_t *e,
                      uint16_t *s_transposed, size_t m, size_t n, size_t w)
    PER_BACKEND(paper_matmul_add);
