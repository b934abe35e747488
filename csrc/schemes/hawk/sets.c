#include "schemes/hawk/hawk.h"

static size_t expanded_size(const pqn_scheme *scheme, bool secret) {
    (void)scheme;
    return secret ? 0 : sizeof(expanded_public);
}

static void absorb_prefix(sponge *hash, const pqn_key *key, bool prehashed, byte_span context) {
    (void)key, (void)prehashed, (void)context;
    sponge_init(hash, SHAKE256);
}

static byte_span suffix(const pqn_key *key) {
    const expanded_public *expanded = key_expanded(key);
    return (byte_span){expanded->hpub, parameters_of(key)->hpub_size};
}

static const pqn_error *sign(const pqn_key *key, size_t count, const uint8_t *digests,
                             const pqn_rng *rng, uint8_t *signatures) {
    signing_limits limits = {parameters_of(key)->bound, key->scheme->signature_size};
    return hawk_sign_within(limits, key, count, digests, rng, signatures);
}

static const pqn_error *verify(const pqn_key *key, size_t count, const uint8_t *digests,
                               const uint8_t *const signatures[], bool valid[]) {
    return hawk_verify_by(BY_SHORTCUT | BY_SPECIFICATION, key, count, digests, signatures, valid);
}

static const struct scheme_operations operations = {
    .expanded_size = expanded_size,
    .from_seed = hawk_from_seed,
    .generate = hawk_generate,
    .import_public = hawk_import_public,
    .import_private = hawk_import_private,
    .absorb_prefix = absorb_prefix,
    .suffix = suffix,
    .run_sponges = sponge_run,
    .sign = sign,
    .verify = verify,
};

// Entry z of row c is floor(2^78 Pr[|X| >= 2z + 2 + c]), for X on 2Z + c with the weights
// exp(-X^2 / (8 sigma^2)). sigma is 1.010, 1.278 and 1.299.
static const threshold sampler_256[2][SAMPLER_ROWS] = {
    {{0x26b8, 0x71fbd58485d45050},
     {0x07c0, 0x54114f1dc2fa7ac9},
     {0x00a2, 0x42f74adda0b5ae61},
     {0x0005, 0x252e2152ab5d758b},
     {0x0000, 0x0fde62196c1718fc},
     {0x0000, 0x00127325ddf8ceba},
     {0x0000, 0x000008100822c548},
     {0x0000, 0x0000000152a6e9ae},
     {0x0000, 0x000000000014da4a},
     {0x0000, 0x000000000000007b}},
    {{0x1345, 0x9408a4b181c718b1},
     {0x027d, 0x614569cc54722dc9},
     {0x0020, 0x951c5cdcbaff49a3},
     {0x0000, 0xa3460c30ac398322},
     {0x0000, 0x01355a8330c44097},
     {0x0000, 0x0000dc8de401fd12},
     {0x0000, 0x0000003b0ffb28f0},
     {0x0000, 0x0000000005efcd99},
     {0x0000, 0x0000000000003953}},
};
static const threshold sampler_512[2][SAMPLER_ROWS] = {
    {{0x2c05, 0x8c27920a04f8f267},
     {0x0e9a, 0x1c4ff17c204aa058},
     {0x02db, 0xde63263be0098ffd},
     {0x0051, 0x56aedfb0876a3bd8},
     {0x0005, 0x061e21d588cc61cc},
     {0x0000, 0x2ba568d92eec18e7},
     {0x0000, 0x00cf0f8687d3b009},
     {0x0000, 0x000216a0c344eb45},
     {0x0000, 0x000002edf0b98a84},
     {0x0000, 0x000000023af3b2e7},
     {0x0000, 0x0000000000ebcc6a},
     {0x0000, 0x00000000000034cf},
     {0x0000, 0x0000000000000006}},
    {{0x1afc, 0xbc689d9213449dc9},
     {0x06eb, 0xfb908c81fce3524f},
     {0x0106, 0x4ebefd8ff4f07378},
     {0x0015, 0xc628bc6b23887196},
     {0x0000, 0xff769211f07b326f},
     {0x0000, 0x0668f461693dff8f},
     {0x0000, 0x001670db65964485},
     {0x0000, 0x00002ab6e11c2552},
     {0x0000, 0x0000002c253c7e81},
     {0x0000, 0x0000000018c14abf},
     {0x0000, 0x000000000007876e},
     {0x0000, 0x000000000000013d}},
};
static const threshold sampler_1024[2][SAMPLER_ROWS] = {
    {{0x2c58, 0x3aaa2eb76504e560},
     {0x0f1d, 0x70e1c03e49bb683e},
     {0x0319, 0x55cda662ef2d1c48},
     {0x005e, 0x31e874b355421bb7},
     {0x0006, 0x57c0676c029895a7},
     {0x0000, 0x3d4d67696e51f820},
     {0x0000, 0x014a1a8a93f20738},
     {0x0000, 0x0003daf47e8dfb21},
     {0x0000, 0x000006634617b3ff},
     {0x0000, 0x00000005dbefb646},
     {0x0000, 0x0000000002f93038},
     {0x0000, 0x000000000000d5a7},
     {0x0000, 0x0000000000000021}},
    {{0x1b7f, 0x01ae2b17728df2de},
     {0x0750, 0x6a00b82c69624c93},
     {0x0125, 0x2685db30348656a4},
     {0x001a, 0x430192770e205503},
     {0x0001, 0x5353bd4091aa96db},
     {0x0000, 0x09915a53d8667bee},
     {0x0000, 0x0026670030160d5f},
     {0x0000, 0x0000557cd1c5f797},
     {0x0000, 0x0000006965e15b13},
     {0x0000, 0x0000000047e9ab38},
     {0x0000, 0x00000000001b2445},
     {0x0000, 0x00000000000005aa}},
};

// n; hpub and salt; least norm, 1 / beta0 and bound; q00, q01 and s1; q11 and s0
static const parameters hawk_256 = {256,    16,      14,     556, 250, 2223,
                                    {5, 9}, {8, 11}, {5, 9}, 13,  12,  sampler_256},
                        hawk_512 = {512,    32,      24,     2080, 1000, 8317,
                                    {5, 9}, {9, 12}, {5, 9}, 15,   13,   sampler_512},
                        hawk_1024 = {1024,    64,       40,      7981, 3000, 20218,
                                     {6, 10}, {10, 14}, {6, 10}, 17,   14,   sampler_1024};

#define HAWK(n, seed, public, private, signature) \
    {.name = "HAWK-" #n,                          \
     .parameters = &hawk_##n,                     \
     .operations = &operations,                   \
     .role = PQN_SIGNATURE,                       \
     .seed_size = seed,                           \
     .public_key_size = public,                   \
     .private_key_size = private,                 \
     .signature_size = signature,                 \
     .research = true,                            \
     .status = "withdrawn",                       \
     .standing =                                  \
         "HAWK is insecure: its authors withdrew it in July 2026, after a key-recovery attack."}

static const pqn_scheme rows[] = {
    HAWK(256, 16, 450, 96, 249),
    HAWK(512, 24, 1024, 184, 555),
    HAWK(1024, 40, 2440, 360, 1221),
};

DEFINE_FAMILY(hawk, rows);
