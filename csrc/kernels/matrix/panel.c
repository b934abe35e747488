// Dot products with half the multiplications, by Winograd's identity of 1968:
//
//     x0 y0 + x1 y1 = (x0 + y1)(x1 + y0) - x0 x1 - y0 y1.
//
// The last two terms belong to one vector each, so panel_seal sums them once. What remains trades a
// multiplication for two additions, and most cores have far more adders than multipliers: Neoverse
// N1 starts a 128-bit mla every other cycle, on one pipe, while the other pipe stands idle.
#include "kernels/matrix/matrix.h"
#include "simd/matrix_lanes.h"

// A tile keeps its sums in half of the vector registers.
#if defined(__aarch64__)
enum { TILE_ROWS = 4 };
#else
enum { TILE_ROWS = 2 };
#endif

// x0 and x1 are neighbouring vectors of a row.
enum { STEP = 2 * LANES16 };

// Each row's sum of x0 x1. They follow the last row.
INLINE uint16_t *own_terms(panel p) { return panel_row(p, panel_padded_count(p)); }

void panel_seal(panel p) {
    size_t stride = panel_stride(p), count = panel_padded_count(p);
    memset(panel_row(p, p.count), 0, 2 * (count - p.count) * stride);
    for (size_t i = 0; i < p.count; i++)
        for (size_t k = p.length & -LANES16; k < stride; k += LANES16) {
            uint16_t *tail = panel_row(p, i) + k;
            vi16 inside = iota_vi16() < (int16_t)(p.length - k);
            store_vu16(tail, load_vu16(tail) & (vu16)inside);
        }

    for (size_t i = 0; i < count; i += PANEL_GROUP) {
        vu16 sums[PANEL_GROUP] = {0};
        for (const uint16_t *x = panel_row(p, i); x < panel_row(p, i + 1); x += STEP) {
            UNROLL
            for (size_t j = 0; j < PANEL_GROUP; j++)
                sums[j] += load_vu16(x + j * stride) * load_vu16(x + j * stride + LANES16);
        }
        *(four_u16 *)(own_terms(p) + i) = sum_each_vu16(sums[0], sums[1], sums[2], sums[3]);
    }
}

// `rows` rows of x against one group of y.
INLINE void tile(uint16_t *out, size_t out_stride, const uint16_t *x, const uint16_t *x_terms,
                 const uint16_t *y, four_u16 y_terms, size_t stride, size_t rows) {
    vu16 sums[TILE_ROWS][PANEL_GROUP] = {0};
    for (const uint16_t *end = x + stride; x < end; x += STEP, y += STEP) {
        vu16 x0[TILE_ROWS], x1[TILE_ROWS];
        UNROLL
        for (size_t i = 0; i < rows; i++) {
            x0[i] = PINNED(load_vu16(x + i * stride));
            x1[i] = PINNED(load_vu16(x + i * stride + LANES16));
        }
        UNROLL
        for (size_t j = 0; j < PANEL_GROUP; j++) {
            vu16 y0 = PINNED(load_vu16(y + j * stride));
            vu16 y1 = PINNED(load_vu16(y + j * stride + LANES16));
            UNROLL
            for (size_t i = 0; i < rows; i++)
                sums[i][j] = PINNED(sums[i][j] + (x0[i] + y1) * (x1[i] + y0));
        }
    }
    UNROLL
    for (size_t i = 0; i < rows; i++)
        *(four_u16 *)(out + i * out_stride) =
            sum_each_vu16(sums[i][0], sums[i][1], sums[i][2], sums[i][3]) - y_terms - x_terms[i];
}

void panel_products(uint16_t *out, panel x, panel y) {
    size_t stride = panel_stride(x), width = panel_padded_count(y);
    const uint16_t *x_terms = own_terms(x);
    for (size_t j = 0; j < width; j += PANEL_GROUP) {
        const uint16_t *group = panel_row(y, j);
        four_u16 y_terms = *(const four_u16 *)(own_terms(y) + j);
        size_t i = 0;
        for (; i + TILE_ROWS <= x.count; i += TILE_ROWS)
            tile(out + i * width + j, width, panel_row(x, i), x_terms + i, group, y_terms, stride,
                 TILE_ROWS);
        for (; i < x.count; i++)
            tile(out + i * width + j, width, panel_row(x, i), x_terms + i, group, y_terms, stride,
                 1);
    }
}
