// The score of a secret: a weighted sum of the largest energies in its spectrum.
//
// The roundings of a fixed-point FFT decide which key a seed gives, so every butterfly here is the
// reference's. Their order is not: the input stays in natural order, which gives the FFT the shape
// of the NTT, and the output stays scrambled, which the ranking cannot see.
#include <pthread.h>

#include "core/secret.h"
#include "kernels/ntt/ntt32_layout.h"
#include "schemes/haetae/haetae.h"

// The first pass runs three layers, and leaves blocks that the second finishes in registers.
enum {
    TOP_LAYERS = 3,
    BLOCKS = 1 << TOP_LAYERS,
    BLOCK = N / BLOCKS,
    BLOCK_VECTORS = BLOCK / LANES32
};
enum { BLOCK_LAYERS = 8 - TOP_LAYERS - LANE_LAYERS };

// Numbers have 16 fraction bits and stay under 2^26. A rounding multiply drops 31 bits, so roots
// move up by 15; where known multipliers cannot hold that, the other factor takes a share.
enum { VALUE_SHIFT = BY_ISA(0, 2, 2) };

// The most energies that count: N / tau + 1.
enum { RANKS = 5 };

typedef struct {
    vi32 re, im;
} complex_lanes;

// exp(-pi i j / N).
static poly twist_re, twist_im;
// In every layer, the butterflies of group g multiply by root bitreverse(g).
static int32_t group_roots[N / 2][2];
static complex_lanes lane_roots[N / LANES32 / 2][LANE_LAYERS];

// One falls short by 2^-31 on NEON, and still gives back any number under 2^30.
static int32_t multiplier(int32_t root) {
    int64_t shifted = (int64_t)root * (1 << (15 - VALUE_SHIFT));
    return known_form(shifted > INT32_MAX ? INT32_MAX : (int32_t)shifted);
}

static int32_t nearest(double x) { return (int32_t)(x < 0 ? x - 0.5 : x + 0.5); }

static void fill_tables(void) {
    // The drift stays under 10^-8, and no root is within 10^-4 of a tie.
    const double cosine = 0.99992470183914454, sine = 0.012271538285719926; // of pi / N
    double re = 65536, im = 0;
    for (size_t j = 0; j < N; j++) {
        twist_re.at[j] = nearest(re), twist_im.at[j] = nearest(im);
        double next = re * cosine + im * sine;
        im = im * cosine - re * sine, re = next;
    }
    for (size_t g = 0; g < N / 2; g++) {
        size_t j = 0;
        for (int bit = 0; bit < 8; bit++) j = j << 1 | (g >> bit & 1);
        group_roots[g][0] = multiplier(twist_re.at[j]),
        group_roots[g][1] = multiplier(twist_im.at[j]);
    }
    for (size_t pair = 0; pair < COUNT_OF(lane_roots); pair++) {
        vi32 lower = iota_vi32() + (int32_t)pair * 2 * LANES32, upper = lower + LANES32;
        for (int layer = 0; layer < LANE_LAYERS; layer++) {
            regroup(&lower, &upper, layer);
            for (size_t lane = 0; lane < LANES32; lane++) {
                const int32_t *root = group_roots[lower[lane] >> (LANE_LAYERS - layer)];
                lane_roots[pair][layer].re[lane] = root[0],
                lane_roots[pair][layer].im[lane] = root[1];
            }
        }
    }
}

// Each of the four products is rounded on its own.
INLINE complex_lanes rotated(complex_lanes v, known_vi32 re, known_vi32 im) {
    vi32 a = v.re << VALUE_SHIFT, b = v.im << VALUE_SHIFT;
    return (complex_lanes){mul_known_vi32(a, re, true) - mul_known_vi32(b, im, true),
                           mul_known_vi32(b, re, true) + mul_known_vi32(a, im, true)};
}

INLINE void butterfly(complex_lanes *u, complex_lanes *v, complex_lanes t) {
    *v = (complex_lanes){u->re - t.re, u->im - t.im};
    *u = (complex_lanes){u->re + t.re, u->im + t.im};
}

// The layers among 2^layers vectors, which start as group `first`. In the top pass it is known
// which groups have the roots 1 and -i.
INLINE void vector_layers(complex_lanes v[], int layers, size_t first, bool top) {
    UNROLL
    for (int depth = 0; depth < layers; depth++) {
        int distance = 1 << (layers - 1 - depth);
        UNROLL
        for (int pair = 0; pair < 1 << (layers - 1); pair++) {
            int group = pair / distance, i = pair + group * distance;
            const int32_t *root = group_roots[(first << depth) + (size_t)group];
            complex_lanes t = v[i + distance];
            if (top && group == 1) t = (complex_lanes){t.im, -t.re};
            if (!top || group > 1)
                t = rotated(t, known_uniform(splat_vi32(root[0])),
                            known_uniform(splat_vi32(root[1])));
            butterfly(&v[i], &v[i + distance], t);
        }
    }
}

typedef struct {
    complex_lanes blocks[BLOCKS][BLOCK_VECTORS];
    vi32 energies[BLOCKS][BLOCK_VECTORS];
} spectrum;

static void top_pass(spectrum *work, const poly *s) {
    for (size_t column = 0; column < BLOCK_VECTORS; column++) {
        complex_lanes v[BLOCKS];
        UNROLL
        for (size_t i = 0; i < BLOCKS; i++) {
            size_t at = i * BLOCK + column * LANES32;
            vi32 x = load_vi32(s->at + at);
            v[i] =
                (complex_lanes){x * load_vi32(twist_re.at + at), x * load_vi32(twist_im.at + at)};
        }
        vector_layers(v, TOP_LAYERS, 0, true);
        UNROLL
        for (size_t i = 0; i < BLOCKS; i++) work->blocks[i][column] = v[i];
    }
}

// Exact under 2^23, which is ten deviations. A secret that gets there is not random.
INLINE vi32 squared(vi32 x) {
    return mul_known_vi32(x << 7 << VALUE_SHIFT / 2, known_lanes(x << 8), true);
}

static void finish_blocks(spectrum *work) {
    for (size_t block = 0; block < BLOCKS; block++) {
        complex_lanes v[BLOCK_VECTORS];
        UNROLL
        for (int i = 0; i < BLOCK_VECTORS; i++) v[i] = work->blocks[block][i];
        vector_layers(v, BLOCK_LAYERS, block, false);
        UNROLL
        for (int layer = 0; layer < LANE_LAYERS; layer++) {
            UNROLL
            for (size_t i = 0; i < BLOCK_VECTORS; i += 2) {
                complex_lanes root = lane_roots[(block * BLOCK_VECTORS + i) / 2][layer];
                regroup(&v[i].re, &v[i + 1].re, layer), regroup(&v[i].im, &v[i + 1].im, layer);
                butterfly(&v[i], &v[i + 1],
                          rotated(v[i + 1], known_lanes(root.re), known_lanes(root.im)));
            }
        }
        UNROLL
        for (int i = 0; i < BLOCK_VECTORS; i++)
            work->energies[block][i] += squared(v[i].re) + squared(v[i].im);
    }
}

// Each lane of `best` is a list, largest first.
INLINE void insert(vi32 best[RANKS], vi32 x) {
    UNROLL
    for (int i = 0; i < RANKS; i++) {
        vi32 loser = min_vi32(best[i], x);
        best[i] = max_vi32(best[i], x), x = loser;
    }
}

// Leaves the largest energies of all in every lane.
INLINE void rank(vi32 best[RANKS], const spectrum *work) {
    for (size_t block = 0; block < BLOCKS; block++)
        for (size_t i = 0; i < BLOCK_VECTORS; i++) insert(best, work->energies[block][i]);
    // Regrouping a vector with itself pairs off its lanes, as it would for a butterfly.
    UNROLL
    for (int layer = 0; layer < LANE_LAYERS; layer++) {
        vi32 others[RANKS];
        UNROLL
        for (int i = 0; i < RANKS; i++) others[i] = best[i], regroup(&best[i], &others[i], layer);
        UNROLL
        for (int i = 0; i < RANKS; i++) insert(best, others[i]);
    }
}

int64_t haetae_score(const parameters *p, const poly s[]) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, fill_tables);

    spectrum work;
    memset(work.energies, 0, sizeof work.energies);
    for (size_t i = 0; i < p->l - 1 + p->k; i++) top_pass(&work, &s[i]), finish_blocks(&work);
    vi32 best[RANKS] = {0};
    rank(best, &work);
    wipe(&work, sizeof work);

    // The weights would add up to N, but every energy that ties with the last takes its weight.
    size_t last = 0, rest = N;
    for (; rest >= p->tau; rest -= p->tau) last++;
    int64_t sum = 0;
    for (size_t i = 0; i <= last; i++) {
        uint64_t larger = ct_mask_nonzero((uint32_t)(best[i][0] ^ best[last][0]));
        sum +=
            (int64_t)(rest + ((p->tau - rest) & larger)) * (((int64_t)best[i][0] + 0x10200) >> 10);
    }
    wipe(best, sizeof best);
    return (sum + 32) >> 6;
}
