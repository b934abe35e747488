#include "schemes/mldsa/exports.h"

#include "schemes/mldsa/rounding.h"

static void apply(int32_t *out, const int32_t *residues, size_t count, int32_t steps) {
    rounding r = steps == 44 ? ROUNDING(44) : ROUNDING(16);
    for (size_t i = 0; i < count; i += LANES32) {
        vi32 w = load_vi32(residues + i);
        store_vi32(out + i, t1_of(w));
        store_vi32(out + count + i, high_bits(r, w));
        store_vi32(out + 2 * count + i, low_bits(r, w));
    }
    for (size_t i = 0; i < count; i++) out[3 * count + i] = hinted_high_bits(r, residues[i]);
}

BACKEND_TABLE(pqn_mldsa_rounding_table, mldsa_rounding) = {apply};
