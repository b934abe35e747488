#include "kernels/matrix/matrix.h"
#include "simd/matrix_lanes.h"

// A block is read as LANES16 rows of 8 words, and written as 8 vectors. A band of rows fills whole
// cache lines of the output before it moves on.
enum { BLOCK_ROWS = LANES16, BLOCK_COLUMNS = 8, BAND = 32 };

INLINE void transpose_block(uint16_t *out, size_t out_stride, const uint8_t *in, size_t in_bytes) {
    vu16 rows[8];
    UNROLL
    for (size_t i = 0; i < 8; i++) rows[i] = (vu16)load_blocks(in + i * in_bytes, 8 * in_bytes);
    transpose_blocks_vu16(rows);
    UNROLL
    for (size_t i = 0; i < 8; i++) store_vu16(out + i * out_stride, rows[i]);
}

void matrix_transpose(uint16_t *out, size_t out_stride, const void *in, size_t in_stride,
                      size_t rows, size_t columns) {
    const uint8_t *bytes = in;
    if (rows < BLOCK_ROWS || columns < BLOCK_COLUMNS) {
        for (size_t i = 0; i < rows; i++)
            for (size_t j = 0; j < columns; j++)
                memcpy(out + j * out_stride + i, bytes + 2 * (i * in_stride + j), 2);
        return;
    }
    // At a ragged edge the last block steps back, and overlaps the one before it.
    for (size_t band = 0; band < rows; band += BAND)
        for (size_t column = 0; column < columns; column += BLOCK_COLUMNS)
            for (size_t row = band; row < min_size(band + BAND, rows); row += BLOCK_ROWS) {
                size_t i = min_size(row, rows - BLOCK_ROWS);
                size_t j = min_size(column, columns - BLOCK_COLUMNS);
                transpose_block(out + j * out_stride + i, out_stride,
                                bytes + 2 * (i * in_stride + j), 2 * in_stride);
            }
}
