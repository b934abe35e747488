#include "schemes/mldsa/response.h"

#include "core/heap.h"
#include "schemes/mldsa/encoding.h"
#include "schemes/mldsa/rounding.h"

enum { DIGIT_BITS = 10 };

static void prepare_pairs(const parameters *p, poly pairs[], const uint8_t *bytes, size_t count) {
    poly second;
    for (size_t i = 0; i < count; i += 2, pairs++) {
        unpack_small(p, pairs, bytes + i * small_bytes(p));
        if (i + 1 < count) {
            unpack_small(p, &second, bytes + (i + 1) * small_bytes(p));
            for (size_t j = 0; j < N; j++) pairs->at[j] += second.at[j] * (1 << DIGIT_BITS);
        }
        transform(pairs, pairs);
    }
    wipe(&second, sizeof second);
}

void *mldsa_prepare_secrets(const pqn_key *key) {
    const parameters *p = parameters_of(key);
    signing_secrets *secrets = heap_alloc(sizeof *secrets);
    if (!secrets) return NULL;
    const uint8_t *s1 = key->bytes + small_at(p), *s2 = s1 + p->l * small_bytes(p);
    prepare_pairs(p, secrets->s1_pairs, s1, p->l);
    prepare_pairs(p, secrets->s2_pairs, s2, p->k);
    for (size_t i = 0; i < p->k; i++) {
        unpack32(secrets->t0[i].at, key->bytes + t0_at(p) + i * T0_BYTES, N, T0_FIELD);
        transform(&secrets->t0[i], &secrets->t0[i]);
    }
    return secrets;
}

// The product of c with a secret, as integers. They are under 2^18, and their transform is under
// q / 2 + 100 q^2 / 2^32 < 3q / 4.
static const int32_t *times_challenge(response_work *work, const poly *secret) {
    ntt32_dot(&mldsa_ring, work->product.at, work->c.at, secret->at, 1);
    ntt32_inverse_small(&mldsa_ring, work->product.at, work->product.at);
    return work->product.at;
}

// The two signed digits of a pair's product.
INLINE vi32 upper_digit(vi32 digits) { return (digits + (1 << (DIGIT_BITS - 1))) >> DIGIT_BITS; }
INLINE vi32 lower_digit(vi32 digits) { return digits - (upper_digit(digits) << DIGIT_BITS); }

INLINE vi32 add_in_place(int32_t *a, vi32 b) {
    vi32 sum = load_vi32(a) + b;
    store_vi32(a, sum);
    return sum;
}

static bool rejected(vi32 most, int32_t bound) {
    return declassified(any_lane(most >= bound), "each test is as likely to fail under every key");
}

// Turns w into w - c s2, in [-beta, q + beta).
static bool low_bits_pass(const parameters *p, response_work *work, const poly pairs[], poly w[]) {
    rounding r = rounding_of(p);
    for (size_t i = 0; i < p->k; i += 2) {
        const int32_t *cs2 = times_challenge(work, &pairs[i / 2]);
        vi32 most = {0};
        UNROLL_BY(2)
        for (size_t j = 0; j < N; j += LANES32) {
            vi32 digits = load_vi32(cs2 + j);
            vi32 first = add_in_place(w[i].at + j, -lower_digit(digits));
            vi32 second = add_in_place(w[i + 1].at + j, -upper_digit(digits));
            most =
                max_vi32(most, max_vi32(size_of_low_bits(r, first), size_of_low_bits(r, second)));
        }
        if (rejected(most, p->gamma2 - beta(p))) return false;
    }
    return true;
}

// Turns y into z = y + c s1.
static bool z_passes(const parameters *p, response_work *work, const poly pairs[], poly y[]) {
    for (size_t i = 0; i < p->l; i += 2) {
        const int32_t *cs1 = times_challenge(work, &pairs[i / 2]);
        vi32 most = {0};
        bool both = i + 1 < p->l;
        UNROLL_BY(2)
        for (size_t j = 0; j < N; j += LANES32) {
            vi32 digits = load_vi32(cs1 + j);
            vi32 size = abs_vi32(add_in_place(y[i].at + j, lower_digit(digits)));
            if (both)
                size = max_vi32(size, abs_vi32(add_in_place(y[i + 1].at + j, upper_digit(digits))));
            most = max_vi32(most, size);
        }
        if (rejected(most, p->gamma1 - beta(p))) return false;
    }
    return true;
}

// Turns w1 into the hints: -1 wherever it differs from the high bits of w - c s2 + c t0.
static bool hints_pass(const parameters *p, response_work *work, const poly t0[], poly w[],
                       byte_poly w1[]) {
    rounding r = rounding_of(p);
    vi32 most = {0};
    vi8 weights = {0}; // a lane sees at most MAX_K N / 16 = 128 hints
    for (size_t i = 0; i < p->k; i++) {
        const int32_t *ct0 = times_challenge(work, &t0[i]);
        for (size_t j = 0; j < N; j += LANES8) {
            int32_t sums[LANES8];
            UNROLL
            for (size_t at = 0; at < LANES8; at += LANES32) {
                vi32 product = load_vi32(ct0 + j + at);
                most = max_vi32(most, abs_vi32(product));
                store_vi32(sums + at, wrap(load_vi32(w[i].at + j + at) + product, Q));
            }
            vi8 hints = high_bits(r, sums) != load_vi8(w1[i].at + j);
            store_vi8(w1[i].at + j, hints);
            weights -= hints;
        }
    }
    size_t weight = 0;
    for (size_t i = 0; i < LANES8; i++) weight += (uint8_t)weights[i];
    bool fails = any_lane(most >= p->gamma2);
    fails |= weight > p->omega;
    return !declassified(fails, "these tests depend on t0, which the security proof makes public");
}

// The places of all hints in omega bytes, then the running count after each polynomial.
static void pack_hints(const parameters *p, uint8_t *out, const byte_poly hints[]) {
    size_t count = 0;
    memset(out, 0, p->omega);
    for (size_t i = 0; i < p->k; i++) {
        for (size_t first = 0; first < N; first += 64) {
            uint64_t bits = 0;
            for (size_t j = 0; j < 64; j += LANES8)
                bits |= (uint64_t)lane_bits_vi8(load_vi8(hints[i].at + first + j)) << j;
            declassify(&bits, sizeof bits, "the hints of a passing attempt are published");
            for (; bits; bits &= bits - 1) out[count++] = (uint8_t)(first + __builtin_ctzll(bits));
        }
        out[p->omega + i] = (uint8_t)count;
    }
}

// The test that fails most often comes first.
bool mldsa_respond(const parameters *p, const signing_secrets *secrets, response_work *work,
                   attempt *a, uint8_t *out) {
    transform(&work->c, &work->c);
    if (!low_bits_pass(p, work, secrets->s2_pairs, a->w) ||
        !z_passes(p, work, secrets->s1_pairs, a->y) ||
        !hints_pass(p, work, secrets->t0, a->w, a->w1))
        return false;
    for (size_t i = 0; i < p->l; i++, out += z_bytes(p)) pack_z(p, out, &a->y[i]);
    pack_hints(p, out, a->w1);
    return true;
}
