// The permutation, per state, alone and in groups of each size.
#include "kernels/keccak/keccak.h"

#include <stdio.h>

#include "case.h"

ARM_CASES(keccak) {
    static keccak_state states[KECCAK_MAX_LANES];
    keccak_state *group[KECCAK_MAX_LANES];
    for (size_t i = 0; i < KECCAK_MAX_LANES; i++) group[i] = &states[i];

    for (ROW("Keccak", "x1", 1)) MEASURE(keccak_permute(states));
    for (size_t count = 2; count <= KECCAK_MAX_LANES; count++) {
        char name[24];
        snprintf(name, sizeof name, "x%zu", count);
        for (ROW("Keccak", name, count)) MEASURE(keccak_permute_many(group, count));
    }
}
