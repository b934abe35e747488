// Key generation. An attempt that fails is discarded with all its secrets, and the next one starts
// from a seed that only SHAKE256 links to it, so that each failure may be public.
#include "kernels/gf/recurrence.h"
#include "kernels/permutation/benes.h"
#include "schemes/mceliece/attempt.h"

// The minimal polynomial of b. Fails if its degree is below t.
//
// The constant terms of 1, b, b^2, ... obey that polynomial. It is irreducible and they are not all
// zero, so it is their shortest recurrence.
static bool find_goppa_polynomial(const parameters *p, attempt *a) {
    const gf_field *field = &a->extension.field;
    struct {
        uint16_t power[MAX_T], terms[2 * MAX_T], leading[GF_PADDING], inverse[GF_PADDING];
    } work = {.power = {1}, .terms = {1}};
    for (size_t i = 1; i < 2 * p->t; i++) {
        gf_ext_mul(&a->extension, work.power, work.power, a->b);
        work.terms[i] = work.power[0];
    }

    memset(a->g, 0, sizeof a->g);
    uint64_t has_degree_t = gf_find_recurrence(field, a->g, work.terms, p->t);
    work.leading[0] = a->g[p->t];
    gf_invert(field, work.inverse, work.leading, 1);
    gf_scale(field, a->g, a->g, work.inverse[0], p->t + 1);
    wipe(&work, sizeof work);
    return declassified(has_degree_t, "a failed attempt is discarded");
}

const pqn_error *mceliece_generate(const pqn_scheme *scheme, const uint8_t seed[SEED_SIZE],
                                   size_t margin, uint8_t *private_key, uint8_t *public_key) {
    const parameters *p = scheme->parameters;
    attempt *a = heap_alloc(sizeof *a + benes_routing_space(p->m));
    if (!a) return &error_no_memory;

    uint64_t pivot_mask = 0;
    const pqn_error *error = &mceliece_singular;
    for (; error == &mceliece_singular; seed = a->next_seed)
        if (mceliece_begin_attempt(p, a, seed) && find_goppa_polynomial(p, a))
            error = mceliece_public_key(p, a->g, a->ordering, margin, &pivot_mask, public_key);
    if (!error) {
        memcpy(private_key, a->input + 1, SEED_SIZE);
        store_u64(private_key + PIVOTS_AT, pivot_mask);
        memcpy(private_key + GOPPA_AT, a->g, 2 * p->t);
        mceliece_follow_pivots(p, a, pivot_mask);
        benes_route(private_key + control_at(p), a->ordering, p->m, a->space);
        memcpy(private_key + s_at(scheme), a->stream, p->n / 8);
    }
    heap_wipe_and_free(a);
    return error;
}
