// Encapsulating and decapsulating, as many items at a time as Keccak has lanes.
#include "core/random.h"
#include "core/secret.h"
#include "schemes/mlkem/encoding.h"
#include "schemes/mlkem/sampling.h"

enum { MAX_NOISE = 2 * MAX_K + 1 }; // y, e1 and e2

// One item on its way through the hashes: (secret, coins) = G(message, hash of the public key), and
// then the noise from the coins.
typedef struct {
    uint8_t message_and_hash[2 * SEED_SIZE], secret_and_coins[2 * SEED_SIZE];
    sponge g;
    noise_source noise[MAX_NOISE];
} item;

// The polynomials of the item whose turn it is.
typedef struct {
    poly sum, addend;
    union {
        multiplier y[MAX_K];
        poly u[MAX_K];
    };
} workspace;

static void wipe_work(size_t k, workspace *work, item items[], size_t count) {
    wipe(work, offsetof(workspace, y) + k * sizeof(multiplier));
    for (size_t i = 0; i < count; i++)
        wipe(&items[i], offsetof(item, noise) + (2 * k + 1) * sizeof(noise_source));
}

// The message is already in place.
static sponge_job start_g(const pqn_key *public_key, item *it) {
    const expanded_public *expanded = key_expanded(public_key);
    memcpy(it->message_and_hash + SEED_SIZE, expanded->hash, SEED_SIZE);
    sponge_init(&it->g, SHA3_512);
    return (sponge_job){&it->g, it->message_and_hash, 2 * SEED_SIZE, it->secret_and_coins,
                        2 * SEED_SIZE};
}

// Adds the jobs for all of an item's noise, and returns their end.
static sponge_job *start_all_noise(const parameters *p, sponge_job *jobs, item *it) {
    const uint8_t *coins = it->secret_and_coins + SEED_SIZE;
    for (size_t i = 0; i <= 2 * p->k; i++)
        *jobs++ = start_noise(&it->noise[i], coins, i, i < p->k ? p->eta1 : ETA2);
    return jobs;
}

INLINE void add_to(poly *sum, const poly *a) {
    UNROLL
    for (size_t i = 0; i < N; i += LANES16)
        store_vi16(sum->at + i, load_vi16(sum->at + i) + load_vi16(a->at + i));
}

INLINE void negate(poly *a) {
    UNROLL
    for (size_t i = 0; i < N; i += LANES16) store_vi16(a->at + i, -load_vi16(a->at + i));
}

// u = A^T y + e1 and v = t^T y + e2 + message.
static void encrypt(const pqn_key *public_key, uint8_t *ciphertext, const item *it,
                    workspace *work) {
    const parameters *p = parameters_of(public_key);
    const expanded_public *expanded = key_expanded(public_key);
    size_t k = p->k;
    for (size_t i = 0; i < k; i++) {
        mlkem_draw_noise(&work->sum, &it->noise[i], p->eta1);
        ntt16_forward(&mlkem_ring, work->sum.at, work->sum.at);
        ntt16_multiplier(&mlkem_ring, work->y[i].at, work->sum.at);
    }
    for (size_t i = 0; i <= k; i++, ciphertext += compressed_bytes(p->du)) {
        mlkem_draw_noise(&work->addend, &it->noise[k + i], ETA2);
        if (i == k) {
            mlkem_decompress(&work->sum, it->message_and_hash, 1);
            add_to(&work->addend, &work->sum);
        }
        inner_product(&work->sum, &expanded->matrix[i * k], work->y, k);
        mlkem_compress_sum(ciphertext, &work->sum, &work->addend, i < k ? p->du : p->dv);
    }
}

// The message is v - s^T u, rounded. Rounding to one bit ignores the sign, so -v is added instead.
static void decrypt(const pqn_key *key, uint8_t *message, const uint8_t *ciphertext,
                    workspace *work) {
    const parameters *p = parameters_of(key);
    for (size_t i = 0; i < p->k; i++, ciphertext += compressed_bytes(p->du)) {
        mlkem_decompress(&work->u[i], ciphertext, p->du);
        ntt16_forward(&mlkem_ring, work->u[i].at, work->u[i].at);
    }
    mlkem_decompress(&work->addend, ciphertext, p->dv);
    negate(&work->addend);
    inner_product(&work->sum, work->u, key_expanded(key), p->k);
    mlkem_compress_sum(message, &work->sum, &work->addend, 1);
}

static void encapsulate_abreast(const pqn_key *key, size_t count, const uint8_t *messages,
                                uint8_t *secrets, uint8_t *ciphertexts, item items[],
                                workspace *work) {
    sponge_job jobs[KECCAK_MAX_LANES * MAX_NOISE], *end = jobs;
    for (size_t i = 0; i < count; i++) {
        memcpy(items[i].message_and_hash, messages + i * SEED_SIZE, SEED_SIZE);
        jobs[i] = start_g(key, &items[i]);
    }
    sponge_run(jobs, count);

    for (size_t i = 0; i < count; i++) end = start_all_noise(parameters_of(key), end, &items[i]);
    sponge_run(jobs, (size_t)(end - jobs));

    for (size_t i = 0; i < count; i++) {
        encrypt(key, ciphertexts + i * key->scheme->ciphertext_size, &items[i], work);
        memcpy(secrets + i * SEED_SIZE, items[i].secret_and_coins, SEED_SIZE);
    }
}

const pqn_error *mlkem_encapsulate(const pqn_key *key, size_t count, const pqn_rng *rng,
                                   uint8_t *secrets, uint8_t *ciphertexts) {
    uint8_t messages[BATCH_LIMIT * SEED_SIZE];
    item items[KECCAK_MAX_LANES];
    workspace work;
    size_t lanes = keccak_lanes(), size = key->scheme->ciphertext_size;
    const pqn_error *error = random_draw_each(rng, messages, SEED_SIZE, count);
    for (size_t i = 0; i < count && !error; i += lanes)
        encapsulate_abreast(key, min_size(count - i, lanes), messages + i * SEED_SIZE,
                            secrets + i * SEED_SIZE, ciphertexts + i * size, items, &work);
    wipe(messages, count * SEED_SIZE);
    wipe_work(parameters_of(key)->k, &work, items, min_size(count, lanes));
    return error;
}

// The secret that a false ciphertext gets, J(z, ciphertext). The ciphertext is a copy, so that no
// other thread can change it between the decryption and the comparison.
typedef struct {
    sponge j;
    uint8_t z[SEED_SIZE], ciphertext[MAX_CIPHERTEXT_SIZE];
} rejection;

typedef struct {
    workspace work;
    ALIGNED uint8_t expected[MAX_CIPHERTEXT_SIZE];
    rejection rejections[KECCAK_MAX_LANES];
    item items[KECCAK_MAX_LANES];
} decapsulator;

// J is long and serial, but waits for nothing: its first block runs beside G, and the others beside
// the noise. A block is permuted only once the input goes on, hence the extra word.
enum { J_HEAD = SHAKE256_RATE + 8 };

static void decapsulate_abreast(const pqn_key *key, size_t count, const uint8_t *ciphertexts,
                                uint8_t *secrets, decapsulator *d) {
    size_t size = key->scheme->ciphertext_size;
    sponge_job jobs[KECCAK_MAX_LANES * (MAX_NOISE + 1)], *end = jobs;
    for (size_t i = 0; i < count; i++) {
        rejection *r = &d->rejections[i];
        memcpy(r->z, z_of(key), SEED_SIZE);
        memcpy(r->ciphertext, ciphertexts + i * size, size);
        decrypt(key, d->items[i].message_and_hash, r->ciphertext, &d->work);
        sponge_init(&r->j, SHAKE256);
        *end++ = (sponge_job){&r->j, (uint8_t *)r + offsetof(rejection, z), J_HEAD, NULL, 0};
        *end++ = start_g(key->public_key, &d->items[i]);
    }
    sponge_run(jobs, (size_t)(end - jobs));

    end = jobs;
    for (size_t i = 0; i < count; i++) {
        rejection *r = &d->rejections[i];
        size_t done = J_HEAD - SEED_SIZE;
        *end++ = (sponge_job){&r->j, r->ciphertext + done, size - done, secrets + i * SEED_SIZE,
                              SEED_SIZE};
        end = start_all_noise(parameters_of(key), end, &d->items[i]);
    }
    sponge_run(jobs, (size_t)(end - jobs));

    for (size_t i = 0; i < count; i++) {
        encrypt(key->public_key, d->expected, &d->items[i], &d->work);
        uint64_t genuine = ~ct_mask_differ(d->expected, d->rejections[i].ciphertext, size);
        ct_copy_if(genuine, secrets + i * SEED_SIZE, d->items[i].secret_and_coins, SEED_SIZE);
    }
}

const pqn_error *mlkem_decapsulate(const pqn_key *key, size_t count, const uint8_t *ciphertexts,
                                   uint8_t *secrets) {
    decapsulator d;
    size_t lanes = keccak_lanes(), size = key->scheme->ciphertext_size;
    for (size_t i = 0; i < count; i += lanes)
        decapsulate_abreast(key, min_size(count - i, lanes), ciphertexts + i * size,
                            secrets + i * SEED_SIZE, &d);
    size_t used = min_size(count, lanes);
    wipe_work(parameters_of(key)->k, &d.work, d.items, used);
    wipe(d.expected, size);
    for (size_t i = 0; i < used; i++) wipe(&d.rejections[i], offsetof(rejection, ciphertext));
    return NULL;
}
