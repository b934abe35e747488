// Decoding takes the 2t syndromes of the code with Goppa polynomial g^2, which is the same code,
// finds their recurrence, and looks for its roots in the support.
//
// It does not encode the result again to check it. If the recurrence has order t and t roots in the
// support, then some e of weight t, with values in GF(q), has the syndromes of the received word v.
// So the sum of (v_i + e_i) / (x - a_i) is a multiple of g^2, and so are its derivative and its
// square. Adding those, the binary v drops out: sqrt(e_i + e_i^2) is a word of weight at most t in
// the code of g over GF(q), whose distance is t + 1. So e is binary. (See Bernstein, "Understanding
// binary-Goppa decoding".)
#include "core/once.h"
#include "kernels/gf/fft.h"
#include "kernels/gf/recurrence.h"
#include "kernels/permutation/benes.h"
#include "schemes/mceliece/transcript.h"

static const pqn_error error_padding = {PQN_BAD_VALUE, "the ciphertext has a padding bit set"};

static gf_fft_plan plans[2];

static void plan_small_field(void) { gf_fft_init(&plans[0], GF12_POLYNOMIAL); }
static void plan_large_field(void) { gf_fft_init(&plans[1], GF13_POLYNOMIAL); }

static const gf_fft_plan *plan_of(const parameters *p) {
    if (p->m == 12)
        RUN_ONCE(plan_small_field);
    else
        RUN_ONCE(plan_large_field);
    return &plans[p->m - 12];
}

// What a private key keeps.
typedef struct {
    const gf_fft_plan *plan;
    vu64 network[(2 * MAX_M - 1) * MAX_Q / 2 / VEC_BITS];
    gf_slice weights[GF_FFT_MAX_SLICES]; // 1 / g(x)^2 over the field
} decoder;

typedef struct {
    gf_slice values[GF_FFT_MAX_SLICES];
    vu64 word[MAX_Q / VEC_BITS];
    uint16_t syndromes[GF_FFT_MAX_TERMS], polynomial[MAX_T + 1];
} workspace;

static void *prepare(const pqn_key *key) {
    const parameters *p = parameters_of(key);
    decoder *d = heap_alloc(sizeof *d);
    if (!d) return NULL;
    d->plan = plan_of(p);
    benes_expand(d->network, key->bytes + control_at(p), p->m);

    workspace work;
    memcpy(work.polynomial, key->bytes + GOPPA_AT, 2 * p->t);
    work.polynomial[p->t] = 1;
    gf_fft(d->plan, d->weights, work.polynomial, p->t);
    for (gf_slice *w = d->weights; w < d->weights + d->plan->slices; w++)
        gf_slice_mul(p->m, w, w, w);
    gf_slice_invert(p->m, d->weights, work.values, d->plan->slices);
    wipe(&work, sizeof work);
    return d;
}

// The ones among `count` bits, which are padded with zeros to whole vectors.
static uint64_t weight_of(const vu64 *bits, size_t count) {
    vu64 sums = {0}; // in 16-bit lanes
    for (size_t i = 0; i * VEC_BITS < count; i++) {
        vu64 x = bits[i];
        UNROLL
        for (unsigned level = 0; level < 4; level++)
            x = (x & even_runs(1 << level)) + (x >> (1 << level) & even_runs(1 << level));
        sums += x;
    }
    uint64_t weight = 0;
    for (size_t i = 0; i < LANES16; i++) weight += ((vu16)sums)[i];
    return weight;
}

// Returns all ones if e has weight t and this syndrome, and else zero.
static uint64_t decode(const parameters *p, const decoder *d, workspace *work, uint8_t *e,
                       const uint8_t *syndrome) {
    const gf_fft_plan *plan = d->plan;
    memset(work->word, 0, sizeof work->word);
    memcpy(work->word, syndrome, syndrome_size(p));
    benes_apply(work->word, d->network, p->m, true);
    for (size_t i = 0; i < plan->slices; i++) {
        UNROLL
        for (unsigned j = 0; j < MAX_M; j++)
            work->values[i].bit[j] = d->weights[i].bit[j] & work->word[i];
    }
    gf_power_sums(plan, work->syndromes, work->values);
    uint64_t has_order_t =
        gf_find_recurrence(&plan->field, work->polynomial, work->syndromes, p->t);

    gf_fft(plan, work->values, work->polynomial, p->t);
    for (size_t i = 0; i < plan->slices; i++) {
        vu64 nonzero = work->values[i].bit[p->m - 1];
        UNROLL
        for (unsigned j = 0; j < 12; j++) nonzero |= work->values[i].bit[j];
        work->word[i] = ~nonzero;
    }
    benes_apply(work->word, d->network, p->m, false);
    memset((uint8_t *)work->word + p->n / 8, 0, (MAX_Q - p->n) / 8);
    memcpy(e, work->word, p->n / 8);
    return has_order_t & ~ct_mask_nonzero(weight_of(work->word, p->n) ^ p->t);
}

// As many as the hashes can use.
enum { GROUP = 4 };

static void decapsulate_group(const pqn_key *key, const decoder *d, size_t count,
                              const uint8_t *ciphertexts, uint8_t *secrets) {
    const parameters *p = parameters_of(key);
    size_t size = key->scheme->ciphertext_size;
    workspace work;
    struct {
        transcript text;
        uint8_t confirmation[HASH_SIZE];
        uint64_t valid;
    } items[GROUP];
    sponge_job jobs[GROUP];

    for (size_t i = 0; i < count; i++) {
        // Only this copy is used, so another thread cannot change it between decoding and hashing.
        uint8_t *ciphertext =
            memcpy(ciphertext_of(p, &items[i].text), ciphertexts + i * size, size);
        items[i].valid = decode(p, d, &work, items[i].text.e, ciphertext);
        jobs[i] =
            transcript_hash(&items[i].text, DOMAIN_CONFIRMATION, p->n / 8, items[i].confirmation);
    }
    if (p->confirmed) sponge_run(jobs, count);
    for (size_t i = 0; i < count; i++) {
        transcript *text = &items[i].text;
        if (p->confirmed)
            items[i].valid &= ~ct_mask_differ(ciphertext_of(p, text) + syndrome_size(p),
                                              items[i].confirmation, HASH_SIZE);
        ct_copy_if(~items[i].valid, text->e, key->bytes + s_at(key->scheme), p->n / 8);
        jobs[i] = transcript_hash(text, items[i].valid & DOMAIN_ACCEPTED, p->n / 8 + size,
                                  secrets + i * HASH_SIZE);
    }
    sponge_run(jobs, count);
    wipe(&work, sizeof work);
    wipe(items, count * sizeof *items);
}

const pqn_error *mceliece_decapsulate(const pqn_key *key, size_t count, const uint8_t *ciphertexts,
                                      uint8_t *secrets) {
    const parameters *p = parameters_of(key);
    size_t size = key->scheme->ciphertext_size;
    for (size_t i = 0; i < count; i++)
        if (ciphertexts[i * size + syndrome_size(p) - 1] & padding_mask(rows_of(p)))
            return &error_padding;

    const decoder *d = key_prepared(key, prepare);
    if (!d) return &error_no_memory;
    for (size_t i = 0; i < count; i += GROUP)
        decapsulate_group(key, d, min_size(count - i, GROUP), ciphertexts + i * size,
                          secrets + i * HASH_SIZE);
    return NULL;
}
