// Signing. A mask fills the Keccak lanes by itself, so a batch is one message after another.
#include "core/heap.h"
#include "core/random.h"
#include "core/secret.h"
#include "schemes/haetae/challenge.h"
#include "schemes/haetae/encoding.h"
#include "schemes/haetae/hyperball.h"
#include "simd/limbs.h"

static const pqn_error error_stuck = {
    PQN_BAD_VALUE, "the private key cannot sign: s1 and s2 are too long for any mask to hide them"};

typedef struct {
    poly y[MAX_L + MAX_K], cs[MAX_L + MAX_K]; // cs is c (1, s1, s2), with the sign that b gives it
    poly w[MAX_K], w1[MAX_K], scratch;
    response out; // z1 first holds the transform of y1
    challenge_hash hash;
    uint8_t coins[BATCH_LIMIT * SEED_SIZE];
} attempt;

INLINE vi32 rounded(vi32 fixed) { return (fixed + (1 << (FRACTION_BITS - 1))) >> FRACTION_BITS; }

// From y to w, w1 and c. Every coordinate of the ball is under q / 2.
static void commit(const pqn_key *key, attempt *a, const uint8_t *mu) {
    const parameters p = *parameters_of(key);
    poly *y1 = a->out.z1, *parities = &a->scratch;
    for (size_t i = 0; i < p.l; i++) {
        for (size_t j = 0; j < N; j += LANES32)
            store_vi32(y1[i].at + j, rounded(load_vi32(a->y[i].at + j)));
        for (size_t j = 0; i == 0 && j < N; j++) parities->at[j] = y1->at[j] & 1;
        transform(&y1[i], &y1[i]);
    }
    for (size_t i = 0; i < p.k; i++) {
        inner_product(&a->w[i], matrix_row(key->public_key, i), y1, p.l);
        for (size_t j = 0; j < N; j += LANES32) {
            vi32 half =
                wrap(load_vi32(a->w[i].at + j) + rounded(load_vi32(a->y[p.l + i].at + j)), Q);
            vi32 w = lift(half, i == 0 ? -load_vi32(parities->at + j) : (vi32){0});
            store_vi32(a->w[i].at + j, w);
            store_vi32(a->w1[i].at + j, high_bits(&p, w));
        }
    }
    sponge_job job = haetae_hash_commitment(&p, &a->hash, a->w1, parities, mu);
    sponge_run(&job, 1);
    // A rejected attempt's challenge is never published, so it stays out of addresses too.
    haetae_draw_challenge(&p, a->out.c, &a->hash, true);
}

// Fills in cs, and says whether z = y + cs may be published. Both tests follow from three sums, so
// a rejected z is never formed.
static bool hides_the_secret(const pqn_key *key, attempt *a, const hyperball *ball) {
    const parameters *p = parameters_of(key);
    const poly *secrets = key_expanded(key);
    int32_t sign = 1 - 2 * (int32_t)ct_barrier(ball->b & 1);
    for (size_t j = 0; j < N; j += LANES32)
        store_vi32(a->cs[0].at + j, sign & bits_as_masks(a->out.c, j));
    transform(&a->scratch, &a->cs[0]);

    wide crossed = {0};
    vi32 squared = {0}; // |cs| <= 2 tau in each place
    for (size_t i = 0; i < p->l + p->k; i++) {
        if (i) { // the dot product is under 100 + q / 2
            ntt32_dot(&haetae_ring, a->cs[i].at, a->scratch.at, secrets[i].at, 1);
            ntt32_inverse_small(&haetae_ring, a->cs[i].at, a->cs[i].at);
        }
        for (size_t j = 0; j < N; j += LANES32) {
            vi32 cs = load_vi32(a->cs[i].at + j);
            crossed = wide_add_product(crossed, cs, load_vi32(a->y[i].at + j));
            squared += cs * cs;
        }
    }
    const int64_t unit = 1 << FRACTION_BITS;
    int64_t cross = wide_total(crossed) * unit, shift = sum_vi32(squared) * unit * unit;
    int64_t z_norm = ball->norm + 2 * cross + shift;
    int64_t other_norm = ball->norm + 4 * cross + 4 * shift; // of 2 z - y
    uint64_t outside = (uint64_t)(p->b1_squared * unit * unit - z_norm) >> 63;
    uint64_t in_both_balls = (uint64_t)(other_norm - p->b0_squared * unit * unit) >> 63;
    uint64_t rejected = ct_barrier(outside | (in_both_balls & ball->b >> 1));
    return declassified(!rejected, "the chance of a rejection does not depend on the secret");
}

static void respond(parameters p, attempt *a) {
    for (size_t i = 0; i < p.l + p.k; i++) {
        for (size_t j = 0; j < N; j += LANES32) {
            vi32 z = rounded(load_vi32(a->y[i].at + j)) + load_vi32(a->cs[i].at + j);
            if (i < p.l) {
                store_vi32(a->out.z1[i].at + j, z);
                continue;
            }
            size_t row = i - p.l;
            vi32 seen = high_bits(&p, wrap(load_vi32(a->w[row].at + j) - 2 * z, 2 * Q));
            vi32 hint = wrap(load_vi32(a->w1[row].at + j) - seen, high_modulus(&p));
            store_vi32(a->out.h[row].at + j, centered(hint, high_modulus(&p)));
        }
    }
    declassify(&a->out, sizeof a->out, "a response that has passed is independent of the secret");
}

static const pqn_error *sign_one(const pqn_key *key, attempt *a, hyperball *ball, const uint8_t *mu,
                                 const uint8_t *coins, uint8_t *signature) {
    sponge *hash = &a->hash.hash;
    sponge_init(hash, SHAKE256);
    sponge_absorb(hash, key->bytes + key->scheme->private_key_size - SEED_SIZE, SEED_SIZE);
    sponge_absorb(hash, coins, SEED_SIZE);
    sponge_absorb(hash, mu, DIGEST_SIZE);
    sponge_squeeze(hash, ball->seed, WIDE_SEED_SIZE);

    // About one attempt in six passes. Only a contrived or damaged key can use up the nonces.
    const parameters *p = parameters_of(key);
    for (ball->nonce = 0; ball->nonce + p->l + p->k <= UINT16_MAX;) {
        haetae_draw_mask(p, ball, a->y);
        commit(key, a, mu);
        if (!hides_the_secret(key, a, ball)) continue;
        respond(*p, a);
        if (haetae_encode(key->scheme, signature, &a->out)) return NULL;
    }
    return &error_stuck;
}

const pqn_error *haetae_sign(const pqn_key *key, size_t count, const uint8_t *digests,
                             const pqn_rng *rng, uint8_t *signatures) {
    attempt *a = heap_alloc(sizeof *a + hyperball_size(parameters_of(key)));
    if (!a) return &error_no_memory;
    const pqn_error *error = random_draw_each(rng, a->coins, SEED_SIZE, count);
    for (size_t i = 0; i < count && !error; i++)
        error = sign_one(key, a, (hyperball *)(a + 1), digests + i * DIGEST_SIZE,
                         a->coins + i * SEED_SIZE, signatures + i * key->scheme->signature_size);
    heap_wipe_and_free(a);
    return error;
}
