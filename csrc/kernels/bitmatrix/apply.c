#include "kernels/bitmatrix/apply.h"

#include "core/heap.h"
#include "kernels/bitmatrix/product.h"

// The inner products of eight rows with a vector, as bit 0 of each byte. Loads are aligned as far
// as the first row goes; the two at the ends stay inside the row, and mask what the others cover.
INLINE uint64_t inner_products(const uint8_t *const rows[8], const uint8_t *vector, size_t size) {
    size_t at = -(uintptr_t)rows[0] % VEC_BYTES, last = size - VEC_BYTES;
    vu64 x[8], part = load_vu64(vector) & (vu64)(iota_vi8() < (int8_t)at);
    UNROLL
    for (size_t i = 0; i < 8; i++) x[i] = load_vu64(rows[i]) & part;
    for (; at < last; at += VEC_BYTES) {
        UNROLL
        for (size_t i = 0; i < 8; i++) x[i] ^= load_vu64(rows[i] + at) & load_vu64(vector + at);
    }
    part = load_vu64(vector + last) & (vu64)(iota_vi8() >= (int8_t)(at - last));
    UNROLL
    for (size_t i = 0; i < 8; i++) x[i] ^= load_vu64(rows[i] + last) & part;

    // Fold the vectors into the bytes of a word, and then each byte into a bit.
    UNROLL
    for (unsigned level = 0; level < 3; level++) {
        UNROLL
        for (unsigned i = 0, half = 4 >> level; i < 4u >> level; i++) {
            exchange_runs(&x[i], &x[i + half], 8 * half);
            x[i] ^= x[i + half];
        }
    }
    uint64_t bytes = xor_of_lanes(x[0]);
    bytes ^= bytes >> 4, bytes ^= bytes >> 2;
    return (bytes ^ bytes >> 1) & 0x0101010101010101;
}

// One vector. The matrix is read as eight bands side by side: long streams suit the prefetcher, and
// rows that are a multiple of eight apart are mostly aligned alike.
static void apply_to_one(bit_matrix matrix, uint8_t *sum, const uint8_t *vector) {
    size_t band = (matrix.rows + 63) / 64 * 8, size = matrix.row_size;
    for (size_t top = 0; top < band; top += 8) {
        uint64_t bytes = 0;
        for (size_t k = 0; k < 8; k++) {
            const uint8_t *rows[8];
            UNROLL
            for (size_t i = 0; i < 8; i++) rows[i] = matrix.bytes + (i * band + top + k) * size;
            if (7 * band + top + k >= matrix.rows) rows[7] = rows[6];
            bytes |= inner_products(rows, vector, size) << k;
        }
        for (size_t row = top; row < matrix.rows; row += band, bytes >>= 8)
            sum[row / 8] ^= bytes & ((1u << min_size(matrix.rows - row, 8)) - 1);
    }
}

// Many vectors are the rows of a left factor, and the right factor is the transposed matrix. Its
// bytes are stacked already, and need only be transposed themselves: a piece of 16 at a time, for a
// strip of VEC_BITS rows.
enum { PIECE = 16, PIECE_PANELS = 8 * PIECE / PANEL, MAX_COUNT = 64, WORTH_TABLES = 10 };

typedef struct {
    bit_nibbles scratch;
    vu64 sums[MAX_COUNT], right[8 * PIECE];
    bit_block blocks[PIECE_PANELS];
    bit_tables left[][MAX_COUNT / 8]; // for each panel
} batch;

static void tabulate(batch *b, size_t size, const uint8_t *vectors, size_t spacing, size_t count,
                     size_t height) {
    for (size_t at = 0; at < size; at += PIECE) {
        size_t from = min_size(at, size - PIECE);
        vu8 fresh = (vu8)((iota_vu8() & 15) >= (uint8_t)(at - from));
        for (size_t first = 0; first < height; first += 8) {
            for (size_t i = 0; i < 8; i++) {
                const uint8_t *vector = vectors + min_size(first + i, count - 1) * spacing;
                b->right[i] = (vu64)(load_table(vector + from) & fresh);
            }
            transpose_bits(b->right, b->right);
            for (size_t k = 0; k < PIECE_PANELS; k++) {
                for (size_t i = 0; i < 8; i++) b->blocks[k].words[i] = b->right[i][k];
                bit_tables_of(&b->left[at / PIECE * PIECE_PANELS + k][first / 8], &b->blocks[k], 1);
            }
        }
    }
}

// As stacking has it, byte i of vector j comes from row 8i + j.
static void load_piece(vu64 *right, const uint8_t *const rows[VEC_BITS], size_t at) {
    for (size_t j = 0; j < 8; j++) {
        vu8 x[PIECE];
        UNROLL
        for (size_t i = 0; i < PIECE; i++) {
            const uint8_t *row = rows[8 * i + j],
                          *next_block = rows[(8 * (i + PIECE) + j) % VEC_BITS];
            x[i] = load_blocks(row + at, (size_t)(next_block - row));
        }
        transpose_bytes(x);
        UNROLL
        for (size_t i = 0; i < PIECE; i++) right[8 * i + j] = (vu64)x[i];
    }
}

static void apply_strip(batch *b, bit_matrix matrix, size_t top, size_t height) {
    const uint8_t *rows[VEC_BITS];
    for (size_t i = 0; i < VEC_BITS; i++)
        rows[i] = matrix.bytes + min_size(top + i, matrix.rows - 1) * matrix.row_size;
    memset(b->sums, 0, sizeof b->sums);
    for (size_t at = 0; at < matrix.row_size; at += PIECE) {
        load_piece(b->right, rows, min_size(at, matrix.row_size - PIECE));
        for (size_t k = 0; k < PIECE_PANELS; k++)
            bit_add_product(b->sums, b->left[at / PIECE * PIECE_PANELS + k], height,
                            b->right + k * PANEL, PANEL, &b->scratch);
    }
    for (size_t i = 0; i < height; i += 8) transpose_bits(b->sums + i, b->sums + i);
}

static bool apply_to_many(bit_matrix matrix, uint8_t *sums, const uint8_t *vectors, size_t spacing,
                          size_t count) {
    size_t panels = (matrix.row_size + PIECE - 1) / PIECE * PIECE_PANELS;
    size_t height = count <= 32 ? 32 : MAX_COUNT;
    batch *b = heap_alloc(sizeof *b + panels * sizeof *b->left);
    if (!b) return false;
    tabulate(b, matrix.row_size, vectors, spacing, count, height);
    for (size_t top = 0; top < matrix.rows; top += VEC_BITS) {
        apply_strip(b, matrix, top, height);
        size_t rows = min_size(matrix.rows - top, VEC_BITS);
        for (size_t i = 0; i < count; i++) {
            uint8_t *restrict sum = sums + i * spacing + top / 8;
            const uint8_t *product = (const uint8_t *)&b->sums[i];
            for (size_t k = 0; k < rows / 8; k++) sum[k] ^= product[k];
            if (rows % 8) sum[rows / 8] ^= product[rows / 8] & ((1 << rows % 8) - 1);
        }
    }
    heap_wipe_and_free(b);
    return true;
}

bool bit_matrix_apply(bit_matrix matrix, uint8_t *sums, const uint8_t *vectors, size_t spacing,
                      size_t count) {
    if (HAS_LOOKUP && count >= WORTH_TABLES)
        return apply_to_many(matrix, sums, vectors, spacing, count);
    for (size_t i = 0; i < count; i++)
        apply_to_one(matrix, sums + i * spacing, vectors + i * spacing);
    return true;
}
