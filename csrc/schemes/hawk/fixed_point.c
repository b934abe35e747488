// The specification's way to rebuild w0 from w1: an FFT on 32-bit numbers that halves at each
// layer. Its roundings decide the verdict on contrived signatures, so they are followed to the bit.
// Everything here is public.
#include "schemes/hawk/hawk.h"

typedef struct {
    int64_t re, im;
} twiddle;

static twiddle twiddle_of(size_t k) {
    return (twiddle){(int32_t)(fft_roots[k][0] * 0x1p31 + ROUNDING_BIAS - ROUNDING_BIAS),
                     (int32_t)(fft_roots[k][1] * 0x1p31 + ROUNDING_BIAS - ROUNDING_BIAS)};
}

// One block. Its halves start at re and im, and `half` further on.
INLINE void butterflies(int32_t *restrict re, int32_t *restrict im, size_t half, twiddle w,
                        bool inverse) {
    for (size_t a = 0, b = half; a < half; a++, b++) {
        if (inverse) {
            int32_t x = re[a] - re[b], y = im[a] - im[b];
            re[a] = (re[a] + re[b]) >> 1, im[a] = (im[a] + im[b]) >> 1;
            re[b] = (int32_t)((x * w.re + y * w.im) >> 32);
            im[b] = (int32_t)((y * w.re - x * w.im) >> 32);
        } else {
            int64_t x = re[b] * w.re - im[b] * w.im, y = re[b] * w.im + im[b] * w.re;
            int64_t a_re = re[a] * (1LL << 31), a_im = im[a] * (1LL << 31);
            re[a] = (int32_t)((a_re + x) >> 32), re[b] = (int32_t)((a_re - x) >> 32);
            im[a] = (int32_t)((a_im + y) >> 32), im[b] = (int32_t)((a_im - y) >> 32);
        }
    }
}

static void forward(poly *out, const poly *in, size_t n, int scale) {
    for (size_t i = 0; i < n; i++) out->at[i] = in->at[i] * (1 << scale);
    for (size_t blocks = 1, half = n / 4; half; blocks *= 2, half /= 2)
        for (size_t block = 0; block < blocks; block++) {
            int32_t *re = out->at + 2 * half * block;
            butterflies(re, re + n / 2, half, twiddle_of(2 * blocks + block), false);
        }
}

static void inverse(poly *a, size_t n) {
    for (size_t blocks = n / 4, half = 1; blocks; blocks /= 2, half *= 2)
        for (size_t block = 0; block < blocks; block++) {
            int32_t *re = a->at + 2 * half * block;
            butterflies(re, re + n / 2, half, twiddle_of(2 * blocks + block), true);
        }
}

bool hawk_fix_key(const parameters *p, fixed_key *fixed, const expanded_public *key) {
    fixed_scales scales = scales_of(p);
    poly q00 = key->q00;
    q00.at[0] = 0; // it would overflow, and it adds the same to every slot
    forward(&q00, &q00, p->n, scales.q00);
    forward(&fixed->q01, &key->q01, p->n, scales.q01);
    int32_t constant = key->q00.at[0] << (1 + scales.q00 - __builtin_ctzl(p->n));
    bool in_range = true;
    for (size_t j = 0; j < p->n / 2; j++) {
        fixed->q00[j] = q00.at[j] + constant;
        in_range &= fixed->q00[j] > 0 && fixed->q00[j] < 1 << 30;
    }
    return in_range;
}

static bool divide(int32_t *quotient, int64_t dividend, int64_t divisor) {
    *quotient = (int32_t)(dividend / divisor);
    return dividend < divisor << 32 && -dividend < divisor << 32;
}

bool hawk_rebuild_w0(const parameters *p, poly *w0, const fixed_key *key, const uint8_t *h0,
                     const poly *w1) {
    fixed_scales scales = scales_of(p);
    size_t n = p->n;
    forward(w0, w1, n, scales.w1);
    for (size_t j = 0, k = n / 2; k < n; j++, k++) {
        int64_t a = key->q01.at[j], b = key->q01.at[k], c = w0->at[j], d = w0->at[k];
        if (!divide(&w0->at[j], a * c - b * d, key->q00[j])) return false;
        if (!divide(&w0->at[k], a * d + b * c, key->q00[j])) return false;
    }
    inverse(w0, n);

    vi32 all = {0};
    for (size_t i = 0; i < n; i += LANES32) {
        vi32 h = -bits_as_masks(h0, i),
             s0 = ((load_vi32(w0->at + i) >> scales.quotient) + h + 1) >> 1;
        all |= s0 ^ s0 >> 31;
        store_vi32(w0->at + i, h - 2 * s0);
    }
    return !any_lane(all >> p->s0_high != 0);
}
