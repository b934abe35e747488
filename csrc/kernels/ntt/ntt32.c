// Layers are merged: a pass loads 8 or 16 vectors, runs every layer that they allow while they
// stay in registers, and stores them. A polynomial of 256 coefficients takes two passes.
#include "kernels/ntt/ntt32.h"

#include "core/secret.h"
#include "kernels/ntt/ntt32_layout.h"

// Sixteen vectors spill on AVX2, but eight leave a core waiting on each butterfly's latency.
enum { MOST_LAYERS = BY_ISA(4, 4, 3), MOST_VECTORS = 1 << MOST_LAYERS };

// What one transform needs. `lazy` and `inverse` are constants wherever a body is inlined.
typedef struct {
    const barrett_constant *nodes;
    const int32_t *lane_twiddles;
    size_t n;
    vi32 q, lift; // the inverse adds `lift`, q or 0, to its negative results
    bool lazy, inverse;
} transform;

// Forward, Cooley-Tukey: (a + w b, a - w b). Inverse, Gentleman-Sande: (a + b, w (a - b)).
INLINE void butterfly(transform t, vi32 *a, vi32 *b, barrett_factor w) {
    vi32 x = t.inverse ? *a - *b : *b;
    vi32 product = t.lazy ? barrett_mul(x, w, t.q, false) : canonical_product(x, w, t.q);
    vi32 sum = *a + (t.inverse ? *b : product), difference = *a - product;
    *a = t.lazy ? sum : subtract_q_if_large(sum, t.q);
    *b = t.inverse ? product : t.lazy ? difference : add_q_if_negative(difference, t.q);
}

// The last inverse layer, which also scales.
INLINE void last_butterfly(transform t, vi32 *a, vi32 *b) {
    vi32 sum = t.lazy ? *a + *b : *a + *b - t.q;
    *b = add_q_if_negative(barrett_mul(*a - *b, barrett_splat(&t.nodes[1]), t.q, true), t.lift);
    *a = add_q_if_negative(barrett_mul(sum, barrett_splat(&t.nodes[0]), t.q, true), t.lift);
}

// The layers of the subtree at `node`, among 2^layers vectors, but for the first `skipped`. `top`
// says that the node is 1.
INLINE void vector_layers(transform t, vi32 v[], int layers, int skipped, size_t node, bool top) {
    UNROLL
    for (int step = 0; step < layers; step++) {
        int depth = t.inverse ? layers - 1 - step : step, distance = 1 << (layers - 1 - depth);
        if (depth < skipped) continue;
        const barrett_constant *row = t.nodes + (node << depth);
        UNROLL
        for (int pair = 0; pair < 1 << (layers - 1); pair++) {
            int group = pair / distance, i = pair + group * distance;
            if (t.inverse && top && depth == 0)
                last_butterfly(t, &v[i], &v[i + distance]);
            else
                butterfly(t, &v[i], &v[i + distance], barrett_splat(row + group));
        }
    }
}

// The layers within vectors. Pairs advance together, so that their latencies overlap.
INLINE void lane_layers(transform t, vi32 v[], int pairs, const int32_t *twiddles) {
    UNROLL
    for (int step = 0; step <= LANE_LAYERS; step++) {
        int layer = t.inverse ? LANE_LAYERS - 1 - step : step;
#if SIMD_NEON // or GCC loads the twiddles of later layers early, and spills
        __asm__ volatile("");
#endif
        UNROLL
        for (int i = 0; i < pairs; i++) {
            if (t.inverse)
                undo_regroup(&v[2 * i], &v[2 * i + 1], layer + 1);
            else
                regroup(&v[2 * i], &v[2 * i + 1], layer);
            if (step == LANE_LAYERS) continue;
            const int32_t *w = twiddles + i * PAIR_WORDS + layer * 2 * LANES32;
            barrett_factor factor = {load_vi32(w), known_lanes(load_vi32(w + LANES32))};
            butterfly(t, &v[2 * i], &v[2 * i + 1], factor);
        }
    }
}

// `layers` layers on every block of `span` coefficients. The innermost pass, whose vectors are
// neighbours, also runs the layers within them.
INLINE void pass(transform t, int32_t *out, const int32_t *in, size_t span, int layers, int skipped,
                 bool top, bool innermost) {
    size_t stride = innermost ? LANES32 : span >> layers, node = t.n / span;
    bool first = t.inverse ? innermost : top;
    const int32_t *twiddles = t.lane_twiddles;
    for (const int32_t *end = in + t.n; in < end; in += span, out += span, node++) {
        for (size_t at = 0; at < stride; at += LANES32) {
            vi32 v[MOST_VECTORS];
            UNROLL
            for (int i = 0; i < 1 << layers; i++) {
                v[i] = load_vi32(in + at + i * stride);
                if (first && !t.lazy) v[i] = add_q_if_negative(v[i], t.q);
            }
            if (innermost && t.inverse) lane_layers(t, v, 1 << (layers - 1), twiddles);
            vector_layers(t, v, layers, skipped, node, top);
            if (innermost && !t.inverse) lane_layers(t, v, 1 << (layers - 1), twiddles);
            UNROLL
            for (int i = 0; i < 1 << layers; i++) store_vi32(out + at + i * stride, v[i]);
        }
        twiddles += PAIR_WORDS << (layers - 1);
    }
}

INLINE void only_pass(transform t, int32_t *out, const int32_t *in) {
    UNROLL
    for (int layers = 1; layers <= MOST_LAYERS; layers++)
        if (t.n == (size_t)LANES32 << layers) pass(t, out, in, t.n, layers, 0, true, true);
}

INLINE void vector_transform(const ntt32_plan *plan, int32_t *out, const int32_t *in, size_t n,
                             bool lazy, bool inverse, int32_t lift) {
    const int32_t *table = inverse ? plan->inverse : plan->forward;
    transform t = {(const barrett_constant *)table,
                   table + 2 * constant_count(n),
                   n,
                   splat_vi32(plan->q),
                   splat_vi32(lift),
                   lazy,
                   inverse};
    // The outer passes are full, so they reach into the layers of the innermost one.
    size_t inner = MOST_VECTORS * LANES32;
    int skipped = MOST_LAYERS - 1 - (__builtin_ctzl(n / LANES32) - 1) % MOST_LAYERS;
    if (n <= inner) {
        only_pass(t, out, in);
    } else if (inverse) {
        pass(t, out, in, inner, MOST_LAYERS, skipped, false, true);
        for (size_t span = inner << (MOST_LAYERS - skipped); span < n; span <<= MOST_LAYERS)
            pass(t, out, out, span, MOST_LAYERS, 0, false, false);
        pass(t, out, out, n, MOST_LAYERS, 0, true, false);
    } else {
        pass(t, out, in, n, MOST_LAYERS, 0, true, false);
        for (size_t span = n >> MOST_LAYERS; span > inner; span >>= MOST_LAYERS)
            pass(t, out, out, span, MOST_LAYERS, 0, false, false);
        pass(t, out, out, inner, MOST_LAYERS, skipped, false, true);
    }
}

// The scalar twins of add_q_if_negative and canonical_product, for |a| < q.
INLINE int32_t lifted(int64_t a, int32_t q) {
    return (int32_t)(a + (q & (int64_t)ct_barrier((uint64_t)(a >> 63))));
}

INLINE int32_t scalar_product(int64_t a, barrett_constant w, int32_t q) {
    int shift = known_form(1) == 1 ? 31 : 32;
    return lifted(a * w.value - ((a * w.quotient + (1LL << (shift - 1))) >> shift) * q, q);
}

// Too short to fill two vectors. n is a constant, so the coefficients stay in general registers.
INLINE void short_transform(const ntt32_plan *plan, int32_t *out, const int32_t *in, size_t n,
                            bool inverse) {
    const barrett_constant *nodes = (const void *)(inverse ? plan->inverse : plan->forward);
    int32_t a[SMALLEST_VECTOR_NTT], q = plan->q;
    UNROLL
    for (size_t i = 0; i < n; i++) a[i] = lifted(in[i], q);
    UNROLL
    for (int layer = 0; layer < __builtin_ctzl(n); layer++) {
        size_t distance = inverse ? (size_t)1 << layer : n >> (layer + 1);
        UNROLL
        for (size_t pair = 0; pair < n / 2; pair++) {
            size_t i = pair + (pair & -distance), node = (n / 2 + pair) >> __builtin_ctzl(distance);
            int32_t x = a[i], y = a[i + distance];
            if (!inverse) y = scalar_product(y, nodes[node], q);
            int32_t sum = x - q + y;
            a[i] = inverse && node == 1 ? scalar_product(sum, nodes[0], q) : lifted(sum, q);
            a[i + distance] = inverse ? scalar_product(x - y, nodes[node], q) : lifted(x - y, q);
        }
    }
    UNROLL
    for (size_t i = 0; i < n; i++) out[i] = a[i];
}

INLINE void any_transform(const ntt32_plan *plan, int32_t *out, const int32_t *in, bool inverse,
                          int32_t lift) {
    if (plan->n == 256 && plan->lazy) // the lattice signatures' case, with constant strides
        vector_transform(plan, out, in, 256, true, inverse, lift);
    else if (plan->n == 2)
        short_transform(plan, out, in, 2, inverse);
    else if (plan->n == 4)
        short_transform(plan, out, in, 4, inverse);
    else if (plan->n < SMALLEST_VECTOR_NTT)
        short_transform(plan, out, in, SMALLEST_VECTOR_NTT / 2, inverse);
    else if (plan->lazy)
        vector_transform(plan, out, in, plan->n, true, inverse, lift);
    else
        vector_transform(plan, out, in, plan->n, false, inverse, lift);
}

void ntt32_forward(const ntt32_plan *plan, int32_t *out, const int32_t *in) {
    any_transform(plan, out, in, false, 0);
}

__attribute__((noinline)) static void ntt32_inverse_with(const ntt32_plan *plan, int32_t *out,
                                                         const int32_t *in, int32_t lift) {
    any_transform(plan, out, in, true, lift);
}

void ntt32_inverse(const ntt32_plan *plan, int32_t *out, const int32_t *in) {
    ntt32_inverse_with(plan, out, in, plan->q);
}

// The last layer's inputs are under 3/4 2^31, so its results are under q (1/2 + 3/8).
void ntt32_inverse_small(const ntt32_plan *plan, int32_t *out, const int32_t *in) {
    ntt32_inverse_with(plan, out, in, 0);
}
