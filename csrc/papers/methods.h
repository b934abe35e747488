// Every method. routines.c says what each computes.
#pragma once

#include "papers/trial.h"

#define METHOD(name) void name(trial *t) PER_BACKEND(name)

// plain.c
METHOD(paper_plain_ntt);
METHOD(paper_plain_intt);
METHOD(paper_plain_pointwise);
METHOD(paper_scalar_ntt);
METHOD(paper_scalar_intt);
METHOD(paper_scalar_pointwise);
METHOD(paper_plain_ntt31);
METHOD(paper_scalar_ntt31);
METHOD(paper_plain_mod);
METHOD(paper_plain_addmul);
METHOD(paper_plain_gf);
METHOD(paper_scalar_gf);
METHOD(paper_plain_transpose);
METHOD(paper_plain_matmul);

// dilithium_neon.c
METHOD(paper_smull_ntt);
METHOD(paper_smull_intt);
METHOD(paper_smull_pointwise);
METHOD(paper_held_ntt);
METHOD(paper_held_intt);
METHOD(paper_interleaved_ntt);
METHOD(paper_interleaved_intt);
METHOD(paper_interleaved_pointwise);

// haetae_neon.c
METHOD(paper_sqdmulh_ntt);
METHOD(paper_sqdmulh_intt);
METHOD(paper_sqdmulh_pointwise);
METHOD(paper_reordered_ntt);
METHOD(paper_reordered_intt);
METHOD(paper_precomputed_intt);

// hawk_neon.c
METHOD(paper_branch_mod);
METHOD(paper_csel_mod);
METHOD(paper_mul_addmul);
METHOD(paper_madd_addmul);
METHOD(paper_vector_ntt31);

// mceliece_neon.c
METHOD(paper_four_lane_gf);
METHOD(paper_reordered_gf);

// adapters.c
METHOD(paper_own_ntt);
METHOD(paper_own_intt);
METHOD(paper_own_pointwise);
METHOD(paper_own_mod);
METHOD(paper_own_addmul);
METHOD(paper_own_gf);
METHOD(paper_own_transpose);
METHOD(paper_own_matmul);
METHOD(paper_dot_matmul);
