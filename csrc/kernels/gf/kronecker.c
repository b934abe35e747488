// Polynomials over GF(2^m) by Kronecker's substitution. With a coefficient every 2m - 1 bits, their
// product is one long product over GF(2), in which no two coefficients overlap. Karatsuba's method
// cuts that down to 64-bit carry-less multiplications, and nothing is reduced until the end.
#include "core/secret.h"
#include "kernels/gf/extension.h"
#include "simd/carryless.h"

// Lengths are in pairs of words.
enum { MAX_LENGTH = (31 * GF_MAX_DEGREE + 127) / 128, MAX_BASE = 4 };

INLINE word_pair folded_pair(word_pair x) { return x ^ PICK_LANES(word_pair, x, x, 1, 0); }

// The schoolbook product of pairs. Karatsuba's identity within a pair is applied to whole columns.
INLINE void base_product(word_pair *out, const word_pair *a, const word_pair *b, size_t n) {
    word_pair x[MAX_BASE] = {{0}}, y[MAX_BASE] = {{0}}, zero = {0}, carry = {0};
    UNROLL
    for (size_t i = 0; i < n; i++) x[i] = a[i], y[i] = b[i];
    UNROLL
    for (size_t k = 0; k < 2 * n - 1; k++) {
        word_pair low = {0}, middle = {0}, high = {0};
        UNROLL
        for (size_t i = 0; i < n; i++) {
            if (k - i >= n) continue;
            low ^= carryless_words(x[i], y[k - i], false);
            high ^= carryless_words(x[i], y[k - i], true);
            middle ^= carryless_words(folded_pair(x[i]), folded_pair(y[k - i]), false);
        }
        middle ^= low ^ high;
        out[k] = carry ^ low ^ PICK_LANES(word_pair, zero, middle, 1, 2);
        carry = high ^ PICK_LANES(word_pair, middle, zero, 1, 2);
    }
    out[2 * n - 1] = carry;
}

// The scratch is 4 half for each level, and so under 4n + 16 in all.
static void product(word_pair *restrict out, const word_pair *a, const word_pair *b, size_t n,
                    word_pair *restrict scratch) {
    switch (n) {
    case 1:
        return base_product(out, a, b, 1);
    case 2:
        return base_product(out, a, b, 2);
    case 3:
        return base_product(out, a, b, 3);
    case MAX_BASE:
        return base_product(out, a, b, MAX_BASE);
    }
    size_t half = (n + 1) / 2, rest = n - half;
    word_pair *a_sum = scratch, *b_sum = a_sum + half, *middle = b_sum + half;
    a_sum[half - 1] = a[half - 1], b_sum[half - 1] = b[half - 1];
    for (size_t i = 0; i < rest; i++) a_sum[i] = a[i] ^ a[half + i], b_sum[i] = b[i] ^ b[half + i];
    product(middle, a_sum, b_sum, half, middle + 2 * half);
    product(out, a, b, half, middle + 2 * half);
    product(out + 2 * half, a + half, b + half, rest, middle + 2 * half);

    for (size_t i = 0; i < half; i++) {
        word_pair shared = out[half + i] ^ out[2 * half + i];
        word_pair top = half + i < 2 * rest ? out[3 * half + i] : (word_pair){0};
        out[half + i] = shared ^ middle[i] ^ out[i];
        out[2 * half + i] = shared ^ middle[half + i] ^ top;
    }
}

// Eight coefficients fill `spacing` bytes.
INLINE void pack(word_pair *out, const uint16_t *in, size_t t, size_t length, unsigned spacing) {
    uint8_t *to = memset(out, 0, length * sizeof *out);
    uint16_t last[8] = {0};
    for (size_t i = 0; i < t; i += 8, to += spacing) {
        const uint16_t *from = i + 8 <= t ? in + i : memcpy(last, in + i, (t - i) * sizeof *in);
        uint64_t words[4] = {0};
        UNROLL
        for (unsigned k = 0; k < 8; k++) {
            unsigned word = k * spacing / 64, shift = k * spacing % 64;
            words[word] |= (uint64_t)from[k] << shift;
            if (shift > 48) words[word + 1] |= (uint64_t)from[k] >> (64 - shift);
        }
        UNROLL
        for (unsigned k = 0; k < 4; k++) store_u64(to + 8 * k, words[k]);
    }
    wipe(last, sizeof last);
}

INLINE void unpack(uint32_t *out, const word_pair *in, size_t count, unsigned spacing) {
    const uint8_t *from = (const uint8_t *)in;
    for (size_t i = 0; i < count; i += 8, from += spacing) {
        UNROLL
        for (unsigned k = 0; k < 8; k++)
            out[i + k] =
                load_u64(from + k * spacing / 8) >> k * spacing % 8 & ((1u << spacing) - 1);
    }
}

INLINE void convolve(const gf_field *field, uint16_t *out, const uint16_t *a, const uint16_t *b,
                     size_t t, unsigned spacing) {
    // Packing and unpacking overrun by less than SLACK pairs.
    enum { SLACK = 5 };
    word_pair space[8 * MAX_LENGTH + 3 * SLACK + 16];
    size_t n = (t * spacing + 127) / 128, count = (2 * t + LANES16 - 1) / LANES16 * LANES16;
    word_pair *x = space, *y = x + n + SLACK, *z = y + n + SLACK, *scratch = z + 2 * n + SLACK;
    pack(x, a, t, n, spacing), pack(y, b, t, n, spacing);
    memset(z + 2 * n, 0, SLACK * sizeof *z);
    product(z, x, y, n, scratch);

    uint32_t wide[2 * GF_MAX_DEGREE];
    unpack(wide, z, count, spacing);
    gf_reduce(field, out, wide, count);
    wipe(wide, count * sizeof *wide);
    wipe(space, (8 * n + 3 * SLACK + 16) * sizeof *space);
}

void gf_convolve_packed(const gf_field *field, uint16_t *out, const uint16_t *a, const uint16_t *b,
                        size_t t) {
    if (field->m <= 12)
        convolve(field, out, a, b, t, 23);
    else if (field->m == 13)
        convolve(field, out, a, b, t, 25);
    else
        convolve(field, out, a, b, t, 31);
}
