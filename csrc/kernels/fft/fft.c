// Two layers at a time, which takes three products where single layers take four.
#include "kernels/fft/fft.h"

#include "core/once.h"

double fft_roots[3 * FFT_MAX_SLOTS / 2][2];

// For node k, the first three powers of root 2k. Neighbouring nodes fill a vector.
enum { NODES = 3 * FFT_MAX_SLOTS / 4 };
static ALIGNED double powers[3][2 * NODES];

// exp(i pi turn / 1024), by Taylor's series on an eighth of the circle: libm's last bit varies.
static void unit_root(double *re, double *im, unsigned turn) {
    int rest = (int)((turn + 256) % 512) - 256;
    double x = rest * (3.14159265358979323846 / 1024), cosine = 1, sine = 1;
    UNROLL
    for (int k = 20; k; k -= 2) {
        cosine = 1 - cosine * (x * x * (1.0 / (k * (k - 1))));
        sine = 1 - sine * (x * x * (1.0 / (k * (k + 1))));
    }
    double quadrant[4] = {cosine, -sine * x, -cosine, sine * x};
    *re = quadrant[(turn + 256) / 512 % 4], *im = quadrant[((turn + 256) / 512 + 3) % 4];
}

static unsigned bitreverse10(size_t k) {
    unsigned reversed = 0;
    for (int bit = 0; bit < 10; bit++) reversed |= (k >> bit & 1) << (9 - bit);
    return reversed;
}

static void fill_tables(void) {
    for (size_t k = 0; k < COUNT_OF(fft_roots); k++)
        unit_root(&fft_roots[k][0], &fft_roots[k][1], bitreverse10(k));
    for (unsigned i = 0; i < 3; i++)
        for (size_t k = 0; k < NODES; k++)
            unit_root(&powers[i][k], &powers[i][NODES + k], (i + 1) * bitreverse10(2 * k));
}

void fft_setup(void) { RUN_ONCE(fill_tables); }

// (a, b) becomes (a + b, a - b).
INLINE void mix(vcomplex *a, vcomplex *b) {
    vcomplex sum = c_add(*a, *b);
    *b = c_sub(*a, *b), *a = sum;
}

// Evaluates x0 + x1 Y + x2 Y^2 + x3 Y^3 at w, -w, iw and -iw, or interpolates it times four.
INLINE void radix4(vcomplex x[4], const vcomplex w[3], bool inverse) {
    if (inverse) {
        mix(&x[0], &x[1]);
        vcomplex even = c_add(x[2], x[3]), odd = {x[2].im - x[3].im, x[3].re - x[2].re};
        mix(&x[0], &even), mix(&x[1], &odd);
        x[1] = c_mul_conj(x[1], w[0]), x[2] = c_mul_conj(even, w[1]), x[3] = c_mul_conj(odd, w[2]);
    } else {
        vcomplex even = c_mul(x[2], w[1]), odd = c_mul(x[3], w[2]);
        x[1] = c_mul(x[1], w[0]);
        mix(&x[0], &even), mix(&x[1], &odd), mix(&x[0], &x[1]);
        x[2] = (vcomplex){even.re - odd.im, even.im + odd.re};
        x[3] = (vcomplex){even.re + odd.im, even.im - odd.re};
    }
}

INLINE vcomplex splat_complex(double re, double im) {
    return (vcomplex){re - (vf64){0}, im - (vf64){0}}; // unlike x + 0, x - 0 is always x
}

// Two layers on each of `blocks` blocks. The first block of the inverse also takes `scale`.
INLINE void outer_pass(double *re, double *im, size_t slots, size_t blocks, bool inverse,
                       double scale) {
    size_t stride = slots >> __builtin_ctzl(4 * blocks);
    for (size_t k = 2 * blocks; k < 3 * blocks; k++, re += 4 * stride, im += 4 * stride) {
        vcomplex w[3], x[4];
        UNROLL
        for (int i = 0; i < 3; i++)
            w[i] = splat_complex(powers[i][k] * scale, powers[i][NODES + k] * scale);
        for (size_t at = 0; at < stride; at += LANES64) {
            UNROLL
            for (int i = 0; i < 4; i++)
                x[i] = (vcomplex){load_vf64(re + at + i * stride), load_vf64(im + at + i * stride)};
            radix4(x, w, inverse);
            x[0].re *= scale, x[0].im *= scale;
            UNROLL
            for (int i = 0; i < 4; i++)
                store_vf64(re + at + i * stride, x[i].re),
                    store_vf64(im + at + i * stride, x[i].im);
        }
    }
}

// The two layers on blocks of four, with one block in each lane.
INLINE void inner_pass(double *re, double *im, size_t slots, bool inverse) {
    for (size_t k = slots / 2; k < 3 * slots / 4; k += LANES64) {
        vf64 real[4], imaginary[4];
        vcomplex w[3], x[4];
        load_transposed(real, re), load_transposed(imaginary, im);
        UNROLL
        for (int i = 0; i < 3; i++) w[i] = c_load(&powers[i][k], NODES);
        UNROLL
        for (int i = 0; i < 4; i++) x[i] = (vcomplex){real[i], imaginary[i]};
        radix4(x, w, inverse);
        UNROLL
        for (int i = 0; i < 4; i++) real[i] = x[i].re, imaginary[i] = x[i].im;
        store_transposed(re, real), store_transposed(im, imaginary);
        re += 4 * LANES64, im += 4 * LANES64;
    }
}

// The outermost layer alone, where their number is odd.
INLINE void single_pass(double *re, double *im, size_t half, bool inverse, double scale) {
    vf64 root = splat_vf64(fft_roots[2][0] * scale); // (1 + i) / sqrt(2) has equal parts
    for (size_t at = 0; at < half; at += LANES64) {
        vcomplex a = {load_vf64(re + at), load_vf64(im + at)};
        vcomplex b = {load_vf64(re + at + half), load_vf64(im + at + half)};
        if (!inverse) b = c_scale((vcomplex){b.re - b.im, b.re + b.im}, root);
        mix(&a, &b);
        if (inverse) b = c_scale((vcomplex){b.re + b.im, b.im - b.re}, root);
        store_vf64(re + at, a.re * scale), store_vf64(im + at, a.im * scale);
        store_vf64(re + at + half, b.re), store_vf64(im + at + half, b.im);
    }
}

// Too short for vectors. Each inverse layer halves.
INLINE void scalar_layers(double *re, double *im, size_t slots, bool inverse) {
    UNROLL
    for (size_t step = 1; step < slots; step *= 2) {
        size_t half = inverse ? step : slots / 2 / step, blocks = slots / 2 / half;
        UNROLL
        for (size_t pair = 0; pair < slots / 2; pair++) {
            size_t block = pair / half, a = pair + block * half, b = a + half;
            double c = fft_roots[2 * blocks + block][0], s = fft_roots[2 * blocks + block][1];
            if (inverse) {
                double x = (re[a] - re[b]) * 0.5, y = (im[a] - im[b]) * 0.5;
                re[a] -= x, im[a] -= y, re[b] = x * c + y * s, im[b] = y * c - x * s;
            } else {
                double x = re[b] * c - im[b] * s, y = re[b] * s + im[b] * c;
                re[b] = re[a] - x, im[b] = im[a] - y, re[a] += x, im[a] += y;
            }
        }
    }
}

INLINE bool short_transform(double *restrict re, double *restrict im, size_t slots, bool inverse) {
    if (slots >= 4 * LANES64) return false;
    if (slots == 2) scalar_layers(re, im, 2, inverse);
    if (slots == 4) scalar_layers(re, im, 4, inverse);
    if (slots == 8) scalar_layers(re, im, 8, inverse);
    return true;
}

void fft_forward(double *re, double *im, size_t slots) {
    if (short_transform(re, im, slots, false)) return;
    size_t blocks = 1 + __builtin_ctzl(slots) % 2;
    if (blocks == 2) single_pass(re, im, slots / 2, false, 1);
    for (; 4 * blocks < slots; blocks *= 4) outer_pass(re, im, slots, blocks, false, 1);
    inner_pass(re, im, slots, false);
}

void fft_inverse(double *re, double *im, size_t slots) {
    if (short_transform(re, im, slots, true)) return;
    double scale = reciprocal_of_power_of_two(slots);
    size_t blocks = slots / 16;
    inner_pass(re, im, slots, true);
    for (; blocks > 1; blocks /= 4) outer_pass(re, im, slots, blocks, true, 1);
    if (blocks)
        outer_pass(re, im, slots, 1, true, scale);
    else
        single_pass(re, im, slots / 2, true, scale);
}
