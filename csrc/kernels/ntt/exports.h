// Ring and modular arithmetic on Python's arrays. Every result is an array of int64_t.
#pragma once

#include "pqneon.h"

typedef enum { PQN_INT32, PQN_INT64, PQN_UINT64 } pqn_dtype;

typedef struct pqn_ring pqn_ring;

// Each array holds `rows` polynomials with any coefficients, and the results lie in [0, q). A step
// is 1, or 0 for an operand whose only row stands for all.
typedef const pqn_error *(*pqn_ring_unary)(const pqn_ring *ring, int64_t *out, size_t rows,
                                           const void *a, pqn_dtype a_type);
typedef const pqn_error *(*pqn_ring_binary)(const pqn_ring *ring, int64_t *out, size_t rows,
                                            const void *a, pqn_dtype a_type, size_t a_step,
                                            const void *b, pqn_dtype b_type, size_t b_step);

typedef struct {
    // q is prime, and `root` has order 2n / degree; n / degree is a power of two and at least 2.
    // `degree` is 1, or 2 for a transform that stops a layer early. NULL if there is no memory.
    pqn_ring *(*create)(int32_t q, size_t n, size_t degree, int32_t root);
    void (*release)(pqn_ring *ring);

    pqn_ring_unary ntt, intt;
    pqn_ring_binary pointwise, polymul;

    // The kernels of ntt32.h as the schemes see them, so that tests can hold them to their bounds.
    void (*raw_forward)(const pqn_ring *ring, int32_t *out, const int32_t *in);
    void (*raw_inverse)(const pqn_ring *ring, int32_t *out, const int32_t *in);
    void (*raw_dot)(const pqn_ring *ring, int32_t *out, const int32_t *a, const int32_t *b,
                    size_t count);
    // The same for ntt16.h, in a ring that it takes. `spare` has twice the room of b.
    void (*raw_forward16)(const pqn_ring *ring, int16_t *out, const int16_t *in);
    void (*raw_inverse16)(const pqn_ring *ring, int16_t *out, const int16_t *in);
    void (*raw_dot16)(const pqn_ring *ring, int16_t *out, const int16_t *a, const int16_t *b,
                      int16_t *spare, size_t count);
} pqn_ring_table;

const pqn_ring_table *pqn_ring_kernels(pqn_backend backend);

// For an odd q > 1. These return false if an input is out of range: a factor must fit 32 bits, and
// what is reduced must be under 2^31 q in size. A step is 1, or 0 to repeat one number.
typedef bool (*pqn_modular_product)(int32_t q, int64_t *out, size_t count, const void *a,
                                    pqn_dtype a_type, size_t a_step, const void *b,
                                    pqn_dtype b_type, size_t b_step);

typedef struct {
    bool (*montgomery_reduce)(int32_t q, int64_t *out, size_t count, const void *a,
                              pqn_dtype a_type);
    pqn_modular_product montgomery_mul, barrett_mul;
} pqn_modular_table;

const pqn_modular_table *pqn_modular_kernels(pqn_backend backend);
