// A public matrix over GF(2) times secret vectors. The matrix is read where it lies, once.
#pragma once

#include "core/backend.h"

enum { MAX_ROW_SIZE = 832 };

// Rows are packed low bit first, one after another. There are more than 448, of 64 to MAX_ROW_SIZE
// bytes each.
typedef struct {
    const uint8_t *bytes;
    size_t rows, row_size;
} bit_matrix;

// Adds matrix times vector i to sum i, for each i < count <= 64. Both lie `spacing` bytes apart.
// Returns false if there is no memory.
bool bit_matrix_apply(bit_matrix matrix, uint8_t *sums, const uint8_t *vectors, size_t spacing,
                      size_t count) PER_BACKEND(bit_matrix_apply);
