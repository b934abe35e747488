// Making and checking keys, a band of rows at a time, so that A meets S while it is in the cache.
#include "core/heap.h"
#include "core/random.h"
#include "core/secret.h"
#include "kernels/keccak/streams.h"
#include "schemes/lizard/lizard.h"
#include "simd/binary.h"

static const pqn_error
    error_padding = {PQN_BAD_VALUE, "the public key has an entry whose padding bits are not zero"},
    error_ternary = {PQN_BAD_VALUE, "the private key has an entry of S that is not -1, 0 or 1"},
    error_mismatch = {PQN_BAD_VALUE,
                      "the private key is inconsistent: its public key does not belong to S"};

// A seed has one stream for each GROUP rows of A, one for each GROUP rows of E, and S_STREAMS more.
enum { GROUP = 4, BAND_GROUPS = PANEL_BAND / GROUP, S_STREAMS = 4, FIRST_S_STREAM = 0x8000 };

size_t lizard_expanded_size(const pqn_scheme *scheme, bool secret) {
    const parameters *p = scheme->parameters;
    return secret ? panel_size(p->w, p->n) : 0;
}

INLINE uint16_t unit(const parameters *p) { return (uint16_t)(1 << (16 - p->log_q)); }

// Where a row starts in a public key's bytes.
INLINE size_t row_of_a(const parameters *p, size_t row) { return 2 * row * p->n; }
INLINE size_t row_of_b(const parameters *p, size_t row) { return 2 * (p->m * p->n + row * p->w); }

// One heap block, at a.words. Every w is a multiple of 8, and of TERNARY_GROUP where that form
// pays.
typedef struct {
    panel a;
    ternary s;              // if it pays
    uint16_t *e, *products; // PANEL_BAND x w
    uint16_t *raw;          // the size of `a`, which also holds PANEL_LINE x w
} band;

static band new_band(const parameters *p) {
    size_t a_words = panel_size(PANEL_BAND, p->n) / 2, e_words = PANEL_BAND * p->w;
    size_t s_words = ternary_pays(p->w) ? ternary_size(p->w, p->n) / 2 : 0;
    uint16_t *a = heap_alloc(2 * (2 * a_words + s_words + 2 * e_words));
    if (!a) return (band){0};
    uint16_t *s = a + a_words, *e = s + s_words;
    return (band){{a, PANEL_BAND, p->n}, {s, p->w, p->n}, e, e + e_words, e + 2 * e_words};
}

static void expand_secret(pqn_key *key, band b) {
    const parameters *p = parameters_of(key);
    panel columns = secret_columns(key);
    for (size_t row = 0; row < p->n; row += PANEL_LINE) {
        size_t rows = min_size(PANEL_LINE, p->n - row);
        const int8_t *s = (const int8_t *)key->bytes + row * p->w;
        for (size_t i = 0, count = rows * p->w; i < count; i++) b.raw[i] = (uint16_t)s[i];
        matrix_transpose(columns.words + row, panel_stride(columns), b.raw, p->w, rows, p->w);
        if (ternary_pays(p->w)) ternary_fill(b.s, row, b.raw, p->w);
    }
    panel_seal(columns);
}

static void multiply_by_secret(const pqn_key *key, band b) {
    if (ternary_pays(b.s.count)) return ternary_products(b.products, b.a, b.s);
    panel_seal(b.a);
    panel_products(b.products, b.a, secret_columns(key));
}

// Turns the random bytes that stand in its place into S.
static void sample_secret(pqn_key *key, band b) {
    const parameters *p = parameters_of(key);
    uint8_t *s = key->bytes, mask = p->s_mask;
    for (size_t i = 0, count = p->n * p->w; i < count; i++) {
        uint8_t value = s[i] & mask, is_small = (uint8_t)((int8_t)(value - 2) >> 7);
        s[i] = (uint8_t)(2 * value - 1) & is_small;
    }
    expand_secret(key, b);
}

// Turns b.e from random words into E - A S. A word's bits 4 to 14 pick the magnitude from
// the table, and its top bit is set for a positive sign.
static void add_noise(const parameters *p, band b) {
    enum { AT_ONCE = 4 };
    int16_t mask = p->noise_table[p->noise_max], scale = (int16_t)unit(p);
    for (size_t i = 0, count = PANEL_BAND * p->w; i < count; i += AT_ONCE * LANES16) {
        vi16 draws[AT_ONCE], minus_size[AT_ONCE] = {0};
        UNROLL
        for (size_t j = 0; j < AT_ONCE; j++)
            draws[j] = load_vi16(b.e + i + j * LANES16) >> 4 & mask;
        for (size_t k = 0; k < p->noise_max; k++) {
            UNROLL
            for (size_t j = 0; j < AT_ONCE; j++) minus_size[j] += draws[j] > p->noise_table[k];
        }
        UNROLL
        for (size_t j = 0; j < AT_ONCE; j++) {
            size_t at = i + j * LANES16;
            vi16 positive = load_vi16(b.e + at) >> 15, e = (minus_size[j] ^ positive) - positive;
            store_vi16(b.e + at, e * scale - load_vi16(b.products + at));
        }
    }
}

// Writes a band of the public key, from its rows of A and the random words behind its rows of E.
static void publish_band(pqn_key *key, band b, size_t row) {
    const parameters *p = parameters_of(key);
    uint8_t *out = key->public_key->bytes;
    for (size_t i = 0; i < PANEL_BAND; i++)
        swap_words(out + row_of_a(p, row + i), panel_row(b.a, i), p->n);
    multiply_by_secret(key, b);
    add_noise(p, b);
    swap_words(out + row_of_b(p, row), b.e, PANEL_BAND * p->w);
}

static void publish(pqn_key *key) {
    declassify(key->public_key->bytes, key->public_key->size, "this is the public key");
}

// No entry of A, and no noise, needs more than 12 bits. So three rows of random words make four.
static void spread_group(uint16_t *out, size_t stride, const uint16_t *raw, size_t length,
                         uint16_t mask) {
    for (size_t next = 0; next < length; next += LANES16) {
        size_t j = min_size(next, length - LANES16);
        vu16 x = load_vu16(raw + j), y = load_vu16(raw + length + j),
             z = load_vu16(raw + 2 * length + j);
        store_vu16(out + j, x & mask);
        store_vu16(out + stride + j, y & mask);
        store_vu16(out + 2 * stride + j, z & mask);
        store_vu16(out + 3 * stride + j, (x << 12 | (y & 15) << 8 | (z & 15) << 4) & mask);
    }
}

// docs/schemes/lizard.md defines this expansion.
const pqn_error *lizard_from_seed(pqn_key *key) {
    const parameters *p = parameters_of(key);
    band b = new_band(p);
    if (!b.a.words) return &error_no_memory;
    struct {
        uint8_t rho[SEED_SIZE], sigma[SEED_SIZE];
    } seeds;
    sponge streams[2 * BAND_GROUPS];
    sponge_job jobs[2 * BAND_GROUPS];

    sponge_init(streams, SHAKE256);
    sponge_absorb(streams, key->seed, SEED_SIZE);
    sponge_absorb(streams, key->scheme->name, strlen(key->scheme->name));
    sponge_squeeze(streams, &seeds, sizeof seeds);
    if (key->scheme->role == PQN_KEM) sponge_squeeze(streams, rejection_secret(key), p->block_size);

    // A byte makes one entry in each half of S.
    size_t half = p->n * p->w / 2, share = half / S_STREAMS;
    for (size_t i = 0; i < S_STREAMS; i++) {
        sponge_init_numbered(&streams[i], SHAKE256, seeds.sigma, SEED_SIZE, FIRST_S_STREAM + i);
        jobs[i] = (sponge_job){&streams[i], .out = key->bytes + i * share, .out_size = share};
    }
    sponge_run(jobs, S_STREAMS);
    for (uint8_t *s = key->bytes, *end = s + half; s < end; s++) s[half] = *s >> 4;
    sample_secret(key, b);

    for (size_t row = 0; row < p->m; row += PANEL_BAND) {
        for (size_t i = 0; i < BAND_GROUPS; i++) {
            sponge *for_a = &streams[2 * i], *for_e = for_a + 1;
            sponge_init_numbered(for_a, SHAKE128, seeds.rho, SEED_SIZE, row / GROUP + i);
            sponge_init_numbered(for_e, SHAKE256, seeds.sigma, SEED_SIZE, row / GROUP + i);
            jobs[2 * i] = (sponge_job){for_a, NULL, 0, b.raw + 3 * i * p->n, 6 * p->n};
            jobs[2 * i + 1] = (sponge_job){for_e, NULL, 0, b.products + 3 * i * p->w, 6 * p->w};
        }
        sponge_run(jobs, COUNT_OF(jobs));
        for (size_t i = 0; i < BAND_GROUPS; i++) {
            spread_group(panel_row(b.a, GROUP * i), panel_stride(b.a), b.raw + 3 * i * p->n, p->n,
                         (uint16_t)-unit(p));
            spread_group(b.e + GROUP * i * p->w, p->w, b.products + 3 * i * p->w, p->w, 0xfff0);
        }
        publish_band(key, b, row);
    }
    publish(key);

    wipe(&seeds, sizeof seeds);
    wipe(streams, sizeof streams);
    heap_wipe_and_free(b.a.words);
    return NULL;
}

// The submission's key generation, which draws A, S, T and E whole, with two words for each noise.
static const pqn_error *draw_everything(pqn_key *key, const pqn_rng *rng, band b, uint16_t *pairs) {
    const parameters *p = parameters_of(key);
    uint8_t *drawn = key->public_key->bytes;
    const pqn_error *error = random_draw(rng, drawn, 2 * p->m * p->n);
    if (!error) error = random_draw(rng, key->bytes, p->n * p->w);
    if (!error && key->scheme->role == PQN_KEM)
        error = random_draw(rng, rejection_secret(key), p->block_size);
    if (!error) error = random_draw(rng, pairs, 4 * p->m * p->w);
    if (error) return error;

    sample_secret(key, b);
    for (size_t row = 0; row < p->m; row += PANEL_BAND) {
        for (size_t i = 0; i < PANEL_BAND; i++) {
            uint16_t *a = memcpy(panel_row(b.a, i), drawn + row_of_a(p, row + i), 2 * p->n);
            for (size_t j = 0, scale = unit(p); j < p->n; j++) a[j] *= (uint16_t)scale;
        }
        for (size_t i = 0; i < PANEL_BAND * p->w; i++, pairs += 2)
            b.e[i] = (uint16_t)((pairs[0] & 0x7ff) << 4 | pairs[1] << 15);
        publish_band(key, b, row);
    }
    publish(key);
    return NULL;
}

const pqn_error *lizard_generate(pqn_key *key, const pqn_rng *rng) {
    if (rng == pqn_system_rng) {
        const pqn_error *error = random_draw(rng, key->seed, SEED_SIZE);
        return error ? error : lizard_from_seed(key);
    }
    const parameters *p = parameters_of(key);
    key->seed = NULL;
    band b = new_band(p);
    uint16_t *pairs = heap_alloc(4 * p->m * p->w);
    const pqn_error *error =
        b.a.words && pairs ? draw_everything(key, rng, b, pairs) : &error_no_memory;
    heap_wipe_and_free(b.a.words);
    heap_wipe_and_free(pairs);
    return error;
}

// For at least four vectors of a public key's bytes. The last four step back, and may overlap.
static bool has_padding(const parameters *p, const uint8_t *bytes, size_t size) {
    vu16 seen = {0};
    for (size_t next = 0; next < size; next += 4 * VEC_BYTES) {
        const uint8_t *at = bytes + min_size(next, size - 4 * VEC_BYTES);
        seen |= SETTLED((load_vu16(at) | load_vu16(at + VEC_BYTES)) |
                        (load_vu16(at + 2 * VEC_BYTES) | load_vu16(at + 3 * VEC_BYTES)));
    }
    return or_of_lanes((vu64)(seen & __builtin_bswap16(unit(p) - 1)));
}

const pqn_error *lizard_import_public(pqn_key *key) {
    return has_padding(parameters_of(key), key->bytes, key->scheme->public_key_size)
               ? &error_padding
               : NULL;
}

static bool is_ternary(const uint8_t *s, size_t count) {
    uint8_t excess = 0;
    for (size_t i = 0; i < count; i++) {
        uint8_t negative = (uint8_t)((int8_t)s[i] >> 7);
        excess |= (uint8_t)((s[i] ^ negative) - negative) >> 1;
    }
    return declassified(!excess, "whether a key is accepted is no secret");
}

// Checks each band of the public key while it is in the cache.
static const pqn_error *check_public(pqn_key *key, band b) {
    const parameters *p = parameters_of(key);
    uint16_t bound = p->noise_max * unit(p), span = 2 * bound;
    size_t a_size = 2 * PANEL_BAND * p->n, b_size = 2 * PANEL_BAND * p->w;
    vi16 outside = {0};
    for (size_t row = 0; row < p->m; row += PANEL_BAND) {
        const uint8_t *of_a = key->public_key->bytes + row_of_a(p, row);
        const uint8_t *of_b = key->public_key->bytes + row_of_b(p, row);
        if (has_padding(p, of_a, a_size) || has_padding(p, of_b, b_size)) return &error_padding;
        for (size_t i = 0; i < PANEL_BAND; i++)
            swap_words(panel_row(b.a, i), of_a + row_of_a(p, i), p->n);
        multiply_by_secret(key, b);
        swap_words(b.e, of_b, PANEL_BAND * p->w);
        for (size_t i = 0; i < PANEL_BAND * p->w; i += LANES16)
            outside |= load_vu16(b.e + i) + load_vu16(b.products + i) + bound > span;
    }
    bool mismatch =
        declassified(or_of_lanes((vu64)outside), "whether a key is accepted is no secret");
    return mismatch ? &error_mismatch : NULL;
}

const pqn_error *lizard_import_private(pqn_key *key) {
    const parameters *p = parameters_of(key);
    publish(key);
    if (!is_ternary(key->bytes, p->n * p->w)) return &error_ternary;
    band b = new_band(p);
    if (!b.a.words) return &error_no_memory;
    expand_secret(key, b);
    const pqn_error *error = check_public(key, b);
    heap_wipe_and_free(b.a.words);
    return error;
}
