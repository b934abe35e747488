// Twiddle tables, and the choice of the layers that reduce.
#include "kernels/ntt/ntt16.h"
#include "kernels/ntt/ntt16_layout.h"
#include "kernels/ntt/roots.h"

typedef struct {
    size_t n, degree;
    int16_t q;
    constant16 *powers; // forward root^bitreverse(k), and in the inverse root^-k
    bool inverse;
} twiddle_source;

static void set_lane(factor16 *factor, size_t lane, constant16 w) {
    factor->value[lane] = w.value, factor->companion[lane] = w.companion;
}

// For the butterflies whose lower inputs are the coefficients at `places`.
static factor16 twiddles_at(const twiddle_source *s, vi16 places, size_t distance) {
    int spread = __builtin_ctzl(s->n / distance), part = __builtin_ctzl(s->degree);
    vu16 k = s->inverse ? ((vu16)places & (uint16_t)(distance - 1)) >> part << spread
                        : ((vu16)places + (uint16_t)s->n) >> __builtin_ctzl(2 * distance);
    factor16 factor = {0};
    UNROLL
    for (size_t lane = 0; lane < LANES16; lane++) set_lane(&factor, lane, s->powers[k[lane]]);
    return factor;
}

static vi16 places_of(size_t vector) { return iota_vi16() + (int16_t)(vector * LANES16); }

// Returns the end of what it wrote.
static factor16 *fill_layers(factor16 *table, const twiddle_source *s) {
    size_t vectors = s->n / LANES16;
    for (size_t distance = 1; distance < vectors; distance *= 2)
        for (size_t lower = 0; lower < (s->inverse ? distance : vectors);
             lower += s->inverse ? 1 : 2 * distance)
            table[twiddle_index(vectors, lower, distance, s->inverse)] =
                twiddles_at(s, places_of(lower), distance * LANES16);
    table += vectors;

    // Regroup the coefficients' own places, to see which butterfly each lane will hold.
    for (size_t pair = 0; pair < (s->inverse ? 1 : vectors / 2); pair++, table += PAIR_LAYERS) {
        vi16 lower = places_of(2 * pair), upper = places_of(2 * pair + 1);
        for (int layer = 0; layer < LANE_LAYERS; layer++) {
            regroup16(&lower, &upper, layer, false);
            table[layer] = twiddles_at(s, lower, LANES16 / 2 >> layer);
        }
        transpose_vi16(&lower, &upper);
        if (s->degree == 1) table[LANE_LAYERS] = twiddles_at(s, lower, 1);
    }
    return table;
}

// Residues 2i and 2i + 1 come from one node of the last layer, with opposite signs. The lanes are
// those of two transposed vectors.
static void fill_gammas(factor16 *gammas, const twiddle_source *s) {
    for (size_t pair = 0; pair < s->n / LANES16 / 2; pair++) {
        vi16 even = places_of(2 * pair), odd = places_of(2 * pair + 1);
        transpose_vi16(&even, &odd);
        factor16 w = twiddles_at(s, even, 2);
        vi16 signs = 1 - (even & 2);
        gammas[pair] = (factor16){w.value * signs, w.companion * signs};
    }
}

// Sets power k to first step^k.
static void fill_powers(const twiddle_source *s, int32_t first, int32_t step) {
    for (size_t k = 0; k < s->n / s->degree; k++, first = first * step % s->q)
        s->powers[k] = constant16_of(first, s->q);
}

// Follows the largest size through the layers of a lazy transform.
static size_t reducing_layers(const twiddle_source *s) {
    size_t reducing = 0;
    int32_t size = s->inverse ? 2 * s->q : s->q;
    for (size_t step = s->inverse ? 2 : 1; step * s->degree < s->n; step *= 2) {
        int32_t product = s->q * (size + (1 << 15)) >> 16;
        if (size + product > INT16_MAX) {
            reducing += s->inverse ? step * s->degree : s->n >> __builtin_ctzl(2 * step);
            size = product;
        }
        size += product;
    }
    return reducing;
}

void ntt16_init(ntt16_plan *plan, factor16 *table, size_t n, size_t degree, int16_t q, int16_t root,
                int16_t scale) {
    *plan = (ntt16_plan){.modulus = modulus16_of(q), .n = n, .degree = degree, .lazy = q < 1 << 13};

    // The tables take under six factors for each vector, which leaves the seventh for the powers.
    size_t vectors = n / LANES16, residues = n / degree;
    twiddle_source source = {n, degree, q, (constant16 *)(table + 6 * vectors), false};

    int32_t *node = (int32_t *)(table + 5 * vectors); // not yet in use
    powers_by_node(node, residues, q, root);
    for (size_t k = 0; k < residues; k++) source.powers[k] = constant16_of(node[k], q);
    plan->gammas = table;
    if (degree == 2) fill_gammas(table, &source);
    table += vectors / 2;
    plan->forward = (ntt16_direction){table, plan->lazy ? reducing_layers(&source) : 0};
    table = fill_layers(table, &source);

    source.inverse = true;
    int32_t inverse_root = power_mod(root, 2 * residues - 1, q);
    fill_powers(&source, 1, inverse_root);
    plan->inverse = (ntt16_direction){table, plan->lazy ? reducing_layers(&source) : 0};
    table = fill_layers(table, &source);

    // The twist multiplies coefficient k of each part by scale / (residues root^k).
    fill_powers(&source, multiply_mod(scale, q - (q - 1) / (int32_t)residues, q), inverse_root);
    for (size_t i = 0; i < n; i++)
        set_lane(&table[i / LANES16], i % LANES16, source.powers[i >> (degree - 1)]);
}
