// What every method is given.
#pragma once

#include "core/backend.h"
#include "kernels/bigint/bigint.h"
#include "kernels/gf/extension.h"
#include "kernels/ntt/ntt32.h"
#include "papers/exports.h"

enum { LARGEST_DEGREE = 1024, HAWK_LIMB_BITS = 31 };

// Z_q[X] / (X^n + 1) as the papers hold it. Its constants carry Montgomery's factor 2^32.
typedef struct {
    int32_t q, q_inverse, n_inverse;
    size_t n;
    const int32_t *twiddles, *inverse_twiddles; // by node, as in ntt32_layout.h
} paper_ring;

struct pqn_paper_trial {
    const pqn_paper_routine *routine;
    void *result, *operands[3]; // each followed by at least a vector of zeros
    void *spare;                // as large as the second operand
    const pqn_error *error;     // from a method that takes memory of its own
    paper_ring ring;
    int32_t two_64; // modulo q
    // For pqneon's kernels.
    ntt32_plan plan;
    bigint_modulus divisor;
    gf_extension extension;
    ALIGNED int32_t twiddles[2][LARGEST_DEGREE], plan_table[NTT32_TABLE_WORDS(LARGEST_DEGREE)];
};

typedef pqn_paper_trial trial;

static inline size_t rows_of(const trial *t, size_t operand) {
    return t->routine->operands[operand][0];
}

static inline size_t columns_of(const trial *t, size_t operand) {
    return t->routine->operands[operand][1];
}

// Pins a value to a general register, which keeps the vectoriser out of the loop around it.
INLINE int32_t kept_scalar(int32_t value) {
    __asm__("" : "+r"(value));
    return value;
}

const pqn_paper_routine *paper_routine_at(size_t index) PER_BACKEND(paper_routine_at);
