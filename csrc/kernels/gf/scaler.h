// Many elements times one. That map is linear over GF(2), so it is a sum of one table for each
// nibble, and the tables are held in registers, where a secret may index them.
#pragma once

#include "kernels/gf/field.h"

// LANES8 elements, as their low and their high bytes.
typedef struct {
    vu8 low, high;
} gf_planes;

// The same as `count` nibbles. Everywhere here `count` is a constant: 4, or 3 if m <= 12.
typedef struct {
    vu8 at[4];
} gf_nibbles;

typedef struct {
    gf_planes table[4];
} gf_scaler;

// Leaves out the lowest nibble if `skipped` is 1.
INLINE gf_nibbles gf_nibbles_of(gf_planes x, unsigned skipped) {
    vu8 all[5] = {x.low & 15, x.low >> 4, x.high & 15, x.high >> 4};
    return (gf_nibbles){{all[skipped], all[skipped + 1], all[skipped + 2], all[skipped + 3]}};
}

// Table k maps v to raised v z^(4k).
INLINE gf_scaler gf_scaler_of(const gf_field *field, uint16_t raised, unsigned count) {
    // Each half of a nibble picks one of four multiples, which together fill a block.
    uint64_t multiples[2];
    UNROLL
    for (unsigned half = 0; half < 2; half++) {
        uint64_t once = raised, twice = gf_raised_times_z(field, raised);
        multiples[half] = once << 16 | twice << 32 | (once ^ twice) << 48;
        raised = gf_raised_times_z(field, (uint16_t)twice);
    }
    vu64 both = splat_vu64(multiples[0]);
    UNROLL
    for (size_t i = 1; i < LANES64; i += 2) both[i] = multiples[1];
    vu8 first = (iota_vu8() & 3) * 2, second = (iota_vu8() >> 2 & 3) * 2 + 8;

    gf_scaler scaler = {{{
        lookup_bytes((vu8)both, first) ^ lookup_bytes((vu8)both, second),
        lookup_bytes((vu8)both, first + 1) ^ lookup_bytes((vu8)both, second + 1),
    }}};
    UNROLL
    for (unsigned k = 1; k < count; k++) {
        gf_planes x = scaler.table[k - 1];
        scaler.table[k] = (gf_planes){
            x.low << 4 ^ lookup_linear(load_every_block(field->overflow[0]), x.high >> 4),
            x.high << 4 ^ x.low >> 4 ^
                lookup_linear(load_every_block(field->overflow[1]), x.high >> 4),
        };
    }
    return scaler;
}

// sum + factor x, raised.
INLINE gf_planes gf_add_scaled(gf_planes sum, const gf_scaler *factor, gf_nibbles x,
                               unsigned count) {
    UNROLL
    for (unsigned k = 0; k < count; k++) {
        vu8 low = sum.low ^ lookup_linear(factor->table[k].low, x.at[k]);
        vu8 high = sum.high ^ lookup_linear(factor->table[k].high, x.at[k]);
        sum.low = PINNED(low), sum.high = PINNED(high);
    }
    return sum;
}
