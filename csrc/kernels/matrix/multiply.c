// Cuts a product of any shape into panels that stay in the caches.
#include "core/errors.h"
#include "core/heap.h"
#include "kernels/matrix/matrix.h"

// A band of a stays in the first-level cache, and a block of s, 512 KiB at most, in the second.
enum { MAX_DEPTH = 1024, BLOCK_WORDS = 1 << 18, MAX_WIDTH = 1024 };

// The least multiple of `unit` that cuts `size` into as few pieces as `limit` would.
static size_t even_share(size_t size, size_t limit, size_t unit) {
    size_t pieces = (size + limit - 1) / limit;
    return ((size + pieces - 1) / pieces + unit - 1) & -unit;
}

const pqn_error *matrix_multiply_add(uint16_t *out, const uint16_t *a, const uint16_t *s,
                                     const uint16_t *e, size_t m, size_t n, size_t w) {
    if (!m || !n || !w) {
        memcpy(out, e, 2 * m * w);
        return NULL;
    }
    size_t depth = even_share(n, MAX_DEPTH, PANEL_LINE);
    size_t width = even_share(w, min_size(BLOCK_WORDS / depth, MAX_WIDTH), PANEL_GROUP);
    size_t x_words = panel_size(PANEL_BAND, depth) / 2, y_words = panel_size(width, depth) / 2;
    uint16_t *work = heap_alloc(2 * (x_words + y_words + PANEL_BAND * width));
    if (!work) return &error_no_memory;
    uint16_t *products = work + x_words + y_words;

    for (size_t column = 0; column < w; column += width)
        for (size_t k = 0; k < n; k += depth) {
            panel y = {work + x_words, min_size(width, w - column), min_size(depth, n - k)};
            matrix_transpose(y.words, panel_stride(y), s + k * w + column, w, y.length, y.count);
            panel_seal(y);
            for (size_t row = 0; row < m; row += PANEL_BAND) {
                panel x = {work, min_size(PANEL_BAND, m - row), y.length};
                for (size_t i = 0; i < x.count; i++)
                    memcpy(panel_row(x, i), a + (row + i) * n + k, 2 * x.length);
                panel_seal(x);
                panel_products(products, x, y);
                const uint16_t *so_far = k ? out : e;
                for (size_t i = 0; i < x.count; i++)
                    for (size_t j = 0, at = (row + i) * w + column; j < y.count; j++)
                        out[at + j] = so_far[at + j] + products[i * panel_padded_count(y) + j];
            }
        }
    heap_wipe_and_free(work);
    return NULL;
}
