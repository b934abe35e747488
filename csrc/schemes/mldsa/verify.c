// Verifying, as many signatures at a time as Keccak has lanes. Everything here is public.
#include "schemes/mldsa/encoding.h"
#include "schemes/mldsa/rounding.h"

typedef struct {
    challenge_stream challenge;
    sponge hash;
    uint8_t commitment[MAX_COMMITMENT_SIZE], c_tilde[MAX_CHALLENGE_SIZE];
} verifier;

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
static bool rebuild_commitment(const pqn_key *key, verifier *v, const uint8_t *signature) {
    const parameters *p = parameters_of(key);
    const uint8_t *z = signature + p->challenge_size;
    uint8_t hints[MAX_OMEGA + MAX_K]; // a copy, which no other thread can change after the check
    memcpy(hints, z + p->l * z_bytes(p), p->omega + p->k);
    if (!hints_are_canonical(p, hints)) return false;

    poly z_and_c[MAX_L + 1], w;
    byte_poly w1;
    for (size_t j = 0; j < p->l; j++) {
        unpack_z(p, &z_and_c[j], z + j * z_bytes(p));
        if (reaches(&z_and_c[j], p->gamma1 - beta(p))) return false;
    }
    mldsa_draw_challenge(p, &z_and_c[p->l], &v->challenge, false);
    for (size_t j = 0; j <= p->l; j++) transform(&z_and_c[j], &z_and_c[j]);

    rounding r = rounding_of(p);
    for (size_t i = 0, next = 0; i < p->k; i++) {
        inner_product(&w, matrix_row(key, i), z_and_c, p->l + 1);
        poly_high_bits(r, &w1, &w);
        for (; next < hints[p->omega + i]; next++) {
            size_t at = hints[next];
            w1.at[at] = hinted_high_bits(r, w.at[at], w1.at[at]);
        }
        pack_w1(p, v->commitment + i * w1_bytes(p), &w1);
    }
    return true;
}

static void verify_abreast(const pqn_key *key, size_t count, const uint8_t *digests,
                           const uint8_t *const signatures[], bool valid[]) {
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
        valid[i] = rebuild_commitment(key, v, signatures[i]);
        if (valid[i]) jobs[queued++] = hash_commitment(p, &v->hash, mu, v->commitment, v->c_tilde);
    }
    sponge_run(jobs, queued);
    for (size_t i = 0; i < count; i++)
        valid[i] = valid[i] && !memcmp(verifiers[i].c_tilde, signatures[i], p->challenge_size);
}

const pqn_error *mldsa_verify(const pqn_key *key, size_t count, const uint8_t *digests,
                              const uint8_t *const signatures[], bool valid[]) {
    for (size_t i = 0, lanes = keccak_lanes(); i < count; i += lanes)
        verify_abreast(key, min_size(count - i, lanes), digests + i * DIGEST_SIZE, signatures + i,
                       valid + i);
    return NULL;
}
