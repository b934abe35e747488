// Verifying, as many signatures at a time as Keccak has lanes. Everything here is public.
#include "schemes/haetae/challenge.h"
#include "schemes/haetae/encoding.h"

// Turns a row of hints into w1, given that row of A z1 / 2, and returns the squared norm of its z2.
// A hint is at most 16 steps of 256, or 8 of 512, so |z2| < 2200 and the sum fits. Only the
// first row has parities.
INLINE int32_t apply_hints(const parameters *p, poly *hints, const poly *half,
                           const poly *parities) {
    int alpha_bits = p->alpha_bits, modulus = high_modulus(p);
    vi32 norm = {0};
    for (size_t j = 0; j < N; j += LANES32) {
        vi32 parity = parities ? load_vi32(parities->at + j) : (vi32){0};
        vi32 u = parities ? lift(load_vi32(half->at + j), -parity) : 2 * load_vi32(half->at + j);
        vi32 w1 = steps_of_alpha(alpha_bits, u) + load_vi32(hints->at + j);
        vi32 under = w1 < 0, over = w1 >= modulus;
        store_vi32(hints->at + j, w1 + (modulus & under) - (modulus & over));
        // A full turn of w1 is 2 q - 2, which modulo 2 q is one step of z2.
        vi32 z2 = (((w1 << alpha_bits) - u + parity) >> 1) + under - over;
        norm += z2 * z2;
    }
    return sum_vi32(norm);
}

typedef struct {
    challenge_hash hash;
    uint8_t claimed[CHALLENGE_SIZE];
} verifier;

// Rebuilds the signer's commitment and gives the job that hashes it, unless the signature is
// malformed or too long.
static bool rebuild_commitment(const pqn_key *key, verifier *v, const uint8_t *signature,
                               const uint8_t *mu, sponge_job *job) {
    const parameters *p = parameters_of(key);
    response r;
    if (!haetae_decode(key->scheme, &r, signature)) return false;
    memcpy(v->claimed, r.c, CHALLENGE_SIZE);

    poly parities, half;
    UNROLL_BY(2)
    for (size_t j = 0; j < N; j += LANES32)
        store_vi32(parities.at + j, (load_vi32(r.z1[0].at + j) ^ bits_as_masks(r.c, j)) & 1);
    int64_t norm = 0;
    for (size_t i = 0; i < p->l; i++) norm += squared_norm(&r.z1[i]), transform(&r.z1[i], &r.z1[i]);
    for (size_t i = 0; i < p->k; i++) {
        inner_product(&half, matrix_row(key, i), r.z1, p->l);
        norm += i ? apply_hints(p, &r.h[i], &half, NULL) : apply_hints(p, r.h, &half, &parities);
    }
    *job = haetae_hash_commitment(p, &v->hash, r.h, &parities, mu);
    return norm <= p->b2_squared;
}

static void verify_abreast(const pqn_key *key, size_t count, const uint8_t *digests,
                           const uint8_t *const signatures[], bool valid[]) {
    verifier verifiers[KECCAK_MAX_LANES];
    sponge_job jobs[KECCAK_MAX_LANES];
    size_t queued = 0;
    for (size_t i = 0; i < count; i++) {
        const uint8_t *mu = digests + i * DIGEST_SIZE;
        valid[i] = rebuild_commitment(key, &verifiers[i], signatures[i], mu, &jobs[queued]);
        queued += valid[i];
    }
    sponge_run(jobs, queued);
    for (size_t i = 0; i < count; i++) {
        if (!valid[i]) continue;
        uint8_t c[CHALLENGE_SIZE];
        haetae_draw_challenge(parameters_of(key), c, &verifiers[i].hash, false);
        valid[i] = !memcmp(c, verifiers[i].claimed, CHALLENGE_SIZE);
    }
}

const pqn_error *haetae_verify(const pqn_key *key, size_t count, const uint8_t *digests,
                               const uint8_t *const signatures[], bool valid[]) {
    for (size_t i = 0, lanes = keccak_lanes(); i < count; i += lanes)
        verify_abreast(key, min_size(count - i, lanes), digests + i * DIGEST_SIZE, signatures + i,
                       valid + i);
    return NULL;
}
