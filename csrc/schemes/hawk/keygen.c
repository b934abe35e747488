// From kgseed to a key pair. A seed that is refused is no secret, so the refusals may branch.
#include "core/heap.h"
#include "core/random.h"
#include "core/secret.h"
#include "schemes/hawk/hawk.h"

#define NO_KEY(why) {PQN_BAD_VALUE, "this kgseed gives no key: " why}
static const pqn_error
    error_parity = NO_KEY("the sum of f or of g is even"),
    error_short = NO_KEY("(f, g) is too short"),
    error_skewed = NO_KEY("the constant term of 1/q00 is too large"),
    error_singular = NO_KEY("f or q00 has no inverse modulo a prime"),
    error_unsolved = NO_KEY("f G - g F = 1 has no solution"),
    error_range = NO_KEY("a coefficient is out of range"),
    error_long = NO_KEY("the public key does not fit its encoding"),
    error_parities = {PQN_BAD_VALUE, "the private key is inconsistent: F mod 2 and G mod 2 do not "
                                     "follow from its kgseed"},
    error_hpub = {PQN_BAD_VALUE,
                  "the private key is inconsistent: hpub is not the hash of its public key"};

static bool refused(bool verdict) { return declassified(verdict, "a refused seed is discarded"); }

// Seeds that are drawn from the system with one call; a key takes 8 to 78 on average.
enum { SEEDS_AHEAD = 16 };

typedef struct {
    uint8_t parities[2 * MAX_N / 8], seeds[SEEDS_AHEAD * MAX_SEED_SIZE];
    real_poly f, g, F;             // slots
    double inverse_q00[MAX_N / 2]; // slots, which are real
    // While the solver runs, its memory starts here and may go on past the end.
    real_poly G, a, b;  // slots
    poly first, second; // coefficients
} workspace;

enum { SOLVER_AT = offsetof(workspace, G) };

// The slots of x x* + y y*, which are real.
INLINE vcomplex gram_diagonal(const real_poly *x, const real_poly *y, size_t j, size_t n) {
    return (vcomplex){c_norm(slots_at(x, j, n)) + c_norm(slots_at(y, j, n)), {0}};
}

INLINE vcomplex q01_at(const workspace *w, size_t j, size_t n) {
    return c_add(c_mul_conj(slots_at(&w->F, j, n), slots_at(&w->f, j, n)),
                 c_mul_conj(slots_at(&w->G, j, n), slots_at(&w->g, j, n)));
}

// f y - g x
INLINE vcomplex determinant(const workspace *w, const real_poly *x, const real_poly *y, size_t j,
                            size_t n) {
    return c_sub(c_mul(slots_at(&w->f, j, n), slots_at(y, j, n)),
                 c_mul(slots_at(&w->g, j, n), slots_at(x, j, n)));
}

// Some lane is set if a coefficient has this size or more.
static vi32 reaches(const poly *a, size_t n, int32_t limit) {
    vu32 most = {0};
    for (size_t i = 0; i < n; i += LANES32)
        most = max_vu32(most, (vu32)abs_vi32(load_vi32(a->at + i)));
    return most >= (uint32_t)limit;
}

// The tests that need no solution. The official code makes the last in fixed point, so a key that
// comes from elsewhere gets some slack.
static const pqn_error *screen(const pqn_scheme *scheme, workspace *w, const uint8_t *seed,
                               bool imported) {
    const parameters *p = scheme->parameters;
    size_t n = p->n;
    if (!hawk_expand_seed(scheme, &w->first, &w->second, seed)) return &error_parity;
    int32_t norm = 0;
    for (size_t i = 0; i < n; i++)
        norm += w->first.at[i] * w->first.at[i] + w->second.at[i] * w->second.at[i];
    if (refused(norm < p->least_norm)) return &error_short;

    slots_of_integers(w->f.at, w->first.at, n);
    slots_of_integers(w->g.at, w->second.at, n);
    FOR_SLOTS(j, n) {
        store_vf64(w->inverse_q00 + j, reciprocal_vf64(gram_diagonal(&w->f, &w->g, j, n).re));
    }
    double sum = 0; // in one order on every back end
    for (size_t j = 0; j < n / 2; j++) sum += w->inverse_q00[j];
    double limit = (double)(n / 2) * (imported ? 1.01 : 1);
    return refused(sum * p->inverse_beta0 > limit) ? &error_skewed : NULL;
}

// The parities of k = F' G - G' F, in `out`. If (F', G') is (F, G) - k (f, g), this is -k.
static void parities_of_step(size_t n, workspace *w, real_poly *out, const uint8_t *parities) {
    for (size_t i = 0; i < n; i += LANES64) {
        store_vf64(w->a.at + i, bits_as_reals(parities, i));
        store_vf64(w->b.at + i, bits_as_reals(parities, n + i));
    }
    to_slots(w->a.at, n), to_slots(w->b.at, n);
    FOR_SLOTS(j, n) {
        vcomplex left = c_mul(slots_at(&w->a, j, n), slots_at(&w->G, j, n));
        c_store(out->at + j, n / 2,
                c_sub(left, c_mul(slots_at(&w->b, j, n), slots_at(&w->F, j, n))));
    }
    from_slots(out->at, n);
}

// Subtracts k (f, g) from (F, G), where k is q01 / q00 rounded. Other implementations may round a
// near tie the other way, so with an imported key's `parities`, k is the nearest that agrees.
static void reduce(size_t n, workspace *w, const uint8_t *parities) {
    real_poly *k = &w->a, *like = &w->b;
    if (parities) parities_of_step(n, w, like, parities);
    FOR_SLOTS(j, n) {
        c_store(k->at + j, n / 2, c_scale(q01_at(w, j, n), load_vf64(w->inverse_q00 + j)));
    }
    from_slots(k->at, n);
    for (size_t i = 0; i < n; i += LANES64) {
        vf64 exact = load_vf64(k->at + i), offset = {0};
        if (parities) offset = round_vf64(load_vf64(like->at + i));
        store_vf64(k->at + i,
                   parities ? 2 * round_vf64((exact - offset) * 0.5) + offset : round_vf64(exact));
    }
    to_slots(k->at, n);
    FOR_SLOTS(j, n) {
        vcomplex step = slots_at(k, j, n);
        c_store(w->F.at + j, n / 2,
                c_sub(slots_at(&w->F, j, n), c_mul(step, slots_at(&w->f, j, n))));
        c_store(w->G.at + j, n / 2,
                c_sub(slots_at(&w->G, j, n), c_mul(step, slots_at(&w->g, j, n))));
    }
}

// Leaves the reduced F and G in `first` and `second`, and their slots.
static const pqn_error *complete_basis(size_t n, workspace *w, const uint8_t *parities) {
    if (refused(!hawk_solve(n, &w->F, &w->f, &w->g, (uint8_t *)w + SOLVER_AT)))
        return &error_singular;
    FOR_SLOTS(j, n) {
        vcomplex f = slots_at(&w->f, j, n);
        vcomplex fG = c_mul(slots_at(&w->g, j, n), slots_at(&w->F, j, n));
        fG.re += 1;
        c_store(w->G.at + j, n / 2, c_scale(c_mul_conj(fG, f), reciprocal_vf64(c_norm(f))));
    }
    reduce(n, w, parities);
    integers_of_slots(w->first.at, w->F.at, n), slots_of_integers(w->F.at, w->first.at, n);
    integers_of_slots(w->second.at, w->G.at, n), slots_of_integers(w->G.at, w->second.at, n);

    // An integer polynomial other than zero has slots of mean square 1 or more.
    vf64 error = {0};
    FOR_SLOTS(j, n) {
        vcomplex one = determinant(w, &w->F, &w->G, j, n);
        error += c_norm((vcomplex){one.re - 1, one.im});
    }
    if (refused(!(sum_vf64(error) < 1))) return &error_unsolved;
    vi32 too_large = reaches(&w->first, n, 128) | reaches(&w->second, n, 128);
    return refused(any_lane(too_large)) ? &error_range : NULL;
}

static const pqn_error *derive_public(pqn_key *key, workspace *w) {
    const parameters *p = parameters_of(key);
    expanded_public *public = key_expanded(key);
    size_t n = p->n;
    FOR_SLOTS(j, n) c_store(w->a.at + j, n / 2, gram_diagonal(&w->f, &w->g, j, n));
    integers_of_slots(public->q00.at, w->a.at, n);
    FOR_SLOTS(j, n) c_store(w->a.at + j, n / 2, q01_at(w, j, n));
    integers_of_slots(public->q01.at, w->a.at, n);
    FOR_SLOTS(j, n) c_store(w->a.at + j, n / 2, gram_diagonal(&w->F, &w->G, j, n));
    integers_of_slots(w->first.at, w->a.at, n);
    declassify(public, sizeof *public, "q00 and q01 are the public key, or are discarded");

    w->second = public->q00;
    w->first.at[0] = w->second.at[0] = 0;
    vi32 too_large = reaches(&w->first, n, 1 << p->q11_high) |
                     reaches(&w->second, n, 1 << p->q00.high) |
                     reaches(&public->q01, n, 1 << p->q01.high);
    if (refused(any_lane(too_large)) || public->q00.at[0] >= 1 << 15) return &error_range;
    if (!hawk_encode_public(key)) return &error_long;
    return hawk_is_invertible(n, &public->q00) ? NULL : &error_singular;
}

// Makes the public key for the kgseed in key->bytes, and writes the rest of those or checks it.
static const pqn_error *complete_key(pqn_key *key, workspace *w, bool imported) {
    const parameters *p = parameters_of(key);
    const expanded_public *public = key_expanded(key->public_key);
    uint8_t *parities = parities_of(key), *hpub = parities + p->n / 4;
    const pqn_error *error = screen(key->scheme, w, key->bytes, imported);
    if (!error) error = complete_basis(p->n, w, imported ? parities : NULL);
    if (error) return imported && error == &error_range ? &error_parities : error;

    uint8_t *found = imported ? w->parities : parities;
    pack_parities(found, w->first.at, p->n), pack_parities(found + p->n / 8, w->second.at, p->n);
    if (imported && refused(ct_mask_differ(found, parities, p->n / 4))) return &error_parities;
    if ((error = derive_public(key->public_key, w))) return imported ? &error_parities : error;
    if (!imported) memcpy(hpub, public->hpub, p->hpub_size);
    return refused(ct_mask_differ(hpub, public->hpub, p->hpub_size)) ? &error_hpub : NULL;
}

static workspace *new_workspace(const pqn_key *key) {
    fft_setup();
    size_t size = SOLVER_AT + hawk_solver_size(parameters_of(key)->n);
    return heap_alloc(size > sizeof(workspace) ? size : sizeof(workspace));
}

static const pqn_error *complete_once(pqn_key *key, bool imported) {
    workspace *w = new_workspace(key);
    const pqn_error *error = w ? complete_key(key, w, imported) : &error_no_memory;
    heap_wipe_and_free(w);
    return error;
}

const pqn_error *hawk_from_seed(pqn_key *key) {
    memcpy(key->bytes, key->seed, key->scheme->seed_size);
    return complete_once(key, false);
}

const pqn_error *hawk_import_private(pqn_key *key) { return complete_once(key, true); }

const pqn_error *hawk_generate(pqn_key *key, const pqn_rng *rng) {
    size_t size = key->scheme->seed_size, ahead = rng == pqn_system_rng ? SEEDS_AHEAD : 1, left = 0;
    workspace *w = new_workspace(key);
    const pqn_error *error = w ? NULL : &error_no_memory;
    while (!error) {
        if (!left && (error = random_draw_each(rng, w->seeds, size, left = ahead))) break;
        memcpy(key->bytes, w->seeds + --left * size, size);
        if (!complete_key(key, w, false)) break;
    }
    memcpy(key->seed, key->bytes, size);
    heap_wipe_and_free(w);
    return error;
}
