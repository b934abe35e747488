// The sparse matrix R, with the submission's bytes but in constant time.
//
// The submission reads (position, sign) fields from a stream, skips positions that are taken, and
// starts the next row at the next word. Here every row reads a window of fixed size and compares
// each position with the whole row, held as bits in registers. Then the stream moves up by masks.
#include "core/secret.h"
#include "kernels/hash/tuple_hash.h"
#include "schemes/lizard/lizard.h"
#include "simd/compare.h"

enum { MAX_VECTORS = 2048 / 8 / VEC_BYTES };

typedef struct {
    vu8 taken[MAX_VECTORS], positive[MAX_VECTORS];
} bit_row;

// A field is a position, an unused bit, and a sign.
INLINE size_t field_bits(size_t m) { return m == 1024 ? 12 : 13; }
INLINE size_t fields_per_word(size_t m) { return m == 1024 ? 5 : 4; }
INLINE size_t least_words(size_t m, size_t weight) {
    return m == 1024 ? (weight + 4) / 5 : (weight + 3) / 4;
}

// Sets the field's entry, if it is free and `wanted` is all ones. Returns whether it did.
INLINE bool place(bit_row *row, size_t m, uint64_t field, uint64_t wanted) {
    vu8 byte = splat_vu8((uint8_t)((field & (m - 1)) >> 3)), placed = {0};
    vu8 bit = splat_vu8((uint8_t)((wanted & 1) << (field & 7)));
    vu8 positive = splat_vu8((uint8_t)-(field >> (field_bits(m) - 1) & 1));
    UNROLL
    for (size_t i = 0; i < m / 8 / VEC_BYTES; i++) {
        vu8 fresh = (vu8)(iota_vu8() + (uint8_t)(i * VEC_BYTES) == byte) & bit & ~row->taken[i];
        row->taken[i] |= fresh;
        row->positive[i] |= fresh & positive;
        placed |= fresh;
    }
    return any_lane((vi32)(placed != 0));
}

INLINE void expand_row(uint16_t *out, const bit_row *row, size_t m) {
    const uint8_t *taken = (const uint8_t *)row->taken, *positive = (const uint8_t *)row->positive;
    vu16 lane_bit = splat_vu16(1) << iota_vu16();
    for (size_t i = 0; i < m; i += LANES16) {
        uint16_t taken_bits = 0, positive_bits = 0;
        memcpy(&taken_bits, taken + i / 8, LANES16 / 8);
        memcpy(&positive_bits, positive + i / 8, LANES16 / 8);
        vi16 plus = (lane_bit & positive_bits) == lane_bit;
        store_vi16(out + i, ((lane_bit & taken_bits) == lane_bit) - plus - plus);
    }
}

// Returns how many words it used beyond the least. `m` is a constant.
INLINE uint64_t sample_row(const parameters *p, size_t m, uint16_t *out, const uint64_t *words) {
    bit_row row = {0};
    uint64_t missing = p->weight, extra = 0;
    size_t least = least_words(m, p->weight);
    // The row cannot fill up within the first words, so these need not wait for the count.
    for (size_t i = 0; i < least - 1; i++)
        for (size_t j = 0; j < fields_per_word(m); j++)
            missing -= place(&row, m, words[i] >> j * field_bits(m), UINT64_MAX);
    for (size_t i = least - 1; i < p->window; i++) {
        for (size_t j = 0; j < fields_per_word(m); j++)
            missing -= place(&row, m, words[i] >> j * field_bits(m), ct_mask_nonzero(missing));
        extra -= ct_mask_nonzero(missing);
    }
    bit_row kept = row; // in memory, while `row` stays in registers
    expand_row(out, &kept, m);
    wipe(&kept, sizeof kept);
    return extra;
}

// Drops the first `secret` words, at most `most`, from a run of `count`.
static void drop_words(uint64_t *words, size_t count, uint64_t secret, size_t most) {
    for (size_t step = 1; step <= most; step *= 2) {
        vu64 mask = splat_vu64(ct_mask_nonzero(secret & step));
        for (size_t i = 0; i < count; i += LANES64)
            store_vu64(words + i,
                       select_lanes(mask, load_vu64(words + i + step), load_vu64(words + i)));
    }
}

// Each hash is as long as R has entries, in bits, and is the input of the next. Returns the words.
static size_t fill_stream(const parameters *p, uint64_t *stream, const uint8_t *bits,
                          const uint8_t *masked) {
    size_t step = p->rows * p->m / 64, wanted = p->rows == 1 ? p->window : p->kem_hashes * step;
    sponge hash;
    size_t filled = 0;
    for (; filled < wanted; filled += step) {
        tuple_hash_begin(&hash, "");
        if (filled) {
            tuple_hash_add(&hash, stream + filled - step, 8 * step);
        } else {
            tuple_hash_add(&hash, bits, p->block_size);
            if (masked) tuple_hash_add(&hash, masked, p->block_size);
        }
        tuple_hash_end(&hash, stream + filled, 8 * step);
    }
    memset(stream + filled, 0, 8 * (STREAM_WORDS - filled));
    return filled;
}

void lizard_sample_sparse(const parameters *p, panel r, uint64_t stream[STREAM_WORDS],
                          const uint8_t *bits, const uint8_t *masked) {
    // Row i starts at i least. No window, and no move, reaches 128 words past the last hash.
    size_t filled = fill_stream(p, stream, bits, masked), least = least_words(p->m, p->weight);
    for (size_t i = 0; i < p->rows; i++) {
        uint64_t extra = p->m == 1024 ? sample_row(p, 1024, panel_row(r, i), stream + i * least)
                                      : sample_row(p, 2048, panel_row(r, i), stream + i * least);
        size_t next = (i + 1) * least;
        size_t needed = min_size(filled - next, (p->rows - i) * p->window - least);
        drop_words(stream + next, needed, extra, p->window - least + 1);
    }
}
