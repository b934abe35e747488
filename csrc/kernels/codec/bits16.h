// Vectors of 16-bit lanes to and from little-endian fields of up to 12 bits, in constant time.
//
// These take one vector at a time, so that the caller's arithmetic needs no pass of its own: the
// fields from number `first` on, a multiple of LANES16, in an encoding of `size` >= 32 bytes. They
// touch no byte outside it, which costs nothing where all three numbers are constants.
#pragma once

#include "kernels/codec/bits.h"

// Each field in the top bits of its lane. The bits below it are arbitrary.
INLINE vu16 load_raised_fields(const uint8_t *in, size_t size, size_t first, int bits) {
    size_t at = first / 8 * (size_t)bits;
#if SIMD_NEON || SIMD_AVX2
    // A block holds eight fields. Take the two bytes that end with each, and shift out the slack.
    size_t from = min_size(at, size - 16 - (LANES16 / 8 - 1) * (size_t)bits);
    vu8 bytes = load_blocks(in + from, (size_t)bits);
    vu16 end = ((iota_vu16() & 7) + 1) * (uint16_t)bits, slack = -end & 7;
    vu8 last = (vu8)((end - 1) / 8 * 0x101) + (uint8_t)(at - from);
    vu8 index = (last - (vu8)splat_vu16(1)) & 15;
    vu16 fields = shift_each_left_vu16((vu16)lookup_bytes(bytes, index), slack);
    if (bits != 11) return fields;
    // Only these can span three bytes.
    vu8 earlier = ((last - 2) & 15) | (vu8)splat_vu16(0xff00);
    return fields | shift_each_left_vu16((vu16)lookup_bytes(bytes, earlier), slack) >> 8;
#else
    // Four fields to a word; then move the upper half of them to the upper half of the word, twice.
    vu64 fours;
    UNROLL
    for (size_t i = 0; i < 2; i++) {
        size_t start = 8 * at + 4 * i * (size_t)bits, from = min_size(start / 8, size - 8);
        fours[i] = load_u64(in + from) >> (start - 8 * from);
    }
    vu32 twos = (vu32)select_lanes(splat_vu64(0xffffffff), fours, fours << (32 - 2 * bits));
    return (vu16)select_lanes(splat_vu32(0xffff), twos, twos << (16 - bits)) << (16 - bits);
#endif
}

INLINE vu16 load_fields16(const uint8_t *in, size_t size, size_t first, int bits) {
    return load_raised_fields(in, size, first, bits) >> (16 - bits);
}

// Every field must fit. It may write beyond its own fields, so go from the first to the last.
INLINE void store_fields16(uint8_t *out, size_t size, size_t first, int bits, vu16 fields) {
    size_t at = first / 8 * (size_t)bits, blocks = LANES16 / 8;
    vu8 packed = (vu8)fields, odd = packed;
    if (bits == 8)
        unzip_vu8(&packed, &odd);
    else
        packed = close_up(join_vu32(join_vu16(fields, bits), 2 * bits), 4 * bits);
    if (at + (blocks - 1) * (size_t)bits + 16 <= size)
        return store_blocks(out + at, (size_t)bits, packed);
    UNROLL
    for (size_t i = 0; i < 2 * blocks; i++) {
        uint64_t half = ((vu64)packed)[i];
        size_t start = i % 2 * 8, length = min_size((size_t)bits, start + 8);
        if (start < length) memcpy(out + at + i / 2 * (size_t)bits + start, &half, length - start);
    }
}

// Packs `count` bytes, a constant multiple of LANES8, into fields of up to 6 bits, which they fit.
INLINE void pack8(uint8_t *restrict out, const int8_t *restrict in, size_t count, int bits) {
    UNROLL
    for (size_t i = 0; i < count; i += LANES8) {
        vu16 pairs = load_vu16(in + i);
        pairs = select_lanes(splat_vu16((uint16_t)((1 << bits) - 1)), pairs, pairs >> (8 - bits));
        store_fields16(out, count / 8 * (size_t)bits, i / 2, 2 * bits, pairs);
    }
}
