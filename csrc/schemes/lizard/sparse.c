// The sparse matrix R, with the submission's bytes but in constant time.
//
// The submission reads (position, sign) fields from a stream, skips positions that are taken, and
// starts the next row at the next word. Here every row reads a window of fixed size, and offers
// each field to the whole row, held as bits in registers. The next window is found with masks.
//
// The window's first `weight` fields, its head, cannot overfill the row, so they all go in. Only
// the tail is searched for repeats and counted.
#include "core/secret.h"
#include "kernels/hash/tuple_hash.h"
#include "schemes/lizard/lizard.h"
#include "simd/compare.h"

// The widest window has 66 words of five fields, and loops run on to the end of a vector.
enum { MAX_FIELDS = 384, MAX_M = 2048 };

// The last row starts under 2 MAX_STEP words after the least, which is at most 15 x 50.
enum { MAX_STEP = 256, MOVED_WORDS = MAX_STEP + 96 };
_Static_assert(STREAM_WORDS >= 15 * 50 + MAX_STEP + MOVED_WORDS, "find_window reads so far");

typedef struct {
    uint64_t moved[MOVED_WORDS];
    uint16_t position[MAX_FIELDS];
    uint8_t byte[MAX_FIELDS], bit[MAX_FIELDS];        // the position in a row of bits
    uint8_t positive[MAX_FIELDS], repeat[MAX_FIELDS]; // 0xff or 0
    uint8_t taken_bits[MAX_M / 8], positive_bits[MAX_M / 8];
} fields;

// A field is a position, an unused bit, and a sign.
INLINE size_t fields_per_word(size_t m) { return m == 1024 ? 5 : 4; }

INLINE size_t least_words(const parameters *p) {
    return p->m == 1024 ? (p->weight + 4) / 5 : (p->weight + 3) / 4;
}

INLINE void cut_words(fields *f, const uint64_t *words, size_t count, size_t m) {
    size_t width = m == 1024 ? 12 : 13;
    for (size_t i = 0; i < count; i++) {
        UNROLL
        for (size_t j = 0; j < fields_per_word(m); j++) // the barrier stops a poor vectorisation
            f->position[i * fields_per_word(m) + j] = (uint16_t)ct_barrier(words[i] >> j * width);
    }
    for (size_t i = 0; i < MAX_FIELDS; i++) {
        uint16_t field = f->position[i];
        f->position[i] = field & (m - 1);
        f->byte[i] = (uint8_t)(f->position[i] >> 3);
        f->bit[i] = field & 7;
        f->positive[i] = (uint8_t)((int16_t)(field << (16 - width)) >> 15);
    }
    vu8 powers = splat_vu8(1) << (iota_vu8() & 7);
    for (size_t i = 0; i < MAX_FIELDS; i += LANES8)
        store_vu8(f->bit + i, lookup_bytes(powers, load_vu8(f->bit + i)));
}

// Goes backwards, so that of two fields with one position the earlier has the last word.
static void scatter(fields *f, size_t begin, size_t end, size_t m) {
    enum { BYTES = 128, VECTORS = BYTES / LANES8 };
    for (size_t first = 0; first < m / 8; first += BYTES) {
        vu8 taken[VECTORS], positive[VECTORS];
        UNROLL
        for (size_t j = 0; j < VECTORS; j++) {
            taken[j] = load_vu8(f->taken_bits + first + j * LANES8);
            positive[j] = load_vu8(f->positive_bits + first + j * LANES8);
        }
        for (ptrdiff_t i = (ptrdiff_t)end - 1; i >= (ptrdiff_t)begin; i--) {
            vu8 byte = splat_vu8(f->byte[i]), bit = splat_vu8(f->bit[i]),
                sign = splat_vu8(f->positive[i]);
            UNROLL
            for (size_t j = 0; j < VECTORS; j++) {
                vu8 bytes = iota_vu8() + (uint8_t)(first + j * LANES8);
                vu8 hit = PINNED((vu8)(bytes == byte) & bit);
                taken[j] |= hit;
                positive[j] = select_lanes(hit, sign, positive[j]);
            }
        }
        UNROLL
        for (size_t j = 0; j < VECTORS; j++) {
            store_vu8(f->taken_bits + first + j * LANES8, taken[j]);
            store_vu8(f->positive_bits + first + j * LANES8, positive[j]);
        }
    }
}

static uint64_t count_taken(const fields *f, size_t m) {
    uint64_t counts = 0; // in eight bytes; they total at most the weight, which is below 256
    for (size_t i = 0; i < m / 8; i += 8) {
        uint64_t x = load_u64(f->taken_bits + i);
        x -= x >> 1 & 0x5555555555555555;
        x = (x & 0x3333333333333333) + (x >> 2 & 0x3333333333333333);
        counts += (x + (x >> 4)) & 0x0f0f0f0f0f0f0f0f;
    }
    return counts * 0x0101010101010101 >> 56;
}

// A field of the tail may repeat one of the head, which has set its bit, or an earlier one of the
// tail. For those, a vector meets every vector that starts before it, at any offset.
static void find_repeats(fields *f, size_t begin, size_t end, size_t m) {
    for (size_t i = begin; i < end; i += LANES8) {
        vu8 byte = load_vu8(f->byte + i), bit = load_vu8(f->bit + i), found = {0};
        for (size_t first = 0; first < m / 8; first += 16)
            found |= lookup_bytes(load_every_block(f->taken_bits + first), byte & 15) &
                     (vu8)((byte & 0xf0) == (uint8_t)first);

        vu16 own[2] = {load_vu16(f->position + i), load_vu16(f->position + i + LANES16)};
        vi16 seen[2] = {0};
        for (size_t start = begin - LANES16 + 1; start < i; start++) {
            seen[0] |= own[0] == load_vu16(f->position + start);
            seen[1] |= own[1] == load_vu16(f->position + start);
        }
        for (size_t start = i; start < i + LANES16; start++)
            seen[1] |= own[1] == load_vu16(f->position + start);
        store_vu8(f->repeat + i, (vu8)((found & bit) != 0) | (vu8)narrow_vi16(seen[0], seen[1]));
    }
}

static void widen_row(uint16_t *out, const fields *f, size_t m) {
    vu16 lane_bit = splat_vu16(1) << iota_vu16();
    for (size_t i = 0; i < m; i += LANES16) {
        uint16_t taken = 0, positive = 0;
        memcpy(&taken, f->taken_bits + i / 8, LANES16 / 8);
        memcpy(&positive, f->positive_bits + i / 8, LANES16 / 8);
        vi16 plus = (lane_bit & positive) == lane_bit;
        store_vi16(out + i, ((lane_bit & taken) == lane_bit) - plus - plus);
    }
}

// Returns how many words it used beyond the least.
static uint64_t sample_row(const parameters *p, fields *f, uint16_t *out, const uint64_t *words) {
    size_t m = p->m, head = p->weight, count = p->window * fields_per_word(m);
    m == 1024 ? cut_words(f, words, p->window, 1024) : cut_words(f, words, p->window, 2048);
    memset(f->taken_bits, 0, sizeof f->taken_bits);
    memset(f->positive_bits, 0, sizeof f->positive_bits);
    scatter(f, 0, head, m);
    find_repeats(f, head, count, m);

    int64_t surplus = (int64_t)(count_taken(f, m) - p->weight); // negative until the row is full
    uint64_t extra = 0;
    for (size_t i = head, next_word = least_words(p) * fields_per_word(m); i < count; i++) {
        uint64_t wanted = ct_barrier((uint64_t)(surplus >> 63)), fresh = (uint8_t)~f->repeat[i];
        if (i == next_word) extra -= wanted, next_word += fields_per_word(m);
        f->bit[i] &= (uint8_t)(wanted & fresh);
        surplus += (int64_t)(fresh & 1);
    }
    scatter(f, head, count, m);
    widen_row(out, f, m);
    return extra;
}

// The window that starts `secret` words into the stream, where secret <= most. One pass for each
// bit of that number moves the words or leaves them, and needs fewer than the pass before it.
static const uint64_t *find_window(const parameters *p, fields *f, const uint64_t *words,
                                   uint64_t secret, size_t most) {
    for (size_t step = MAX_STEP; step; step /= 2) {
        if (step > most) continue;
        vu64 mask = splat_vu64(ct_mask_nonzero(secret & step));
        for (size_t i = 0; i < p->window + step - 1; i += 4 * LANES64) {
            vu64 moved[4];
            UNROLL
            for (size_t j = 0; j < 4; j++) {
                const uint64_t *from = words + i + j * LANES64;
                moved[j] = select_lanes(mask, load_vu64(from + step), load_vu64(from));
            }
            UNROLL
            for (size_t j = 0; j < 4; j++) store_vu64(f->moved + i + j * LANES64, moved[j]);
        }
        words = f->moved;
    }
    return words;
}

// Each hash is as long as R has entries, in bits, and is the input of the next.
static void fill_stream(const parameters *p, uint64_t *stream, const uint8_t *bits,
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
}

void lizard_sample_sparse(const parameters *p, panel r, uint64_t stream[STREAM_WORDS],
                          const uint8_t *bits, const uint8_t *masked) {
    fields f = {0};
    fill_stream(p, stream, bits, masked);
    size_t least = least_words(p);
    uint64_t extra = 0;
    for (size_t i = 0; i < p->rows; i++) {
        const uint64_t *window =
            find_window(p, &f, stream + i * least, extra, i * (p->window - least));
        extra += sample_row(p, &f, panel_row(r, i), window);
    }
    wipe(&f, sizeof f);
}
