// The score of a secret: a weighted sum of the largest energies in its spectrum.
//
// The roundings of a fixed-point FFT decide which key a seed gives, so every butterfly here is the
// reference's. Their order is not: the input stays in natural order, which gives the FFT the shape
// of the NTT, and the output stays scrambled, which the ranking cannot see.
//
// The first layer splits the spectrum into two halves that are conjugate but for the roundings. So
// one half is enough to refuse most secrets.
#include "core/once.h"
#include "core/secret.h"
#include "kernels/ntt/ntt32_layout.h"
#include "schemes/haetae/haetae.h"

// The first pass runs three layers, and leaves blocks that the second finishes in registers.
enum { TOP_LAYERS = 3, BLOCK = N >> TOP_LAYERS, BLOCK_VECTORS = BLOCK / LANES32 };
enum { BLOCK_LAYERS = 8 - TOP_LAYERS - LANE_LAYERS, HALF_BLOCKS = N / 2 / BLOCK };

// Numbers have 16 fraction bits and stay under 2^26. A rounding multiply drops 31 bits, so roots
// move up by 15; where known multipliers cannot hold that, the other factor takes a share.
enum { VALUE_SHIFT = BY_ISA(0, 2, 2) };

// The most energies that count in any set.
enum { RANKS = 5 };

typedef struct {
    vi32 re, im;
} complex_lanes;

// exp(-pi i j / N).
static poly twist_re, twist_im;
// In every layer, the butterflies of group g multiply by root bitreverse(g).
static int32_t group_roots[N / 2][2];
static complex_lanes lane_roots[N / LANES32 / 2][LANE_LAYERS];

// On NEON the root 1 falls short by 2^-31, and still gives back any number under 2^30.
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
        group_roots[g][0] = multiplier(twist_re.at[j]);
        group_roots[g][1] = multiplier(twist_im.at[j]);
    }
    for (size_t pair = 0; pair < COUNT_OF(lane_roots); pair++) {
        vi32 lower = iota_vi32() + (int32_t)pair * 2 * LANES32, upper = lower + LANES32;
        for (int layer = 0; layer < LANE_LAYERS; layer++) {
            regroup(&lower, &upper, layer);
            for (size_t lane = 0; lane < LANES32; lane++) {
                const int32_t *root = group_roots[lower[lane] >> (LANE_LAYERS - layer)];
                lane_roots[pair][layer].re[lane] = root[0];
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

// The layers among 2^layers vectors, which start as group `first`. In the leftmost, the first
// two groups have the roots 1 and -i.
INLINE void vector_layers(complex_lanes v[], int layers, size_t first, bool leftmost) {
    UNROLL
    for (int depth = 0; depth < layers; depth++) {
        int distance = 1 << (layers - 1 - depth);
        UNROLL
        for (int pair = 0; pair < 1 << (layers - 1); pair++) {
            int group = pair / distance, i = pair + group * distance;
            const int32_t *root = group_roots[(first << depth) + (size_t)group];
            complex_lanes t = v[i + distance];
            if (leftmost && group == 1) t = (complex_lanes){t.im, -t.re};
            if (!leftmost || group > 1)
                t = rotated(t, known_uniform(splat_vi32(root[0])),
                            known_uniform(splat_vi32(root[1])));
            butterfly(&v[i], &v[i + distance], t);
        }
    }
}

typedef struct {
    complex_lanes blocks[HALF_BLOCKS][BLOCK_VECTORS];
    vi32 energies[HALF_BLOCKS][BLOCK_VECTORS];
    vi32 by_lane[RANKS], best[RANKS]; // the largest energies so far: in each lane, and of all
    vi32 total;                       // of their whole parts
} spectrum;

INLINE complex_lanes twisted(const poly *s, size_t at) {
    vi32 x = load_vi32(s->at + at);
    return (complex_lanes){x * load_vi32(twist_re.at + at), x * load_vi32(twist_im.at + at)};
}

INLINE void top_pass(spectrum *work, const poly *s, size_t half) {
    for (size_t column = 0; column < BLOCK_VECTORS; column++) {
        complex_lanes v[HALF_BLOCKS];
        UNROLL
        for (size_t i = 0; i < HALF_BLOCKS; i++) {
            size_t at = i * BLOCK + column * LANES32;
            complex_lanes sum = twisted(s, at), difference;
            butterfly(&sum, &difference, twisted(s, at + N / 2));
            v[i] = half ? difference : sum;
        }
        vector_layers(v, TOP_LAYERS - 1, half, !half);
        UNROLL
        for (size_t i = 0; i < HALF_BLOCKS; i++) work->blocks[i][column] = v[i];
    }
}

// Exact under 2^23, which is ten deviations. See has_overflowed for the rest.
INLINE vi32 squared(vi32 x) {
    return mul_known_vi32(x << 8, known_lanes((x << 7) * known_form(1)), true);
}

static void finish_blocks(spectrum *work, size_t half) {
    for (size_t block = 0; block < HALF_BLOCKS; block++) {
        size_t group = half * HALF_BLOCKS + block;
        complex_lanes v[BLOCK_VECTORS];
        UNROLL
        for (int i = 0; i < BLOCK_VECTORS; i++) v[i] = work->blocks[block][i];
        vector_layers(v, BLOCK_LAYERS, group, false);
        UNROLL
        for (int layer = 0; layer < LANE_LAYERS; layer++) {
            UNROLL
            for (size_t i = 0; i < BLOCK_VECTORS; i += 2) {
                complex_lanes root = lane_roots[(group * BLOCK_VECTORS + i) / 2][layer];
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

INLINE void rank(spectrum *work) {
    vi32 best[RANKS], total = work->total;
    memcpy(best, work->by_lane, sizeof best);
    for (size_t block = 0; block < HALF_BLOCKS; block++)
        for (size_t i = 0; i < BLOCK_VECTORS; i++)
            insert(best, work->energies[block][i]), total += work->energies[block][i] >> 16;
    memcpy(work->by_lane, best, sizeof best), work->total = total;
    // Regrouping a vector with itself pairs off its lanes, as it would for a butterfly.
    UNROLL
    for (int layer = 0; layer < LANE_LAYERS; layer++) {
        vi32 others[RANKS];
        UNROLL
        for (int i = 0; i < RANKS; i++) others[i] = best[i], regroup(&best[i], &others[i], layer);
        UNROLL
        for (int i = 0; i < RANKS; i++) insert(best, others[i]);
    }
    memcpy(work->best, best, sizeof best);
}

static void add_half(const parameters *p, spectrum *work, const poly s[], size_t half) {
    memset(work->energies, 0, sizeof work->energies);
    for (size_t i = 0; i < p->l - 1 + p->k; i++) {
        half ? top_pass(work, &s[i], 1) : top_pass(work, &s[i], 0);
        finish_blocks(work, half);
    }
    rank(work);
}

// The least score that is possible if the energy of rank i is within `slack` of best[i >> shift].
// The weights would add up to N, but every energy that ties with the last takes the last's weight.
static int64_t least_score(const parameters *p, const vi32 best[], int shift, int64_t slack) {
    size_t last = p->ranks - 1, rest = N - last * p->tau;
    int64_t sum = 0;
    for (size_t i = 0; i <= last; i++) {
        int64_t least = best[i >> shift][0] - slack;
        uint64_t untied = ct_barrier((uint64_t)((best[last >> shift][0] + slack - least) >> 63));
        sum += (int64_t)(rest + ((p->tau - rest) & untied)) * ((least + 0x10200) >> 10);
    }
    return (sum + 32) >> 6;
}

// How far an energy up to E can be from its conjugate's, at levels 2 and 5. A root is off by 0.71,
// which for coefficients up to m costs a value 181 m in the twist and 91 m in each of six layers;
// the roundings add 90. Over all polynomials the errors have length under 2600, so two energies
// differ by less than 41 sqrt(E) + 450, and that is under its tangent.
static int64_t conjugate_slack(int64_t energy) { return (energy >> 9) + (1 << 18); }

// All ones if a contrived secret has passed 32 bits. That takes an energy of 2^14, and can only
// lower it. By Parseval the energies add up to N |s|^2, less under 500 for roundings; so if no more
// than 2^12 is missing, such an energy is still far past every limit.
static uint64_t has_overflowed(const parameters *p, const spectrum *work, const poly s[]) {
    int32_t missing = -sum_vi32(work->total);
    for (size_t i = 0; i < p->l - 1 + p->k; i++) missing += N * squared_norm(&s[i]);
    return ct_barrier((uint64_t)(((1LL << 12) - missing) >> 63));
}

int64_t haetae_score(const parameters *p, const poly s[], int64_t limit) {
    RUN_ONCE(fill_tables);

    spectrum work;
    memset(work.by_lane, 0, sizeof work.by_lane), work.total = (vi32){0};
    add_half(p, &work, s, 0);
    // At level 3 the last two energies are conjugates, and one half cannot tell whether they tie.
    int64_t score =
        p->ranks % 2 ? least_score(p, work.best, 1, conjugate_slack(work.best[0][0])) : 0;
    if (declassified(score <= limit, "this fails only for a secret that is thrown away")) {
        add_half(p, &work, s, 1);
        score = least_score(p, work.best, 0, 0);
        score ^= (score ^ INT64_MAX) & (int64_t)has_overflowed(p, &work, s);
    }
    wipe(&work, sizeof work);
    return score;
}
