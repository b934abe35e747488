// The parity-check matrix of a Goppa code, and its systematic form.
//
// Elimination wants a row count of TAIL modulo PANEL, so a small identity block goes in front, on
// the diagonal. That also makes T start on a whole byte for every set.
#include "kernels/bitmatrix/echelon.h"
#include "kernels/gf/sliced.h"
#include "schemes/mceliece/mceliece.h"

const pqn_error mceliece_singular = {PQN_BAD_VALUE, "the code has no systematic form"};

enum { MAX_STRIPS = (MAX_M * MAX_T + PANEL + TAIL) / VEC_BITS + 1 }; // at a time

typedef struct {
    const parameters *p;
    const uint16_t *g;
    size_t lead, rows; // the size of the identity block, and the rows with it
    ALIGNED uint16_t support[MAX_Q + VEC_BITS];
    gf_slice points[MAX_STRIPS], weights[MAX_STRIPS], scratch[MAX_STRIPS];
    uint64_t pivots[TAIL];
    vu64 strips[];
} matrix;

// 1 / g(a) for these strips' columns a. g is irreducible, so none is zero.
static void weigh_columns(matrix *h, size_t first, size_t count) {
    unsigned m = h->p->m;
    for (size_t s = 0; s < count; s++) {
        gf_slice_of(&h->points[s], h->support + (first + s) * VEC_BITS);
        memset(&h->weights[s], 0, sizeof(gf_slice));
    }
    gf_slice *coefficient = h->scratch;
    for (size_t i = h->p->t + 1; i--;) {
        for (unsigned j = 0; j < MAX_M; j++) coefficient->bit[j] = -(splat_vu64(h->g[i]) >> j & 1);
        for (size_t s = 0; s < count; s++) {
            gf_slice_mul(m, &h->weights[s], &h->weights[s], &h->points[s]);
            UNROLL
            for (unsigned j = 0; j < MAX_M; j++) h->weights[s].bit[j] ^= coefficient->bit[j];
        }
    }
    gf_slice_invert(m, h->weights, h->scratch, count);
}

// Column a holds the bits of a^i / g(a), for i < t. What lies under the identity block is cleared
// without a trace, and the columns past n are never read.
static void fill_strips(matrix *h, size_t first, size_t count) {
    unsigned m = h->p->m;
    weigh_columns(h, first, count);
    for (size_t s = 0; s < count; s++) {
        vu64 *strip = memset(h->strips + s * h->rows, 0, h->lead * VEC_BYTES);
        for (size_t i = 0; i < h->lead && first + s == 0; i++) strip[i][0] = (uint64_t)1 << i;
        for (vu64 *row = strip + h->lead; row < strip + h->rows; row += m) {
            UNROLL
            for (unsigned j = 0; j < MAX_M; j++)
                if (j < m) row[j] = h->weights[s].bit[j];
            gf_slice_mul(m, &h->weights[s], &h->weights[s], &h->points[s]);
        }
    }
}

// Copies out what these strips hold of T, a few rows at a time for the sake of the cache.
static void write_strips(const matrix *h, size_t first, size_t count, uint8_t *public_key) {
    size_t size = row_size(h->p), begin = h->rows / 8, end = begin + size, rows = rows_of(h->p);
    for (size_t top = 0; top < rows; top += 16) {
        for (size_t s = 0; s < count; s++) {
            size_t start = (first + s) * VEC_BYTES, from = start > begin ? start : begin;
            size_t to = min_size(start + VEC_BYTES, end);
            for (size_t i = top; i < min_size(top + 16, rows) && from < to; i++) {
                const vu64 *row = &h->strips[s * h->rows + h->lead + i];
                uint8_t *out = public_key + i * size + (from - begin);
                if (to - from == VEC_BYTES)
                    store_vu64(out, *row);
                else
                    memcpy(out, (const uint8_t *)row + (from - start), to - from);
            }
        }
    }
}

// The matrix never exists as a whole: after the square part, the same room takes the other strips
// in turn, and stays in the cache.
static const pqn_error *reduce(matrix *h, size_t margin, uint8_t *public_key) {
    echelon *steps = echelon_new(h->rows, margin);
    if (!steps) return &error_no_memory;
    size_t room = echelon_strips(h->rows), all = (h->lead + h->p->n + VEC_BITS - 1) / VEC_BITS;
    fill_strips(h, 0, room);
    echelon_verdict verdict =
        echelon_find(steps, h->strips, h->p->semi_systematic ? h->pivots : NULL);
    for (size_t first = 0; first < all && verdict == ECHELON_FOUND; first += room) {
        size_t count = min_size(all - first, room);
        if (first) fill_strips(h, first, count), echelon_replay(steps, h->strips, count);
        write_strips(h, first, count, public_key);
    }
    heap_wipe_and_free(steps);
    if (verdict == ECHELON_NEEDS_MARGIN) return reduce(h, h->rows + TAIL, public_key);
    return verdict == ECHELON_FOUND ? NULL : &mceliece_singular;
}

const pqn_error *mceliece_public_key(const parameters *p, const uint16_t *g,
                                     const uint16_t *ordering, size_t margin, uint64_t *pivot_mask,
                                     uint8_t *public_key) {
    size_t lead = (TAIL - rows_of(p)) % PANEL, rows = lead + rows_of(p);
    matrix *h = heap_alloc(sizeof *h + echelon_strips(rows) * rows * VEC_BYTES);
    if (!h) return &error_no_memory;
    h->p = p, h->g = g, h->lead = lead, h->rows = rows;
    memset(h->support, 0, sizeof h->support);
    for (size_t i = 0; i < p->n; i += LANES16)
        store_vu16(h->support + lead + i, reversed_bits(load_vu16(ordering + i), p->m));

    const pqn_error *error = reduce(h, margin, public_key);
    if (!error) {
        *pivot_mask = p->semi_systematic ? 0 : SYSTEMATIC_PIVOTS;
        for (size_t i = 0; p->semi_systematic && i < TAIL; i++) *pivot_mask |= h->pivots[i];
        for (size_t i = 1; i <= rows_of(p); i++)
            public_key[i * row_size(p) - 1] &= (uint8_t)~padding_mask(p->n - rows_of(p));
        declassify(public_key, rows_of(p) * row_size(p), "this is the public key");
    }
    heap_wipe_and_free(h);
    return error;
}
