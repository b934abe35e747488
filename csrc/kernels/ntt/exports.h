// Ring and modular arithmetic on Python's arrays.
#pragma once

#include "kernels/arrays/exports.h"

typedef struct pqn_ring pqn_ring;

typedef struct {
    // q is prime, and `root` has order 2n / degree; n / degree is a power of two and at least 2.
    // `degree` is 1, or 2 for a transform that stops a layer early. NULL if there is no memory.
    pqn_ring *(*create)(int32_t q, size_t n, size_t degree, int32_t root);
    void (*release)(pqn_ring *ring);

    // The plan is the ring. Polynomials have any coefficients, and results lie in [0, q).
    pqn_map ntt, intt, pointwise, polymul;

    // The kernels of ntt32.h as the schemes see them, so that tests can hold them to their bounds.
    void (*raw_forward)(const pqn_ring *ring, int32_t *out, const int32_t *in);
    void (*raw_inverse)(const pqn_ring *ring, int32_t *out, const int32_t *in);
    void (*raw_inverse_small)(const pqn_ring *ring, int32_t *out, const int32_t *in);
    void (*raw_dot)(const pqn_ring *ring, int32_t *out, const int32_t *a, const int32_t *b,
                    size_t count);
    // The same for ntt16.h, in a ring that it takes. `spare` has twice the room of b.
    void (*raw_forward16)(const pqn_ring *ring, int16_t *out, const int16_t *in);
    void (*raw_inverse16)(const pqn_ring *ring, int16_t *out, const int16_t *in);
    void (*raw_dot16)(const pqn_ring *ring, int16_t *out, const int16_t *a, const int16_t *b,
                      int16_t *spare, size_t count);
} pqn_ring_table;

const pqn_ring_table *pqn_ring_kernels(pqn_backend backend);

// The plan is an int32_t: an odd q > 1. A factor must fit 32 bits, and what is reduced must be
// under 2^31 q in size.
typedef struct {
    pqn_map montgomery_reduce, montgomery_mul, barrett_mul;
} pqn_modular_table;

const pqn_modular_table *pqn_modular_kernels(pqn_backend backend);
