#include "kernels/gf/field.h"

#include "core/secret.h"
#include "simd/carryless.h"

void gf_field_init(gf_field *field, uint32_t polynomial) {
    unsigned m = 31 - (unsigned)__builtin_clz(polynomial);
    *field =
        (gf_field){.m = m, .polynomial = polynomial, .tail = (uint16_t)(polynomial << (16 - m))};
    uint16_t power = field->tail; // z^(16+i) mod F
    for (unsigned i = 0; i < 16; i++, power = gf_raised_times_z(field, power)) {
        field->reciprocal |= (uint16_t)(power >> 15 << (15 - i));
        for (unsigned v = 0; i < 4 && v < 1u << i; v++) {
            field->overflow[0][(1 << i) + v] = field->overflow[0][v] ^ (uint8_t)power;
            field->overflow[1][(1 << i) + v] = field->overflow[1][v] ^ (uint8_t)(power >> 8);
        }
    }
}

// excess z^m, for a constant f whose other terms lie so low that the result fits a lane.
INLINE vu16 folded(vu16 excess, uint32_t polynomial) {
    vu16 sum = {0};
    UNROLL
    for (unsigned i = 0; i < 5; i++)
        if (polynomial >> i & 1) sum ^= excess << i;
    return sum;
}

// Reduces a raised product. `known` is the field's polynomial as a constant, or 0 for Barrett's
// method, which suits any.
INLINE vu16 reduced(const gf_field *field, carryless_product wide, unsigned m, uint32_t known) {
    if (known) {
        vu16 once = wide.low >> (16 - m) ^ folded(wide.high, known);
        return (once & (uint16_t)((1 << m) - 1)) ^ folded(once >> m, known);
    }
    vu16 quotient = wide.high ^ carryless_mul(wide.high, splat_vu16(field->reciprocal)).high;
    return (wide.low ^ carryless_mul(quotient, splat_vu16(field->tail)).low) >> (16 - m);
}

typedef enum { MULTIPLY, SCALE } operation;

INLINE void map_in(const gf_field *field, operation op, uint16_t *out, const uint16_t *a,
                   const uint16_t *b, size_t count, uint32_t known) {
    unsigned m = known ? 31 - (unsigned)__builtin_clz(known) : field->m;
    vu16 factor = op == SCALE ? splat_vu16(*b) : splat_vu16(0);
    for (size_t i = 0; i < count; i += LANES16) {
        if (op == MULTIPLY) factor = load_vu16(b + i);
        carryless_product wide = carryless_mul(load_vu16(a + i) << (16 - m), factor);
        store_vu16(out + i, reduced(field, wide, m, known));
    }
}

INLINE void map(const gf_field *field, operation op, uint16_t *out, const uint16_t *a,
                const uint16_t *b, size_t count) {
    const gf_field copy = *field; // which the stores cannot change
    if (copy.polynomial == GF12_POLYNOMIAL)
        map_in(&copy, op, out, a, b, count, GF12_POLYNOMIAL);
    else if (copy.polynomial == GF13_POLYNOMIAL)
        map_in(&copy, op, out, a, b, count, GF13_POLYNOMIAL);
    else
        map_in(&copy, op, out, a, b, count, 0);
}

__attribute__((noinline)) void gf_mul(const gf_field *field, uint16_t *out, const uint16_t *a,
                                      const uint16_t *b, size_t count) {
    map(field, MULTIPLY, out, a, b, count);
}

void gf_scale(const gf_field *field, uint16_t *out, const uint16_t *a, uint16_t factor,
              size_t count) {
    map(field, SCALE, out, a, &factor, count);
}

// Itoh and Tsujii: x = a^(2^k - 1), where k takes on the leading bits of m - 1.
void gf_invert(const gf_field *field, uint16_t *out, const uint16_t *a, size_t count) {
    uint16_t shifted[256];
    unsigned goal = field->m - 1;
    for (size_t start = 0; start < count; start += COUNT_OF(shifted)) {
        size_t size = min_size(count - start, COUNT_OF(shifted));
        uint16_t *x = memcpy(out + start, a + start, (size + LANES16 - 1) / LANES16 * VEC_BYTES);
        for (int bit = 30 - __builtin_clz(goal); bit >= 0; bit--) {
            gf_mul(field, shifted, x, x, size);
            for (unsigned i = 1; i < goal >> (bit + 1); i++)
                gf_mul(field, shifted, shifted, shifted, size);
            gf_mul(field, x, x, shifted, size);
            if (!(goal >> bit & 1)) continue;
            gf_mul(field, x, x, x, size);
            gf_mul(field, x, x, a + start, size);
        }
        gf_mul(field, x, x, x, size);
    }
    wipe(shifted, sizeof shifted);
}
