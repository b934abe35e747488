#include "schemes/mceliece/mceliece.h"

static const pqn_error error_padding = {PQN_BAD_VALUE, "the public key has a padding bit set"};

static size_t expanded_size(const pqn_scheme *scheme, bool secret) {
    return (void)scheme, (void)secret, 0;
}

static const pqn_error *from_seed(pqn_key *key) {
    return mceliece_generate(key->scheme, key->seed, USUAL_MARGIN, key->bytes,
                             key->public_key->bytes);
}

static const pqn_error *import_public(pqn_key *key) {
    const parameters *p = parameters_of(key);
    uint8_t padding = padding_mask(p->n - rows_of(p));
    for (size_t i = 1; padding && i <= rows_of(p); i++)
        if (key->bytes[i * row_size(p) - 1] & padding) return &error_padding;
    return NULL;
}

static const struct scheme_operations operations = {
    .expanded_size = expanded_size,
    .from_seed = from_seed,
    .import_public = import_public,
    .import_private = mceliece_import_private,
    .encapsulate = mceliece_encapsulate,
    .decapsulate = mceliece_decapsulate,
};

#define SET(label, f, pc, m, n, t, ...)                                                     \
    {                                                                                       \
        .name = "mceliece" label, .status = "weakened",                                     \
        .standing =                                                                         \
            "Preprints of 2026 claim key recovery for every Classic McEliece size at 2^94 " \
            "to 2^102 bit operations; the estimates are heuristic, and no real key is "     \
            "known to have fallen.",                                                        \
        .role = PQN_KEM, .research = true, .seed_size = SEED_SIZE,                          \
        .public_key_size = m * t * ((n - m * t + 7) / 8),                                   \
        .private_key_size = GOPPA_AT + 2 * t + ((2 * m - 1) << (m - 4)) + n / 8,            \
        .ciphertext_size = (m * t + 7) / 8 + pc * HASH_SIZE, .secret_size = HASH_SIZE,      \
        .operations = &operations, .parameters = &(const parameters) {                      \
            m, n, t, __VA_ARGS__, f, pc                                                     \
        }                                                                                   \
    }

#define NIST_SETS(size, ...) \
    SET(size, false, false, __VA_ARGS__), SET(size "f", true, false, __VA_ARGS__)
#define ALL_SETS(size, ...)                                                 \
    NIST_SETS(size, __VA_ARGS__), SET(size "pc", false, true, __VA_ARGS__), \
        SET(size "pcf", true, true, __VA_ARGS__)

// m, n, t, usual_draw, modulus
static const pqn_scheme rows[] = {
    NIST_SETS("348864", 12, 3488, 64, 88, {2, 1, [3] = 1}),
    ALL_SETS("460896", 13, 4608, 96, 208, {1, [6] = 1, [9] = 1, [10] = 1}),
    ALL_SETS("6688128", 13, 6688, 128, 176, {1, 1, 1, [7] = 1}),
    ALL_SETS("6960119", 13, 6960, 119, 160, {1, [8] = 1}),
    ALL_SETS("8192128", 13, 8192, 128, 136, {1, 1, 1, [7] = 1}),
};

DEFINE_FAMILY(mceliece, rows);
