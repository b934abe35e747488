// Batches of dense matrices modulo 2^16, for Python's arrays.
#pragma once

#include "pqneon.h"

typedef struct {
    void (*transpose)(uint16_t *out, size_t count, const uint16_t *a, size_t rows, size_t columns);
    // a is m x n, and s is n x w. A step is 1, or 0 for an operand whose only matrix serves all.
    const pqn_error *(*multiply_add)(uint16_t *out, size_t count, const uint16_t *a, size_t a_step,
                                     const uint16_t *s, size_t s_step, const uint16_t *e,
                                     size_t e_step, size_t m, size_t n, size_t w);
} pqn_matrix_table;

const pqn_matrix_table *pqn_matrix_kernels(pqn_backend backend);
