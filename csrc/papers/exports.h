// The routines that five papers speed up on Arm, each in several forms: plain C, the paper's ideas
// one upon the other, and pqneon's kernel. They are baselines, and no scheme calls them.
#pragma once

#include "pqneon.h"

// A routine's operands and result, in memory of their own, with the tables that it needs.
typedef struct pqn_paper_trial pqn_paper_trial;

// Zeros cost what any operands of the scheme's do. Only pqneon's matrix product looks at them, to
// see that S is ternary.
typedef struct {
    const char *name;
    void (*run)(pqn_paper_trial *trial);
} pqn_paper_method;

typedef struct {
    const char *paper, *name;
    const char *model;                // the function of pqneon.reference that it computes
    const pqn_paper_method *methods;  // ends with a NULL name
    size_t word_size;                 // 2, 4 or 8: uint16_t, int32_t or int64_t
    size_t result[2], operands[3][2]; // rows and columns
    bool in_place;                    // the result overwrites the first operand
    int32_t modulus, root;    // of a prime field; the root has twice the degree as its order
    int32_t field_bits, tail; // of GF(2^m)[y] / F(y); bit i of the tail is F's term y^i, i > 0
} pqn_paper_routine;

typedef struct {
    const pqn_paper_routine *(*routine_at)(size_t index); // NULL past the last

    pqn_paper_trial *(*open)(
        const pqn_paper_routine *routine); // zeroed; NULL if there is no memory
    void (*close)(pqn_paper_trial *trial);
    void *(*operand)(const pqn_paper_trial *trial, size_t index);
    void *(*result)(const pqn_paper_trial *trial);

    // The loop is here because the shortest methods take less time than a call from Python.
    const pqn_error *(*repeat)(pqn_paper_trial *trial, const pqn_paper_method *method,
                               size_t count);
} pqn_paper_table;

const pqn_paper_table *pqn_paper_methods(pqn_backend backend);
