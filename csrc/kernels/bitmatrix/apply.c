#include "kernels/bitmatrix/apply.h"

#include "simd/binary.h"

// Eight inner products, of 8 / `items` rows with each of `items` vectors. Those of a vector are
// adjacent bits. The last load ends with the row, and `fresh` masks what it reads again.
INLINE uint8_t inner_products(const uint8_t *rows, size_t row_size, const uint8_t *vectors,
                              size_t spacing, size_t items, vu64 fresh) {
    const size_t height = 8 / items, last = row_size - VEC_BYTES;
    vu64 sum[8];
    UNROLL
    for (size_t i = 0; i < 8; i++)
        sum[i] = load_vu64(rows + i % height * row_size + last) &
                 (load_vu64(vectors + i / height * spacing + last) & fresh);
    for (size_t at = 0; at < last; at += VEC_BYTES) {
        UNROLL
        for (size_t i = 0; i < height; i++) {
            vu64 row = load_vu64(rows + i * row_size + at);
            if (items > 1) KEEP_IN_REGISTER(row);
            UNROLL
            for (size_t k = 0; k < items; k++)
                sum[k * height + i] ^= row & load_vu64(vectors + k * spacing + at);
        }
    }
    uint64_t bytes = xor_of_lanes(gather_parities(sum, 3));
    bytes ^= bytes >> 32, bytes ^= bytes >> 16;
    return (uint8_t)(bytes ^ bytes >> 8);
}

void bit_matrix_apply(bit_matrix matrix, uint8_t *sums, const uint8_t *vectors, size_t spacing,
                      size_t count) {
    size_t size = matrix.row_size;
    vu64 fresh = (vu64)(iota_vu8() >= (uint8_t)(-size % VEC_BYTES));
    for (size_t row = 0; row < matrix.rows; row += 8) {
        size_t first = min_size(row, matrix.rows - 8), repeated = row - first, i = 0;
        const uint8_t *rows = matrix.bytes + first * size;
        for (; i + 2 <= count; i += 2) {
            unsigned both = 0;
            for (size_t half = 0; half < 2; half++) {
                unsigned bits = inner_products(rows + 4 * half * size, size, vectors + i * spacing,
                                               spacing, 2, fresh);
                both |= ((bits | bits << 4) & 0x0f0f) << 4 * half;
            }
            sums[i * spacing + row / 8] ^= (uint8_t)both >> repeated;
            sums[(i + 1) * spacing + row / 8] ^= (uint8_t)(both >> 8 >> repeated);
        }
        if (i < count)
            sums[i * spacing + row / 8] ^=
                inner_products(rows, size, vectors + i * spacing, 0, 1, fresh) >> repeated;
    }
}
