// Key generation. An attempt that fails is discarded with all its secrets, and the next one starts
// from a seed that only SHAKE256 links to it, so that each failure may be public.
#include "kernels/gf/extension.h"
#include "kernels/gf/recurrence.h"
#include "kernels/permutation/benes.h"
#include "kernels/permutation/sort.h"
#include "schemes/mceliece/mceliece.h"

typedef struct {
    uint8_t input[1 + SEED_SIZE];
    uint8_t stream[MAX_Q / 8 + 4 * MAX_Q + 2 * MAX_T + SEED_SIZE];
    uint16_t ordering[MAX_Q], g[MAX_T + GF_PADDING];
    vu32 space[]; // for sorting, and then for routing
} attempt;

// The indices of q words, from the least word to the greatest. Fails if two are equal.
static bool order_field(const parameters *p, attempt *a, const uint8_t *words) {
    size_t q = (size_t)1 << p->m, vectors = q / LANES32;
    vu32 *keys = memcpy(a->space, words, 4 * q), *indices = keys + vectors;
    for (size_t v = 0; v < vectors; v++) indices[v] = iota_vu32() + (uint32_t)(v * LANES32);
    sort_pairs(keys, indices, (sort_layout){vectors, 1, true});

    uint64_t previous = UINT64_MAX, repeats = 0;
    for (size_t i = 0; i < q; i++) {
        uint64_t key = ((uint32_t *)keys)[sort_place(i, vectors)];
        repeats |= ~ct_mask_nonzero(key ^ previous), previous = key;
        a->ordering[i] = (uint16_t)((uint32_t *)indices)[sort_place(i, vectors)];
    }
    return declassified(!repeats, "a failed attempt is discarded");
}

// The minimal polynomial of an element b of GF(q^t). Fails if its degree is below t.
//
// The constant terms of 1, b, b^2, ... obey that polynomial. It is irreducible and they are not all
// zero, so it is their shortest recurrence.
static bool find_goppa_polynomial(const parameters *p, attempt *a, const uint8_t *words) {
    gf_extension extension;
    uint16_t modulus[MAX_T] = {0};
    memcpy(modulus, p->modulus, sizeof p->modulus);
    gf_extension_init(&extension, p->m == 12 ? GF12_POLYNOMIAL : GF13_POLYNOMIAL, modulus, p->t);

    struct {
        uint16_t b[MAX_T], power[MAX_T], terms[2 * MAX_T], leading[GF_PADDING], inverse[GF_PADDING];
    } work = {.power = {1}, .terms = {1}};
    memcpy(work.b, words, 2 * p->t);
    for (size_t i = 0; i < p->t; i++) work.b[i] &= (uint16_t)((1 << p->m) - 1);
    for (size_t i = 1; i < 2 * p->t; i++) {
        gf_ext_mul(&extension, work.power, work.power, work.b);
        work.terms[i] = work.power[0];
    }

    memset(a->g, 0, sizeof a->g);
    uint64_t has_degree_t = gf_find_recurrence(&extension.field, a->g, work.terms, p->t);
    work.leading[0] = a->g[p->t];
    gf_invert(&extension.field, work.inverse, work.leading, 1);
    gf_scale(&extension.field, a->g, a->g, work.inverse[0], p->t + 1);
    wipe(&work, sizeof work);
    return declassified(has_degree_t, "a failed attempt is discarded");
}

const pqn_error *mceliece_generate(const pqn_scheme *scheme, const uint8_t seed[SEED_SIZE],
                                   size_t margin, uint8_t *private_key, uint8_t *public_key) {
    const parameters *p = scheme->parameters;
    attempt *a = heap_alloc(sizeof *a + benes_routing_space(p->m));
    if (!a) return &error_no_memory;
    const uint8_t *s = a->stream, *order_words = s + p->n / 8;
    const uint8_t *goppa_words = order_words + (4 << p->m), *next_seed = goppa_words + 2 * p->t;

    uint64_t pivot_mask = 0;
    const pqn_error *error = &mceliece_singular;
    for (; error == &mceliece_singular; seed = next_seed) {
        a->input[0] = DOMAIN_KEY;
        memcpy(a->input + 1, seed, SEED_SIZE);
        sponge_hash(SHAKE256, a->stream, (size_t)(next_seed - s) + SEED_SIZE, a->input,
                    sizeof a->input);
        if (order_field(p, a, order_words) && find_goppa_polynomial(p, a, goppa_words))
            error = mceliece_public_key(p, a->g, a->ordering, margin, &pivot_mask, public_key);
    }
    if (!error) {
        memcpy(private_key, a->input + 1, SEED_SIZE);
        store_u64(private_key + PIVOTS_AT, pivot_mask);
        memcpy(private_key + GOPPA_AT, a->g, 2 * p->t);
        benes_route(private_key + control_at(p), a->ordering, p->m, a->space);
        memcpy(private_key + s_at(scheme), s, p->n / 8);
    }
    heap_wipe_and_free(a);
    return error;
}
