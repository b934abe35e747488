// Arrays to and from little-endian bit fields, in constant time. These are inlined so that a
// constant `bits` folds into the shuffles; they touch no byte outside the encoding.
//
// `count` is a multiple of 16, and the encoding has at least 32 bytes.
#pragma once

#include "core/secret.h"
#include "simd/compare.h"
#include "simd/halfwords.h"
#include "simd/shuffle.h"

// A field holds `bias + sign * value`, and `sign` is 1 or -1.
typedef struct {
    int bits, sign;
    int32_t bias;
} field_format;

#define PLAIN_FIELD(bits) ((field_format){bits, 1, 0})
#define MIRRORED_FIELD(bits, bias) ((field_format){bits, -1, bias})

// Fields `first` to `first + LANES32` of the group of eight that starts `skip` bytes after `in`.
// The bits above each are arbitrary.
INLINE vu32 load_lanes(const uint8_t *in, size_t skip, int first, int bits) {
    vu32 start = (iota_vu32() + (uint32_t)first) * (uint32_t)bits, fields;
#if SIMD_NEON || SIMD_AVX2
    size_t half = (size_t)bits / 2; // the byte where the second block of four starts
    vu32 block = (iota_vu32() + (uint32_t)first) / 4 * (uint32_t)half;
    vu8 index = (vu8)((start / 8 - block) * 0x01010101 + 0x03020100) + (uint8_t)skip;
    fields = (vu32)lookup_bytes(load_blocks(in + first / 4 * half, half), index) >> start % 8;
#else
    UNROLL
    for (int i = 0; i < LANES32; i++) {
        // Load the eight bytes that end with the field's last, if the group has that many.
        int end = (int)(start[i] + bits + 7) / 8, from = end > 8 ? end - 8 : 0;
        size_t back = from ? 0 : min_size(skip, 8 - (size_t)end);
        fields[i] = (uint32_t)(load_u64(in + skip + from - back) >> (start[i] + 8 * (back - from)));
    }
#endif
    return fields;
}

INLINE void unpack_group(int32_t *out, const uint8_t *in, size_t skip, field_format f) {
    UNROLL
    for (int first = 0; first < 8; first += LANES32) {
        vu32 fields = load_lanes(in, skip, first, f.bits) & ((1U << f.bits) - 1);
        store_vi32(out + first, ((vi32)fields - f.bias) * f.sign);
    }
}

// Up to 25 bits. The last groups load from further back, so as to stay inside the input.
INLINE void unpack32(int32_t *out, const uint8_t *in, size_t count, field_format f) {
    size_t bits = (size_t)f.bits, last_load = count / 8 * bits - (bits / 2 + 16), at = 0;
    UNROLL_BY(4)
    for (; at <= last_load; at += bits, out += 8) unpack_group(out, in + at, 0, f);
    for (; at < count / 8 * bits; at += bits, out += 8)
        unpack_group(out, in + last_load, at - last_load, f);
}

// The low `width` bits of each lane, as the first width / 4 bytes of each block.
INLINE vu8 close_up(vu64 fields, int width) {
#if SIMD_NEON || SIMD_AVX2
    vu8 byte = iota_vu8() & 15, upper = byte + (uint8_t)(8 - width / 8), nothing = splat_vu8(0x80);
    vu8 index = select_lanes(byte < (uint8_t)(width / 8), byte, upper);
    vu8 aligned = (vu8)(fields << (iota_vu64() & 1) * (uint64_t)(width % 8));
    vu8 joined = lookup_bytes(aligned, index);
    if (width % 8) // the two fields of a block share a byte
        joined |= lookup_bytes(aligned, select_lanes(byte == (uint8_t)(width / 8), byte, nothing));
    return joined;
#else
    unsigned __int128 joined = (unsigned __int128)fields[1] << width | fields[0];
    return (vu8)(vu64){(uint64_t)joined, (uint64_t)(joined >> 64)};
#endif
}

// Writes those bytes, and spills up to 16 more.
INLINE void store_fields(uint8_t *out, vu64 fields, int width) {
    store_blocks(out, (size_t)width / 4, close_up(fields, width));
}

// Each lane holds a field of `bits` bits in each half; these move the upper one down to the lower.
INLINE vu32 join_vu16(vu16 fields, int bits) {
#if defined(__x86_64__)
    if (bits < 15)
        return (vu32)pair_totals(
            pair_products((vi16)fields, (vi16)splat_vu32(1 | 1U << (16 + bits))));
#endif
    return select_lanes(splat_vu32((1U << bits) - 1), (vu32)fields, (vu32)fields >> (16 - bits));
}

INLINE vu64 join_vu32(vu32 fields, int bits) {
#if SIMD_AVX2 // it has no bitwise select, but shifts each lane by its own count
    return (vu64)(fields << (vu32)splat_vu64(32 - (uint64_t)bits)) >> (32 - bits);
#else
    return select_lanes(splat_vu64((1ULL << bits) - 1), (vu64)fields, (vu64)fields >> (32 - bits));
#endif
}

// Packs one step: a vector of 16-bit lanes if they can hold the fields, else one of 32-bit lanes.
INLINE void pack_step(uint8_t *out, const int32_t *in, field_format f) {
    vi32 fields = load_vi32(in) * f.sign + f.bias;
    if (f.bits > 16) return store_fields(out, join_vu32((vu32)fields, f.bits), 2 * f.bits);
    vu32 pairs = join_vu16(narrow_vi32(fields, load_vi32(in + LANES32) * f.sign + f.bias), f.bits);
    store_fields(out, join_vu32(pairs, 2 * f.bits), 4 * f.bits);
}

// Up to 16 bits, or an even number up to 30. Every field must fit.
INLINE void pack32(uint8_t *out, const int32_t *in, size_t count, field_format f) {
    size_t step = f.bits > 16 ? LANES32 : LANES16, step_bytes = step * (size_t)f.bits / 8;
    size_t size = count / 8 * (size_t)f.bits, at = 0;
    UNROLL_BY(4)
    for (; at + step_bytes + 16 <= size; at += step_bytes, in += step) pack_step(out + at, in, f);

    uint8_t tail[2 * VEC_BYTES + 32]; // takes the steps that would spill past the end
    for (size_t i = 0; at + i < size; i += step_bytes, in += step) pack_step(tail + i, in, f);
    memcpy(out + at, tail, size - at);
    wipe(tail, sizeof tail);
}
