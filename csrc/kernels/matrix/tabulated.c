// Sixteen ternary rows times a matrix that is known ahead. With so few rows a table serves only two
// shuffles, too few to pay for making it. So its first half is stored, and one negation and two
// zips complete two tables.
#include "kernels/matrix/lookup.h"
#include "kernels/matrix/matrix.h"

// LANES16 columns make a group of two strips. For each pair of rows a strip has two vectors, and
// each of their blocks has the half tables of two columns.
enum { STRIP_VECTORS = 2, PAIR_WORDS = STRIP_VECTORS * LANES16, FILL_ROWS = 32 };

INLINE uint16_t *strip_at(tabulated y, size_t column, size_t strip) {
    return y.words + (2 * column + strip * LANES16) * y.length;
}

// At a ragged edge the last group steps back, and overlaps the one before it.
INLINE size_t group_start(tabulated y, size_t column) {
    return min_size(column, y.count - LANES16);
}

void tabulated_fill(tabulated y, const uint8_t *entries) {
    for (size_t band = 0; band < y.length; band += FILL_ROWS)
        for (size_t column = 0; column < y.count; column += LANES16)
            for (size_t row = band; row < min_size(band + FILL_ROWS, y.length); row += 2) {
                const uint8_t *from = entries + 2 * (row * y.count + group_start(y, column));
                vu16 v[4];
                positive_values(v, swap_bytes_vu16(load_vu16(from)),
                                swap_bytes_vu16(load_vu16(from + 2 * y.count)));
                zip_vu16(&v[0], &v[2]), zip_vu16(&v[1], &v[3]);
                zip_vu16(&v[0], &v[1]), zip_vu16(&v[2], &v[3]);
                UNROLL
                for (size_t i = 0; i < 4; i++)
                    store_vu16(strip_at(y, column, i / 2) + (row + i % 2) * LANES16, v[i]);
            }
}

// sums[j] is the strip's column j: its first eight rows, and its last.
INLINE void look_up(vu16 sums[4][2], const uint16_t *halves, const uint16_t *indices) {
    vu8 index[2] = {load_every_block(indices), load_every_block(indices + 8)};
    UNROLL
    for (size_t i = 0; i < STRIP_VECTORS; i++) {
        vu16 half = PINNED(load_vu16(halves + i * LANES16));
        vu64 tables[2] = {(vu64)half, (vu64)-half};
        zip_vu64(&tables[0], &tables[1]);
        UNROLL
        for (size_t k = 0; k < 4; k++) {
            vu16 *sum = &sums[2 * i + k / 2][k % 2];
            *sum = PINNED(*sum + (vu16)lookup_bytes((vu8)tables[k / 2], index[k % 2]));
        }
    }
}

void tabulated_index(uint16_t *indices, const uint16_t *x, size_t length) {
    matrix_transpose(indices, PANEL_BAND, x, length, PANEL_BAND, length);
    for (size_t pair = 0; pair < length / 2; pair++)
        for (size_t i = 0; i < PANEL_BAND; i += LANES16) {
            const uint16_t *from = indices + 2 * pair * PANEL_BAND + i;
            store_vi16(indices + pair * PANEL_BAND + i,
                       index_of(load_vi16(from), load_vi16(from + PANEL_BAND)));
        }
}

void tabulated_products(uint16_t *out, const uint16_t *indices, tabulated y) {
    for (size_t column = 0; column < y.count; column += LANES16)
        for (size_t strip = 0; strip < 2; strip++) {
            const uint16_t *halves = strip_at(y, column, strip), *index = indices;
            vu16 sums[4][2] = {0};
            for (size_t row = 0; row < y.length; row += 8) {
                UNROLL
                for (size_t k = 0; k < 4; k++, halves += PAIR_WORDS, index += PANEL_BAND)
                    look_up(sums, halves, index);
            }
            uint16_t *to = out + (group_start(y, column) + 4 * strip) * PANEL_BAND;
            UNROLL
            for (size_t k = 0; k < 8; k++)
                store_blocks((uint8_t *)(to + 8 * k), 8 * 2 * PANEL_BAND, (vu8)sums[k / 2][k % 2]);
        }
}
