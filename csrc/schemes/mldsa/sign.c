// Signing. Most of an attempt is Keccak, and the hash of its commitment is serial. So a batch keeps
// one message in each lane, and a lone message fills the idle lanes with its next attempt's mask.
#include "core/heap.h"
#include "core/random.h"
#include "kernels/keccak/streams.h"
#include "schemes/mldsa/encoding.h"
#include "schemes/mldsa/response.h"
#include "schemes/mldsa/rounding.h"

// One message that is being signed.
typedef struct {
    attempt attempt;
    sponge hash, mask_streams[MAX_L];
    challenge_stream challenge;
    uint8_t mask[MAX_L][MAX_Z_BYTES], commitment[MAX_COMMITMENT_SIZE];
    uint8_t mask_seed[WIDE_SEED_SIZE], c_tilde[MAX_CHALLENGE_SIZE];
    const uint8_t *mu;
    uint8_t *signature;
    uint16_t kappa;
    bool has_mask;
} signer;

typedef struct {
    poly y_hat[MAX_L];
    response_work response;
    uint8_t coins[BATCH_LIMIT * WIDE_SEED_SIZE];
    signer signers[];
} workspace;

// Where the mask seed comes from. ML-DSA hashes 32 random or zero bytes into it. Dilithium's own
// variants hash none, or take 64 as they come; with the system's randomness it is hedged as ML-DSA
// is, so that a weak generator cannot reveal the key.
static size_t coin_size(const parameters *p, const pqn_rng *rng) {
    if (!p->round3 || rng == pqn_system_rng) return SEED_SIZE;
    return rng == pqn_zero_rng ? 0 : WIDE_SEED_SIZE;
}

static void start(signer *s, const pqn_key *key, const uint8_t *mu, byte_span coins,
                  uint8_t *signature) {
    s->mu = mu, s->signature = signature, s->kappa = 0, s->has_mask = false;
    if (coins.size == WIDE_SEED_SIZE) {
        memcpy(s->mask_seed, coins.data, WIDE_SEED_SIZE);
        return;
    }
    sponge_init(&s->hash, SHAKE256);
    sponge_absorb(&s->hash, key->bytes + K_AT, SEED_SIZE);
    sponge_absorb(&s->hash, coins.data, coins.size);
    sponge_absorb(&s->hash, mu, DIGEST_SIZE);
    sponge_squeeze(&s->hash, s->mask_seed, WIDE_SEED_SIZE);
}

// Queues the streams of the next mask, and returns the end of the queue.
static sponge_job *queue_mask(const parameters *p, signer *s, sponge_job *queue) {
    for (size_t j = 0; j < p->l; j++) {
        sponge *stream = &s->mask_streams[j];
        sponge_init_numbered(stream, SHAKE256, s->mask_seed, WIDE_SEED_SIZE, s->kappa++);
        *queue++ = (sponge_job){stream, NULL, 0, s->mask[j], z_bytes(p)};
    }
    s->has_mask = true;
    return queue;
}

// Uses up the mask for y and w = A y, and returns the job that hashes w's high bits into c~.
static sponge_job commit(const pqn_key *key, signer *s, workspace *work) {
    const parameters *p = parameters_of(key);
    attempt *a = &s->attempt;
    for (size_t j = 0; j < p->l; j++) {
        unpack_z(p, &a->y[j], s->mask[j]);
        transform(&work->y_hat[j], &a->y[j]);
    }
    s->has_mask = false;
    for (size_t i = 0; i < p->k; i++) {
        inner_product(&a->w[i], matrix_row(key->public_key, i), work->y_hat, p->l);
        poly_high_bits(rounding_of(p), &a->w1[i], &a->w[i]);
        pack_w1(p, s->commitment + i * w1_bytes(p), &a->w1[i]);
    }
    return hash_commitment(p, &s->hash, s->mu, s->commitment, s->c_tilde);
}

// Takes every signer from its mask to its challenge stream.
static void commit_all(const pqn_key *key, signer *const signers[], size_t count, workspace *work) {
    const parameters *p = parameters_of(key);
    sponge_job jobs[KECCAK_MAX_LANES * (MAX_L + 1)], *end = jobs;
    for (size_t i = 0; i < count; i++)
        if (!signers[i]->has_mask) end = queue_mask(p, signers[i], end);
    sponge_run(jobs, (size_t)(end - jobs));

    end = jobs;
    for (size_t i = 0; i < count; i++) *end++ = commit(key, signers[i], work);
    // One early mask in four or five is never needed: that pays only in lanes that cost little.
    if (2 * count <= keccak_cheap_lanes())
        for (size_t i = 0; i < count; i++) end = queue_mask(p, signers[i], end);
    sponge_run(jobs, (size_t)(end - jobs));

    for (size_t i = 0; i < count; i++)
        jobs[i] = start_challenge(p, &signers[i]->challenge, signers[i]->c_tilde);
    sponge_run(jobs, count);
}

static bool finish(const parameters *p, const signing_secrets *secrets, signer *s,
                   response_work *work) {
    // A rejected attempt's challenge is never published, so it stays out of addresses too.
    mldsa_draw_challenge(p, &work->c, &s->challenge, true);
    if (!mldsa_respond(p, secrets, work, &s->attempt, s->signature + p->challenge_size))
        return false;
    memcpy(s->signature, s->c_tilde, p->challenge_size);
    return true;
}

const pqn_error *mldsa_sign(const pqn_key *key, size_t count, const uint8_t *digests,
                            const pqn_rng *rng, uint8_t *signatures) {
    const parameters *p = parameters_of(key);
    const signing_secrets *secrets = key_prepared(key, mldsa_prepare_secrets);
    size_t width = min_size(count, keccak_lanes()), coins = coin_size(p, rng);
    workspace *work = secrets ? heap_alloc(sizeof *work + width * sizeof(signer)) : NULL;
    if (!work) return &error_no_memory;
    const pqn_error *error = random_draw_each(rng, work->coins, coins, count);

    // The first `busy` signers have a message. Keys are consistent, so each attempt passes with
    // probability about 1/5 or more, and there is no cap on them.
    signer *signers[KECCAK_MAX_LANES];
    for (size_t i = 0; i < width; i++) signers[i] = &work->signers[i];
    for (size_t busy = 0, next = 0; !error && (busy || next < count);) {
        for (; busy < width && next < count; busy++, next++)
            start(signers[busy], key, digests + next * DIGEST_SIZE,
                  (byte_span){work->coins + next * coins, coins},
                  signatures + next * key->scheme->signature_size);
        commit_all(key, signers, busy, work);
        for (size_t i = busy; i--;) {
            signer *s = signers[i];
            if (finish(p, secrets, s, &work->response))
                signers[i] = signers[--busy], signers[busy] = s;
        }
    }
    heap_wipe_and_free(work);
    return error;
}
