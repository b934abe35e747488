// The whole part of a candidate: how many of the 166 tails exceed t = 2^83 - 1 - u.
//
// Each byte lane runs a binary search of its own, with the tables in registers. It compares only
// sketches: the place of a number's leading byte, that byte, and the next. Sketches never fall as
// the number rises, and no two tails share one, so the search leaves a single tail in doubt. One
// comparison of all eleven digits settles that.
#include <pthread.h>

#include "schemes/haetae/gaussian.h"
#include "schemes/haetae/tail_table.h"
#include "simd/planes.h"

enum { LEVELS = 8, SKETCH_DIGITS = 3, PADDED_TAILS = 192 };

// Digits come lowest first. Rows of pivots hold the tails that one level of the search can meet.
static ALIGNED uint8_t digits[TAIL_DIGITS][PADDED_TAILS];
static ALIGNED uint8_t pivots[LEVELS][SKETCH_DIGITS][PADDED_TAILS / 2];

INLINE int half_width(int level) { return 1 << (LEVELS - 1 - level); }
INLINE int pivot_count(int level) { return (TAILS / half_width(level) + 1) / 2; }

INLINE void make_sketch(vu8 sketch[SKETCH_DIGITS], const vu8 number[TAIL_DIGITS]) {
    sketch[0] = sketch[2] = (vu8){0}, sketch[1] = number[0];
    UNROLL
    for (int j = 1; j < TAIL_DIGITS; j++) {
        vi8 empty = number[j] == 0;
        sketch[0] = select_lanes(empty, sketch[0], number[j - 1]);
        sketch[1] = select_lanes(empty, sketch[1], number[j]);
        sketch[2] = select_lanes(empty, sketch[2], splat_vu8((uint8_t)j));
    }
}

static void fill_tables(void) {
    for (int i = 0; i < TAILS; i++) {
        vu8 number[TAIL_DIGITS], sketch[SKETCH_DIGITS];
        for (int j = 0; j < TAIL_DIGITS; j++) {
            digits[j][i] = (uint8_t)(UINT128(tails[i][0], tails[i][1]) >> 8 * j);
            number[j] = splat_vu8(digits[j][i]);
        }
        make_sketch(sketch, number);
        int height = __builtin_ctz((unsigned)i + 1);
        for (int j = 0; j < SKETCH_DIGITS; j++)
            pivots[LEVELS - 1 - height][j][(i + 1) >> (height + 1)] = sketch[j][0];
    }
}

// One more digit of a < b, given the verdict of the lower ones.
INLINE vu8 is_below(vu8 a, vu8 b, vu8 so_far) { return select_lanes(a == b, so_far, (vu8)(a < b)); }

INLINE vu8 count_larger_tails(const vu8 t[TAIL_DIGITS]) {
    vu8 sketch[SKETCH_DIGITS], count = {0};
    make_sketch(sketch, t);
    UNROLL
    for (int level = 0; level < LEVELS; level++) {
        vu8 below = {0};
        UNROLL
        for (int j = 0; j < SKETCH_DIGITS; j++) {
            vu8 pivot = lookup_plane(pivots[level][j], pivot_count(level), count);
            below = is_below(sketch[j], pivot, below);
        }
        count += count - below;
    }
    vu8 below = {0};
    UNROLL
    for (int j = 0; j < TAIL_DIGITS; j++)
        below = is_below(t[j], lookup_plane(digits[j], tails_with_digit[j], count), below);
    return count - below;
}

void haetae_whole_parts(uint8_t *whole, const uint8_t *bytes, size_t count) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, fill_tables);

    for (size_t i = 0; i < count; i += LANES8) {
        vu8 t[16];
        load_planes(t, bytes + i * CANDIDATE_SIZE, CANDIDATE_SIZE);
        UNROLL
        for (int j = 0; j < TAIL_DIGITS; j++) t[j] = ~t[j];
        t[TAIL_DIGITS - 1] &= 7;
        store_vu8(whole + i, count_larger_tails(t));
    }
}
