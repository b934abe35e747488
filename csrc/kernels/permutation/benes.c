// A layer with a stride of a vector or more takes its control bits as they are. Any other works on
// two vectors at once, exchanging runs so that partners face each other; its bits are stored so.
#include "kernels/permutation/benes.h"

enum { NARROW_STRIDES = __builtin_ctz(VEC_BITS) };

INLINE unsigned log_stride(unsigned layer, unsigned m) {
    return layer < m ? layer : 2 * m - 2 - layer;
}

// The runs of the lower half of x go to the even places, and those of the upper half to the odd.
INLINE vu64 interleave_halves(vu64 x, unsigned log_width) {
    vu64 low = {0}, high = {0};
    if (log_width >= 6) {
        size_t words = (size_t)1 << (log_width - 6);
        UNROLL
        for (size_t i = 0; i < LANES64; i++)
            low[i] = x[(i & words ? LANES64 / 2 : 0) + ((i >> 1 & -words) | (i & (words - 1)))];
        return low;
    }
    UNROLL
    for (size_t i = 0; i < LANES64; i++) low[i] = ((vu32)x)[i], high[i] = ((vu32)x)[LANES64 + i];
    for (unsigned width = 16; width >> log_width; width /= 2) {
        low = (low | low << width) & even_runs(width);
        high = (high | high << width) & even_runs(width);
    }
    return low | high << (1 << log_width);
}

void benes_expand(vu64 *masks, const uint8_t *control, unsigned m) {
    for (unsigned layer = 0; layer < 2 * m - 1; layer++) {
        unsigned log = log_stride(layer, m);
        for (size_t i = 0; i < (1u << m) / VEC_BITS / 2; i++, control += VEC_BYTES) {
            vu64 bits = load_vu64(control);
            *masks++ = log < NARROW_STRIDES ? interleave_halves(bits, log) : bits;
        }
    }
}

INLINE void swap_where(vu64 *a, vu64 *b, vu64 mask) {
    vu64 change = (*a ^ *b) & mask;
    *a ^= change, *b ^= change;
}

// All the narrow layers at one end of the network. Layer k's masks are `k * step` vectors on.
INLINE void narrow_layers(vu64 *bits, size_t pairs, const vu64 *masks, ptrdiff_t step,
                          bool widening) {
    for (size_t i = 0; i < pairs; i++) {
        vu64 a = bits[2 * i], b = bits[2 * i + 1];
        UNROLL
        for (int k = 0; k < NARROW_STRIDES; k++) {
            unsigned width = 1u << (widening ? k : NARROW_STRIDES - 1 - k);
            exchange_runs(&a, &b, width);
            swap_where(&a, &b, (masks + k * step)[i]);
            exchange_runs(&a, &b, width);
        }
        bits[2 * i] = a, bits[2 * i + 1] = b;
    }
}

void benes_apply(vu64 *bits, const vu64 *masks, unsigned m, bool inverse) {
    size_t pairs = (1u << m) / VEC_BITS / 2;
    ptrdiff_t step = inverse ? -(ptrdiff_t)pairs : (ptrdiff_t)pairs;
    if (inverse) masks += (2 * m - 2) * pairs;

    narrow_layers(bits, pairs, masks, step, true);
    masks += NARROW_STRIDES * step;
    for (unsigned layer = NARROW_STRIDES; layer < 2 * m - 1 - NARROW_STRIDES;
         layer++, masks += step) {
        size_t stride = (1u << log_stride(layer, m)) / VEC_BITS;
        for (size_t i = 0; i < pairs; i++)
            swap_where(&bits[i + (i & -stride)], &bits[i + (i & -stride) + stride], masks[i]);
    }
    narrow_layers(bits, pairs, masks, step, false);
}
