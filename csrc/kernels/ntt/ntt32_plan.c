// Twiddle tables. They are made at run time, so any ring is as fast as the schemes' own.
#include "kernels/ntt/ntt32.h"
#include "kernels/ntt/ntt32_layout.h"
#include "kernels/ntt/roots.h"

static void fill_table(int32_t *table, const int32_t *node, size_t n, int32_t q) {
    for (size_t k = 0; k < constant_count(n); k++, table += 2)
        *(barrett_constant *)table = barrett_constant_of(node[k], q);
    if (n < SMALLEST_VECTOR_NTT) return;

    // Regroup the coefficients' own indices, to see which butterfly each lane will hold.
    for (size_t first = 0; first < n; first += 2 * LANES32) {
        vi32 lower = iota_vi32() + (int32_t)first, upper = lower + LANES32;
        for (int layer = 0; layer < LANE_LAYERS; layer++, table += 2 * LANES32) {
            regroup(&lower, &upper, layer);
            for (size_t lane = 0; lane < LANES32; lane++) {
                size_t k = (n + (size_t)lower[lane]) >> (LANE_LAYERS - layer);
                barrett_constant w = barrett_constant_of(node[k], q);
                table[lane] = w.value, table[LANES32 + lane] = w.quotient;
            }
        }
    }
}

void ntt32_init(ntt32_plan *plan, int32_t *table, size_t n, int32_t q, int32_t root,
                int32_t scale) {
    // A direction takes at most 3.25 n words, which leaves the last n for the nodes' values.
    int32_t *forward = table, *inverse = table + 7 * n / 2, *node = table + 7 * n;
    *plan = (ntt32_plan){q, inverse_mod_2_32(q), n, n * (uint64_t)q < 1U << 31, forward, inverse};

    powers_by_node(node, n, q, root);
    fill_table(forward, node, n, q);

    // The last inverse layer also scales: its sums by node 0, and its differences by node 1.
    powers_by_node(node, n, q, power_mod(root, 2 * n - 1, q));
    node[0] = multiply_mod(scale, q - (q - 1) / (int32_t)n, q); // n (q - 1) / n = -1
    node[1] = multiply_mod(node[1], node[0], q);
    fill_table(inverse, node, n, q);
}
