// The negacyclic NTT on 32-bit coefficients, for any prime q < 2^31 and any n = 2^k >= 2 with 2n
// dividing q - 1. Entry i of a transform is the polynomial's value at root^(2 bitreverse(i) + 1),
// in that order on every back end.
//
// Where n q < 2^31 the transforms are lazy: sums are never reduced, because they cannot overflow.
#pragma once

#include "core/backend.h"

typedef struct {
    int32_t q, q_inverse; // the inverse modulo 2^32
    size_t n;
    bool lazy;
    const int32_t *forward, *inverse; // twiddles, in this back end's layout
} ntt32_plan;

#define NTT32_TABLE_WORDS(n) (8 * (n))

// `root` has order 2n. The inverse transform multiplies by `scale`, for free. Both lie in [0, q).
// `table` must outlive the plan, and is best ALIGNED.
void ntt32_init(ntt32_plan *plan, int32_t *table, size_t n, int32_t q, int32_t root, int32_t scale)
    PER_BACKEND(ntt32_init);

// The scale that cancels the Montgomery factor of ntt32_dot.
static inline int32_t ntt32_montgomery_scale(int32_t q) { return (int32_t)((1LL << 32) % q); }

// `out` may be `in`. Needs |in| < q. If lazy, a layer adds at most q + q |a| / 2^32 to |a|: for
// n = 256 that gives |out| < 10 q. Otherwise the output lies in [0, q).
void ntt32_forward(const ntt32_plan *plan, int32_t *out, const int32_t *in)
    PER_BACKEND(ntt32_forward);

// `out` may be `in`. Needs |in| < q, and gives [0, q).
void ntt32_inverse(const ntt32_plan *plan, int32_t *out, const int32_t *in)
    PER_BACKEND(ntt32_inverse);

// The same, for a product that is known to be small: a coefficient that is under q / 8 in size
// comes out as that integer. Needs |in| < 3q / 4, and a lazy plan with n >= 16.
void ntt32_inverse_small(const ntt32_plan *plan, int32_t *out, const int32_t *in)
    PER_BACKEND(ntt32_inverse_small);

// The sum of the pointwise products of `count` consecutive polynomials at a and at b, divided by
// 2^32, with one reduction. Each sum must be under 2^31 q in size; then |out| < q.
void ntt32_dot(const ntt32_plan *plan, int32_t *out, const int32_t *a, const int32_t *b,
               size_t count) PER_BACKEND(ntt32_dot);

// The same, where the first of the polynomials at a stands apart from the others.
void ntt32_dot_apart(const ntt32_plan *plan, int32_t *out, const int32_t *first,
                     const int32_t *others, const int32_t *b, size_t count)
    PER_BACKEND(ntt32_dot_apart);
