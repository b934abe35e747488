// Sim, Lee and Seo, "HAETAE on ARMv8" (2024), section 3. Each layer is a pass over memory.
#include "papers/layers_neon.h"
#include "papers/methods.h"

void paper_sqdmulh_ntt(trial *t) {
    vector_transform((style){.ring = lattice_ring(t), .scalar = true}, sqdmulh_product, t->result);
}

void paper_reordered_ntt(trial *t) {
    vector_transform((style){.ring = lattice_ring(t)}, sqdmulh_product, t->result);
}

void paper_sqdmulh_intt(trial *t) {
    style s = {.ring = lattice_ring(t), .inverse = true, .scalar = true};
    vector_transform(s, sqdmulh_product, t->result);
}

void paper_reordered_intt(trial *t) {
    vector_transform((style){.ring = lattice_ring(t), .inverse = true}, sqdmulh_product, t->result);
}

void paper_precomputed_intt(trial *t) {
    style s = {.ring = lattice_ring(t), .inverse = true, .precomputed = true};
    vector_transform(s, sqdmulh_product, t->result);
}

void paper_sqdmulh_pointwise(trial *t) { vector_pointwise(t, sqdmulh_product); }
