// The rounding on its own, so that tests can try every residue.
#pragma once

#include "pqneon.h"

typedef struct {
    // Four rows of `count`, a multiple of 32: t1, high bits, the size of the low bits, and high
    // bits under a hint. `steps` is (q - 1) / 2 gamma2.
    void (*apply)(int32_t *out, const int32_t *residues, size_t count, int32_t steps);
} pqn_mldsa_rounding_table;

const pqn_mldsa_rounding_table *pqn_mldsa_rounding(pqn_backend backend);
