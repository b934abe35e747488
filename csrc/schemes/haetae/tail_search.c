// The whole part of a candidate: how many of the 166 tails exceed t = 2^83 - 1 - u.
//
// Each byte lane runs a binary search of its own, with the tables in registers. It compares only
// sketches: the place of a number's leading byte, that byte, and the next. Sketches never fall as
// the number rises, and no two tails share one, so the search leaves a single tail in doubt. One
// comparison of all eleven digits settles that.
#include "core/once.h"
#include "schemes/haetae/gaussian.h"
#include "schemes/haetae/tail_table.h"
#include "simd/planes.h"

enum { LEVELS = 8, PADDED_TAILS = 1 << LEVELS };

// Digits come lowest first, and are compared with their top bit flipped, as signed bytes.
enum { FLIP = 0x80 };

// Rows of pivots hold the tails that one level of the search can meet, already flipped.
static ALIGNED uint8_t digits[TAIL_DIGITS][PADDED_TAILS];
static ALIGNED uint8_t pivots[LEVELS][SKETCH_DIGITS][PADDED_TAILS / 2];

INLINE int pivot_count(int level) { return (TAILS >> (LEVELS - level)) + 1; }

INLINE void make_sketch(vi8 sketch[SKETCH_DIGITS], const vi8 number[TAIL_DIGITS]) {
    sketch[0] = sketch[2] = (vi8){0}, sketch[1] = number[0];
    UNROLL
    for (int j = 1; j < TAIL_DIGITS; j++) {
        vi8 empty = number[j] == (int8_t)FLIP;
        sketch[0] = select_lanes(empty, sketch[0], number[j - 1]);
        sketch[1] = select_lanes(empty, sketch[1], number[j]);
        sketch[2] = (sketch[2] - 1) & empty; // counts the leading zeros, downwards
    }
}

static void fill_tables(void) {
    for (int i = 0; i < PADDED_TAILS - 1; i++) { // zeros fill up the tree
        uint128 tail = i < TAILS ? UINT128(tails[i][0], tails[i][1]) : 0;
        vi8 number[TAIL_DIGITS], sketch[SKETCH_DIGITS];
        for (int j = 0; j < TAIL_DIGITS; j++, tail >>= 8) {
            digits[j][i] = (uint8_t)tail;
            number[j] = splat_vi8((int8_t)(tail ^ FLIP));
        }
        make_sketch(sketch, number);
        int height = __builtin_ctz((unsigned)i + 1);
        for (int j = 0; j < SKETCH_DIGITS; j++)
            pivots[LEVELS - 1 - height][j][(i + 1) >> (height + 1)] = (uint8_t)sketch[j][0];
    }
}

INLINE void start(tail_search *s, const uint8_t *bytes) {
    vu8 u[16];
    load_planes(u, bytes, CANDIDATE_SIZE);
    u[TAIL_DIGITS - 1] |= 0xf8;
    vi8 t[TAIL_DIGITS];
    UNROLL
    for (int j = 0; j < TAIL_DIGITS; j++) s->t[j] = t[j] = (vi8)(~u[j] ^ FLIP);
    make_sketch(s->sketch, t);
    s->count = (vu8){0};
}

INLINE void descend(tail_search *s, int level) {
    vi8 below = {0};
    UNROLL
    for (int j = 0; j < SKETCH_DIGITS; j++) {
        vu8 pivot = lookup_plane(pivots[level][j], pivot_count(level), s->count);
        below = planes_below(s->sketch[j], (vi8)pivot, below);
    }
    s->count += s->count - (vu8)below;
}

INLINE vu8 settle(const tail_search *s) {
    vi8 below = {0};
    UNROLL
    for (int j = 0; j < TAIL_DIGITS; j++) {
        vu8 digit = lookup_plane(digits[j], tails_with_digit[j], s->count);
        below = planes_below(s->t[j], (vi8)(digit ^ FLIP), below);
    }
    return s->count - (vu8)below;
}

void haetae_whole_parts(candidates *out, const uint8_t *bytes, size_t count) {
    RUN_ONCE(fill_tables);

    // Each step of a search waits for the one before, so the loops go across the searches.
    tail_search *searches = out->searches;
    size_t vectors = (count + LANES8 - 1) / LANES8;
    for (size_t i = 0; i < vectors; i++) start(&searches[i], bytes + i * LANES8 * CANDIDATE_SIZE);
    UNROLL
    for (int level = 0; level < LEVELS; level++)
        for (size_t i = 0; i < vectors; i++) descend(&searches[i], level);
    for (size_t i = 0; i < vectors; i++) store_vu8(out->whole + i * LANES8, settle(&searches[i]));
}
