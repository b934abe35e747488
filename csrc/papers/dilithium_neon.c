// Kim, Song, Youn and Seo, "Crystals-Dilithium on ARMv8" (2022), section 4.
//
// Two layers are merged in one pass over the polynomial's four quarters. Each quarter is then held
// in sixteen registers for the other six. The paper gives the scalar unit two coefficients for
// NEON's four; here it does so in the merged pass, where the coefficients come from memory.
#include "papers/layers_neon.h"
#include "papers/methods.h"

enum { N = 256, QUARTER = N / 4, HELD = QUARTER / 4 };

// Algorithm 4: the same product on the scalar unit.
INLINE int32_t smsubl_product(paper_ring ring, int32_t a, int32_t b) {
    int64_t out, m;
    __asm__("smull  %[out], %w[a],   %w[b]         \n"
            "mul    %w[m],  %w[out], %w[inverse]   \n"
            "smsubl %[out], %w[m],   %w[q], %[out] \n"
            "lsr    %[out], %[out],  #32           \n"
            : [out] "=&r"(out), [m] "=&r"(m)
            : [a] "r"(a), [b] "r"(b), [q] "r"(ring.q), [inverse] "r"(ring.q_inverse));
    return (int32_t)out;
}

INLINE void smsubl_butterfly(style s, int32_t *low, int32_t *high, int32_t w) {
    int32_t a = *low, b = *high, product = smsubl_product(s.ring, s.inverse ? a - b : b, w);
    *low = kept_scalar(a + (s.inverse ? b : product));
    *high = s.inverse ? product : kept_scalar(a - product);
}

// The butterflies of the two merged layers, in forward order: two quarters and a twiddle.
static const struct {
    int low, high, twiddle;
} merged[4] = {{0, 2, 0}, {1, 3, 0}, {0, 1, 1}, {2, 3, 2}};

INLINE void merged_vectors(style s, int32_t *a, const int32_t w[3]) {
    int32x4_t v[4];
    UNROLL
    for (int i = 0; i < 4; i++) v[i] = vld1q_s32(a + i * QUARTER);
    UNROLL
    for (int step = 0; step < 4; step++) {
        int k = s.inverse ? 3 - step : step;
        vector_butterfly(s, smull_product, &v[merged[k].low], &v[merged[k].high],
                         vdupq_n_s32(w[merged[k].twiddle]));
    }
    UNROLL
    for (int i = 0; i < 4; i++) {
        if (s.inverse) v[i] = smull_product(s.ring, v[i], vdupq_n_s32(s.ring.n_inverse));
        vst1q_s32(a + i * QUARTER, v[i]);
    }
}

INLINE void merged_scalars(style s, int32_t *a, const int32_t w[3]) {
    int32_t x[4];
    UNROLL
    for (int i = 0; i < 4; i++) x[i] = a[i * QUARTER];
    UNROLL
    for (int step = 0; step < 4; step++) {
        int k = s.inverse ? 3 - step : step;
        smsubl_butterfly(s, &x[merged[k].low], &x[merged[k].high], w[merged[k].twiddle]);
    }
    UNROLL
    for (int i = 0; i < 4; i++)
        a[i * QUARTER] = s.inverse ? smsubl_product(s.ring, x[i], s.ring.n_inverse) : x[i];
}

INLINE void merged_pass(style s, int32_t *a, bool interleaved) {
    int32_t w[3] = {twiddle(s, 1, 0), twiddle(s, 2, 0), twiddle(s, 2, 1)};
    size_t i = 0;
    for (; interleaved && i + 6 <= QUARTER; i += 6) {
        merged_vectors(s, a + i, w);
        merged_scalars(s, a + i + 4, w);
        merged_scalars(s, a + i + 5, w);
    }
    for (; i < QUARTER; i += 4) merged_vectors(s, a + i, w);
}

INLINE void held_layer(style s, int32x4_t v[HELD], size_t first, size_t half) {
    UNROLL
    for (size_t pair = 0; pair < HELD / 2; pair++) {
        if (half < 4) {
            lane_butterflies(s, smull_product, &v[2 * pair], &v[2 * pair + 1], first + 8 * pair,
                             half);
            continue;
        }
        size_t apart = half / 4, block = pair / apart, low = pair + block * apart;
        int32_t w = twiddle(s, N / (2 * half), first / (2 * half) + block);
        vector_butterfly(s, smull_product, &v[low], &v[low + apart], vdupq_n_s32(w));
    }
}

INLINE void held_pass(style s, int32_t *a) {
    for (size_t first = 0; first < N; first += QUARTER) {
        int32x4_t v[HELD];
        UNROLL
        for (size_t i = 0; i < HELD; i++) v[i] = vld1q_s32(a + first + 4 * i);
        UNROLL
        for (int layer = 0; layer < 6; layer++)
            held_layer(s, v, first, s.inverse ? 1 << layer : 32 >> layer);
        UNROLL
        for (size_t i = 0; i < HELD; i++) vst1q_s32(a + first + 4 * i, v[i]);
    }
}

INLINE void two_passes(const trial *t, bool inverse, bool interleaved) {
    style s = {.ring = lattice_ring(t), .inverse = inverse, .precomputed = true};
    if (inverse) held_pass(s, t->result);
    merged_pass(s, t->result, interleaved);
    if (!inverse) held_pass(s, t->result);
}

void paper_smull_ntt(trial *t) {
    vector_transform((style){.ring = lattice_ring(t)}, smull_product, t->result);
}

void paper_smull_intt(trial *t) {
    style s = {.ring = lattice_ring(t), .inverse = true, .precomputed = true};
    vector_transform(s, smull_product, t->result);
}

void paper_smull_pointwise(trial *t) { vector_pointwise(t, smull_product); }

void paper_held_ntt(trial *t) { two_passes(t, false, false); }
void paper_held_intt(trial *t) { two_passes(t, true, false); }
void paper_interleaved_ntt(trial *t) { two_passes(t, false, true); }
void paper_interleaved_intt(trial *t) { two_passes(t, true, true); }

void paper_interleaved_pointwise(trial *t) {
    _Static_assert(N % 6 == 4, "the last round has no scalar part");
    paper_ring ring = lattice_ring(t);
    int32_t *out = t->result;
    const int32_t *a = t->operands[0], *b = t->operands[1];
    for (size_t i = 0;; i += 6) {
        vst1q_s32(out + i, smull_product(ring, vld1q_s32(a + i), vld1q_s32(b + i)));
        if (i + 4 == N) return;
        out[i + 4] = smsubl_product(ring, a[i + 4], b[i + 4]);
        out[i + 5] = smsubl_product(ring, a[i + 5], b[i + 5]);
    }
}
