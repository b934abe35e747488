// Making, checking and expanding keys.
#include "core/once.h"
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

static void need_ring(void) { RUN_ONCE(plan_ring); }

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

// Fills in the public key and secret->t0_bytes, and returns tr. That hash is serial by nature, so
// rows of t1 are absorbed beside the next rows of the matrix: two, if one would leave lanes idle.
static const uint8_t *derive_public(pqn_key *key, secrets *secret) {
    need_ring();
    const parameters *p = parameters_of(key);
    pqn_key *public_key = key->public_key;
    memcpy(public_key->bytes, key->bytes, SEED_SIZE);
    declassify(public_key->bytes, SEED_SIZE, "rho is part of the public key");
    for (size_t j = 0; j < p->l; j++) transform(&secret->s[j], &secret->s[j]);

    sponge hash;
    sponge_init(&hash, SHAKE256);
    sponge_job pending = {&hash, public_key->bytes, SEED_SIZE, NULL, 0};
    uint8_t *t1 = public_key->bytes + SEED_SIZE;
    for (size_t first = 0, rows = p->l + 1 < keccak_lanes() ? 2 : 1; first < p->k; first += rows) {
        mldsa_sample_rows(public_key, first, rows, pending);
        for (size_t i = first; i < first + rows; i++)
            split_row(p, t1 + i * T1_BYTES, secret, matrix_row(public_key, i), i);
        pending = (sponge_job){&hash, t1 + first * T1_BYTES, rows * T1_BYTES, NULL, 0};
    }
    expanded_public *expanded = key_expanded(public_key);
    sponge_absorb(&hash, pending.in, pending.in_size);
    sponge_squeeze(&hash, expanded->tr, p->tr_size);
    return expanded->tr;
}

const pqn_error *mldsa_import_public(pqn_key *key) {
    need_ring();
    const parameters *p = parameters_of(key);
    expanded_public *expanded = key_expanded(key);
    sponge hash;
    sponge_init(&hash, SHAKE256);
    sponge_job job = {&hash, key->bytes, key->scheme->public_key_size, expanded->tr, p->tr_size};
    mldsa_sample_rows(key, 0, p->k, job);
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
