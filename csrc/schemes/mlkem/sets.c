#include "schemes/mlkem/mlkem.h"

static const struct scheme_operations operations = {
    .expanded_size = mlkem_expanded_size,
    .from_seed = mlkem_from_seed,
    .import_public = mlkem_import_public,
    .import_private = mlkem_import_private,
    .encapsulate = mlkem_encapsulate,
    .decapsulate = mlkem_decapsulate,
};

#define ML_KEM(k, eta1, du, dv, arc)                                                \
    .role = PQN_KEM, .operations = &operations,                                     \
    .parameters = &(const parameters){k, eta1, du, dv}, .seed_size = 2 * SEED_SIZE, \
    .secret_size = SEED_SIZE, .public_key_size = k * POLY_BYTES + SEED_SIZE,        \
    .private_key_size = 2 * k * POLY_BYTES + 3 * SEED_SIZE,                         \
    .ciphertext_size = N / 8 * (k * du + dv), .oid = "2.16.840.1.101.3.4.4." #arc,  \
    .status = "standard", .standing = "ML-KEM is NIST's FIPS 203, and no break of it is known."

static const pqn_scheme rows[] = {
    {.name = "ML-KEM-512", ML_KEM(2, 3, 10, 4, 1)},
    {.name = "ML-KEM-768", ML_KEM(3, 2, 10, 4, 2)},
    {.name = "ML-KEM-1024", ML_KEM(4, 2, 11, 5, 3)},
};

DEFINE_FAMILY(mlkem, rows);
