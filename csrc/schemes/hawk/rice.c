#include "core/once.h"
#include "kernels/codec/bits.h"
#include "schemes/hawk/hawk.h"

size_t rice_length(const int32_t *values, size_t count, rice_format f) {
    vi32 zeros = {0}, all = {0};
    for (size_t i = 0; i < count; i += LANES32) {
        vi32 value = load_vi32(values + i), size = value ^ value >> 31;
        zeros += size >> f.low, all |= size;
    }
    size_t length = count * (size_t)(f.low + 2) + (uint32_t)sum_vi32(zeros);
    return length | (uint32_t)ct_mask_nonzero(any_lane(all >> f.high != 0));
}

// Appends up to 56 bits to the fewer than 8 that are pending, and stores a whole word.
typedef struct {
    uint8_t *out;
    uint64_t pending, used;
} bit_writer;

INLINE void append(bit_writer *w, uint64_t bits, uint64_t length) {
    w->pending |= bits << w->used, w->used += length;
    store_u64(w->out, w->pending);
    w->out += w->used / 8, w->pending >>= w->used & -8, w->used %= 8;
}

// Joins the unary codes of four values, which lie in the lanes of a and then of b.
INLINE void join_codes(uint64_t *codes, uint64_t *lengths, vi32 a, vi32 b) {
    swap_blocks(&a, &b);
    unzip_vi32(&a, &b);
    vu32 one = splat_vu32(1);
    vu64 pairs = (vu64)(one << (vu32)a | one << (vu32)(a + b + 1)), sizes = (vu64)(a + b + 2);
    store_vu64(codes, (pairs & UINT32_MAX) | pairs >> 32 << (sizes & UINT32_MAX));
    store_vu64(lengths, (sizes & UINT32_MAX) + (sizes >> 32));
}

void rice_encode(uint8_t *out, size_t size, const int32_t *values, size_t count, rice_format f) {
    ALIGNED int32_t lows[MAX_N];
    ALIGNED uint64_t codes[MAX_N / 4], lengths[MAX_N / 4];
    for (size_t i = 0; i < count; i += 2 * LANES32) {
        vi32 sizes[2];
        unsigned signs = 0;
        UNROLL
        for (size_t k = 0; k < 2; k++) {
            vi32 value = load_vi32(values + i + k * LANES32);
            signs |= lane_bits_vi32(value >> 31) << k * LANES32;
            sizes[k] = value ^ value >> 31;
            store_vi32(lows + i + k * LANES32, sizes[k] & ((1 << f.low) - 1));
        }
        memcpy(out + i / 8, &signs, 2 * LANES32 / 8);
        join_codes(codes + i / 4, lengths + i / 4, sizes[0] >> f.low, sizes[1] >> f.low);
    }
    pack32(out + count / 8, lows, count, PLAIN_FIELD(f.low));

    uint8_t unary[2 * MAX_N + 8];
    bit_writer w = {unary, 0, 0};
    for (size_t i = 0; i < count / 4; i++) {
        uint64_t code = codes[i], length = lengths[i];
        if (__builtin_expect(length > 56, 0))
            append(&w, code & UINT32_MAX, 32), code >>= 32, length -= 32;
        append(&w, code, length);
    }
    size_t at = count / 8 * (size_t)(1 + f.low), written = (size_t)(w.out - unary) + (w.used != 0);
    memcpy(out + at, unary, written);
    memset(out + at + written, 0, size - at - written);
}

// For each byte: the zeros before each of its ones, how many ones it has, and the zeros after them.
static uint64_t runs_in[256];
static uint8_t ones_in[256], zeros_after[256];

static void fill_tables(void) {
    for (unsigned byte = 0; byte < 256; byte++)
        for (unsigned bit = 0; bit < 8; bit++) {
            if (byte >> bit & 1)
                runs_in[byte] |= (uint64_t)zeros_after[byte] << 8 * ones_in[byte]++;
            zeros_after[byte] = byte >> bit & 1 ? 0 : zeros_after[byte] + 1;
        }
}

// Reads a byte at a time, so it finds up to seven runs too many. Returns whether it found enough.
static bool read_unary(uint8_t *runs, size_t count, const uint8_t *in, size_t size) {
    RUN_ONCE(fill_tables);
    size_t found = 0, zeros = 0;
    for (const uint8_t *end = in + size; in < end && found < count; in++) {
        uint8_t byte = *in;
        store_u64(runs + found, runs_in[byte] + zeros);
        found += ones_in[byte];
        zeros = (byte ? 0 : zeros) + zeros_after[byte];
        if (zeros > 32) return false; // in good time, before a run outgrows its byte
    }
    return found >= count;
}

size_t rice_decode(int32_t *restrict values, size_t count, const uint8_t *in, size_t size,
                   rice_format f) {
    uint8_t runs[MAX_N + 8];
    size_t unary_at = count / 8 * (size_t)(1 + f.low);
    if (!read_unary(runs, count, in + unary_at, size - unary_at)) return 0;
    unpack32(values, in + count / 8, count, PLAIN_FIELD(f.low));

    uint8_t all = 0;
    uint16_t zeros = 0;
    for (size_t i = 0; i < count; i++) {
        values[i] |= runs[i] << f.low;
        all |= runs[i], zeros += runs[i];
    }
    for (size_t i = 0; i < count; i += 8) {
        UNROLL
        for (size_t j = 0; j < 8; j += LANES32)
            store_vi32(values + i + j, load_vi32(values + i + j) ^ bits_as_masks(in + i / 8, j));
    }
    return all >> (f.high - f.low) ? 0 : 8 * unary_at + count + zeros;
}
