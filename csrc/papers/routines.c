// The routines of each paper, and their methods. A paper's ideas are cumulative: the last is the
// paper's whole method.
#include "papers/methods.h"

#if SIMD_NEON
#define ON_NEON(...) __VA_ARGS__,
#else
#define ON_NEON(...)
#endif

// clang-format off
#define METHODS(name, ...) static const pqn_paper_method name[] = {__VA_ARGS__, {NULL, NULL}}

METHODS(dilithium_ntt,
    {"scalar C", paper_scalar_ntt},
    {"plain C", paper_plain_ntt},
    ON_NEON({"smull product", paper_smull_ntt},
            {"merged and held", paper_held_ntt},
            {"scalar interleaved", paper_interleaved_ntt})
    {"pqneon", paper_own_ntt});
METHODS(dilithium_intt,
    {"scalar C", paper_scalar_intt},
    {"plain C", paper_plain_intt},
    ON_NEON({"smull product", paper_smull_intt},
            {"merged and held", paper_held_intt},
            {"scalar interleaved", paper_interleaved_intt})
    {"pqneon", paper_own_intt});
METHODS(dilithium_pointwise,
    {"scalar C", paper_scalar_pointwise},
    {"plain C", paper_plain_pointwise},
    ON_NEON({"smull product", paper_smull_pointwise},
            {"scalar interleaved", paper_interleaved_pointwise})
    {"pqneon", paper_own_pointwise});

// That paper's first version is its whole method with the Dilithium paper's product.
METHODS(haetae_ntt,
    {"scalar C", paper_scalar_ntt},
    {"plain C", paper_plain_ntt},
    ON_NEON({"smull version", paper_smull_ntt},
            {"sqdmulh product", paper_sqdmulh_ntt},
            {"zip and trn", paper_reordered_ntt})
    {"pqneon", paper_own_ntt});
METHODS(haetae_intt,
    {"scalar C", paper_scalar_intt},
    {"plain C", paper_plain_intt},
    ON_NEON({"smull version", paper_smull_intt},
            {"sqdmulh product", paper_sqdmulh_intt},
            {"zip and trn", paper_reordered_intt},
            {"precomputed twiddles", paper_precomputed_intt})
    {"pqneon", paper_own_intt});
METHODS(haetae_pointwise,
    {"scalar C", paper_scalar_pointwise},
    {"plain C", paper_plain_pointwise},
    ON_NEON({"smull version", paper_smull_pointwise},
            {"sqdmulh product", paper_sqdmulh_pointwise})
    {"pqneon", paper_own_pointwise});

METHODS(hawk_mod,
    {"plain C", paper_plain_mod},
    ON_NEON({"branch and mask", paper_branch_mod},
            {"sbfx and csel", paper_csel_mod})
    {"pqneon", paper_own_mod});
METHODS(hawk_addmul,
    {"plain C", paper_plain_addmul},
    ON_NEON({"mul and add", paper_mul_addmul},
            {"madd", paper_madd_addmul})
    {"pqneon", paper_own_addmul});
METHODS(hawk_ntt,
    {"scalar C", paper_scalar_ntt31},
    {"plain C", paper_plain_ntt31},
    ON_NEON({"vector", paper_vector_ntt31})
    {"pqneon", paper_own_ntt});

METHODS(mceliece_product,
    {"scalar C", paper_scalar_gf},
    {"plain C", paper_plain_gf},
    ON_NEON({"four lanes", paper_four_lane_gf},
            {"reordered reduction", paper_reordered_gf})
    {"pqneon", paper_own_gf});

// pqneon transposes as the paper does, so they are one function.
METHODS(lizard_transpose,
    {"plain C", paper_plain_transpose},
    ON_NEON({"8x8 blocks", paper_own_transpose})
    {"pqneon", paper_own_transpose});
METHODS(lizard_product,
    {"plain C", paper_plain_matmul},
    ON_NEON({"transpose and dot", paper_dot_matmul})
    {"pqneon", paper_own_matmul});

#define TRANSFORM(paper, name, model, methods, n, q, psi) \
    {paper, name, model, methods, 4, {1, n}, {{1, n}}, .in_place = true, .modulus = q, .root = psi}
#define LATTICE(paper, prefix, q, psi) \
    TRANSFORM(paper, "NTT", "ntt", prefix##_ntt, 256, q, psi), \
    TRANSFORM(paper, "inverse NTT", "intt", prefix##_intt, 256, q, psi), \
    {paper, "pointwise", "montgomery_mul", prefix##_pointwise, 4, {1, 256}, {{1, 256}, {1, 256}}, \
     .modulus = q, .root = psi}
#define HAWK_NTT(n, psi) TRANSFORM("HAWK", "NTT " #n, "ntt", hawk_ntt, n, HAWK_PRIME, psi)
#define EXTENSION(m, t, terms) \
    {"McEliece", "product t = " #t, "gf_ext_mul", mceliece_product, 2, {1, t}, {{1, t}, {1, t}}, \
     .field_bits = m, .tail = terms}
// One band of A's 1024 rows, which keeps a trace short. The transposition is whole.
#define MATRICES(n, w) \
    {"Lizard", "transpose N" #n, "transpose", lizard_transpose, 2, {w, n}, .operands = {{n, w}}}, \
    {"Lizard", "product N" #n, "matmul_add", lizard_product, 2, {BAND, w}, \
     .operands = {{BAND, n}, {n, w}, {BAND, w}}}

enum { HAWK_PRIME = 2147473409, INTEGERS = 16, LIMBS = 64, BAND = 128 };

static const pqn_paper_routine routines[] = {
    LATTICE("Dilithium", dilithium, 8380417, 1753),
    LATTICE("HAETAE", haetae, 64513, 426),
    {"HAWK", "mod", "bigint_mod", hawk_mod, 8, {INTEGERS, 1}, {{INTEGERS, LIMBS}},
     .modulus = HAWK_PRIME},
    {"HAWK", "addmul", "bigint_addmul", hawk_addmul, 8, {INTEGERS, LIMBS + 1},
     .operands = {{INTEGERS, LIMBS}, {INTEGERS, LIMBS}, {INTEGERS, 1}}},
    HAWK_NTT(2, 1044177596), HAWK_NTT(4, 86028427), HAWK_NTT(8, 21133924),
    HAWK_NTT(16, 56753971), HAWK_NTT(32, 39968756), HAWK_NTT(64, 24786228),
    HAWK_NTT(128, 5652528), HAWK_NTT(256, 7385742), HAWK_NTT(512, 2528841),
    HAWK_NTT(1024, 2607140),
    EXTENSION(12, 64, 1 << 3 | 1 << 1),
    EXTENSION(13, 96, 1 << 10 | 1 << 9 | 1 << 6),
    EXTENSION(13, 119, 1 << 8),
    EXTENSION(13, 128, 1 << 7 | 1 << 2 | 1 << 1),
    MATRICES(536, 256), MATRICES(663, 256), MATRICES(816, 384), MATRICES(952, 384),
};
// clang-format on

const pqn_paper_routine *paper_routine_at(size_t index) {
    return index < COUNT_OF(routines) ? &routines[index] : NULL;
}
