// Each level scales x so that the last basis element becomes 1 (the twist), writes
// f(x) = f0(x^2 + x) + x f1(x^2 + x) (the Taylor expansion), and evaluates f0 and f1 on the image
// of x^2 + x, which has half the size. Then f(x) = f0 + x f1 and f(x + 1) = f(x) + f1.
//
// All the work on coefficients comes first, in 16-bit lanes, with the polynomials of a level
// interleaved. The butterflies follow, bitsliced.
#include "kernels/gf/fft.h"

#include "core/secret.h"

enum { LANE_LEVELS = __builtin_ctz(LANES32) }; // those whose butterflies lie within a vector

INLINE unsigned levels_of(const gf_fft_plan *plan) { return plan->field.m - 5; }

// Brings the partners of a butterfly within a vector into two vectors, or takes them back.
INLINE void regroup(vu64 *a, vu64 *b, unsigned lane_level) {
    exchange_runs(a, b, 32 << lane_level);
}

static void plan_twiddles(gf_slice *out, const uint16_t *basis, unsigned dimension) {
    size_t size = (size_t)1 << dimension;
    uint16_t span[1 << (GF_SLICED_MAX_M - 1)] = {0};
    for (size_t i = 1; i < size; i++) span[i] = span[i & (i - 1)] ^ basis[__builtin_ctzl(i)];
    for (size_t i = size; i < VEC_BITS; i++) span[i] = span[i - size];
    for (size_t i = 0; i < size; i += VEC_BITS) gf_slice_of(out++, span + i);
}

static void plan_leaves(gf_fft_plan *plan) {
    for (size_t i = 0; i < plan->terms; i += 2 * LANES32) {
        vu16 reversed = reversed_bits(iota_vu16() + (uint16_t)i, levels_of(plan));
        uint32_t *leaves = plan->leaves + i;
        for (size_t j = 0; j < LANES16; j++) leaves[j] = reversed[j];
        vu64 a = load_vu64(leaves), b = load_vu64(leaves + LANES32);
        UNROLL
        for (unsigned k = 1; k <= LANE_LEVELS; k++) regroup(&a, &b, LANE_LEVELS - k);
        store_vu64(leaves, a), store_vu64(leaves + LANES32, b);
    }
}

void gf_fft_init(gf_fft_plan *plan, uint32_t polynomial) {
    const gf_field *field = &plan->field;
    gf_field_init(&plan->field, polynomial);
    plan->slices = ((size_t)1 << field->m) / VEC_BITS;
    plan->terms = (size_t)1 << levels_of(plan);
    plan_leaves(plan);

    uint16_t basis[GF_PADDING] = {0}, other[GF_PADDING];
    for (unsigned i = 0; i < field->m; i++) basis[i] = (uint16_t)(1 << (field->m - 1 - i));
    gf_slice *twiddles = plan->twiddle_storage;
    for (unsigned level = 0, last = field->m - 1; level < levels_of(plan); level++, last--) {
        uint16_t power[GF_PADDING] = {1};
        for (size_t i = 0; i < plan->terms; i++) {
            plan->twists[level][i] = power[0];
            if ((i + 1) >> level != i >> level) gf_scale(field, power, power, basis[last], 1);
        }
        gf_invert(field, other, basis, GF_PADDING);
        gf_scale(field, basis, basis, other[last], GF_PADDING);
        plan_twiddles(twiddles, basis, last);
        plan->twiddles[level] = twiddles;
        twiddles += ((1u << last) + VEC_BITS - 1) / VEC_BITS;
        gf_mul(field, other, basis, basis, GF_PADDING);
        for (unsigned i = 0; i < last; i++) basis[i] ^= other[i];
    }
}

// The expansions read up to half the terms beyond either end, and mask that away.
typedef struct {
    ALIGNED uint16_t before[GF_FFT_MAX_TERMS / 2], at[GF_FFT_MAX_TERMS + GF_FFT_MAX_TERMS / 2];
} coefficients;

// With X = x^quarter and Y = X^2 + X, four quarters a + b X + c X^2 + d X^3 become
// a + (b + c + d) X + (c + d + d X) Y.
INLINE void expand(uint16_t *x, size_t count, uint16_t quarter) {
    vu16 index = iota_vu16();
    for (size_t i = 0; i < count; i += LANES16, index += LANES16) {
        vu16 which = index & (uint16_t)(3 * quarter);
        vu16 b = (vu16)(which == quarter), c = (vu16)(which == (uint16_t)(2 * quarter));
        store_vu16(x + i, load_vu16(x + i) ^ (load_vu16(x + i + quarter) & (b | c)) ^
                              (load_vu16(x + i + 2 * quarter) & b));
    }
}

INLINE void expand_transposed(uint16_t *x, size_t count, uint16_t quarter) {
    vu16 index = iota_vu16() + (uint16_t)count;
    for (uint16_t *at = x + count; at > x;) {
        at -= LANES16, index -= LANES16;
        vu16 which = index & (uint16_t)(3 * quarter);
        vu16 c = (vu16)(which == (uint16_t)(2 * quarter)),
             d = (vu16)(which == (uint16_t)(3 * quarter));
        store_vu16(at, load_vu16(at) ^ (load_vu16(at - quarter) & (c | d)) ^
                           (load_vu16(at - 2 * quarter) & d));
    }
}

// Forward: a += twiddle b, then b += a. The transpose is a += b, then b += twiddle a.
INLINE void butterfly_in(unsigned m, gf_slice *a, gf_slice *b, const gf_slice *twiddle,
                         bool transposed) {
    vu64 product[GF_SLICED_MAX_M];
    a = gf_slice_anew(a), b = gf_slice_anew(b);
    UNROLL
    for (unsigned j = 0; j < m; j++)
        if (transposed) a->bit[j] ^= b->bit[j];
    gf_slice_product(m, product, transposed ? a : b, twiddle);
    UNROLL
    for (unsigned j = 0; j < m; j++) {
        if (!transposed) a->bit[j] = product[j] ^= a->bit[j];
        b->bit[j] ^= product[j];
    }
}

__attribute__((noinline)) static void butterfly(unsigned m, gf_slice *a, gf_slice *b,
                                                const gf_slice *twiddle) {
    m == 12 ? butterfly_in(12, a, b, twiddle, false) : butterfly_in(13, a, b, twiddle, false);
}

__attribute__((noinline)) static void butterfly_transposed(unsigned m, gf_slice *a, gf_slice *b,
                                                           const gf_slice *twiddle) {
    m == 12 ? butterfly_in(12, a, b, twiddle, true) : butterfly_in(13, a, b, twiddle, true);
}

// A level whose partners lie in different slices.
INLINE void wide_level(const gf_fft_plan *plan, gf_slice *values, unsigned level, bool transposed) {
    size_t half = plan->slices >> (level + 1);
    for (gf_slice *block = values; block < values + plan->slices; block += 2 * half)
        for (size_t i = 0; i < half; i++)
            (transposed ? butterfly_transposed : butterfly)(
                plan->field.m, &block[i], &block[half + i], &plan->twiddles[level][i]);
}

INLINE void regroup_slices(gf_slice pair[2], unsigned lane_level) {
    UNROLL
    for (unsigned j = 0; j < GF_SLICED_MAX_M; j++)
        regroup(&pair[0].bit[j], &pair[1].bit[j], lane_level);
}

// Fills each 32-bit lane with its coefficient.
INLINE void spread_leaves(gf_slice *out, const uint16_t *x, const uint32_t *leaves) {
    vi32 lanes = {0};
    UNROLL
    for (size_t i = 0; i < LANES32; i++) lanes[i] = x[leaves[i]];
    UNROLL
    for (unsigned j = 0; j < GF_SLICED_MAX_M; j++) out->bit[j] = (vu64)((lanes & 1 << j) == 1 << j);
}

INLINE void sum_leaves(uint16_t *x, const gf_slice *in, const uint32_t *leaves, unsigned m) {
    vu64 bits[16];
    UNROLL
    for (unsigned j = 0; j < 16; j++) bits[j] = j < GF_SLICED_MAX_M ? in->bit[j] : splat_vu64(0);
    vu32 halves = (vu32)gather_parities(bits, 4), sums = (halves ^ halves >> 16) & ((1u << m) - 1);
    UNROLL
    for (size_t i = 0; i < LANES32; i++) x[leaves[i]] = (uint16_t)sums[i];
}

void gf_fft(const gf_fft_plan *plan, gf_slice *values, const uint16_t *polynomial, size_t degree) {
    unsigned levels = levels_of(plan);
    coefficients x = {{0}, {0}};
    memcpy(x.at, polynomial, (degree + 1) * sizeof *polynomial);
    for (unsigned level = 0; level < levels; level++) {
        if (level) gf_mul(&plan->field, x.at, x.at, plan->twists[level], degree + 1);
        for (size_t quarter = plan->terms / 4; quarter >> level; quarter /= 2)
            expand(x.at, degree + 1, (uint16_t)quarter);
    }

    for (size_t i = 0; i < plan->slices; i += 2) {
        gf_slice *pair = values + i;
        // The deepest f1 are the upper half of the coefficients, so all but the first are zero.
        spread_leaves(&pair[0], x.at, plan->leaves + i * LANES32);
        if (i == 0) {
            spread_leaves(&pair[1], x.at, plan->leaves + LANES32);
            butterfly(plan->field.m, &pair[0], &pair[1], plan->twiddles[levels - 1]);
        } else {
            pair[1] = pair[0];
        }
        UNROLL
        for (unsigned k = 0; k < LANE_LEVELS; k++) {
            if (k) butterfly(plan->field.m, &pair[0], &pair[1], plan->twiddles[levels - 1 - k]);
            regroup_slices(pair, k);
        }
    }
    for (unsigned level = levels - LANE_LEVELS; level--;) wide_level(plan, values, level, false);
    wipe(&x, sizeof x);
}

void gf_power_sums(const gf_fft_plan *plan, uint16_t *sums, gf_slice *values) {
    unsigned levels = levels_of(plan), m = plan->field.m;
    coefficients x = {{0}, {0}};
    for (unsigned level = 0; level < levels - LANE_LEVELS; level++)
        wide_level(plan, values, level, true);
    for (size_t i = 0; i < plan->slices; i += 2) {
        gf_slice *pair = values + i;
        UNROLL
        for (unsigned k = 1; k <= LANE_LEVELS; k++) {
            regroup_slices(pair, LANE_LEVELS - k);
            butterfly_transposed(m, &pair[0], &pair[1],
                                 plan->twiddles[levels - LANE_LEVELS + k - 1]);
        }
        for (size_t j = 0; j < 2; j++)
            sum_leaves(x.at, &pair[j], plan->leaves + (i + j) * LANES32, m);
    }

    for (unsigned level = levels; level--;) {
        for (size_t quarter = (size_t)1 << level; quarter <= plan->terms / 4; quarter *= 2)
            expand_transposed(x.at, plan->terms, (uint16_t)quarter);
        if (level) gf_mul(&plan->field, x.at, x.at, plan->twists[level], plan->terms);
    }
    memcpy(sums, x.at, plan->terms * sizeof *sums);
    wipe(&x, sizeof x);
}
