// Berlekamp-Massey without inversions or inner products, after Sarwate and Shanbhag.
//
// Beside the connection polynomial C it keeps the discrepancies to come, which are coefficients of
// C S and obey the same update. Before step r, one row of 2t elements holds the 2t - r
// discrepancies and then C; a second row holds the same for the correction x^k B. A step is
//
//     row = last (row shifted down by one) + discrepancy correction,
//
// two products of a row by one element. Both pick up the same power of z from being raised, which
// does no harm, as C matters only up to a factor.
#include "kernels/gf/recurrence.h"

#include "core/secret.h"
#include "kernels/gf/scaler.h"
#include "simd/compare.h"

enum { MAX_VECTORS = 2 * GF_MAX_ORDER / LANES8 };

// Element i lies in lane i / vectors of vector i % vectors, so a shift moves lanes in one vector.
typedef struct {
    gf_planes row[MAX_VECTORS + 1];
    gf_nibbles correction[MAX_VECTORS];
} state;

typedef struct {
    size_t vector, lane;
} place;

INLINE place place_after(place p, size_t vectors) {
    return p.vector + 1 < vectors ? (place){p.vector + 1, p.lane} : (place){0, p.lane + 1};
}

INLINE place place_before(place p, size_t vectors) {
    return p.vector ? (place){p.vector - 1, p.lane} : (place){vectors - 1, p.lane - 1};
}

INLINE uint16_t element_at(const state *s, place p) {
    return (uint16_t)(s->row[p.vector].low[p.lane] | s->row[p.vector].high[p.lane] << 8);
}

// `last` is the discrepancy at which the order last grew, and `grows` is all ones if it does now.
INLINE void step(state *s, size_t vectors, gf_scaler *last, gf_scaler discrepancy, vu8 grows,
                 unsigned nibbles) {
    s->row[vectors] = (gf_planes){following_bytes(s->row[0].low), following_bytes(s->row[0].high)};
    for (size_t v = 0; v < vectors; v++) {
        gf_nibbles shifted = gf_nibbles_of(s->row[v + 1], 4 - nibbles), old = s->correction[v];
        gf_planes sum = gf_add_scaled((gf_planes){{0}, {0}}, last, shifted, nibbles);
        s->row[v] = gf_add_scaled(sum, &discrepancy, old, nibbles);
        UNROLL
        for (unsigned k = 0; k < nibbles; k++)
            s->correction[v].at[k] = select_lanes(grows, shifted.at[k], old.at[k]);
    }
    UNROLL
    for (unsigned k = 0; k < nibbles; k++) {
        gf_planes *kept = &last->table[k], fresh = discrepancy.table[k];
        kept->low = select_lanes(grows, fresh.low, kept->low);
        kept->high = select_lanes(grows, fresh.high, kept->high);
    }
}

INLINE uint64_t find(const gf_field *field, uint16_t *polynomial, const uint16_t *sequence,
                     size_t t, unsigned nibbles) {
    size_t vectors = (2 * t + LANES8 - 1) / LANES8;
    unsigned raise = 16 - field->m;
    state s;
    memset(s.row, 0, sizeof s.row);

    // Step 0 leaves C = 1, as any recurrence of order 1 fits one term. So C's degree stays below
    // the number of steps, and 2t elements are enough.
    place end = {0, 0};
    for (size_t i = 1; i <= 2 * t; i++, end = place_after(end, vectors)) {
        unsigned raised = (i < 2 * t ? sequence[i] : 1u) << raise;
        s.row[end.vector].low[end.lane] = (uint8_t)raised;
        s.row[end.vector].high[end.lane] = (uint8_t)(raised >> 8);
    }
    uint64_t grows = ct_mask_nonzero(sequence[0]), order = grows & 1;
    gf_scaler last =
        gf_scaler_of(field, (uint16_t)((sequence[0] | (~grows & 1)) << raise), nibbles);
    for (size_t v = 0; v < vectors; v++) {
        gf_planes kept = {s.row[v].low & (uint8_t)grows, s.row[v].high & (uint8_t)grows};
        s.correction[v] = gf_nibbles_of(kept, 4 - nibbles);
    }

    end = place_before(end, vectors);
    for (uint64_t r = 1; r < 2 * t; r++) {
        // The correction's last discrepancy is past the sequence; there x^k B begins, with a zero.
        end = place_before(end, vectors);
        UNROLL
        for (unsigned k = 0; k < nibbles; k++)
            s.correction[end.vector].at[k] &= (vu8)(iota_vu8() != (uint8_t)end.lane);

        uint16_t discrepancy = element_at(&s, (place){0, 0});
        grows = ct_mask_nonzero(discrepancy) & ct_mask_nonzero((2 * order - r - 1) >> 63);
        order ^= (order ^ (r + 1 - order)) & grows;
        step(&s, vectors, &last, gf_scaler_of(field, discrepancy, nibbles),
             splat_vu8((uint8_t)grows), nibbles);
    }

    for (size_t i = 0; i <= t; i++, end = place_after(end, vectors))
        polynomial[t - i] = element_at(&s, end) >> raise;
    wipe(&s, sizeof s);
    return ~ct_mask_nonzero(order ^ t);
}

uint64_t gf_find_recurrence(const gf_field *field, uint16_t *polynomial, const uint16_t *sequence,
                            size_t t) {
    return field->m <= 12 ? find(field, polynomial, sequence, t, 3)
                          : find(field, polynomial, sequence, t, 4);
}
