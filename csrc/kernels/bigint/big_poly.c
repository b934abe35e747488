#include "kernels/bigint/big_poly.h"

enum { ABREAST = PLANE_MARGIN / LANES64 };

void big_poly_transform(big_poly a) {
    for (size_t at = 0; a.slots > 1 && at < a.slots * a.limbs; at += a.slots)
        fft_forward(a.re + at, a.im + at, a.slots);
}

// A vector of slots from one plane, repeated if the plane is shorter. `period` is a constant.
INLINE vf64 load_repeated(const double *from, size_t period) {
    vf64 v = {0};
    if (period >= LANES64) return load_vf64(from);
    UNROLL
    for (size_t i = 0; i < LANES64; i++) v[i] = from[i % period];
    return v;
}

// The planes are taken as one flat array, so the lanes are full however few the slots are: a step
// makes PLANE_MARGIN places, of one plane or of several. `period` is the smaller of that and slots.
INLINE void convolve(big_poly out, big_poly a, big_poly b, size_t first, size_t period) {
    size_t slots = out.slots, shift = (size_t)__builtin_ctzl(slots);
    for (size_t done = 0; done < out.limbs * slots; done += PLANE_MARGIN) {
        size_t at = first * slots + done, limb = at >> shift, slot = at & (slots - 1);
        size_t from = limb < b.limbs ? 0 : limb - b.limbs + 1;
        size_t to = min_size(a.limbs, limb + PLANE_MARGIN / period);
        vcomplex sums[ABREAST] = {0};
        for (size_t i = from * slots; i < to * slots; i += slots) {
            const double *b_re = b.re + at - i, *b_im = b.im + at - i;
            UNROLL
            for (size_t j = 0; j < ABREAST; j++) {
                size_t own = i + slot + j * LANES64 % period;
                vcomplex x = {load_repeated(a.re + own, period), load_repeated(a.im + own, period)};
                vcomplex y = {load_vf64(b_re + j * LANES64), load_vf64(b_im + j * LANES64)};
                sums[j].re = mul_add(-x.im, y.im, mul_add(x.re, y.re, sums[j].re));
                sums[j].im = mul_add(x.re, y.im, mul_add(x.im, y.re, sums[j].im));
            }
        }
        UNROLL
        for (size_t j = 0; j < ABREAST; j++) {
            store_vf64(out.re + done + j * LANES64, sums[j].re);
            store_vf64(out.im + done + j * LANES64, sums[j].im);
        }
    }
}

static void clear_margins(double *a, size_t size) {
    memset(a - PLANE_MARGIN, 0, PLANE_MARGIN * sizeof *a);
    memset(a + size, 0, PLANE_MARGIN * sizeof *a);
}

void big_poly_multiply(big_poly out, big_poly a, big_poly b, size_t first) {
    size_t slots = out.slots;
    clear_margins(b.re, slots * b.limbs), clear_margins(b.im, slots * b.limbs);
    if (slots >= PLANE_MARGIN) convolve(out, a, b, first, PLANE_MARGIN);
    UNROLL
    for (size_t period = 1; period < PLANE_MARGIN; period *= 2)
        if (slots == period) convolve(out, a, b, first, period);
    for (size_t at = 0; slots > 1 && at < slots * out.limbs; at += slots)
        fft_inverse(out.re + at, out.im + at, slots);
    big_poly_carry(out);
}

// Stores one limb of `lanes` coefficients, and returns their carries. Adding and removing the bias
// rounds to a multiple of 2^20.
INLINE vf64 carry_step(double *limb, vf64 carry, size_t lanes) {
    const double bias = ROUNDING_BIAS * (1 << PLANE_BITS), down = 1.0 / (1 << PLANE_BITS);
    vf64 sum = mul_add(carry, splat_vf64(down), load_repeated(limb, lanes));
    carry = sum + bias - bias;
    vf64 low = round_vf64(sum - carry);
    memcpy(limb, &low, lanes * sizeof *limb);
    return carry;
}

INLINE void carry_columns(big_poly a, size_t lanes) {
    for (size_t column = 0; column < a.slots; column += lanes) {
        vcomplex carry = {0};
        for (size_t at = column; at < a.slots * a.limbs; at += a.slots) {
            carry.re = carry_step(a.re + at, carry.re, lanes);
            carry.im = carry_step(a.im + at, carry.im, lanes);
        }
    }
}

void big_poly_carry(big_poly a) {
    if (a.slots >= LANES64) return carry_columns(a, LANES64);
    if (a.slots == 2) return carry_columns(a, 2);
    carry_columns(a, 1);
}
