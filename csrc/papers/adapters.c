// Functions with interfaces of their own, as methods: pqneon's kernels, and the Lizard paper's
// product.
#include "kernels/matrix/matrix.h"
#include "papers/lizard.h"
#include "papers/methods.h"

void paper_own_ntt(trial *t) { ntt32_forward(&t->plan, t->result, t->result); }
void paper_own_intt(trial *t) { ntt32_inverse(&t->plan, t->result, t->result); }

void paper_own_pointwise(trial *t) {
    ntt32_dot(&t->plan, t->result, t->operands[0], t->operands[1], 1);
}

void paper_own_mod(trial *t) {
    size_t rows = rows_of(t, 0), length = columns_of(t, 0);
    int64_t *out = t->result;
    const int64_t *a = t->operands[0];
    for (size_t row = 0; row < rows; row += 4)
        bigint_mod(out + row, a + row * length, 4, length, t->divisor);
}

void paper_own_addmul(trial *t) {
    size_t rows = rows_of(t, 0), length = columns_of(t, 0);
    int64_t *out = t->result;
    const int64_t *x = t->operands[0], *y = t->operands[1], *s = t->operands[2];
    for (size_t row = 0; row < rows; row += 2)
        bigint_addmul_narrow(out + row * (length + 1), x + row * length, y + row * length, s + row,
                             2, length, HAWK_LIMB_BITS);
}

void paper_own_gf(trial *t) {
    gf_ext_mul(&t->extension, t->result, t->operands[0], t->operands[1]);
}

void paper_own_transpose(trial *t) {
    size_t rows = rows_of(t, 0), columns = columns_of(t, 0);
    matrix_transpose(t->result, rows, t->operands[0], columns, rows, columns);
}

void paper_own_matmul(trial *t) {
    t->error = matrix_multiply_add(t->result, t->operands[0], t->operands[1], t->operands[2],
                                   rows_of(t, 0), columns_of(t, 0), columns_of(t, 1));
}

#if SIMD_NEON
void paper_dot_matmul(trial *t) {
    paper_matmul_add(t->result, t->operands[0], t->operands[1], t->operands[2], t->spare,
                     rows_of(t, 0), columns_of(t, 0), columns_of(t, 1));
}
#endif
