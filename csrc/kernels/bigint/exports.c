#include "kernels/bigint/exports.h"

#include "kernels/bigint/bigint.h"
#include "kernels/fft/fft.h"

static bool are_limbs(const int64_t *a, size_t count, int bits) {
    int64_t all = 0;
    for (size_t i = 0; i < count; i++) all |= a[i];
    return !(all >> bits);
}

// Horner's rule is serial, so rows advance side by side.
static bool mod(int64_t *out, const int64_t *a, size_t rows, size_t count, int32_t q, int bits) {
    enum { ABREAST = 4 };
    bigint_modulus m = bigint_modulus_of((uint64_t)q, bits);
    size_t row = 0;
    for (; row + ABREAST <= rows; row += ABREAST)
        bigint_mod(out + row, a + row * count, ABREAST, count, m);
    for (; row < rows; row++) bigint_mod(out + row, a + row * count, 1, count, m);
    return are_limbs(a, rows * count, bits);
}

static bool addmul(int64_t *out, const int64_t *a, const int64_t *b, const int64_t *s, size_t rows,
                   size_t count, int bits) {
    bool valid = are_limbs(s, rows, bits);
    for (size_t step; rows; rows -= step, s += step, a += step * count, b += step * count) {
        step = bits <= 32 && rows >= 2 ? 2 : 1;
        valid &= are_limbs(a, step * count, bits) && are_limbs(b, step * count, bits);
        if (step == 2)
            bigint_addmul_narrow(out, a, b, s, 2, count, bits);
        else if (bits <= 32)
            bigint_addmul_narrow(out, a, b, s, 1, count, bits);
        else
            out[count] = bigint_addmul(out, a, b, count, *s, bits);
        out += step * (count + 1);
    }
    return valid;
}

static double inverse_fraction(int64_t *fraction, const int64_t *f, const int64_t *g, size_t bits,
                               int64_t *work, size_t *limbs) {
    bit_range size = {bits, bits + LIMB_BITS};
    *limbs = fraction_limbs(size);
    return bigint_inverse_fraction(fraction, f, g, size, work);
}

static void fft(double *re, double *im, size_t slots, bool inverse) {
    fft_setup();
    (inverse ? fft_inverse : fft_forward)(re, im, slots);
}

BACKEND_TABLE(pqn_bigint_table, bigint_kernels) = {mod, addmul, inverse_fraction, fft};
