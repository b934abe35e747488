// Kernels and schemes are compiled once for each back end, with exactly one of BACKEND_PORTABLE,
// BACKEND_AVX2, BACKEND_NEON and BACKEND_NEON_SHA3 defined. core/ and api/ are compiled once.
#pragma once

#include "core/compiler.h"
#include "pqneon.h"

#if defined(BACKEND_PORTABLE)
#define BACKEND_PREFIX "pqn_portable_"
#if defined(__AVX2__)
#error "the portable back end must run on every CPU: build without -march=native or -mavx2"
#endif
#elif defined(BACKEND_AVX2)
#define BACKEND_PREFIX "pqn_avx2_"
#define SIMD_AVX2 1
#elif defined(BACKEND_NEON)
#define BACKEND_PREFIX "pqn_neon_"
#define SIMD_NEON 1
#elif defined(BACKEND_NEON_SHA3)
#define BACKEND_PREFIX "pqn_neon_sha3_"
#define SIMD_NEON 1
#else
#define BACKEND_PREFIX "pqn_no_backend_" // shared code may use a kernel's types, but not call it
#endif

#define LINK_NAME(prefix, name) __asm__(STRINGIFY(__USER_LABEL_PREFIX__) prefix #name)

// Follows the declaration of every symbol that is not static, and gives each back end's copy its
// own link name:  void ntt_forward(...) PER_BACKEND(ntt_forward);
#define PER_BACKEND(name) LINK_NAME(BACKEND_PREFIX, name)

// Defines this back end's copy of a table:  BACKEND_TABLE(pqn_ring_table, ring_kernels) = {...};
// The portable build adds pqn_<name>(backend), which picks among the copies.
#define BACKEND_TABLE(type, name)             \
    extern const type name PER_BACKEND(name); \
    TABLE_SELECTOR(type, name)                \
    const type name

#if !defined(BACKEND_PORTABLE)
#define TABLE_SELECTOR(type, name)
#elif defined(__aarch64__)
#define TABLE_SELECTOR(type, name)                                        \
    extern const type name##_neon LINK_NAME("pqn_neon_", name);           \
    extern const type name##_neon_sha3 LINK_NAME("pqn_neon_sha3_", name); \
    const type *pqn_##name(pqn_backend backend) {                         \
        if (backend == PQN_NEON_SHA3) return &name##_neon_sha3;           \
        return backend == PQN_NEON ? &name##_neon : &name;                \
    }
#elif defined(__x86_64__)
#define TABLE_SELECTOR(type, name)                              \
    extern const type name##_avx2 LINK_NAME("pqn_avx2_", name); \
    const type *pqn_##name(pqn_backend backend) {               \
        return backend == PQN_AVX2 ? &name##_avx2 : &name;      \
    }
#else
#error "pqneon builds for AArch64 and x86-64"
#endif
