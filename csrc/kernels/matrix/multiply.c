// Cuts a product of any shape into pieces that stay in the caches.
#include "core/errors.h"
#include "core/heap.h"
#include "core/secret.h"
#include "kernels/matrix/matrix.h"
#include "simd/vec.h"

// A band of a stays in the first-level cache, and a block of s, about 512 KiB, in the second.
enum { MAX_DEPTH = 1024, BLOCK_WORDS = 1 << 18, MAX_WIDTH = 1024 };

// The least multiple of `unit` that cuts `size` into as few pieces as `limit` would.
static size_t even_share(size_t size, size_t limit, size_t unit) {
    size_t pieces = (size + limit - 1) / limit;
    return whole_units((size + pieces - 1) / pieces, unit);
}

static bool is_ternary(const uint16_t *s, size_t count) {
    uint16_t others = 0;
    for (size_t i = 0; i < count; i++) others |= (uint16_t)-((uint16_t)(s[i] + 1) > 2);
    return declassified(!others, "whether a secret is ternary is a public choice of its scheme");
}

// Vectors of a row of the result. At a ragged edge they step back, and overlap the ones before.
INLINE void combine_rows(uint16_t *out, const uint16_t *a, const uint16_t *s, const uint16_t *e,
                         size_t n, size_t w, size_t vectors) {
    for (size_t next = 0; next < w; next += vectors * LANES16) {
        size_t column = min_size(next, w - vectors * LANES16);
        vu16 sums[4] = {0};
        for (size_t k = 0; k < n; k++) {
            UNROLL
            for (size_t j = 0; j < vectors; j++)
                sums[j] += load_vu16(s + k * w + column + j * LANES16) * a[k];
        }
        UNROLL
        for (size_t j = 0; j < vectors; j++)
            store_vu16(out + column + j * LANES16, sums[j] + load_vu16(e + column + j * LANES16));
    }
}

// Few rows do not repay laying out s, nor do short ones repay summing the lanes of a dot product.
static bool is_thin(size_t m, size_t n, size_t w) {
    return w >= LANES16 ? m <= 2 || n < PANEL_LINE : n * w <= 16;
}

static void multiply_thin(uint16_t *out, const uint16_t *a, const uint16_t *s, const uint16_t *e,
                          size_t m, size_t n, size_t w) {
    for (size_t i = 0; i < m; i++, out += w, a += n, e += w) {
        if (w >= 4 * LANES16) {
            combine_rows(out, a, s, e, n, w, 4);
        } else if (w >= LANES16) {
            combine_rows(out, a, s, e, n, w, 1);
        } else {
            for (size_t j = 0; j < w; j++) {
                uint32_t sum = e[j];
                for (size_t k = 0; k < n; k++) sum += (uint32_t)a[k] * s[k * w + j];
                out[j] = (uint16_t)sum;
            }
        }
    }
}

// A block of s, in one of its two forms, and the room to multiply a band of a by it.
typedef struct {
    uint16_t *x_words, *s_words, *products;
    size_t count, length;
    bool is_ternary;
} block;

static void fill_block(block b, const uint16_t *s, size_t stride) {
    if (b.is_ternary) {
        for (size_t k = 0; k < b.length; k += PANEL_LINE)
            ternary_fill((ternary){b.s_words, b.count, b.length}, k, s + k * stride, stride);
        return;
    }
    panel y = {b.s_words, b.count, b.length};
    matrix_transpose(y.words, panel_stride(y), s, stride, y.length, y.count);
    panel_seal(y);
}

// Returns the stride of b.products.
static size_t multiply_band(block b, const uint16_t *a, size_t stride, size_t rows) {
    panel x = {b.x_words, rows, b.length}, y = {b.s_words, b.count, b.length};
    for (size_t i = 0; i < rows; i++) memcpy(panel_row(x, i), a + i * stride, 2 * x.length);
    if (b.is_ternary) {
        ternary_products(b.products, x, (ternary){b.s_words, b.count, b.length});
        return whole_units(b.count, TERNARY_GROUP);
    }
    panel_seal(x);
    panel_products(b.products, x, y);
    return panel_padded_count(y);
}

const pqn_error *matrix_multiply_add(uint16_t *out, const uint16_t *a, const uint16_t *s,
                                     const uint16_t *e, size_t m, size_t n, size_t w) {
    if (is_thin(m, n, w)) { // as is every shape with n or w zero
        multiply_thin(out, a, s, e, m, n, w);
        return NULL;
    }
    bool by_table = m >= PANEL_BAND && ternary_pays(w) && is_ternary(s, n * w);
    size_t depth = even_share(n, MAX_DEPTH, PANEL_LINE);
    size_t width = even_share(w, min_size(BLOCK_WORDS / depth, MAX_WIDTH),
                              by_table ? TERNARY_GROUP : PANEL_GROUP);
    size_t x_words = panel_size(PANEL_BAND, depth) / 2;
    size_t s_words = (by_table ? ternary_size : panel_size)(width, depth) / 2;
    uint16_t *work = heap_alloc(2 * (x_words + s_words + PANEL_BAND * width));
    if (!work) return &error_no_memory;
    block b = {work, work + x_words, work + x_words + s_words, .is_ternary = by_table};

    for (size_t column = 0; column < w; column += width)
        for (size_t k = 0; k < n; k += depth) {
            b.count = min_size(width, w - column), b.length = min_size(depth, n - k);
            fill_block(b, s + k * w + column, w);
            const uint16_t *so_far = k ? out : e;
            for (size_t row = 0; row < m; row += PANEL_BAND) {
                size_t rows = min_size(PANEL_BAND, m - row);
                size_t stride = multiply_band(b, a + row * n + k, n, rows);
                for (size_t i = 0; i < rows; i++)
                    for (size_t j = 0, at = (row + i) * w + column; j < b.count; j++)
                        out[at + j] = so_far[at + j] + b.products[i * stride + j];
            }
        }
    heap_wipe_and_free(work);
    return NULL;
}
