// Any matrix times a wide ternary one. Each table is made once, and serves every column.
#include "core/secret.h"
#include "kernels/matrix/lookup.h"
#include "kernels/matrix/matrix.h"

// x0 and x1 are neighbouring vectors of a row, so each STEP entries make LANES16 tables.
enum { STEP = 2 * LANES16, BLOCKS = LANES16 / 8, TABLE_WORDS = 8 };
enum { TILE_ROWS = PANEL_GROUP, TILE_VECTORS = TERNARY_GROUP / LANES16 };

// The tables of a tile's rows lie in the work space, which stays in the first-level cache.
enum { ROW_WORDS = TERNARY_WORK_WORDS / TILE_ROWS, MAX_PAIRS = ROW_WORDS / TABLE_WORDS };

INLINE size_t pairs_of(ternary s) { return whole_units(s.length, STEP) / 2; }

// A strip of TERNARY_GROUP columns has its indices one pair after another.
INLINE uint16_t *indices_at(ternary s, size_t column, size_t pair) {
    return s.words + TERNARY_WORK_WORDS + column * pairs_of(s) + pair * TERNARY_GROUP;
}

// transpose_blocks_vu16 leaves the table of lane i in block i / 8 of vector i mod 8.
INLINE void make_tables(uint16_t *tables, vu16 x0, vu16 x1) {
    vu16 values[8];
    positive_values(values, x0, x1);
    UNROLL
    for (size_t i = 0; i < 4; i++) values[4 + i] = -values[i];
    transpose_blocks_vu16(values);
    UNROLL
    for (size_t i = 0; i < 8; i++) store_vu16(tables + i * LANES16, values[i]);
}

// Entries outside the matrix count as zero.
INLINE vi16 entries(const uint16_t *rows, size_t stride, size_t row, size_t row_count,
                    size_t column, size_t column_count) {
    if (row >= row_count || column >= column_count) return (vi16){0};
    if (column + LANES16 <= column_count) return load_vi16(rows + row * stride + column);
    uint16_t rest[LANES16] = {0};
    memcpy(rest, rows + row * stride + column, 2 * (column_count - column));
    vi16 found = load_vi16(rest);
    wipe(rest, sizeof rest);
    return found;
}

void ternary_fill(ternary s, size_t first, const uint16_t *rows, size_t stride) {
    size_t left = s.length - first;
    for (size_t pair = 0; pair < min_size(PANEL_LINE / 2, pairs_of(s) - first / 2); pair++) {
        size_t place = pair % LANES16,
               row = 2 * (pair - place) + place / BLOCKS + place % BLOCKS * 8;
        for (size_t strip = 0; strip < s.count; strip += TERNARY_GROUP)
            for (size_t j = 0; j < TERNARY_GROUP; j += LANES16)
                store_vi16(
                    indices_at(s, strip, first / 2 + pair) + j,
                    index_of(entries(rows, stride, row, left, strip + j, s.count),
                             entries(rows, stride, row + LANES16, left, strip + j, s.count)));
    }
}

INLINE void look_up(vu16 sums[TILE_ROWS][TILE_VECTORS], const uint16_t *tables,
                    const uint16_t *indices) {
    vu16 index[TILE_VECTORS];
    UNROLL
    for (size_t j = 0; j < TILE_VECTORS; j++) index[j] = PINNED(load_vu16(indices + j * LANES16));
    UNROLL
    for (size_t i = 0; i < TILE_ROWS; i++) {
        vu8 table = load_every_block(tables + i * ROW_WORDS);
        UNROLL
        for (size_t j = 0; j < TILE_VECTORS; j++)
            sums[i][j] = PINNED(sums[i][j] + (vu16)lookup_bytes(table, (vu8)index[j]));
    }
}

INLINE void tile(uint16_t *out, size_t stride, bool resume, const uint16_t *tables,
                 const uint16_t *indices, size_t pairs) {
    vu16 sums[TILE_ROWS][TILE_VECTORS];
    UNROLL
    for (size_t i = 0; i < TILE_ROWS; i++) {
        UNROLL
        for (size_t j = 0; j < TILE_VECTORS; j++)
            sums[i][j] = resume ? load_vu16(out + i * stride + j * LANES16) : (vu16){0};
    }
    for (size_t pair = 0; pair < pairs; pair += 4) {
        UNROLL
        for (size_t k = 0; k < 4; k++, tables += TABLE_WORDS, indices += TERNARY_GROUP)
            look_up(sums, tables, indices);
    }
    UNROLL
    for (size_t i = 0; i < TILE_ROWS; i++) {
        UNROLL
        for (size_t j = 0; j < TILE_VECTORS; j++)
            store_vu16(out + i * stride + j * LANES16, sums[i][j]);
    }
}

void ternary_products(uint16_t *out, panel x, ternary s) {
    size_t width = whole_units(s.count, TERNARY_GROUP);
    for (size_t first = 0; first < pairs_of(s); first += MAX_PAIRS) {
        size_t pairs = min_size(MAX_PAIRS, pairs_of(s) - first);
        for (size_t row = 0; row < x.count; row += TILE_ROWS) {
            for (size_t i = 0; i < TILE_ROWS; i++)
                for (size_t pair = 0; pair < pairs; pair += LANES16) {
                    const uint16_t *from = panel_row(x, row + i) + 2 * (first + pair);
                    make_tables(s.words + i * ROW_WORDS + pair * TABLE_WORDS, load_vu16(from),
                                load_vu16(from + LANES16));
                }
            for (size_t strip = 0; strip < width; strip += TERNARY_GROUP)
                tile(out + row * width + strip, width, first, s.words, indices_at(s, strip, first),
                     pairs);
        }
    }
}
