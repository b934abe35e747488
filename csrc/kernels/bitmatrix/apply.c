#include "kernels/bitmatrix/apply.h"

#include "core/heap.h"
#include "core/secret.h"
#include "kernels/bitmatrix/product.h"

// Eight inner products of `size` bytes, rounded up to a pair of vectors. They are not quite summed
// up: that of row i is the parity of byte i of all the words.
INLINE vu64 inner_products(const uint8_t *rows[8], const uint8_t *vector, size_t size) {
    vu64 sums[8] = {{0}};
    const uint8_t *end = vector + size;
    do {
        UNROLL
        for (size_t i = 0; i < 8; i++) {
            vu64 x = load_vu64(rows[i]), y = load_vu64(rows[i] + VEC_BYTES);
            sums[i] ^= (x & load_vu64(vector)) ^ (y & load_vu64(vector + VEC_BYTES));
            rows[i] += 2 * VEC_BYTES;
            __asm__("" : "+r"(rows[i])); // with a pointer for each row, NEON loads pairs
        }
    } while ((vector += 2 * VEC_BYTES) < end);

    UNROLL
    for (unsigned level = 0; level < 3; level++) {
        UNROLL
        for (unsigned i = 0, half = 4 >> level; i < 4u >> level; i++) {
            exchange_runs(&sums[i], &sums[i + half], 8 * half);
            sums[i] ^= sums[i + half];
        }
    }
    return sums[0];
}

// One vector. The matrix is read as eight bands side by side: long streams suit the prefetcher, and
// rows that are a multiple of eight apart are mostly aligned alike. Each row is rounded out to
// aligned loads, and zeros around the vector mask its neighbours. The last row has no neighbour to
// read, so a copy stands in for it.
static void apply_to_one(bit_matrix matrix, uint8_t *sum, const uint8_t *vector) {
    size_t band = (matrix.rows + 63) / 64 * 8, size = matrix.row_size;
    ALIGNED uint8_t padded[2][VEC_BYTES + MAX_ROW_SIZE + 2 * VEC_BYTES] = {{0}};
    vector = memcpy(padded[0] + VEC_BYTES, vector, size);
    const uint8_t *last_row =
        memcpy(padded[1] + VEC_BYTES, matrix.bytes + (matrix.rows - 1) * size, size);

    vu64 products[8];
    for (size_t top = 0; top < band; top += 8) {
        for (size_t row = top; row < top + 8; row++) {
            size_t before = row * size % VEC_BYTES;
            const uint8_t *rows[8] = {matrix.bytes + (row * size - before)};
            UNROLL
            for (size_t i = 1; i < 7; i++) rows[i] = rows[i - 1] + band * size;
            rows[7] = 7 * band + row + 1 < matrix.rows ? rows[6] + band * size : last_row - before;
            products[row - top] = inner_products(rows, vector - before, before + size);
        }
        uint64_t bytes = xor_of_lanes(gather_parities(products, 3));
        for (size_t row = top; row < matrix.rows; row += band, bytes >>= 8)
            sum[row / 8] ^= bytes & ((1u << min_size(matrix.rows - row, 8)) - 1);
    }
    wipe(padded[0], sizeof padded[0]);
    wipe(products, sizeof products);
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
                b->right[i] = (vu64)(load_every_block(vector + from) & fresh);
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
        transpose_blocks_vu8(x);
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
