// Polynomials in y over GF(2)[z] / f, multiplied as polynomials in z over GF(2)[y]. Once bitsliced,
// 64 coefficients are m words, and every bit of a carry-less multiplication does useful work.
// Karatsuba's method runs over both variables, and reducing modulo f only adds words up.
#include "core/secret.h"
#include "kernels/gf/extension.h"
#include "kernels/gf/sliced.h"
#include "simd/carryless.h"

enum { MAX_M = 16, WORD_BITS = 64, MAX_WORDS = GF_MAX_DEGREE / WORD_BITS };

// In the products below, x[k] holds the k-th words of both factors, so one XOR serves the two.

// a_i b_j + a_j b_i = (a_i + a_j)(b_i + b_j) - a_i b_i - a_j b_j, for n <= 4.
INLINE void product_4(word_pair *out, const word_pair *x, unsigned n) {
    UNROLL
    for (unsigned k = 0; k < 2 * n - 1; k++) out[k] = (word_pair){0};
    UNROLL
    for (unsigned i = 0; i < n; i++) {
        word_pair own = carryless_across(x[i], x[i]);
        UNROLL
        for (unsigned j = 0; j < n; j++) {
            out[i + j] ^= own;
            if (j > i) out[i + j] ^= carryless_across(x[i] ^ x[j], x[i] ^ x[j]);
        }
    }
}

// `out` has the products of the lower `half` terms and of the `rest`, with one place between them.
INLINE void add_middle(word_pair *out, const word_pair *middle, unsigned half, unsigned rest) {
    const word_pair zero = {0};
    out[2 * half - 1] = zero;
    UNROLL
    for (unsigned i = 0; i < half; i++) {
        word_pair shared = out[half + i] ^ out[2 * half + i];
        word_pair top = half + i < 2 * rest - 1 ? out[3 * half + i] : zero;
        out[half + i] = shared ^ middle[i] ^ out[i];
        if (i + 1 < half) out[2 * half + i] = shared ^ middle[half + i] ^ top;
    }
}

// A function that must be inlined cannot call itself, so each level has a name.
#define DEFINE_KARATSUBA(name, smaller)                                  \
    INLINE void name(word_pair *out, const word_pair *x, unsigned n) {   \
        unsigned half = (n + 1) / 2, rest = n - half;                    \
        word_pair sum[MAX_M / 2], middle[MAX_M];                         \
        smaller(out, x, half), smaller(out + 2 * half, x + half, rest);  \
        UNROLL                                                           \
        for (unsigned i = 0; i < rest; i++) sum[i] = x[i] ^ x[half + i]; \
        if (rest < half) sum[rest] = x[rest];                            \
        smaller(middle, sum, half);                                      \
        add_middle(out, middle, half, rest);                             \
    }

DEFINE_KARATSUBA(product_8, product_4)
DEFINE_KARATSUBA(product_16, product_8)

// For a constant polynomial of degree m.
INLINE void known_product(word_pair *x, uint32_t polynomial, unsigned m) {
    word_pair whole[2 * MAX_M];
    product_16(whole, x, m);
    UNROLL
    for (unsigned k = 2; k <= m; k++) {
        UNROLL
        for (unsigned j = 0; j < m; j++)
            if (polynomial >> j & 1) whole[m - k + j] ^= whole[2 * m - k];
    }
    UNROLL
    for (unsigned k = 0; k < m; k++) x[k] = whole[k];
}

// Replaces the two factors in x, of m terms each, by their product modulo f.
__attribute__((noinline)) static void multiply(const gf_field *field, word_pair x[MAX_M]) {
    if (field->polynomial == GF12_POLYNOMIAL) return known_product(x, GF12_POLYNOMIAL, 12);
    if (field->polynomial == GF13_POLYNOMIAL) return known_product(x, GF13_POLYNOMIAL, 13);
    unsigned m = field->m;
    word_pair whole[2 * MAX_M];
    m <= 8 ? product_8(whole, x, 8) : product_16(whole, x, 16);
    for (unsigned k = m - 1; k--;)
        for (uint32_t rest = field->polynomial ^ 1u << m; rest; rest &= rest - 1)
            whole[k + __builtin_ctz(rest)] ^= whole[k + m];
    memcpy(x, whole, m * sizeof *x);
    wipe(whole, 2 * m * sizeof *whole);
}

enum { BLOCKS = VEC_BYTES / sizeof(word_pair) };

// Pair i is bit k of 128 coefficients: word i of each factor, and later two words of the product.
INLINE word_pair *pair_at(vu64 planes[][MAX_M], size_t i, unsigned k) {
    return (word_pair *)&planes[i / BLOCKS][k] + i % BLOCKS;
}

// Lays word i of a coefficient array out, with zeros past its end.
INLINE void copy_word(uint16_t *to, const uint16_t *from, size_t i, size_t t) {
    if ((i + 1) * WORD_BITS <= t) return (void)memcpy(to, from + i * WORD_BITS, 2 * WORD_BITS);
    memset(to, 0, 2 * WORD_BITS);
    if (i * WORD_BITS < t) memcpy(to, from + i * WORD_BITS, 2 * (t - i * WORD_BITS));
}

// The identity of product_4 again, over the words.
INLINE void convolve(const gf_field *field, uint16_t *out, const uint16_t *a, const uint16_t *b,
                     size_t t, size_t words) {
    size_t vectors = (words + BLOCKS - 1) / BLOCKS, parts = 0;
    vu64 planes[MAX_WORDS / BLOCKS][MAX_M];
    word_pair part[MAX_WORDS * (MAX_WORDS + 1) / 2][MAX_M];
    for (size_t i = 0; i < vectors * BLOCKS; i++) {
        copy_word(out + 2 * i * WORD_BITS, a, i, t);
        copy_word(out + (2 * i + 1) * WORD_BITS, b, i, t);
    }
    for (size_t v = 0; v < vectors; v++) gf_to_planes(planes[v], out + v * VEC_BITS);

    for (size_t i = 0; i < words; i++)
        for (size_t j = 0; j <= i; j++, parts++) {
            for (unsigned k = 0; k < MAX_M; k++) {
                part[parts][k] = *pair_at(planes, i, k);
                if (j < i) part[parts][k] ^= *pair_at(planes, j, k);
            }
            multiply(field, part[parts]);
        }
    for (unsigned k = 0; k < MAX_M; k++) {
        word_pair column[2 * MAX_WORDS + 1] = {{0}}; // column c starts at word c - 1
        for (size_t i = 0, at = 0; i < words; i++, at++) {
            for (size_t j = 0; j < i; j++) column[1 + i + j] ^= part[at++][k];
            for (size_t j = 0; j < words; j++) column[1 + i + j] ^= part[at][k];
        }
        for (size_t i = 0; i < words; i++)
            *pair_at(planes, i, k) =
                column[2 * i + 1] ^ PICK_LANES(word_pair, column[2 * i], column[2 * i + 2], 1, 2);
    }

    for (size_t v = 0; v < vectors; v++) gf_from_planes(out + v * VEC_BITS, planes[v]);
    wipe(planes, vectors * sizeof *planes);
    wipe(part, parts * sizeof *part);
}

void gf_convolve_sliced(const gf_field *field, uint16_t *out, const uint16_t *a, const uint16_t *b,
                        size_t t) {
    UNROLL
    for (size_t words = 1; words <= MAX_WORDS; words++)
        if (words == (t + WORD_BITS - 1) / WORD_BITS) convolve(field, out, a, b, t, words);
}
