// The one shape of the kernels that work through Python's arrays an element at a time. An element
// is a number, or a polynomial of as many numbers as the plan says. python/arrays.c calls them.
#pragma once

#include "pqneon.h"

typedef enum { PQN_INT32, PQN_INT64, PQN_UINT64 } pqn_dtype;

typedef struct {
    const void *numbers;
    pqn_dtype type;
    uint32_t step; // 1, or 0 if the only element stands for all
} pqn_operand;

typedef enum { PQN_MAPPED, PQN_OUT_OF_RANGE, PQN_OUT_OF_MEMORY } pqn_outcome;

// Makes `count` elements. A function of one operand ignores b.
typedef pqn_outcome (*pqn_map)(const void *plan, int64_t *out, size_t count, pqn_operand a,
                               pqn_operand b);
