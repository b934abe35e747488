// Making, checking and expanding keys.
#include "core/once.h"
#include "core/secret.h"
#include "schemes/mlkem/encoding.h"
#include "schemes/mlkem/sampling.h"

static const pqn_error
    error_public_range = {PQN_BAD_VALUE, "the public key has a coefficient out of range"},
    error_private_range = {PQN_BAD_VALUE, "the private key has a coefficient of s out of range"},
    error_hash = {PQN_BAD_VALUE,
                  "the private key is inconsistent: its stored hash is not that of its public key"},
    error_pair = {PQN_BAD_VALUE,
                  "the private key is inconsistent: its public key does not follow from s"};

// The factor that ntt16_dot takes out, 2^16 mod q, and its inverse.
enum { MONTGOMERY = (1 << 16) % Q, MONTGOMERY_INVERSE = 169 };
_Static_assert(MONTGOMERY *MONTGOMERY_INVERSE % Q == 1, "they are inverses");

ntt16_plan mlkem_ring;

static void plan_ring(void) {
    static factor16 table[NTT16_TABLE_FACTORS(N)];
    ntt16_init(&mlkem_ring, table, N, 2, Q, ROOT, MONTGOMERY);
}

static void need_ring(void) { RUN_ONCE(plan_ring); }

size_t mlkem_expanded_size(const pqn_scheme *scheme, bool secret) {
    size_t k = ((const parameters *)scheme->parameters)->k;
    return secret ? k * sizeof(multiplier) : sizeof(expanded_public) + (k + 1) * k * sizeof(poly);
}

static poly *t_of(const pqn_key *public_key) {
    size_t k = parameters_of(public_key)->k;
    return &((expanded_public *)key_expanded(public_key))->matrix[k * k];
}

// Entry i of A s, divided by 2^16: under q in size, as both factors are.
static void row_times_s(poly *out, const pqn_key *key, size_t i) {
    const expanded_public *expanded = key_expanded(key->public_key);
    size_t k = parameters_of(key)->k;
    ntt16_dot(&mlkem_ring, out->at, expanded->matrix[i].at, k * N, key_expanded(key), k);
}

// Reduces the transform of entry i of s, and keeps it.
static void keep_s(pqn_key *key, size_t i, poly *s) {
    modulus16 m = mlkem_ring.modulus;
    UNROLL
    for (size_t j = 0; j < N; j += LANES16)
        store_vi16(s->at + j, reduce16(load_vi16(s->at + j), m));
    ntt16_multiplier(&mlkem_ring, ((multiplier *)key_expanded(key))[i].at, s->at);
}

// Entry i of t = A s + e. `e` is transformed, and so at most 13,586 in size.
static void derive_t(pqn_key *key, size_t i, const poly *e) {
    poly *t = &t_of(key->public_key)[i];
    row_times_s(t, key, i);
    modulus16 m = mlkem_ring.modulus;
    UNROLL
    for (size_t j = 0; j < N; j += LANES16) {
        vi16 sum = mul_factor16(load_vi16(t->at + j), factor16_of(MONTGOMERY, Q), m);
        sum = reduce16(sum + load_vi16(e->at + j), m);
        store_vi16(t->at + j, add_q_if_negative16(sum, m));
    }
    declassify(t, sizeof *t, "t is part of the public key");
    mlkem_encode(key->public_key->bytes + i * POLY_BYTES, t);
}

static void draw_transformed(poly *out, const noise_source *source, int eta) {
    mlkem_draw_noise(out, source, eta);
    ntt16_forward(&mlkem_ring, out->at, out->at);
}

// The hash of the public key is serial by nature, so each entry of t is absorbed beside the next
// row of the matrix. The noise runs beside the first.
const pqn_error *mlkem_from_seed(pqn_key *key) {
    need_ring();
    const parameters *p = parameters_of(key);
    size_t k = p->k, public_size = key->scheme->public_key_size;
    pqn_key *public_key = key->public_key;
    struct {
        poly noise;
        uint8_t input[SEED_SIZE + 1], rho_and_sigma[2 * SEED_SIZE];
        noise_source sources[2 * MAX_K];
    } secret;

    memcpy(secret.input, key->seed, SEED_SIZE);
    secret.input[SEED_SIZE] = (uint8_t)k;
    sponge_hash(SHA3_512, secret.rho_and_sigma, 2 * SEED_SIZE, secret.input, SEED_SIZE + 1);
    memcpy(rho_of(public_key), secret.rho_and_sigma, SEED_SIZE);
    declassify(rho_of(public_key), SEED_SIZE, "rho is part of the public key");

    sponge_job jobs[2 * MAX_K];
    for (size_t i = 0; i < 2 * k; i++)
        jobs[i] = start_noise(&secret.sources[i], secret.rho_and_sigma + SEED_SIZE, i, p->eta1);
    mlkem_sample_rows(public_key, 0, 1, jobs, 2 * k);
    for (size_t i = 0; i < k; i++) {
        draw_transformed(&secret.noise, &secret.sources[i], p->eta1);
        keep_s(key, i, &secret.noise);
        mlkem_encode(key->bytes + i * POLY_BYTES, &secret.noise);
    }

    sponge hash;
    sponge_init(&hash, SHA3_256);
    for (size_t i = 0; i < k; i++) {
        draw_transformed(&secret.noise, &secret.sources[k + i], p->eta1);
        derive_t(key, i, &secret.noise);
        sponge_job absorb = {&hash, public_key->bytes + i * POLY_BYTES, POLY_BYTES, NULL, 0};
        if (i + 1 < k) mlkem_sample_rows(public_key, i + 1, 1, &absorb, 1);
    }
    expanded_public *expanded = key_expanded(public_key);
    sponge_absorb(&hash, rho_of(public_key) - POLY_BYTES, POLY_BYTES + SEED_SIZE);
    sponge_squeeze(&hash, expanded->hash, SEED_SIZE);

    memcpy(key->bytes + k * POLY_BYTES, public_key->bytes, public_size);
    memcpy(z_of(key) - SEED_SIZE, expanded->hash, SEED_SIZE);
    memcpy(z_of(key), key->seed + SEED_SIZE, SEED_SIZE);
    wipe(&secret, sizeof secret);
    return NULL;
}

const pqn_error *mlkem_import_public(pqn_key *key) {
    need_ring();
    size_t k = parameters_of(key)->k;
    for (size_t i = 0; i < k; i++)
        if (!mlkem_decode(&t_of(key)[i], key->bytes + i * POLY_BYTES)) return &error_public_range;

    expanded_public *expanded = key_expanded(key);
    sponge hash;
    sponge_init(&hash, SHA3_256);
    sponge_job job = {&hash, key->bytes, key->scheme->public_key_size, expanded->hash, SEED_SIZE};
    mlkem_sample_rows(key, 0, k, &job, 1);
    return NULL;
}

// Marks the lanes where the polynomial whose transform is a - 2^16 b is larger than noise can be.
// It works in b, which is under q in size, and needs |a| < q.
static vi16 beyond_noise(const poly *a, poly *b, int16_t eta) {
    modulus16 m = mlkem_ring.modulus;
    UNROLL
    for (size_t j = 0; j < N; j += LANES16) {
        vi16 scaled = mul_factor16(load_vi16(a->at + j), factor16_of(MONTGOMERY_INVERSE, Q), m);
        store_vi16(b->at + j, scaled - load_vi16(b->at + j));
    }
    ntt16_inverse(&mlkem_ring, b->at, b->at);
    vi16 beyond = {0};
    UNROLL
    for (size_t j = 0; j < N; j += LANES16) {
        vi16 centred = reduce16(load_vi16(b->at + j), m); // leaves only one form of a small number
        beyond |= (centred > eta) | (-centred > eta);
    }
    return beyond;
}

// The standard's checks would miss a damaged s, and every exchange would then fail in silence. So
// this also recovers the noise, s and e = t - A s, and requires it to be small.
static const pqn_error *check_s(pqn_key *key, poly *s, poly *work) {
    const parameters *p = parameters_of(key);
    const char *verdict = "whether a key is accepted is no secret";
    bool in_range = true;
    vi16 beyond = {0};
    for (size_t i = 0; i < p->k; i++) {
        in_range &= mlkem_decode(s, key->bytes + i * POLY_BYTES);
        keep_s(key, i, s);
        *work = (poly){0};
        beyond |= beyond_noise(s, work, (int16_t)p->eta1);
    }
    if (!declassified(in_range, verdict)) return &error_private_range;
    for (size_t i = 0; i < p->k; i++) {
        row_times_s(work, key, i);
        beyond |= beyond_noise(&t_of(key->public_key)[i], work, (int16_t)p->eta1);
    }
    return declassified(any_lane((vi32)beyond), verdict) ? &error_pair : NULL;
}

const pqn_error *mlkem_import_private(pqn_key *key) {
    size_t public_size = key->scheme->public_key_size;
    const uint8_t *public_part = key->bytes + parameters_of(key)->k * POLY_BYTES;
    declassify(public_part, public_size + SEED_SIZE, "these are the public key and its hash");
    memcpy(key->public_key->bytes, public_part, public_size);
    const pqn_error *error = mlkem_import_public(key->public_key);
    if (error) return error;
    const expanded_public *expanded = key_expanded(key->public_key);
    if (memcmp(expanded->hash, public_part + public_size, SEED_SIZE)) return &error_hash;

    poly secrets[2];
    error = check_s(key, &secrets[0], &secrets[1]);
    wipe(secrets, sizeof secrets);
    return error;
}
