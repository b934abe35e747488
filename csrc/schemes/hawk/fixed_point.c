// The specification's way to rebuild w0 from w1: an FFT on 32-bit numbers that halves at each
// layer. Its roundings decide the verdict on contrived signatures, so they are followed to the bit.
// Everything here is public.
#include "core/once.h"
#include "schemes/hawk/hawk.h"

// Every layer pairs slot j with slot j + n / 4 and interleaves the results (Pease's order), so one
// vector loop serves them all. With b blocks, pair j is then in block j mod b. Where b is less
// than a vector, the roots repeat to fill one.
enum { MOST_BLOCKS = MAX_N / 4 };
static ALIGNED int32_t roots[2][2 * MOST_BLOCKS + LANES32 * LANES32];

static size_t roots_at(size_t blocks) {
    return blocks < LANES32 ? 2 * MOST_BLOCKS + blocks * LANES32 : blocks;
}

static void fill_roots(void) {
    fft_setup();
    for (size_t part = 0; part < 2; part++)
        for (size_t blocks = 1; blocks <= MOST_BLOCKS; blocks *= 2)
            for (size_t j = 0; j < blocks || j < LANES32; j++) {
                double root = fft_roots[2 * blocks + (j & (blocks - 1))][part] * 0x1p31;
                roots[part][roots_at(blocks) + j] = (int32_t)(root + ROUNDING_BIAS - ROUNDING_BIAS);
            }
}

// a and b become (2^31 a + y) >> 32 and (2^31 a - y) >> 32, interleaved, where y = b c + d e. The
// two sums add up to 2^32 a, so the second follows from the first.
INLINE void forward_part(int32_t *out, vi32 a, vi32 b, vi32 c, vi32 d, vi32 e) {
    wide sum = wide_add_product(wide_add_product(wide_of(a << 31, a >> 1), b, c), d, e);
    vi32 plus = wide_high(sum), minus = a - plus + (wide_low(sum) != 0);
    zip_vi32(&plus, &minus);
    swap_blocks(&plus, &minus);
    store_vi32(out, plus), store_vi32(out + LANES32, minus);
}

INLINE vi32 halved_sum_and_difference(int32_t *sum, const int32_t *in) {
    vi32 a = load_vi32(in), b = load_vi32(in + LANES32);
    swap_blocks(&a, &b);
    unzip_vi32(&a, &b);
    store_vi32(sum, (a + b) >> 1);
    return a - b;
}

INLINE void layer(int32_t *out, const int32_t *in, size_t n, size_t blocks, bool inverse) {
    size_t im = n / 2, upper = n / 4;
    for (size_t j = 0; j < upper; j += LANES32) {
        size_t at = roots_at(blocks) + (j & (blocks - 1));
        vi32 c = load_vi32(roots[0] + at), s = load_vi32(roots[1] + at);
        if (inverse) {
            vi32 x = halved_sum_and_difference(out + j, in + 2 * j);
            vi32 y = halved_sum_and_difference(out + im + j, in + im + 2 * j);
            store_vi32(out + upper + j, wide_high(wide_add_product(wide_product(x, c), y, s)));
            store_vi32(out + im + upper + j,
                       wide_high(wide_add_product(wide_product(y, c), x, -s)));
        } else {
            vi32 x = load_vi32(in + upper + j), y = load_vi32(in + im + upper + j);
            forward_part(out + 2 * j, load_vi32(in + j), x, c, y, -s);
            forward_part(out + im + 2 * j, load_vi32(in + im + j), x, s, y, c);
        }
    }
}

static void transform(poly *a, size_t n, bool inverse) {
    RUN_ONCE(fill_roots);
    poly other;
    int32_t *in = a->at, *out = other.at;
    for (size_t blocks = inverse ? n / 4 : 1; blocks && blocks <= n / 4;
         blocks = inverse ? blocks / 2 : blocks * 2) {
        int32_t *used = in;
        layer(out, in, n, blocks, inverse);
        in = out, out = used;
    }
    if (in != a->at) memcpy(a->at, in, n * sizeof *in);
}

static void forward(poly *out, const poly *in, size_t n, int scale) {
    for (size_t i = 0; i < n; i++) out->at[i] = in->at[i] * (1 << scale);
    transform(out, n, false);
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
    transform(w0, n, true);

    vi32 all = {0};
    for (size_t i = 0; i < n; i += LANES32) {
        vi32 h = -bits_as_masks(h0, i);
        vi32 s0 = ((load_vi32(w0->at + i) >> scales.quotient) + h + 1) >> 1;
        all |= s0 ^ s0 >> 31;
        store_vi32(w0->at + i, h - 2 * s0);
    }
    return !any_lane(all >> p->s0_high != 0);
}
