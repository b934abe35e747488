// Products of matrices over GF(2), 64 terms at a time, in constant time.
//
// The right factor and the result are "stacked": transpose_bits has been applied to every eight
// rows, so that a byte holds eight rows of one column. A block of the left factor, 8 rows by 4
// columns, is then a linear map from a nibble to a byte. One table look-up in a register applies it
// to a whole vector: 32 bit products in each lane, where AND gives 8.
#pragma once

#include "simd/binary.h"

enum { PANEL = 64 };

// Eight rows of the left factor, stacked: column 8i + j is byte i of word j.
typedef struct {
    uint64_t words[8];
} bit_block;

typedef struct {
    uint8_t of_nibble[PANEL / 4][16];
} bit_tables;

// Up to PANEL rows of the right factor, VEC_BITS columns wide, with four rows to a byte.
typedef struct {
    vu8 at[PANEL / 4][8];
} bit_nibbles;

void bit_tables_of(bit_tables *tables, const bit_block *blocks, size_t count)
    PER_BACKEND(bit_tables_of);

// sum += left right, where left is rows x terms and right is terms x VEC_BITS. Both counts are
// multiples of 32, and terms <= PANEL. `scratch` is the caller's to wipe.
void bit_add_product(vu64 *sum, const bit_tables *left, size_t rows, const vu64 *right,
                     size_t terms, bit_nibbles *scratch) PER_BACKEND(bit_add_product);
