// Making, checking and expanding keys.
#include <pthread.h>

#include "schemes/mldsa/encoding.h"
#include "schemes/mldsa/rounding.h"

static const pqn_error
    error_range = {PQN_BAD_VALUE, "the private key has a coefficient of s1 or s2 out of range"},
    error_t0 = {PQN_BAD_VALUE,
                "the private key is inconsistent: t0 does not follow from s1 and s2"},
    error_tr = {PQN_BAD_VALUE,
                "the private key is inconsistent: tr is not the hash of its public key"};

ntt32_plan mldsa_ring;

static void plan_ring(void) {
    static ALIGNED int32_t table[NTT32_TABLE_WORDS(N)];
    ntt32_init(&mldsa_ring, table, N, Q, ROOT, ntt32_montgomery_scale(Q));
}

size_t mldsa_expanded_size(const pqn_scheme *scheme, bool secret) {
    const parameters *p = scheme->parameters;
    return secret ? 0 : sizeof(expanded_public) + p->k * p->l * sizeof(poly);
}

// The secrets of a key pair in the making.
typedef struct {
    poly s[MAX_L + MAX_K], t0; // s1 and then s2
    uint8_t t0_bytes[MAX_K * T0_BYTES];
} secrets;

// Row i of t = A s1 + s2, split into t1 and t0, and encoded. s1 is already transformed.
static void split_row(const parameters *p, uint8_t *t1_bytes, secrets *secret, const poly row[],
                      size_t i) {
    poly t1;
    inner_product(&secret->t0, row, secret->s, p->l);
    for (size_t j = 0; j < N; j += LANES32) {
        vi32 t = load_vi32(secret->t0.at + j) + load_vi32(secret->s[p->l + i].at + j);
        t = wrap(t, Q);
        store_vi32(t1.at + j, t1_of(t));
        store_vi32(secret->t0.at + j, t - (t1_of(t) << DROPPED_BITS));
    }
    declassify(&t1, sizeof t1, "t1 is part of the public key");
    pack32(t1_bytes, t1.at, N, T1_FIELD);
    pack32(secret->t0_bytes + i * T0_BYTES, secret->t0.at, N, T0_FIELD);
}

// Expands a public key, whose t1 is either in its bytes or, given `secret`, still to be computed.
// The hash tr is serial by nature, so each row of t1 is absorbed beside the next row of the matrix.
static void expand_public(pqn_key *key, secrets *secret) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, plan_ring);

    const parameters *p = parameters_of(key);
    expanded_public *expanded = key_expanded(key);
    for (size_t j = 0; secret && j < p->l; j++) transform(&secret->s[j], &secret->s[j]);

    sponge hash;
    sponge_init(&hash, SHAKE256);
    sponge_job pending = {&hash, key->bytes, SEED_SIZE, NULL, 0};
    for (size_t i = 0; i < p->k; i++) {
        poly *row = &expanded->matrix[i * p->l];
        uint8_t *t1_bytes = key->bytes + SEED_SIZE + i * T1_BYTES;
        mldsa_sample_row(p, row, key->bytes, i, pending);
        if (secret) split_row(p, t1_bytes, secret, row, i);
        pending = (sponge_job){&hash, t1_bytes, T1_BYTES, NULL, 0};
    }
    sponge_absorb(&hash, pending.in, pending.in_size);
    sponge_squeeze(&hash, expanded->tr, p->tr_size);
}

// Fills in the public key and secret->t0_bytes, and returns tr.
static const uint8_t *derive_public(pqn_key *key, secrets *secret) {
    memcpy(key->public_key->bytes, key->bytes, SEED_SIZE);
    declassify(key->public_key->bytes, SEED_SIZE, "rho is part of the public key");
    expand_public(key->public_key, secret);
    return ((const expanded_public *)key_expanded(key->public_key))->tr;
}

const pqn_error *mldsa_import_public(pqn_key *key) {
    expand_public(key, NULL);
    return NULL;
}

const pqn_error *mldsa_from_seed(pqn_key *key) {
    const parameters *p = parameters_of(key);
    struct {
        uint8_t rho[SEED_SIZE], rho_prime[WIDE_SEED_SIZE], signing_seed[SEED_SIZE];
    } seeds;
    secrets secret;

    uint8_t input[SEED_SIZE + 2] = {[SEED_SIZE] = (uint8_t)p->k, (uint8_t)p->l};
    memcpy(input, key->seed, SEED_SIZE);
    sponge_hash(SHAKE256, &seeds, sizeof seeds, input, p->round3 ? SEED_SIZE : sizeof input);
    memcpy(key->bytes, seeds.rho, SEED_SIZE);
    memcpy(key->bytes + K_AT, seeds.signing_seed, SEED_SIZE);

    mldsa_sample_small(p, secret.s, seeds.rho_prime);
    for (size_t i = 0; i < p->l + p->k; i++)
        pack_small(p, key->bytes + small_at(p) + i * small_bytes(p), &secret.s[i]);
    memcpy(key->bytes + TR_AT, derive_public(key, &secret), p->tr_size);
    memcpy(key->bytes + t0_at(p), secret.t0_bytes, p->k * T0_BYTES);

    wipe(input, sizeof input);
    wipe(&seeds, sizeof seeds);
    wipe(&secret, sizeof secret);
    return NULL;
}

static const pqn_error *check_private(pqn_key *key, secrets *secret) {
    const parameters *p = parameters_of(key);
    const char *verdict = "whether a key is accepted is no secret";
    bool out_of_range = false;
    for (size_t i = 0; i < p->l + p->k; i++) {
        unpack_small(p, &secret->s[i], key->bytes + small_at(p) + i * small_bytes(p));
        out_of_range |= reaches(&secret->s[i], p->eta + 1);
    }
    if (declassified(out_of_range, verdict)) return &error_range;

    const uint8_t *tr = derive_public(key, secret), *t0 = key->bytes + t0_at(p);
    if (declassified(ct_mask_differ(t0, secret->t0_bytes, p->k * T0_BYTES), verdict))
        return &error_t0;
    if (declassified(ct_mask_differ(key->bytes + TR_AT, tr, p->tr_size), verdict)) return &error_tr;
    return NULL;
}

const pqn_error *mldsa_import_private(pqn_key *key) {
    secrets secret;
    const pqn_error *error = check_private(key, &secret);
    wipe(&secret, sizeof secret);
    return error;
}
