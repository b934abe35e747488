// Verifying. Everything here is public.
//
// With z = q01 w1 / q00 and e = w0 + z, the Q-norm of w is the mean over the slots of
// q00 |e|^2 + |w1|^2 / q00, and w0 is whatever brings e into [-1, 1]. Three FFTs of doubles give
// that. This shortcut accepts only what the specification provably accepts, which is nearly every
// honest signature. All the rest goes the specification's own way, so the verdicts are the same.
#include "core/heap.h"
#include "schemes/hawk/hawk.h"

typedef struct {
    bool usable; // if not, the specification refuses every signature
    // While every |e[i]| is under this, the fixed-point w0 is ours. Zero if there is no shortcut.
    double margin;
    fixed_key fixed;
    real_poly ratio;                                       // the slots of q01 / q00
    ALIGNED double q00[MAX_N / 2], inverse_q00[MAX_N / 2]; // slots, which are real
} verifying_key;

// At least the square root of x, and close to it from 2^-12 to 2^12.
static double root_above(double x) {
    double root = 1;
    for (int step = 0; step < 9; step++) root = (root + x / root) / 2;
    return root;
}

// The two primes agree on the norm if q11 = (1 + q01 q01*) / q00 is integral. The slots of
// q00 round(q11) - q01 q01* - 1 then vanish; otherwise their mean square is 1 or more. Within the
// ranges that this demands, the FFT's errors stay far below that.
static bool is_regular(const parameters *p, const verifying_key *v, const real_poly *q01) {
    // A short w1 has z slots under sqrt(q11 bound n / 2), which fixed point must hold in 30 bits.
    size_t half = p->n / 2;
    double most_z = 0.9 * (1 << (30 - scales_of(p).quotient));
    double most_q11 = most_z * most_z / (double)(p->bound * half);
    real_poly q11;
    vi64 in_range = splat_vi64(-1);
    for (size_t j = 0; j < half; j += LANES64) {
        vf64 q00 = load_vf64(v->q00 + j);
        vf64 slot = (1 + c_norm(c_load(q01->at + j, half))) * load_vf64(v->inverse_q00 + j);
        in_range &= (q00 >= 1) & (q00 <= 0x1p17) & (slot <= most_q11);
        c_store(q11.at + j, half, (vcomplex){slot, {0}});
    }
    if (any_lane((vi32)~in_range)) return false;

    round_coefficients(q11.at, p->n);
    vf64 error = {0};
    for (size_t j = 0; j < half; j += LANES64) {
        vcomplex rest = c_scale(c_load(q11.at + j, half), load_vf64(v->q00 + j));
        rest.re -= 1 + c_norm(c_load(q01->at + j, half));
        error += c_norm(rest);
    }
    return sum_vf64(error) < (double)half / 16;
}

// The most by which a coefficient of the fixed-point z can be off, for a w1 of a short vector. A
// coefficient is a mean over the slots, so the first two terms follow from Cauchy and Schwarz:
// - the key's rounded ratio is off by a known amount, and the mean of |w1|^2 / q00 is bounded;
// - a forward layer adds 1.6 units of error and divides the rest by sqrt(2): 5.5 in all, as an RMS;
// - the division and each inverse layer add 1.45 units at most, and never amplify.
static double fixed_point_error(const parameters *p, const verifying_key *v) {
    fixed_scales scales = scales_of(p);
    size_t half = p->n / 2;
    double unit = (double)(1 << scales.q00) / (1 << scales.q01);
    real_poly rounded;
    for (size_t j = 0; j < half; j++) {
        double scale = unit / v->fixed.q00[j];
        rounded.at[j] = v->fixed.q01.at[j] * scale;
        rounded.at[half + j] = v->fixed.q01.at[half + j] * scale;
    }
    vf64 drift = {0}, size = {0};
    for (size_t j = 0; j < half; j += LANES64) {
        vcomplex ratio = c_load(rounded.at + j, half);
        drift += c_norm(c_sub(ratio, c_load(v->ratio.at + j, half))) * load_vf64(v->q00 + j);
        size += c_norm(ratio);
    }
    return root_above(sum_vf64(drift) / (double)half * p->bound) +
           root_above(sum_vf64(size) / (double)half) * 5.5 * (double)half / (1 << scales.w1) +
           1.45 * __builtin_ctzl(p->n) / (1 << scales.quotient);
}

static void *prepare_key(const pqn_key *key) {
    const parameters *p = parameters_of(key);
    const expanded_public *public = key_expanded(key);
    verifying_key *v = heap_alloc(sizeof *v);
    if (!v) return NULL;
    fft_setup();
    v->usable = hawk_fix_key(p, &v->fixed, public), v->margin = 0;
    if (!v->usable) return v;

    size_t half = p->n / 2;
    real_poly slots;
    slots_of_integers(slots.at, public->q00.at, p->n);
    for (size_t j = 0; j < half; j++) v->q00[j] = slots.at[j], v->inverse_q00[j] = 1 / slots.at[j];
    slots_of_integers(slots.at, public->q01.at, p->n);
    for (size_t j = 0; j < half; j += LANES64)
        c_store(v->ratio.at + j, half,
                c_scale(c_load(slots.at + j, half), load_vf64(v->inverse_q00 + j)));
    if (is_regular(p, v, &slots)) v->margin = 0.99 - fixed_point_error(p, v);
    return v;
}

// The doubles' own errors are under 0.01 in e, and under a thousandth of the bound in the norm.
static bool is_clearly_valid(const parameters *p, const verifying_key *v, const uint8_t *h0,
                             const poly *w1) {
    size_t n = p->n, half = n / 2;
    real_poly a;
    vf64 norm[2] = {0}, most_z = {0}, most_e = {0};
    slots_of_integers(a.at, w1->at, n);
    for (size_t j = 0; j < half; j += LANES64) {
        vcomplex w = c_load(a.at + j, half);
        norm[0] = mul_add(c_norm(w), load_vf64(v->inverse_q00 + j), norm[0]);
        c_store(a.at + j, half, c_mul(w, c_load(v->ratio.at + j, half)));
    }
    from_slots(a.at, n);
    for (size_t i = 0; i < n; i += 8) {
        vf64 zs = {0}, es = {0};
        UNROLL
        for (size_t k = 0; k < 8; k += LANES64) {
            vf64 z = load_vf64(a.at + i + k), sum = z + bits_as_reals(h0 + i / 8, k);
            vf64 e = sum - (sum + 2 * ROUNDING_BIAS - 2 * ROUNDING_BIAS); // less the nearest even
            zs = k ? max_vf64(zs, abs_vf64(z)) : abs_vf64(z);
            es = k ? max_vf64(es, abs_vf64(e)) : abs_vf64(e);
            store_vf64(a.at + i + k, e);
        }
        most_z = max_vf64(most_z, zs), most_e = max_vf64(most_e, es);
    }
    if (any_lane((vi32)((most_e >= v->margin) | (most_z >= (double)((2 << p->s0_high) - 4)))))
        return false;
    to_slots(a.at, n);
    for (size_t j = 0; j < half; j += LANES64)
        norm[1] = mul_add(c_norm(c_load(a.at + j, half)), load_vf64(v->q00 + j), norm[1]);
    return sum_vf64(norm[0] + norm[1]) < 0.999 * p->bound * (double)half;
}

// w1 = h1 - 2 s1, if the encoding is the only one and w1's first coefficient other than zero is
// positive: w and -w have the same norm.
static bool read_w1(const pqn_key *key, poly *w1, const uint8_t *h1, const uint8_t *signature) {
    const parameters *p = parameters_of(key);
    const uint8_t *code = signature + p->salt_size;
    size_t size = key->scheme->signature_size - p->salt_size;
    size_t length = rice_decode(w1->at, p->n, code, size, p->s1);
    if (!length || !is_padding(code, size, length)) return false;
    for (size_t i = 0; i < p->n; i += 8) {
        UNROLL
        for (size_t k = 0; k < 8; k += LANES32)
            store_vi32(w1->at + i + k,
                       -bits_as_masks(h1 + i / 8, k) - 2 * load_vi32(w1->at + i + k));
    }
    for (size_t i = 0; i < p->n; i++)
        if (w1->at[i]) return w1->at[i] > 0;
    return false;
}

static bool is_valid(verification_ways ways, const pqn_key *key, const verifying_key *v,
                     const uint8_t *h, const uint8_t *signature) {
    const parameters *p = parameters_of(key);
    poly w0, w1;
    if (!v->usable || !read_w1(key, &w1, h + p->n / 8, signature)) return false;
    if (ways & BY_SHORTCUT && v->margin > 0 && is_clearly_valid(p, v, h, &w1)) return true;
    return ways & BY_SPECIFICATION && hawk_rebuild_w0(p, &w0, &v->fixed, h, &w1) &&
           hawk_is_short(p, key_expanded(key), &w0, &w1);
}

const pqn_error *hawk_verify_by(verification_ways ways, const pqn_key *key, size_t count,
                                const uint8_t *digests, const uint8_t *const signatures[],
                                bool valid[]) {
    const verifying_key *v = key_prepared(key, prepare_key);
    if (!v) return &error_no_memory;
    for (size_t first = 0, lanes = keccak_lanes(); first < count; first += lanes) {
        sponge hashes[KECCAK_MAX_LANES];
        sponge_job jobs[KECCAK_MAX_LANES];
        uint8_t h[KECCAK_MAX_LANES][2 * MAX_N / 8];
        size_t abreast = min_size(count - first, lanes);
        for (size_t i = 0; i < abreast; i++)
            jobs[i] =
                hash_to_target(parameters_of(key), &hashes[i], digests + (first + i) * DIGEST_SIZE,
                               signatures[first + i], h[i]);
        sponge_run(jobs, abreast);
        for (size_t i = 0; i < abreast; i++)
            valid[first + i] = is_valid(ways, key, v, h[i], signatures[first + i]);
    }
    return NULL;
}
