#include "schemes/mldsa/response.h"

#include "core/heap.h"
#include "schemes/mldsa/encoding.h"
#include "schemes/mldsa/rounding.h"

enum { DIGIT_BITS = 10, HALF_DIGIT = 1 << (DIGIT_BITS - 1) };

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

// Both products of c with a pair. Half a digit added to each makes them digits of a number below q.
static void multiply_pair(response_work *work, const poly *pair) {
    int32_t *first = work->products[0].at, *second = work->products[1].at;
    inner_product(&work->products[0], &work->c, pair, 1);
    for (size_t i = 0; i < N; i += LANES32) {
        vi32 digits = load_vi32(first + i) + (HALF_DIGIT + (HALF_DIGIT << DIGIT_BITS));
        digits = subtract_q_if_large(digits, splat_vi32(Q));
        store_vi32(first + i, (digits & ((1 << DIGIT_BITS) - 1)) - HALF_DIGIT);
        store_vi32(second + i, (digits >> DIGIT_BITS) - HALF_DIGIT);
    }
}

static bool rejected(bool too_large) {
    return declassified(too_large, "each polynomial is as likely to fail under every key");
}

// Turns w into w - c s2, in (-beta, q + beta). The low bits of that are in range exactly if those
// of w, less c s2, are.
static bool low_bits_pass(const parameters *p, response_work *work, const poly pairs[], poly w[]) {
    rounding r = rounding_of(p);
    for (size_t i = 0; i < p->k; i++) {
        if (i % 2 == 0) multiply_pair(work, &pairs[i / 2]);
        vi32 most = {0};
        for (size_t j = 0; j < N; j += LANES32) {
            vi32 x = load_vi32(w[i].at + j), cs2 = load_vi32(work->products[i % 2].at + j);
            most = max_vi32(most, abs_vi32(low_bits(r, x) - cs2));
            store_vi32(w[i].at + j, x - cs2);
        }
        if (rejected(any_lane(most >= p->gamma2 - beta(p)))) return false;
    }
    return true;
}

// Turns y into z = y + c s1.
static bool z_passes(const parameters *p, response_work *work, const poly pairs[], poly y[]) {
    for (size_t i = 0; i < p->l; i++) {
        if (i % 2 == 0) multiply_pair(work, &pairs[i / 2]);
        for (size_t j = 0; j < N; j += LANES32)
            store_vi32(y[i].at + j,
                       load_vi32(y[i].at + j) + load_vi32(work->products[i % 2].at + j));
        if (rejected(reaches(&y[i], p->gamma1 - beta(p)))) return false;
    }
    return true;
}

// Turns w - c s2 into the hints: -1 wherever adding c t0 changes the high bits.
static bool hints_pass(const parameters *p, response_work *work, const poly t0[], poly w[]) {
    rounding r = rounding_of(p);
    vi32 q = splat_vi32(Q), most = {0}, weight = {0};
    for (size_t i = 0; i < p->k; i++) {
        inner_product(&work->products[0], &work->c, &t0[i], 1);
        for (size_t j = 0; j < N; j += LANES32) {
            vi32 ct0 = load_vi32(work->products[0].at + j);
            vi32 x = wrap(load_vi32(w[i].at + j), Q);
            vi32 hint = high_bits(r, x) != high_bits(r, subtract_q_if_large(x + ct0, q));
            most = max_vi32(most, min_vi32(ct0, q - ct0));
            weight -= hint;
            store_vi32(w[i].at + j, hint);
        }
    }
    bool fails = any_lane(most >= p->gamma2);
    fails |= sum_vi32(weight) > (int32_t)p->omega;
    return !declassified(fails, "these tests depend on t0, which the security proof makes public");
}

// The places of all hints in omega bytes, then the running count after each polynomial.
static void pack_hints(const parameters *p, uint8_t *out, const poly hints[]) {
    size_t count = 0;
    memset(out, 0, p->omega);
    for (size_t i = 0; i < p->k; i++) {
        for (size_t first = 0; first < N; first += 64) {
            uint64_t bits = 0;
            for (size_t j = 0; j < 64; j += LANES32)
                bits |= (uint64_t)lane_bits_vi32(load_vi32(hints[i].at + first + j)) << j;
            declassify(&bits, sizeof bits, "the hints of a passing attempt are published");
            for (; bits; bits &= bits - 1) out[count++] = (uint8_t)(first + __builtin_ctzll(bits));
        }
        out[p->omega + i] = (uint8_t)count;
    }
}

// The test that fails most often comes first.
bool mldsa_respond(const parameters *p, const signing_secrets *secrets, response_work *work,
                   poly y[], poly w[], uint8_t *out) {
    transform(&work->c, &work->c);
    if (!low_bits_pass(p, work, secrets->s2_pairs, w) || !z_passes(p, work, secrets->s1_pairs, y) ||
        !hints_pass(p, work, secrets->t0, w))
        return false;
    for (size_t i = 0; i < p->l; i++, out += z_bytes(p)) pack_z(p, out, &y[i]);
    pack_hints(p, out, w);
    return true;
}
