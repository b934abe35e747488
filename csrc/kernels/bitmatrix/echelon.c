// One step clears a panel of 64 columns with two products. A small elimination on a window of rows
// finds the combinations V of them whose panel is the identity. Then the pivot rows are P = V X,
// and every other row i gains A_i P, where A is the panel as it stood.
#include "kernels/bitmatrix/echelon.h"

#include "core/heap.h"
#include "core/secret.h"

struct echelon {
    bit_nibbles scratch;
    vu64 pivot_rows[PANEL];
    size_t rows, window;   // `window` is the most rows in one, rounded up to whole panels
    bit_block *steps;      // A and then V, for each panel
    bit_tables *tables;    // the same for the panel in hand
    vu64 *words, *has_bit; // the small elimination: a word of each row, for A and then for V
};

typedef struct {
    size_t start, width, window;
    bit_block *a, *v; // v has PANEL / 8 blocks for each PANEL rows of the window
} panel;

static size_t blocks_per_step(const echelon *e) { return (e->rows + e->window) / 8; }

echelon *echelon_new(size_t rows, size_t margin) {
    size_t window = min_size(PANEL + margin, rows + TAIL), blocks = (rows + window) / 8;
    size_t steps_size = (rows + TAIL) / PANEL * blocks * sizeof(bit_block);
    size_t words = (window / PANEL + 1) * window / LANES64, masks = 2 * window / LANES64;
    echelon *e = heap_alloc(sizeof *e + (words + masks) * VEC_BYTES + steps_size +
                            blocks * sizeof(bit_tables));
    if (!e) return NULL;
    e->rows = rows, e->window = window;
    e->words = (vu64 *)(e + 1), e->has_bit = e->words + words;
    e->steps = (bit_block *)(e->has_bit + masks);
    e->tables = (bit_tables *)((uint8_t *)e->steps + steps_size);
    return e;
}

static panel panel_at(const echelon *e, size_t start) {
    bit_block *a = e->steps + start / PANEL * blocks_per_step(e);
    return (panel){start, min_size(e->rows - start, PANEL), min_size(e->rows - start, e->window), a,
                   a + e->rows / 8};
}

// Stacks rows, or unstacks them.
__attribute__((noinline)) static void restack(vu64 *out, const vu64 *in, size_t rows) {
    for (size_t i = 0; i < rows; i += 8) transpose_bits(out + i, in + i);
}

// The same for eight rows of one word each.
static void restack_words(uint64_t out[8], const uint64_t in[8]) {
    vu64 rows[8];
    for (size_t i = 0; i < 8; i++) rows[i] = splat_vu64(in[i]);
    restack(rows, rows, 8);
    for (size_t i = 0; i < 8; i++) out[i] = rows[i][0];
    wipe(rows, sizeof rows);
}

// Makes row j of the window the only one with bit j. Returns zero if no row from j on has it.
static uint64_t clear_column(echelon *e, size_t j, size_t vectors, size_t words) {
    vu64 *has_bit = e->has_bit, *donor = has_bit + vectors;
    const vu64 *panel_words = e->words;
#pragma GCC unroll 4
    for (size_t v = 0; v < vectors; v++)
        has_bit[v] = lanes_with_bit(panel_words[v], (uint64_t)1 << j);

    // One row from j on that has the bit: the first in the first lane that has any.
    vu64 eligible = ((iota_vu64() - j % LANES64) >> 63) - 1, lane = {0};
    vu64 seen = donor[j / LANES64] = has_bit[j / LANES64] & eligible;
#pragma GCC unroll 4
    for (size_t v = j / LANES64 + 1; v < vectors; v++) {
        vu64 candidates = has_bit[v];
        donor[v] = candidates & ~seen, seen |= candidates;
    }
    uint64_t found = 0, lacks_bit = ct_barrier(~has_bit[j / LANES64][j % LANES64]);
    UNROLL
    for (size_t i = 0; i < LANES64; i++) lane[i] = seen[i] & ~found, found |= seen[i];

    for (vu64 *word = e->words; words--; word += vectors) {
        vu64 gift = {0};
#pragma GCC unroll 4
        for (size_t v = j / LANES64; v < vectors; v++) gift ^= word[v] & donor[v];
        uint64_t pivot = word[j / LANES64][j % LANES64] ^ (xor_of_lanes(gift & lane) & lacks_bit);
#pragma GCC unroll 4
        for (size_t v = 0; v < vectors; v++) word[v] ^= has_bit[v] & pivot;
        word[j / LANES64][j % LANES64] = pivot;
    }
    return found;
}

// Records A and V. Returns whether the window has a pivot for every column.
static bool plan_step(echelon *e, panel p, const vu64 *strip) {
    for (size_t i = 0; i < e->rows; i++)
        p.a[i / 8].words[i % 8] = strip[i][p.start / PANEL % LANES64];

    size_t words = 1 + (p.window + PANEL - 1) / PANEL;
    uint64_t *rows = memset(e->words, 0, words * p.window * sizeof(uint64_t));
    for (size_t i = 0; i < p.window; i += 8) restack_words(rows + i, p.a[(p.start + i) / 8].words);
    for (size_t i = 0; i < p.window; i++)
        rows[(1 + i / PANEL) * p.window + i] = (uint64_t)1 << i % PANEL;

    uint64_t complete = UINT64_MAX;
    for (size_t j = 0; j < p.width; j++) complete &= clear_column(e, j, p.window / LANES64, words);
    for (size_t w = 1; w < words; w++)
        for (size_t i = 0; i < p.width; i += 8)
            restack_words(p.v[((w - 1) * PANEL + i) / 8].words, rows + w * p.window + i);
    return declassified(complete, "a singular matrix is discarded, and a window is all but never "
                                  "too narrow");
}

static void run_step(echelon *e, panel p, vu64 *strips, size_t count) {
    bit_tables *a = e->tables, *v = a + e->rows / 8;
    size_t end = p.start + p.width;
    bit_tables_of(a, p.a, e->rows / 8);
    for (size_t i = 0; i < p.window; i += PANEL) bit_tables_of(v + i / 8, p.v + i / 8, p.width / 8);

    for (vu64 *x = strips; x < strips + count * e->rows; x += e->rows) {
        vu64 *pivot_rows = memset(e->pivot_rows, 0, sizeof e->pivot_rows);
        for (size_t i = 0; i < p.window; i += PANEL)
            bit_add_product(pivot_rows, v + i / 8, p.width, x + p.start + i,
                            min_size(p.window - i, PANEL), &e->scratch);
        bit_add_product(x, a, p.start, pivot_rows, p.width, &e->scratch);
        memcpy(x + p.start, pivot_rows, p.width * VEC_BYTES);
        bit_add_product(x + end, a + end / 8, e->rows - end, pivot_rows, p.width, &e->scratch);
    }
}

// The pivot columns of the echelon form of TAIL rows, which it uses up. Returns zero if there are
// too few.
static uint64_t leftmost_pivots(uint64_t pivots[TAIL], uint64_t rows[TAIL]) {
    uint64_t complete = UINT64_MAX;
    for (size_t i = 0; i < TAIL; i++) {
        uint64_t columns = 0;
        for (size_t k = i; k < TAIL; k++) columns |= rows[k];
        complete &= ct_mask_nonzero(columns);
        uint64_t bit = pivots[i] = columns & -columns;
        for (size_t k = i + 1; k < TAIL; k++) rows[i] ^= rows[k] & ~ct_mask_nonzero(rows[i] & bit);
        for (size_t k = i + 1; k < TAIL; k++) rows[k] ^= rows[i] & ct_mask_nonzero(rows[k] & bit);
    }
    return complete;
}

static bool move_pivots(echelon *e, panel p, vu64 *strip, uint64_t pivots[TAIL]) {
    vu64 *words = (vu64 *)p.a; // A's place is still free
    uint64_t *rows = (uint64_t *)words, tail[TAIL];
    size_t lane = p.start / PANEL % LANES64, vectors = e->rows / LANES64;
    restack(strip, strip, e->rows);
    for (size_t i = 0; i < e->rows; i++) rows[i] = strip[i][lane];
    uint64_t complete = leftmost_pivots(pivots, memcpy(tail, rows + p.start, sizeof tail));
    wipe(tail, sizeof tail);

    for (unsigned j = 0; j < TAIL; j++) {
        uint64_t diagonal = (uint64_t)1 << j, pivot = pivots[j];
        for (size_t v = 0; v < vectors; v++) {
            vu64 differ = lanes_with_bit(words[v], diagonal) ^ lanes_with_bit(words[v], pivot);
            words[v] ^= differ & (diagonal | pivot);
        }
    }
    for (size_t i = 0; i < e->rows; i++) strip[i][lane] = rows[i];
    restack(strip, strip, e->rows);
    return declassified(complete, "a singular matrix is discarded");
}

echelon_verdict echelon_find(echelon *e, vu64 *strips, uint64_t pivots[TAIL]) {
    size_t count = echelon_strips(e->rows);
    restack(strips, strips, count * e->rows);
    for (size_t start = 0; start < e->rows; start += PANEL) {
        panel p = panel_at(e, start);
        vu64 *strip = strips + start / VEC_BITS * e->rows;
        if (pivots && p.width == TAIL && !move_pivots(e, p, strip, pivots)) return ECHELON_SINGULAR;
        if (!plan_step(e, p, strip))
            return start + p.window == e->rows ? ECHELON_SINGULAR : ECHELON_NEEDS_MARGIN;
        run_step(e, p, strip, count - start / VEC_BITS);
    }
    restack(strips, strips, count * e->rows);
    return ECHELON_FOUND;
}

void echelon_replay(echelon *e, vu64 *strips, size_t count) {
    restack(strips, strips, count * e->rows);
    for (size_t start = 0; start < e->rows; start += PANEL)
        run_step(e, panel_at(e, start), strips, count);
    restack(strips, strips, count * e->rows);
}
