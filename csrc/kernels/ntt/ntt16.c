// Layers are merged: a pass loads some vectors, runs every layer that they allow while they stay
// in registers, and stores them. 256 coefficients take two passes, and on AVX2 only one.
#include "kernels/ntt/ntt16.h"

#include "kernels/ntt/ntt16_layout.h"

// The inner pass takes neighbouring vectors, and also runs the layers within them.
enum { INNER_LAYERS = BY_ISA(3, 4, 3), INNER_VECTORS = 1 << INNER_LAYERS };

// What one transform needs. `lazy` and `inverse` are constants wherever a body is inlined.
typedef struct {
    modulus16 modulus;
    const factor16 *twiddles;
    size_t vectors, reducing;
    bool complete, lazy, inverse;
} transform;

// (a + product, a - product). Unless lazy, all of these lie in [-q, q).
INLINE void combine(transform t, vi16 *a, vi16 *b, vi16 product) {
    vi16 x = t.lazy ? *a : add_q_if_negative16(*a, t.modulus);
    vi16 y = t.lazy ? product : add_q_if_negative16(product, t.modulus);
    *a = t.lazy ? x + y : x - t.modulus.q + y;
    *b = x - y;
}

// Only the lower inputs need it, for the product reduces the upper ones.
INLINE void reduce_if_planned(transform t, vi16 v[], int count, int apart, size_t distance) {
    if (!(t.reducing & distance)) return;
    UNROLL
    for (int i = 0; i < count; i++)
        if (!(i & apart)) v[i] = reduce16(v[i], t.modulus);
}

// The layers among 2^layers vectors, which stand `stride` apart from vector `first` on.
INLINE void vector_layers(transform t, vi16 v[], int layers, size_t first, size_t stride) {
    UNROLL
    for (int step = 0; step < layers; step++) {
        int apart = 1 << (t.inverse ? step : layers - 1 - step);
        const factor16 *row =
            t.twiddles + twiddle_index(t.vectors, first, apart * stride, t.inverse);
        reduce_if_planned(t, v, 1 << layers, apart, apart * stride * LANES16);
        UNROLL
        for (int pair = 0; pair < 1 << (layers - 1); pair++) {
            int group = pair / apart, i = pair + group * apart;
            factor16 w = row[t.inverse ? pair % apart * stride : (size_t)group];
            combine(t, &v[i], &v[i + apart], mul_factor16(v[i + apart], w, t.modulus));
        }
    }
}

// One layer on regrouped pairs. The twiddles of the inverse's first layer are all 1.
INLINE void lane_layer(transform t, vi16 v[], const factor16 *twiddles, int layer) {
    bool trivial = t.inverse && layer == LANE_LAYERS - !t.complete;
    reduce_if_planned(t, v, INNER_VECTORS, 1, LANES16 / 2 >> layer);
    UNROLL
    for (int i = 0; i < INNER_VECTORS; i += 2) {
        factor16 w = twiddles[layer + (t.inverse ? 0 : i / 2 * PAIR_LAYERS)];
        combine(t, &v[i], &v[i + 1], trivial ? v[i + 1] : mul_factor16(v[i + 1], w, t.modulus));
    }
}

INLINE void halfword_layer(transform t, vi16 v[], const factor16 *twiddles) {
    UNROLL
    for (int i = 0; i < INNER_VECTORS; i += 2) transpose_vi16(&v[i], &v[i + 1]);
    lane_layer(t, v, twiddles, LANE_LAYERS);
    UNROLL
    for (int i = 0; i < INNER_VECTORS; i += 2) transpose_vi16(&v[i], &v[i + 1]);
}

// The layers within vectors. Pairs advance together, so that their latencies overlap.
INLINE void lane_layers(transform t, vi16 v[], size_t first) {
    const factor16 *twiddles = t.twiddles + t.vectors + (t.inverse ? 0 : first / 2 * PAIR_LAYERS);
    UNROLL
    for (int step = 0; step <= LANE_LAYERS; step++) {
        int layer = t.inverse ? LANE_LAYERS - step : step;
        if (!t.inverse && layer == LANE_LAYERS && t.complete) halfword_layer(t, v, twiddles);
        UNROLL
        for (int i = 0; i < INNER_VECTORS; i += 2) regroup16(&v[i], &v[i + 1], layer, t.inverse);
        if (t.inverse && layer == LANE_LAYERS && t.complete) halfword_layer(t, v, twiddles);
        if (step < LANE_LAYERS) lane_layer(t, v, twiddles, layer - t.inverse);
    }
}

// `layers` layers among vectors that stand `stride` apart. The inverse's last pass also twists.
INLINE void pass(transform t, int16_t *out, const int16_t *in, size_t stride, int layers) {
    bool inner = layers == INNER_LAYERS;
    const factor16 *twist = t.twiddles + t.vectors + PAIR_LAYERS;
    for (size_t block = 0; block < t.vectors; block += stride << layers) {
        for (size_t first = block; first < block + stride; first++) {
            vi16 v[INNER_VECTORS];
            UNROLL
            for (int i = 0; i < 1 << layers; i++)
                v[i] = load_vi16(in + (first + i * stride) * LANES16);
            if (inner && t.inverse) lane_layers(t, v, first);
            vector_layers(t, v, layers, first, stride);
            if (inner && !t.inverse) lane_layers(t, v, first);
            if (t.inverse && stride << layers == t.vectors) {
                UNROLL
                for (int i = 0; i < 1 << layers; i++)
                    v[i] = mul_factor16(v[i], twist[first + i * stride], t.modulus);
            }
            UNROLL
            for (int i = 0; i < 1 << layers; i++)
                store_vi16(out + (first + i * stride) * LANES16, v[i]);
        }
    }
}

// The outer layers go two to a pass; an odd one out has the greatest distance.
INLINE void run(transform t, int16_t *out, const int16_t *in) {
    bool odd = __builtin_ctzl(t.vectors / INNER_VECTORS) % 2;
    if (t.inverse) {
        pass(t, out, in, 1, INNER_LAYERS);
        for (size_t stride = INNER_VECTORS; 4 * stride <= t.vectors; stride *= 4)
            pass(t, out, out, stride, 2);
        if (odd) pass(t, out, out, t.vectors / 2, 1);
    } else {
        if (odd) pass(t, out, in, t.vectors / 2, 1), in = out;
        for (size_t stride = t.vectors / 4 >> odd; stride >= INNER_VECTORS; stride /= 4)
            pass(t, out, in, stride, 2), in = out;
        pass(t, out, in, 1, INNER_LAYERS);
    }
}

INLINE void any_transform(const ntt16_plan *plan, int16_t *out, const int16_t *in, bool inverse) {
    ntt16_direction d = inverse ? plan->inverse : plan->forward;
    modulus16 m = plan->modulus;
    size_t vectors = plan->n / LANES16;
    bool complete = plan->degree == 1;
    if (!plan->lazy)
        run((transform){m, d.twiddles, vectors, 0, complete, false, inverse}, out, in);
    else if (plan->n != 256 || complete || d.reducing)
        run((transform){m, d.twiddles, vectors, d.reducing, complete, true, inverse}, out, in);
    else // ML-KEM's case, with constant strides and no branch
        run((transform){m, d.twiddles, 256 / LANES16, 0, false, true, inverse}, out, in);
}

void ntt16_forward(const ntt16_plan *plan, int16_t *out, const int16_t *in) {
    any_transform(plan, out, in, false);
}

void ntt16_inverse(const ntt16_plan *plan, int16_t *out, const int16_t *in) {
    any_transform(plan, out, in, true);
}
