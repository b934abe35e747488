#include "kernels/matrix/exports.h"

#include "kernels/matrix/matrix.h"

static void transpose(uint16_t *out, size_t count, const uint16_t *a, size_t rows, size_t columns) {
    for (size_t at = 0; at < count * rows * columns; at += rows * columns)
        matrix_transpose(out + at, rows, a + at, columns, rows, columns);
}

static const pqn_error *multiply_add(uint16_t *out, size_t count, const uint16_t *a, size_t a_step,
                                     const uint16_t *s, size_t s_step, const uint16_t *e,
                                     size_t e_step, size_t m, size_t n, size_t w) {
    // Matrices that share s are the rows of one tall matrix.
    if (a_step && !s_step && e_step) return matrix_multiply_add(out, a, s, e, count * m, n, w);
    const pqn_error *error = NULL;
    for (size_t i = 0; i < count && !error; i++)
        error = matrix_multiply_add(out + i * m * w, a + i * a_step * m * n, s + i * s_step * n * w,
                                    e + i * e_step * m * w, m, n, w);
    return error;
}

BACKEND_TABLE(pqn_matrix_table, matrix_kernels) = {transpose, multiply_add};
