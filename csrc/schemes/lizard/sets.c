#include "schemes/lizard/lizard.h"

static const struct scheme_operations operations = {
    .expanded_size = lizard_expanded_size,
    .ends_with_public_key = true,
    .from_seed = lizard_from_seed,
    .generate = lizard_generate,
    .import_public = lizard_import_public,
    .import_private = lizard_import_private,
    .encapsulate = lizard_encapsulate,
    .decapsulate = lizard_decapsulate,
    .encrypt = lizard_encrypt,
    .decrypt = lizard_decrypt,
};

// The authors' earlier code has 344 where N536's table has 334. The submission's keys need 334.
// clang-format off
// The fields of `parameters`, up to the noise table.
#define EACH_SET(X)                                                                                 \
    X(1024,  536, 32, 11, 140, 3, 46, 3,  8, {78, 226, 334, 425, 473, 495, 506, 510, 511})          \
    X(1024,  663, 32, 10, 128, 7, 42, 2,  3, {458, 946, 1020, 1023})                                \
    X(1024,  816, 48, 11, 200, 3, 66, 4,  4, {151, 382, 482, 507, 511})                             \
    X(1024,  952, 48, 11, 200, 7, 66, 4,  5, {121, 325, 445, 494, 508, 511})                        \
    X(2048, 1088, 64, 12, 200, 3, 72, 2, 11,                                                        \
      {262, 761, 1188, 1518, 1748, 1892, 1974, 2016, 2035, 2043, 2046, 2047})                       \
    X(1024, 1300, 64, 11, 200, 7, 66, 4,  3, {380, 874, 1008, 1023})
// clang-format on

#define HISTORY "Lizard left NIST's process in round 1 and patents may cover it; "

// `extra_key` and `extra_text` count the bytes that only one of the two schemes has.
#define SHAPE(rows, w, extra_key, extra_text, m, n, size, log_q, ...)                            \
    .parameters = &(const parameters){m, n, size, log_q, __VA_ARGS__, rows, w},                  \
    .operations = &operations, .research = true, .status = "eliminated", .seed_size = SEED_SIZE, \
    .secret_size = size, .public_key_size = 2 * m * (n + w),                                     \
    .private_key_size = n * w + extra_key + 2 * m * (n + w),                                     \
    .ciphertext_size = extra_text + rows * (n + w) * (log_q > 10 ? 2 : 1) + size

#define KEM(m, n, size, ...)                                                           \
    {.name = "Lizard-KEM-N" #n,                                                        \
     .role = PQN_KEM,                                                                  \
     .standing = HISTORY "Lizard.KEM matches a third party's copy of the submission.", \
     SHAPE(KEM_ROWS, 8 * size / KEM_ROWS, size, 0, m, n, size, __VA_ARGS__)},

#define CCA(m, n, size, ...)                                                                \
    {.name = "Lizard-CCA-N" #n,                                                             \
     .role = PQN_ENCRYPTION,                                                                \
     .standing = HISTORY "Lizard.CCA's keys match a third party's copy of the submission, " \
                         "but the ciphertext format is this project's own.",                \
     SHAPE(1, 8 * size, 0, size, m, n, size, __VA_ARGS__)},

static const pqn_scheme rows[] = {EACH_SET(KEM) EACH_SET(CCA)};

DEFINE_FAMILY(lizard, rows);
