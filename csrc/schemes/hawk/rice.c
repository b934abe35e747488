#include <pthread.h>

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

// Three codes of up to 16 bits join the fewer than 8 that are pending, and one word goes out.
static size_t write_unary(uint8_t *out, const int32_t *lengths, size_t count) {
    uint64_t pending = 0;
    size_t done = 0, used = 0;
    for (size_t i = 0; i < count; i += 3) {
        UNROLL
        for (size_t j = i; j < i + 3; j++) pending |= 1ULL << (used += (size_t)lengths[j]);
        store_u64(out + done, pending >> 1); // bit 0 stands for the place before the first
        done += used / 8, pending >>= used & -8, used %= 8;
    }
    return done + (used != 0);
}

void rice_encode(uint8_t *out, size_t size, const int32_t *values, size_t count, rice_format f) {
    ALIGNED int32_t lows[MAX_N], lengths[MAX_N + 2];
    for (size_t i = 0; i < count; i += 8) {
        unsigned signs = 0;
        UNROLL
        for (size_t j = i; j < i + 8; j += LANES32) {
            vi32 value = load_vi32(values + j), sign = value >> 31;
            signs |= lane_bits_vi32(sign) << (j - i);
            store_vi32(lows + j, (value ^ sign) & ((1 << f.low) - 1));
            store_vi32(lengths + j, ((value ^ sign) >> f.low) + 1);
        }
        out[i / 8] = (uint8_t)signs;
    }
    pack32(out + count / 8, lows, count, PLAIN_FIELD(f.low));

    uint8_t unary[2 * MAX_N + 8];
    lengths[count] = lengths[count + 1] = 0; // these repeat the last stop bit
    size_t at = count / 8 * (size_t)(1 + f.low), written = write_unary(unary, lengths, count);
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
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, fill_tables);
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
