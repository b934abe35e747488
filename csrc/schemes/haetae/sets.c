// The parameter sets. The numbers are those of Team HAETAE's reference implementation 1.2.0.
#include "schemes/haetae/haetae.h"

static void absorb_prefix(sponge *hash, const pqn_key *key, bool prehashed, byte_span context) {
    (void)prehashed;
    *hash = ((const expanded_public *)key_expanded(key))->hash;
    sponge_absorb(hash, &(uint8_t){(uint8_t)context.size}, 1);
    sponge_absorb(hash, context.data, context.size);
}

static const struct scheme_operations operations = {
    .expanded_size = haetae_expanded_size,
    .from_seed = haetae_from_seed,
    .import_public = haetae_import_public,
    .import_private = haetae_import_private,
    .absorb_prefix = absorb_prefix,
    .run_sponges = sponge_run,
    .sign = haetae_sign,
    .verify = haetae_verify,
};

static const parameters level_2 = {
    .k = 2,
    .l = 4,
    .tau = 58,
    .ranks = 5,
    .alpha_bits = 9,
    .rounded_key = true,
    .b0_squared = 96944109,
    .b1_squared = 96805527,
    .b2_squared = 163265017,
    .score_limit = 611098,
    .radius = 80658615,
    .newton_start = UINT128(0x9c, 0xaa56693861ad937b),
    .newton_slope = 0x1162770077e2e41a,
    .z_code = {13, -6, 132, {1, 1, 1, 5, 58, 246, 398, 247, 59, 5, 1, 1, 1}},
    .h_code = {13, 0, 7, {382, 246, 65, 7, 1, 1, 1, 1, 1, 1, 7, 65, 246}},
};

static const parameters level_3 = {
    .k = 3,
    .l = 6,
    .tau = 80,
    .ranks = 4,
    .alpha_bits = 9,
    .rounded_key = true,
    .b0_squared = 335438492,
    .b1_squared = 335171879,
    .b2_squared = 479901314,
    .score_limit = 852505,
    .radius = 150036340,
    .newton_start = UINT128(0x7f, 0xf1c97ad215218533),
    .newton_slope = 0x9781a2935cfae68,
    .z_code = {17, -8, 376, {1, 1, 1, 1, 8, 37, 112, 216, 269, 216, 112, 38, 8, 1, 1, 1, 1}},
    .h_code = {17, 0, 127, {266, 213, 113, 40, 9, 1, 1, 1, 1, 1, 1, 1, 1, 9, 40, 113, 213}},
};

static const parameters level_5 = {
    .k = 4,
    .l = 7,
    .tau = 128,
    .ranks = 3,
    .alpha_bits = 8,
    .rounded_key = false,
    .b0_squared = 499239142,
    .b1_squared = 498849991,
    .b2_squared = 597386433,
    .score_limit = 778065,
    .radius = 183039289,
    .newton_start = UINT128(0x73, 0xbd405768588eed31),
    .newton_slope = 0x702700ff3e8890d,
    .z_code = {19,
               -9,
               501,
               {1, 1, 1, 1, 2, 13, 48, 118, 204, 245, 204, 118, 48, 14, 2, 1, 1, 1, 1}},
    .h_code = {33, 0, 358, {122, 117, 102, 81, 59, 39, 23, 13, 6, 3,  1,  1,  1,  1,  1,   1,  1,
                            1,   1,   1,   1,  1,  1,  1,  3,  6, 13, 24, 39, 59, 81, 102, 118}},
};

#define HAETAE(level, strength, public, private, signature)                                  \
    {.name = "HAETAE-" #level,                                                               \
     .alias = "HAETAE" #strength,                                                            \
     .parameters = &level_##level,                                                           \
     .role = PQN_SIGNATURE,                                                                  \
     .operations = &operations,                                                              \
     .has_context = true,                                                                    \
     .seed_size = SEED_SIZE,                                                                 \
     .public_key_size = public,                                                              \
     .private_key_size = private,                                                            \
     .signature_size = signature,                                                            \
     .status = "selected",                                                                   \
     .standing = "HAETAE won Korea's KpqC competition and no break of it is known, but its " \
                 "standard is a draft, so its bytes may change."}

static const pqn_scheme rows[] = {
    HAETAE(2, 120, 992, 1408, 1474),
    HAETAE(3, 180, 1472, 2112, 2349),
    HAETAE(5, 260, 2080, 2752, 2948),
};

DEFINE_FAMILY(haetae, rows);
