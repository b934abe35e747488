#include "schemes/mldsa/mldsa.h"

static void absorb_prefix(sponge *hash, const pqn_key *key, bool prehashed, byte_span context) {
    const parameters *p = parameters_of(key);
    const expanded_public *expanded = key_expanded(key);
    sponge_init(hash, SHAKE256);
    sponge_absorb(hash, expanded->tr, p->tr_size);
    if (p->round3) return;
    sponge_absorb(hash, (uint8_t[]){prehashed, (uint8_t)context.size}, 2);
    sponge_absorb(hash, context.data, context.size);
}

static const struct scheme_operations operations = {
    .expanded_size = mldsa_expanded_size,
    .from_seed = mldsa_from_seed,
    .import_public = mldsa_import_public,
    .import_private = mldsa_import_private,
    .absorb_prefix = absorb_prefix,
    .run_sponges = sponge_run,
    .sign = mldsa_sign,
    .verify = mldsa_verify,
};

// k, l, tau, omega, eta, gamma1, gamma2
#define LEVEL_2 4, 4, 39, 80, 2, 1 << 17, (Q - 1) / 88
#define LEVEL_3 6, 5, 49, 55, 4, 1 << 19, (Q - 1) / 32
#define LEVEL_5 8, 7, 60, 75, 2, 1 << 19, (Q - 1) / 32

#define SIZES(public, private, signature)                                     \
    .role = PQN_SIGNATURE, .operations = &operations, .seed_size = SEED_SIZE, \
    .public_key_size = public, .private_key_size = private, .signature_size = signature

#define ML_DSA(level, challenge_size, arc)                                             \
    .parameters = &(const parameters){level, WIDE_SEED_SIZE, challenge_size, false},   \
    .oid = "2.16.840.1.101.3.4.3." #arc, .has_context = true, .has_external_mu = true, \
    .status = "standard", .standing = "ML-DSA is NIST's FIPS 204, and no break of it is known."

#define DILITHIUM(level)                                                                    \
    .parameters = &(const parameters){level, SEED_SIZE, SEED_SIZE, true}, .research = true, \
    .status = "superseded",                                                                 \
    .standing = "Round-3 Dilithium was replaced by ML-DSA, and does not interoperate with it."

static const pqn_scheme rows[] = {
    {.name = "ML-DSA-44", ML_DSA(LEVEL_2, 32, 17), SIZES(1312, 2560, 2420)},
    {.name = "ML-DSA-65", ML_DSA(LEVEL_3, 48, 18), SIZES(1952, 4032, 3309)},
    {.name = "ML-DSA-87", ML_DSA(LEVEL_5, 64, 19), SIZES(2592, 4896, 4627)},
    {.name = "Dilithium2", DILITHIUM(LEVEL_2), SIZES(1312, 2528, 2420)},
    {.name = "Dilithium3", DILITHIUM(LEVEL_3), SIZES(1952, 4000, 3293)},
    {.name = "Dilithium5", DILITHIUM(LEVEL_5), SIZES(2592, 4864, 4595)},
};

DEFINE_FAMILY(mldsa, rows);
