// Signing. Most of it is SHAKE.
#include "core/heap.h"
#include "core/once.h"
#include "core/random.h"
#include "core/secret.h"
#include "kernels/ntt/ntt16.h"
#include "kernels/ntt/roots.h"
#include "schemes/hawk/coset.h"
#include "schemes/hawk/gaussian.h"

// w1 is computed modulo Q. Its coefficients would need 38 deviations to pass Q / 2.
enum { Q = 18433, ROOT = 17660 }; // of order 2048
enum { SAMPLER_COINS = 40 };

static ntt16_plan rings[SIZES];

static void plan_rings(void) {
    static factor16 tables[NTT16_TABLE_FACTORS(256 + 512 + 1024)];
    for (size_t n = 256; n <= MAX_N; n *= 2)
        ntt16_init(&rings[size_index(n)], tables + NTT16_TABLE_FACTORS(n - 256), n, 1, Q,
                   (int16_t)power_mod(ROOT, 4 >> size_index(n), Q), ntt16_montgomery_scale(Q));
}

// What a key keeps for signing.
typedef struct {
    ALIGNED int16_t rows[2][MAX_N]; // the transforms of f and g
    gaussian_table gaussian;
    _Alignas(64) uint8_t multiples[];
} signing_secrets;

static void *prepare_secrets(const pqn_key *key) {
    RUN_ONCE(plan_rings);

    size_t n = parameters_of(key)->n;
    signing_secrets *secrets = heap_alloc(sizeof *secrets + multiples_size(n));
    if (!secrets) return NULL;
    struct {
        poly rows[2];
        uint8_t parities[MAX_N / 8];
    } first;
    hawk_gaussian_table(&secrets->gaussian, parameters_of(key));
    hawk_expand_seed(key->scheme, &first.rows[0], &first.rows[1], key->bytes);
    for (size_t row = 0; row < 2; row++) {
        for (size_t i = 0; i < n; i++) secrets->rows[row][i] = (int16_t)first.rows[row].at[i];
        ntt16_forward(&rings[size_index(n)], secrets->rows[row], secrets->rows[row]);
        pack_parities(first.parities, first.rows[row].at, n);
        fill_multiples(secrets->multiples, n, 0, row, first.parities);
        fill_multiples(secrets->multiples, n, 1, row, parities_of(key) + row * n / 8);
    }
    wipe(&first, sizeof first);
    return secrets;
}

// Everything that an attempt must wipe. The last array is used only as far as n needs.
typedef struct {
    sponge streams[STREAMS];
    uint8_t coins[MAX_SALT_SIZE + SAMPLER_COINS], salt[MAX_SALT_SIZE];
    ALIGNED uint8_t h[2 * MAX_N / 8], t[2 * MAX_N / 8], spare[2 * MAX_N / 8];
    ALIGNED int16_t x[2 * MAX_N];
    union { // s1 takes the place of the noise
        ALIGNED uint8_t noise[20 * MAX_N];
        int32_t s1[MAX_N];
    };
} attempt;

static void absorb_secret(attempt *a, const pqn_key *key, const uint8_t *digest, uint32_t counter,
                          const uint8_t *coins, size_t size) {
    uint8_t *input = a->spare, *end = input + DIGEST_SIZE + key->scheme->seed_size;
    memcpy(input, digest, DIGEST_SIZE);
    memcpy(input + DIGEST_SIZE, key->bytes, MAX_SEED_SIZE); // constant sizes, then overwritten
    memcpy(end, &counter, sizeof counter);
    memcpy(end += sizeof counter, coins, SAMPLER_COINS);
    sponge_init(&a->streams[0], SHAKE256);
    sponge_absorb(&a->streams[0], input, (size_t)(end - input) + size);
}

// The salt, h, t, and the sampler's input.
static void hash_all(const pqn_key *key, const signing_secrets *secrets, attempt *a,
                     const uint8_t *digest, uint32_t counter) {
    const parameters *p = parameters_of(key);
    sponge_job jobs[STREAMS + 1];
    absorb_secret(a, key, digest, counter, a->coins, p->salt_size);
    sponge_squeeze(&a->streams[0], a->salt, p->salt_size);
    declassify(a->salt, p->salt_size, "the salt is published, or its attempt's x never is");

    absorb_secret(a, key, digest, counter + 1, a->coins + p->salt_size, SAMPLER_COINS);
    fork_streams(a->streams);
    size_t size = noise_size(p->n);
    for (size_t j = 0; j < STREAMS; j++)
        jobs[j] = (sponge_job){&a->streams[j], NULL, 0, a->noise + j * size, size};
    sponge target;
    jobs[STREAMS] = hash_to_target(p, &target, digest, a->salt, a->h);
    sponge_run(jobs, STREAMS + 1);
    if (p->n == 256) find_coset(a->t, a->spare, secrets->multiples, a->h, 256);
    if (p->n == 512) find_coset(a->t, a->spare, secrets->multiples, a->h, 512);
    if (p->n == 1024) find_coset(a->t, a->spare, secrets->multiples, a->h, 1024);
}

// -1 if the first coefficient that is not zero is negative, else 0.
static int16_t leading_sign(const int16_t *a, size_t n) {
    vu16 first = splat_vu16(UINT16_MAX), place = 2 * iota_vu16();
    for (size_t i = 0; i < n; i += LANES16, place += 2 * LANES16) {
        vi16 value = load_vi16(a + i);
        first = min_vu16(first, place | (vu16)value >> 15 | (vu16)(value == 0));
    }
    vu16 least = first;
    UNROLL
    for (size_t lane = 0; lane < LANES16; lane++) least = min_vu16(least, splat_vu16(first[lane]));
    return (int16_t)ct_barrier(-(uint64_t)(least[0] & 1));
}

// s1 = (h1 - w1) / 2, where w1 is f x1 - g x0 or its negative. It uses x up.
static void find_s1(int32_t *restrict s1, const signing_secrets *secrets, int16_t *x, size_t n) {
    const ntt16_plan *ring = &rings[size_index(n)];
    modulus16 m = modulus16_of(Q);
    ntt16_forward(ring, x, x), ntt16_forward(ring, x + n, x + n);
    for (size_t i = 0; i < n; i += LANES16) { // each product is under Q^2 / 2^16 + Q / 2 < 2^14
        vi16 left = montgomery_mul16(load_vi16(secrets->rows[0] + i), load_vi16(x + n + i), m);
        vi16 right = montgomery_mul16(load_vi16(secrets->rows[1] + i), load_vi16(x + i), m);
        store_vi16(x + i, reduce16(left - right, m));
    }
    ntt16_inverse(ring, x, x);
    for (size_t i = 0; i < n; i += LANES16) {
        vi16 w1 = add_q_if_negative16(load_vi16(x + i), m);
        store_vi16(x + i, w1 - (m.q & (w1 > Q / 2)));
    }
    int16_t flip = leading_sign(x, n); // and the lowest bit of w1 is h1
    for (size_t i = 0; i < n; i++) s1[i] = (int16_t)-((int16_t)((x[i] ^ flip) - flip) >> 1);
}

static bool try_to_sign(signing_limits limits, const pqn_key *key, const signing_secrets *secrets,
                        attempt *a, const uint8_t *digest, uint32_t counter, uint8_t *signature) {
    const parameters *p = parameters_of(key);
    const char *reason = "a refused attempt is independent of the one that is published";
    hash_all(key, secrets, a, digest, counter);
    if (declassified(hawk_sample(&secrets->gaussian, p->n, a->x, a->t, a->noise) > limits.norm,
                     reason))
        return false;

    int32_t *s1 = a->s1;
    find_s1(s1, secrets, a->x, p->n);
    size_t room = 8 * (limits.signature_size - p->salt_size);
    if (declassified(rice_length(s1, p->n, p->s1) > room, reason)) return false;
    declassify(s1, p->n * sizeof *s1, "s1 is the signature");
    memcpy(signature, a->salt, p->salt_size);
    rice_encode(signature + p->salt_size, key->scheme->signature_size - p->salt_size, s1, p->n,
                p->s1);
    return true;
}

static const pqn_error *draw_coins(const pqn_rng *rng, uint8_t *coins, size_t salt_size) {
    if (rng == pqn_system_rng) return random_draw(rng, coins, salt_size + SAMPLER_COINS);
    const pqn_error *error = random_draw(rng, coins, salt_size);
    return error ? error : random_draw(rng, coins + salt_size, SAMPLER_COINS);
}

const pqn_error *hawk_sign_within(signing_limits limits, const pqn_key *key, size_t count,
                                  const uint8_t *digests, const pqn_rng *rng, uint8_t *signatures) {
    const parameters *p = parameters_of(key);
    const signing_secrets *secrets = key_prepared(key, prepare_secrets);
    if (!secrets) return &error_no_memory;
    const pqn_error *error = NULL;
    attempt a;

    // Keys are consistent, so five attempts in six pass or more, and there is no cap on them.
    for (size_t i = 0; i < count && !error; i++) {
        uint8_t *signature = signatures + i * key->scheme->signature_size;
        for (uint32_t counter = 0; !(error = draw_coins(rng, a.coins, p->salt_size)); counter += 2)
            if (try_to_sign(limits, key, secrets, &a, digests + i * DIGEST_SIZE, counter,
                            signature))
                break;
    }
    wipe(&a, offsetof(attempt, noise) + STREAMS * noise_size(p->n));
    return error;
}
