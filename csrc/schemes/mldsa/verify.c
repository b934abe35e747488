// Verifying, as many signatures at a time as Keccak has lanes. Everything here is public.
#include "core/heap.h"
#include "schemes/mldsa/encoding.h"
#include "schemes/mldsa/rounding.h"

typedef struct {
    challenge_stream challenge;
    sponge hash;
    uint8_t commitment[MAX_COMMITMENT_SIZE], c_tilde[MAX_CHALLENGE_SIZE];
} verifier;

// What a public key keeps from its first use on: the transforms of -2^13 t1.
static void *prepare_t1(const pqn_key *key) {
    size_t k = parameters_of(key)->k;
    poly *t1 = heap_alloc(k * sizeof *t1);
    for (size_t i = 0; t1 && i < k; i++) {
        unpack32(t1[i].at, key->bytes + SEED_SIZE + i * T1_BYTES, N, T1_FIELD);
        for (size_t j = 0; j < N; j++) t1[i].at[j] *= -(1 << DROPPED_BITS); // at most q - 1 in size
        transform(&t1[i], &t1[i]);
    }
    return t1;
}

// Hints have one encoding: counts that never fall or pass omega, places that rise strictly within
// each polynomial, and zeros after the last.
static bool hints_are_canonical(const parameters *p, const uint8_t *hints) {
    size_t start = 0;
    bool faulty = false;
    for (size_t i = 0; i < p->k; i++) {
        size_t end = hints[p->omega + i];
        if (end < start || end > p->omega) return false;
        for (size_t j = start + 1; j < end; j++) faulty |= hints[j - 1] >= hints[j];
        start = end;
    }
    for (size_t j = start; j < p->omega; j++) faulty |= hints[j] != 0;
    return !faulty;
}

// Rebuilds the signer's w1 from A z - 2^13 c t1 and the hints, unless those or z are malformed.
static bool rebuild_commitment(const pqn_key *key, const poly t1[], verifier *v,
                               const uint8_t *signature) {
    const parameters *p = parameters_of(key);
    const uint8_t *z = signature + p->challenge_size;
    uint8_t hints[MAX_OMEGA + MAX_K]; // a copy, which no other thread can change after the check
    memcpy(hints, z + p->l * z_bytes(p), p->omega + p->k);
    if (!hints_are_canonical(p, hints)) return false;

    poly c_and_z[MAX_L + 1], w;
    byte_poly w1;
    for (size_t j = 0; j < p->l; j++) {
        unpack_z(p, &c_and_z[1 + j], z + j * z_bytes(p));
        if (reaches(&c_and_z[1 + j], p->gamma1 - beta(p))) return false;
    }
    mldsa_draw_challenge(p, &c_and_z[0], &v->challenge, false);
    for (size_t j = 0; j <= p->l; j++) transform(&c_and_z[j], &c_and_z[j]);

    rounding r = rounding_of(p);
    for (size_t i = 0, next = 0; i < p->k; i++) {
        // Transforms are under 10 q and A under q, so a sum is under (100 + 7 * 10) q^2 < 2^31 q.
        ntt32_dot_apart(&mldsa_ring, w.at, t1[i].at, matrix_row(key, i)->at, c_and_z->at, p->l + 1);
        ntt32_inverse(&mldsa_ring, w.at, w.at);
        poly_high_bits(r, &w1, &w);
        for (; next < hints[p->omega + i]; next++) {
            size_t at = hints[next];
            w1.at[at] = hinted_high_bits(r, w.at[at], w1.at[at]);
        }
        pack_w1(p, v->commitment + i * w1_bytes(p), &w1);
    }
    return true;
}

static void verify_abreast(const pqn_key *key, const poly t1[], size_t count,
                           const uint8_t *digests, const uint8_t *const signatures[],
                           bool valid[]) {
    const parameters *p = parameters_of(key);
    verifier verifiers[KECCAK_MAX_LANES];
    sponge_job jobs[KECCAK_MAX_LANES];
    for (size_t i = 0; i < count; i++)
        jobs[i] = start_challenge(p, &verifiers[i].challenge, signatures[i]);
    sponge_run(jobs, count);

    size_t queued = 0;
    for (size_t i = 0; i < count; i++) {
        verifier *v = &verifiers[i];
        const uint8_t *mu = digests + i * DIGEST_SIZE;
        valid[i] = rebuild_commitment(key, t1, v, signatures[i]);
        if (valid[i]) jobs[queued++] = hash_commitment(p, &v->hash, mu, v->commitment, v->c_tilde);
    }
    sponge_run(jobs, queued);
    for (size_t i = 0; i < count; i++)
        valid[i] = valid[i] && !memcmp(verifiers[i].c_tilde, signatures[i], p->challenge_size);
}

const pqn_error *mldsa_verify(const pqn_key *key, size_t count, const uint8_t *digests,
                              const uint8_t *const signatures[], bool valid[]) {
    const poly *t1 = key_prepared(key, prepare_t1);
    if (!t1) return &error_no_memory;
    for (size_t i = 0, lanes = keccak_lanes(); i < count; i += lanes)
        verify_abreast(key, t1, min_size(count - i, lanes), digests + i * DIGEST_SIZE,
                       signatures + i, valid + i);
    return NULL;
}
