// Twiddle tables, and the choice of the layers that reduce.
#include "kernels/ntt/ntt16.h"
#include "kernels/ntt/ntt16_layout.h"
#include "kernels/ntt/roots.h"

typedef struct {
    size_t n, degree;
    int16_t q;
    const int32_t *node; // root^bitreverse(k), or in the inverse the same of 1 / root
    bool inverse;
} twiddle_source;

static void set_lane(factor16 *factor, size_t lane, int32_t w, int16_t q) {
    factor16 uniform = factor16_of(w, q);
    factor->value[lane] = uniform.value[0], factor->companion[lane] = uniform.companion[0];
}

// The node that holds the power `exponent`.
static size_t node_of(const twiddle_source *s, size_t exponent) {
    size_t node = 0;
    for (size_t bit = s->degree; bit < s->n; bit *= 2, exponent /= 2)
        node = 2 * node + exponent % 2;
    return node;
}

// For the butterflies whose lower inputs are the coefficients at `places`.
static factor16 twiddles_at(const twiddle_source *s, vi16 places, size_t distance) {
    factor16 factor = {0};
    for (size_t lane = 0; lane < LANES16; lane++) {
        size_t place = (size_t)places[lane];
        size_t node = s->inverse ? node_of(s, place % distance / s->degree * (s->n / distance))
                                 : (s->n + place) / (2 * distance);
        set_lane(&factor, lane, s->node[node], s->q);
    }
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
        for (size_t lane = 0; lane < LANES16; lane++) {
            int32_t w = s->node[(s->n + (size_t)even[lane]) / 4];
            set_lane(&gammas[pair], lane, even[lane] & 2 ? s->q - w : w, s->q);
        }
    }
}

// Coefficient j of each part is multiplied by scale / (residues root^j).
static void fill_twist(factor16 *twist, const twiddle_source *s, int32_t scale) {
    int32_t residues = (int32_t)(s->n / s->degree);
    scale = multiply_mod(scale, s->q - (s->q - 1) / residues, s->q);
    for (size_t i = 0; i < s->n; i++)
        set_lane(&twist[i / LANES16], i % LANES16,
                 multiply_mod(scale, s->node[node_of(s, i / s->degree)], s->q), s->q);
}

// Follows the largest size through the layers of a lazy transform.
static size_t reducing_layers(const twiddle_source *s) {
    size_t reducing = 0;
    int32_t size = s->inverse ? 2 * s->q : s->q;
    for (size_t step = s->inverse ? 2 : 1; step * s->degree < s->n; step *= 2) {
        int32_t product = s->q * (size + (1 << 15)) >> 16;
        if (size + product > INT16_MAX) {
            reducing += s->inverse ? step * s->degree : s->n / (2 * step);
            size = product;
        }
        size += product;
    }
    return reducing;
}

void ntt16_init(ntt16_plan *plan, factor16 *table, size_t n, size_t degree, int16_t q, int16_t root,
                int16_t scale) {
    *plan = (ntt16_plan){.modulus = modulus16_of(q), .n = n, .degree = degree, .lazy = q < 1 << 13};

    // The tables take under six factors for each vector, which leaves room for the nodes' values.
    size_t vectors = n / LANES16, residues = n / degree;
    int32_t *node = (int32_t *)(table + 6 * vectors);
    twiddle_source source = {n, degree, q, node, false};

    powers_by_node(node, residues, q, root);
    plan->gammas = table;
    if (degree == 2) fill_gammas(table, &source);
    table += vectors / 2;
    plan->forward = (ntt16_direction){table, plan->lazy ? reducing_layers(&source) : 0};
    table = fill_layers(table, &source);

    source.inverse = true;
    powers_by_node(node, residues, q, power_mod(root, 2 * residues - 1, q));
    plan->inverse = (ntt16_direction){table, plan->lazy ? reducing_layers(&source) : 0};
    fill_twist(fill_layers(table, &source), &source, scale);
}
