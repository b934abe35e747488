// Checking a private key against its seed, since a damaged one would give wrong secrets and no
// error.
//
// Checking a part is far cheaper than finding it. A key that passes has the seed's s and g, and a
// network that gives the seed's ordering after the key's own exchanges of pivots. That those are
// the exchanges that elimination makes shows only in making the public key.
#include "kernels/bitmatrix/echelon.h"
#include "kernels/gf/sliced.h"
#include "kernels/permutation/benes.h"
#include "schemes/mceliece/attempt.h"

static const pqn_error error_inconsistent = {
    PQN_BAD_VALUE, "the private key is inconsistent: it does not follow from its seed"};

static const pqn_error *verdict(uint64_t faults) {
    return declassified(faults, "whether a key is accepted is no secret") ? &error_inconsistent
                                                                          : NULL;
}

// These three return zero for a sound key.

// If g(b) = 0 then g is the minimal polynomial, unless b lies in a subfield: odds of 2^-384 at
// most.
static uint64_t polynomial_faults(const parameters *p, attempt *a) {
    uint16_t value[MAX_T] = {1}, faults = 0;
    for (size_t i = p->t; i--;) {
        gf_ext_mul(&a->extension, value, value, a->b);
        value[0] ^= a->g[i], faults |= a->g[i] >> p->m;
    }
    for (size_t i = 0; i < p->t; i++) faults |= value[i];
    wipe(value, sizeof value);
    return faults;
}

// The network must take each bit of the list 0, 1, 2, ... to that bit of the ordering.
static uint64_t network_faults(const parameters *p, attempt *a, const uint8_t *control) {
    size_t vectors = (1u << p->m) / VEC_BITS;
    vu64(*planes)[16] = (void *)a->space, *bits = planes[vectors], *masks = bits + vectors;
    for (size_t v = 0; v < vectors; v++) gf_to_planes(planes[v], a->ordering + v * VEC_BITS);
    benes_expand(masks, control, p->m);

    vu64 faults = {0};
    for (unsigned k = 0; k < p->m; k++) {
        for (size_t v = 0; v < vectors; v++) {
            vu64 starts = (iota_vu64() + v * LANES64) * 64;
            bits[v] = k < 6 ? splat_vu64(~even_runs(1 << k)) : -(starts >> k & 1);
        }
        benes_apply(bits, masks, p->m, false);
        for (size_t v = 0; v < vectors; v++) faults |= bits[v] ^ planes[v][k];
    }
    return or_of_lanes(faults);
}

// Leaves the ordering as the seed gives it.
static uint64_t part_faults(const pqn_key *key, attempt *a, uint64_t pivot_mask) {
    const parameters *p = parameters_of(key);
    uint16_t *window = a->ordering + rows_of(p) - TAIL, before[PANEL];
    memcpy(before, window, sizeof before);
    uint64_t faults = p->semi_systematic ? mceliece_follow_pivots(p, a, pivot_mask)
                                         : pivot_mask ^ SYSTEMATIC_PIVOTS;
    faults |= polynomial_faults(p, a);
    faults |= network_faults(p, a, key->bytes + control_at(p));
    faults |= ct_mask_differ(a->stream, key->bytes + s_at(key->scheme), p->n / 8);
    memcpy(window, before, sizeof before);
    wipe(before, sizeof before);
    return faults;
}

// Repeats the attempt that made the key, with the key's own g.
static const pqn_error *repeat_attempt(pqn_key *key, attempt *a) {
    const parameters *p = parameters_of(key);
    memcpy(a->g, key->bytes + GOPPA_AT, 2 * p->t);
    a->g[p->t] = 1;
    if (!mceliece_begin_attempt(p, a, key->bytes)) return &error_inconsistent;

    uint64_t stored_mask = load_u64(key->bytes + PIVOTS_AT), pivot_mask;
    const pqn_error *error = verdict(part_faults(key, a, stored_mask));
    if (!error)
        error = mceliece_public_key(p, a->g, a->ordering, USUAL_MARGIN, &pivot_mask,
                                    key->public_key->bytes);
    if (error) return error == &mceliece_singular ? &error_inconsistent : error;
    return verdict(pivot_mask ^ stored_mask);
}

const pqn_error *mceliece_import_private(pqn_key *key) {
    attempt *a = heap_alloc(sizeof *a + sorting_space(parameters_of(key)));
    const pqn_error *error = a ? repeat_attempt(key, a) : &error_no_memory;
    heap_wipe_and_free(a);
    return error;
}
