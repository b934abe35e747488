// Each routine in plain C, which the compiler vectorises where it can. The scalar forms forbid
// that.
#include "papers/hawk.h"
#include "papers/layers.h"
#include "papers/mceliece.h"
#include "papers/methods.h"

void paper_plain_ntt(trial *t) { scalar_transform((style){.ring = lattice_ring(t)}, t->result); }

void paper_plain_intt(trial *t) {
    scalar_transform((style){.ring = lattice_ring(t), .inverse = true}, t->result);
}

void paper_scalar_ntt(trial *t) {
    scalar_transform((style){.ring = lattice_ring(t), .scalar = true}, t->result);
}

void paper_scalar_intt(trial *t) {
    scalar_transform((style){.ring = lattice_ring(t), .inverse = true, .scalar = true}, t->result);
}

INLINE void pointwise(const trial *t, bool scalar) {
    style s = {.ring = lattice_ring(t), .scalar = scalar};
    int32_t *out = t->result;
    const int32_t *a = t->operands[0], *b = t->operands[1];
    for (size_t i = 0; i < s.ring.n; i++) out[i] = scalar_product(s.ring, fetch(s, a + i), b[i]);
}

void paper_plain_pointwise(trial *t) { pointwise(t, false); }
void paper_scalar_pointwise(trial *t) { pointwise(t, true); }

void paper_plain_ntt31(trial *t) {
    scalar_transform((style){.ring = t->ring, .canonical = true}, t->result);
}

void paper_scalar_ntt31(trial *t) {
    scalar_transform((style){.ring = t->ring, .canonical = true, .scalar = true}, t->result);
}

INLINE int32_t halve(int32_t a, int32_t p) {
    return (int32_t)((uint32_t)(a + (p & -(a & 1))) >> 1);
}
INLINE int32_t reduce_limb(int32_t limb, int32_t p) { return lifted(limb - p, p); }
INLINE uint64_t multiply_add(uint64_t a, uint64_t b, uint64_t c) { return a * b + c; }

void paper_plain_mod(trial *t) { bigint_residues(t, halve, reduce_limb); }
void paper_plain_addmul(trial *t) { bigint_sums(t, multiply_add); }

INLINE void extension_product(const trial *t, int m, bool scalar) {
    size_t degree = columns_of(t, 0);
    const uint16_t *a = t->operands[0], *b = t->operands[1];
    uint16_t product[2 * LARGEST_EXTENSION] = {0};
    for (size_t i = 0; i < degree; i++)
        for (size_t j = 0; j < degree; j++)
            product[i + j] ^= field_product(a[i], scalar ? (uint32_t)kept_scalar(b[j]) : b[j], m);
    reduce_one_by_one(t, product, m);
    memcpy(t->result, product, degree * sizeof *product);
}

void paper_plain_gf(trial *t) {
    t->routine->field_bits == 12 ? extension_product(t, 12, false)
                                 : extension_product(t, 13, false);
}

void paper_scalar_gf(trial *t) {
    t->routine->field_bits == 12 ? extension_product(t, 12, true) : extension_product(t, 13, true);
}

void paper_plain_transpose(trial *t) {
    size_t rows = rows_of(t, 0), columns = columns_of(t, 0);
    uint16_t *out = t->result;
    const uint16_t *a = t->operands[0];
    for (size_t i = 0; i < rows; i++)
        for (size_t j = 0; j < columns; j++) out[j * rows + i] = a[i * columns + j];
}

// With the loops in this order the innermost runs along rows, and nothing needs transposing.
void paper_plain_matmul(trial *t) {
    size_t m = rows_of(t, 0), n = columns_of(t, 0), w = columns_of(t, 1);
    const uint16_t *a = t->operands[0], *s = t->operands[1];
    uint16_t *restrict out = t->result;
    memcpy(out, t->operands[2], m * w * sizeof *out);
    for (size_t i = 0; i < m; i++)
        for (size_t k = 0; k < n; k++) {
            uint32_t factor = a[i * n + k];
            for (size_t j = 0; j < w; j++) out[i * w + j] += factor * s[k * w + j];
        }
}
