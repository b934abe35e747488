// A S + E at the shapes of Lizard.CCA's first two sets, beside the paper's method.
#include "kernels/matrix/matrix.h"

#include "case.h"
#include "papers/lizard.h"

enum { M = 1024, W = 256 };

static void offer(const char *subject, size_t n) {
    uint16_t *a = NULL, *s = NULL, *e = NULL, *out = NULL, *spare = NULL;
    if (subject_is_wanted(subject)) {
        a = buffer(2 * M * n), s = buffer(2 * n * W), spare = buffer(2 * n * W);
        e = buffer(2 * M * W), out = buffer(2 * M * W);
        const pqn_rng *stream = open_stream(MESSAGE_STREAM);
        draw(stream, a, 2 * M * n), draw(stream, s, 2 * n * W), draw(stream, e, 2 * M * W);
    }
    for (ROW_OF(subject, "transpose", 1, 1)) MEASURE(matrix_transpose(spare, n, s, W, n, W));
    for (ROW_OF(subject, "matmul_add", 1, 1))
        MEASURE(require_success(matrix_multiply_add(out, a, s, e, M, n, W)));
#if SIMD_NEON
    for (ROW_OF(subject, "paper's method", 1, 1)) {
        uint16_t *expected = buffer(2 * M * W);
        require_success(matrix_multiply_add(expected, a, s, e, M, n, W));
        MEASURE(paper_matmul_add(out, a, s, e, spare, M, n, W));
        require(!memcmp(out, expected, 2 * M * W), "the two products differ");
    }
#endif
    for (ROW_OF(subject, "ternary S", 1, 1)) {
        for (size_t i = 0; i < n * W; i++) s[i] = s[i] % 3 - 1;
        MEASURE(require_success(matrix_multiply_add(out, a, s, e, M, n, W)));
    }
}

ARM_CASES(matrix) {
    offer("Matrix-N536", 536);
    offer("Matrix-N663", 663);
}
