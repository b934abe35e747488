// The encodings of one polynomial: exact in keys, and rounded to d bits elsewhere.
#pragma once

#include "schemes/mlkem/mlkem.h"

// Needs coefficients in [-q, q).
void mlkem_encode(uint8_t *restrict out, const poly *restrict a) PER_BACKEND(mlkem_encode);

// False if a coefficient is not below q.
bool mlkem_decode(poly *restrict a, const uint8_t *restrict in) PER_BACKEND(mlkem_decode);

// d is 1, 4, 5, 10 or 11.
static inline size_t compressed_bytes(int d) { return N / 8 * (size_t)d; }

// Compresses a + b, which must be under 2q in size.
void mlkem_compress_sum(uint8_t *restrict out, const poly *a, const poly *b, int d)
    PER_BACKEND(mlkem_compress_sum);

// Gives [0, q).
void mlkem_decompress(poly *restrict a, const uint8_t *restrict in, int d)
    PER_BACKEND(mlkem_decompress);
