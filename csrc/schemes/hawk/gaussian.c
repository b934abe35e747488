// A sample counts the thresholds above a uniform u. They fall so fast that a number of one digit
// fits between any two, so one-byte comparisons leave a single threshold in doubt. That one is
// looked up, within registers, and compared in full. A sample takes one byte lane throughout.
#include "schemes/hawk/gaussian.h"

#include "simd/halfwords.h"
#include "simd/planes.h"

enum { RECORD_SIZE = 40 };

void hawk_gaussian_table(gaussian_table *table, const parameters *p) {
    memset(table, 0, sizeof *table);
    for (size_t odd = 0; odd < 2; odd++)
        for (size_t z = 0; z < SAMPLER_ROWS; z++) {
            threshold entry = p->sampler[odd][z];
            uint64_t words[] = {entry.low & INT64_MAX, entry.high << 1 | entry.low >> 63};
            for (uint8_t place = 0; place < DIGITS; place++) {
                uint8_t digit = (uint8_t)(words[place / 8] >> place % 8 * 8);
                table->digits[place][odd * ODD_ROWS_AT + z] = digit;
                // The leading digit of the odd threshold, which is the smaller.
                if (!odd || !digit) continue;
                table->fence_digits[z] = splat_vu8(digit);
                table->fence_offsets[z] = place * sizeof(vu8);
            }
        }
}

// Each block takes one record from every stream. Returns the signs.
INLINE vi8 load_digits(vu8 u[DIGITS], const uint8_t *records, size_t stream_size) {
    vu64 tails[STREAMS];
    UNROLL
    for (size_t j = 0; j < STREAMS; j++, records += stream_size) {
        u[2 * j] = load_blocks(records, RECORD_SIZE);
        u[2 * j + 1] = load_blocks(records + 16, RECORD_SIZE);
        tails[j] = (vu64)load_blocks(records + 24, RECORD_SIZE);
    }
    split_words(u);
    zip_vu64(&tails[0], &tails[1]), zip_vu64(&tails[2], &tails[3]);
    u[8] = (vu8)tails[1], u[9] = (vu8)tails[3];
    unzip_vu8(&u[8], &u[9]);
    vi8 negative = (vi8)u[7] < 0;
    u[7] &= 0x7f, u[9] &= 0x7f;
    return negative;
}

INLINE vi8 count_above(const gaussian_table *table, const vu8 u[DIGITS], vi8 odd) {
    vu8 capped[DIGITS]; // u without the digits below a place, or 255 if that is larger
    vu8 higher = {0};
    UNROLL
    for (size_t i = 0; i < DIGITS; i++) {
        size_t place = DIGITS - 1 - i;
        capped[place] = u[place] | (vu8)(higher != 0);
        higher |= u[place];
    }
    vi8 passed[3] = {0}; // in parts, to shorten the chain of additions
    UNROLL
    for (size_t z = 0; z < SAMPLER_ROWS - 1; z++)
        passed[z % 3] +=
            load_vu8((uint8_t *)capped + table->fence_offsets[z]) >= table->fence_digits[z];
    vi8 count = passed[0] + passed[1] + passed[2] + (SAMPLER_ROWS - 1);

    vu8 row = (vu8)(count | (odd & ODD_ROWS_AT));
    vi8 reached = splat_vi8(-1);
    UNROLL
    for (size_t place = 0; place < DIGITS; place++) {
        vu8 digit = lookup_plane(table->digits[place], 2 * ODD_ROWS_AT, row);
        reached = select_lanes(u[place] == digit, reached, u[place] >= digit);
    }
    return count + 1 + reached;
}

int32_t hawk_sample(const gaussian_table *table, size_t n, int16_t *restrict x, const uint8_t *t,
                    const uint8_t *noise) {
    for (size_t i = 0; i < 2 * n; i += LANES8) {
        vu8 u[DIGITS];
        vi8 negative = load_digits(u, noise + i / 16 * RECORD_SIZE, noise_size(n));
        vi8 odd = bytes_of_bits(t + i / 8), count = count_above(table, u, odd);
        int8_t samples[LANES8];
        store_vi8(samples, ((count + count - odd) ^ negative) - negative);
        for (size_t lane = 0; lane < LANES8; lane++) x[i + lane] = samples[lane];
    }
    pair_sums norm = {0};
    for (size_t i = 0; i < 2 * n; i += 2 * LANES16) {
        vi16 a = load_vi16(x + i), b = load_vi16(x + i + LANES16);
        norm = add_pair_products(add_pair_products(norm, a, a), b, b);
    }
    return sum_vi32(pair_totals(norm));
}
