// Making, checking and expanding keys.
//
// A public key is rho | b. A private key is the public key | s1 | s2 | the signing seed.
#include "core/once.h"
#include "kernels/codec/bits.h"
#include "schemes/haetae/sampling.h"

static const pqn_error
    error_range = {PQN_BAD_VALUE, "the private key has a coefficient of s1 or s2 out of range"},
    error_mismatch =
        {PQN_BAD_VALUE,
         "the private key is inconsistent: its public key does not follow from s1 and s2"},
    error_score = {PQN_BAD_VALUE,
                   "the private key is unsafe: s1 and s2 are too long for signatures to hide them"};

#define TERNARY_FIELD MIRRORED_FIELD(2, 1)
#define ROUNDED_S2_FIELD MIRRORED_FIELD(3, 2)

ntt32_plan haetae_ring;

static void plan_ring(void) {
    static ALIGNED int32_t table[NTT32_TABLE_WORDS(N)];
    ntt32_init(&haetae_ring, table, N, Q, ROOT, ntt32_montgomery_scale(Q));
}

size_t haetae_expanded_size(const pqn_scheme *scheme, bool secret) {
    const parameters *p = scheme->parameters;
    if (secret) return (p->l + p->k) * sizeof(poly);
    return sizeof(expanded_public) + p->k * p->l * sizeof(poly);
}

static uint8_t *b_bytes(const pqn_key *key, size_t i) {
    return key->bytes + SEED_SIZE + i * (parameters_of(key)->rounded_key ? 15 : 16) * N / 8;
}

// The first half of expanding a public key, which needs only rho. If the key's bytes are
// `complete`, their hash runs beside it.
static void expand_rho(pqn_key *key, bool complete) {
    RUN_ONCE(plan_ring);

    expanded_public *expanded = key_expanded(key);
    sponge_init(&expanded->hash, SHAKE256);
    sponge_job hash = {&expanded->hash, key->bytes, key->scheme->public_key_size, NULL, 0};
    haetae_sample_matrix(parameters_of(key), expanded->matrix, key->bytes, complete ? &hash : NULL);
}

// The second half: column 0 is a - 2 b, or else b / 2, which comes transformed. Every field of b
// is under 2^16, which is all that this needs.
static void expand_b(pqn_key *key) {
    const parameters *p = parameters_of(key);
    for (size_t i = 0; i < p->k; i++) {
        poly *entry = matrix_row(key, i), b;
        if (p->rounded_key) {
            unpack32(b.at, b_bytes(key, i), N, PLAIN_FIELD(15));
            for (size_t j = 0; j < N; j += LANES32) {
                vi32 difference = load_vi32(entry->at + j) - 2 * load_vi32(b.at + j);
                store_vi32(entry->at + j, add_q_if_negative(difference, splat_vi32(Q)));
            }
            transform(entry, entry);
        } else {
            unpack32(b.at, b_bytes(key, i), N, PLAIN_FIELD(16));
            for (size_t j = 0; j < N; j++) entry->at[j] = (b.at[j] + (Q & -(b.at[j] & 1))) >> 1;
        }
    }
}

const pqn_error *haetae_import_public(pqn_key *key) {
    expand_rho(key, true);
    expand_b(key);
    return NULL;
}

// The secrets of a key pair in the making.
typedef struct {
    poly s[MAX_L - 1 + MAX_K], b[MAX_K]; // s1 and then s2
} secrets;

static bool is_too_long(const parameters *p, const secrets *secret) {
    return haetae_score(p, secret->s, p->score_limit) > p->score_limit;
}

// Polynomial i of s1 and s2 stands at `bytes`. Both return where the next one does.

static uint8_t *pack_secret(const parameters *p, uint8_t *bytes, const poly *s, size_t i) {
    if (!p->rounded_key || i < p->l - 1)
        return pack32(bytes, s->at, N, TERNARY_FIELD), bytes + 2 * N / 8;
    return pack32(bytes, s->at, N, ROUNDED_S2_FIELD), bytes + 3 * N / 8;
}

static const uint8_t *unpack_secret(const parameters *p, poly *s, const uint8_t *bytes, size_t i,
                                    vi32 *out_of_range) {
    bool ternary = !p->rounded_key || i < p->l - 1;
    if (ternary)
        unpack32(s->at, bytes, N, TERNARY_FIELD);
    else
        unpack32(s->at, bytes, N, ROUNDED_S2_FIELD);
    for (size_t j = 0; j < N; j += LANES32)
        *out_of_range |= load_vi32(s->at + j) < (ternary ? -1 : -2);
    return bytes + (ternary ? 2 : 3) * N / 8;
}

// Entries `first` to `end` of the transformed (1, s1, s2) that the key keeps.
static void keep_secrets(pqn_key *key, const secrets *secret, size_t first, size_t end) {
    poly *kept = key_expanded(key);
    for (size_t j = 0; !first && j < N; j++) kept->at[j] = 1;
    for (size_t i = first ? first : 1; i < end; i++) transform(&kept[i], &secret->s[i - 1]);
}

// From A s1 in b. The sum a + A s1 + s2 goes to the nearest multiple of 4, or stays if it is even;
// s2 takes up the difference, and b is half of it.
static void round_row(poly *b, poly *s2, const poly *a) {
    for (size_t j = 0; j < N; j += LANES32) {
        vi32 small = load_vi32(s2->at + j);
        vi32 sum = subtract_q_if_large(load_vi32(b->at + j) + load_vi32(a->at + j), splat_vi32(Q));
        sum = wrap(sum + small, Q);
        vi32 half = (sum + (sum >> 1 & 1)) >> 1;
        store_vi32(b->at + j, half);
        store_vi32(s2->at + j, small + 2 * half - sum);
    }
}

// From A s1 in b, to the transform of -2 (A s1 + s2).
static void transform_row(poly *b, const poly *s2) {
    for (size_t j = 0; j < N; j += LANES32)
        store_vi32(b->at + j, wrap(load_vi32(b->at + j) + load_vi32(s2->at + j), Q));
    transform(b, b);
    barrett_factor minus_two = barrett_factor_of(Q - 2, Q);
    for (size_t j = 0; j < N; j += LANES32)
        store_vi32(b->at + j, canonical_product(load_vi32(b->at + j), minus_two, splat_vi32(Q)));
}

static void derive_b(pqn_key *key, secrets *secret) {
    const parameters *p = parameters_of(key);
    keep_secrets(key, secret, 0, p->l);
    for (size_t i = 0; i < p->k; i++) {
        const poly *row = matrix_row(key->public_key, i), *kept = key_expanded(key);
        poly *b = &secret->b[i], *s2 = &secret->s[p->l - 1 + i];
        inner_product(b, row + 1, kept + 1, p->l - 1);
        if (p->rounded_key)
            round_row(b, s2, row);
        else
            transform_row(b, s2);
    }
}

// About one try in ten passes. Rounding b changes s2, so there it has to come before the score.
static void find_secrets(pqn_key *key, secrets *secret, const uint8_t *sigma) {
    const parameters *p = parameters_of(key);
    ternary_source source = {.sigma = sigma};
    do {
        for (size_t i = 0; i < p->l - 1 + p->k; i++) haetae_next_ternary(&source, &secret->s[i]);
        if (p->rounded_key) derive_b(key, secret);
    } while (declassified(is_too_long(p, secret),
                          "a refused try is independent of the one that is kept"));
    if (!p->rounded_key) derive_b(key, secret);
    wipe(&source, sizeof source);
}

static void finish_public(pqn_key *key, const poly b[]) {
    const parameters *p = parameters_of(key);
    for (size_t i = 0; i < p->k; i++) {
        if (p->rounded_key)
            pack32(b_bytes(key, i), b[i].at, N, PLAIN_FIELD(15));
        else
            pack32(b_bytes(key, i), b[i].at, N, PLAIN_FIELD(16));
    }
    declassify(key->bytes, key->scheme->public_key_size, "this is the public key");
    expand_b(key);
    sponge_absorb(&((expanded_public *)key_expanded(key))->hash, key->bytes,
                  key->scheme->public_key_size);
}

const pqn_error *haetae_from_seed(pqn_key *key) {
    const parameters *p = parameters_of(key);
    pqn_key *public_key = key->public_key;
    struct {
        uint8_t rho[SEED_SIZE], sigma[WIDE_SEED_SIZE], signing_seed[SEED_SIZE];
    } seeds;
    secrets secret;

    sponge_hash(SHAKE256, &seeds, sizeof seeds, key->seed, SEED_SIZE);
    memcpy(public_key->bytes, seeds.rho, SEED_SIZE);
    declassify(public_key->bytes, SEED_SIZE, "rho is part of the public key");
    expand_rho(public_key, false);
    find_secrets(key, &secret, seeds.sigma);
    finish_public(public_key, secret.b);
    keep_secrets(key, &secret, p->l, p->l + p->k);

    memcpy(key->bytes, public_key->bytes, key->scheme->public_key_size);
    uint8_t *next = key->bytes + key->scheme->public_key_size;
    for (size_t i = 0; i < p->l - 1 + p->k; i++) next = pack_secret(p, next, &secret.s[i], i);
    memcpy(next, seeds.signing_seed, SEED_SIZE);

    wipe(&seeds, sizeof seeds);
    wipe(&secret, sizeof secret);
    return NULL;
}

static const pqn_error *check_private(pqn_key *key, secrets *secret) {
    const parameters *p = parameters_of(key);
    const char *verdict = "whether a key is accepted is no secret";
    const uint8_t *next = key->bytes + key->scheme->public_key_size;
    vi32 faults = {0};
    for (size_t i = 0; i < p->l - 1 + p->k; i++)
        next = unpack_secret(p, &secret->s[i], next, i, &faults);
    if (declassified(any_lane(faults), verdict)) return &error_range;

    keep_secrets(key, secret, 0, p->l + p->k);
    for (size_t i = 0; i < p->k; i++) {
        const poly *s2 = &secret->s[p->l - 1 + i];
        inner_product(secret->b, matrix_row(key->public_key, i), key_expanded(key), p->l);
        for (size_t j = 0; j < N; j += LANES32)
            faults |= centered(load_vi32(secret->b->at + j), Q) != -load_vi32(s2->at + j);
    }
    if (declassified(any_lane(faults), verdict)) return &error_mismatch;
    return declassified(is_too_long(p, secret), verdict) ? &error_score : NULL;
}

const pqn_error *haetae_import_private(pqn_key *key) {
    pqn_key *public_key = key->public_key;
    memcpy(public_key->bytes, key->bytes, key->scheme->public_key_size);
    declassify(public_key->bytes, key->scheme->public_key_size, "this is the public key");
    haetae_import_public(public_key);

    secrets secret;
    const pqn_error *error = check_private(key, &secret);
    wipe(&secret, sizeof secret);
    return error;
}
