#include "schemes/mldsa/exports.h"

#include "schemes/mldsa/rounding.h"

static void apply(int32_t *out, const int32_t *residues, size_t count, int32_t steps) {
    rounding r = rounding_of(&(parameters){.gamma2 = steps == 44 ? (Q - 1) / 88 : (Q - 1) / 32});
    for (size_t i = 0; i < count; i += LANES32) {
        vi32 w = load_vi32(residues + i);
        store_vi32(out + i, t1_of(w));
        store_vi32(out + 2 * count + i, size_of_low_bits(r, w));
    }
    for (size_t i = 0; i < count; i++) {
        int32_t high = high_bits(r, residues + i - i % LANES8)[i % LANES8];
        out[count + i] = high;
        out[3 * count + i] = hinted_high_bits(r, residues[i], high);
    }
}

BACKEND_TABLE(pqn_mldsa_rounding_table, mldsa_rounding) = {apply};
