// The steps of ring_arrays.c for a ring that the 16-bit transform can take. Between the steps a row
// is under q in size.
#pragma once

#include "kernels/ntt/ntt16.h"

typedef struct {
    ntt16_plan plan;
    factor16 montgomery; // 2^16, which a product has to put back
    factor16 table[];
} ring16;

// A product of residues sums `degree` products of numbers, and has to stay under 2^30.
static inline bool fits_16_bits(int32_t q, size_t n, size_t degree) {
    return n >= NTT16_SMALLEST && degree * (uint64_t)q * (uint64_t)q < 1 << 30;
}

static inline size_t ring16_size(size_t n) {
    return sizeof(ring16) + NTT16_TABLE_FACTORS(n) * sizeof(factor16);
}

static inline void init_ring16(ring16 *ring, size_t n, size_t degree, int16_t q, int16_t root) {
    ntt16_init(&ring->plan, ring->table, n, degree, q, root, 1);
    ring->montgomery = factor16_of(ntt16_montgomery_scale(q), q);
}

static inline void narrow_row16(size_t n, int16_t *restrict row, const int32_t *restrict in) {
    for (size_t i = 0; i < n; i++) row[i] = (int16_t)in[i];
}

// Uses the row up.
static inline void store_row16(const ring16 *ring, int64_t *restrict out, int16_t *restrict row) {
    modulus16 m = ring->plan.modulus;
    size_t n = ring->plan.n;
    for (size_t i = 0; i < n; i += LANES16)
        store_vi16(row + i, add_q_if_negative16(load_vi16(row + i), m));
    for (size_t i = 0; i < n; i++) out[i] = (uint16_t)row[i];
}

static inline void transform_row16(const ring16 *ring, int16_t *row, bool inverse) {
    if (inverse) return ntt16_inverse(&ring->plan, row, row);
    ntt16_forward(&ring->plan, row, row);
    modulus16 m = ring->plan.modulus;
    for (int16_t *end = row + ring->plan.n; row < end; row += LANES16)
        store_vi16(row, reduce16(load_vi16(row), m));
}

// `spare` has room for two rows.
static inline void multiply_rows16(const ring16 *ring, int16_t *out, const int16_t *a,
                                   const int16_t *b, int16_t *spare) {
    modulus16 m = ring->plan.modulus;
    size_t n = ring->plan.n;
    if (ring->plan.degree == 2) {
        ntt16_multiplier(&ring->plan, spare, b);
        ntt16_dot(&ring->plan, out, a, n, spare, 1);
    } else {
        for (size_t i = 0; i < n; i += LANES16)
            store_vi16(out + i, montgomery_mul16(load_vi16(a + i), load_vi16(b + i), m));
    }
    for (size_t i = 0; i < n; i += LANES16)
        store_vi16(out + i, mul_factor16(load_vi16(out + i), ring->montgomery, m));
}
