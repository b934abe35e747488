// The negacyclic NTT on 16-bit coefficients, for any prime q < 2^15 and any n = 2^k >= 256. It ends
// in factors of degree 1, or stops a layer early at degree 2; 2n / degree must divide q - 1.
// Residue i is that modulo X^degree - root^(2 bitreverse(i) + 1), in this order on every back end.
//
// Where q < 2^13 the transforms are lazy: a layer takes a size b to b + q (1/2 + b / 2^16), and
// reduces first only if that could overflow. For ML-KEM's ring none does.
#pragma once

#include "kernels/ntt/modular16.h"

enum { NTT16_SMALLEST = 256 };

typedef struct {
    const factor16 *twiddles;
    size_t reducing; // the sum of the distances of the layers that reduce
} ntt16_direction;

typedef struct {
    modulus16 modulus;
    size_t n, degree;
    bool lazy;
    ntt16_direction forward, inverse;
    const factor16 *gammas; // X^2 in each residue, if the degree is 2
} ntt16_plan;

#define NTT16_TABLE_FACTORS(n) (7 * (n) / LANES16)

// `root` has order 2n / degree. The inverse transform multiplies by `scale`, for free. Both lie in
// [0, q). `table` must outlive the plan.
void ntt16_init(ntt16_plan *plan, factor16 *table, size_t n, size_t degree, int16_t q, int16_t root,
                int16_t scale) PER_BACKEND(ntt16_init);

// The scale that cancels the factor of montgomery_mul16 or ntt16_dot.
static inline int16_t ntt16_montgomery_scale(int16_t q) { return (int16_t)((1 << 16) % q); }

// `out` may be `in`. Needs |in| < q. If lazy the output is not reduced; else it lies in [-q, q).
void ntt16_forward(const ntt16_plan *plan, int16_t *out, const int16_t *in)
    PER_BACKEND(ntt16_forward);

// `out` may be `in`. Needs |in| < q, and gives |out| < q. If lazy, its first layer doubles the size
// and the others grow as above, so ML-KEM's ring has room for |in| <= 7500.
void ntt16_inverse(const ntt16_plan *plan, int16_t *out, const int16_t *in)
    PER_BACKEND(ntt16_inverse);

// Residues of degree 1 multiply lane by lane, with montgomery_mul16. These two are for degree 2.

// Writes the transform b as a multiplier, of 2n numbers: entries of b, and products under q.
void ntt16_multiplier(const ntt16_plan *plan, int16_t *restrict out, const int16_t *restrict b)
    PER_BACKEND(ntt16_multiplier);

// The sum of the products of `count` transforms, `stride` numbers apart, with as many consecutive
// multipliers, divided by 2^16. An entry is a sum s of 2 count products of numbers, which must stay
// under 2^30 in size; then |out| <= |s| / 2^16 + q / 2.
void ntt16_dot(const ntt16_plan *plan, int16_t *out, const int16_t *a, size_t stride,
               const int16_t *multipliers, size_t count) PER_BACKEND(ntt16_dot);
