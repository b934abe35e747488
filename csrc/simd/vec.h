// The vector vocabulary. A vector is one register: 128 bits on NEON and in portable code, 256 on
// AVX2. Its types are the compiler's own, so + - * & | ^ ~ << >> and comparisons work lane by lane,
// a scalar operand stands for all lanes, and a cast reinterprets the bits. A comparison gives -1 or
// 0 in each lane. The headers of this folder add only what C has no operator for.
#pragma once

#include "core/backend.h"

#if SIMD_NEON
#include <arm_neon.h>
#elif SIMD_AVX2
#include <immintrin.h>
#endif

#if SIMD_AVX2
#define VEC_BYTES 32
#else
#define VEC_BYTES 16
#endif

enum {
    LANES8 = VEC_BYTES,
    LANES16 = VEC_BYTES / 2,
    LANES32 = VEC_BYTES / 4,
    LANES64 = VEC_BYTES / 8,
};

// For each lane type: vi32, load_vi32 and store_vi32 (any alignment), splat_vi32, and iota_vi32,
// which counts 0, 1, 2 and so on.
#define DEFINE_VECTOR(name, lane)                                                         \
    typedef lane name __attribute__((vector_size(VEC_BYTES)));                            \
    typedef name name##_in_memory __attribute__((aligned(1), may_alias));                 \
    INLINE name load_##name(const void *from) { return *(const name##_in_memory *)from; } \
    INLINE void store_##name(void *to, name v) { *(name##_in_memory *)to = v; }           \
    INLINE name splat_##name(lane x) { return (name){0} + x; }                            \
    INLINE name iota_##name(void) {                                                       \
        name v = {0};                                                                     \
        UNROLL                                                                            \
        for (size_t i = 0; i < VEC_BYTES / sizeof(lane); i++) v[i] = (lane)i;             \
        return v;                                                                         \
    }

DEFINE_VECTOR(vi8, int8_t)
DEFINE_VECTOR(vu8, uint8_t)
DEFINE_VECTOR(vi16, int16_t)
DEFINE_VECTOR(vu16, uint16_t)
DEFINE_VECTOR(vi32, int32_t)
DEFINE_VECTOR(vu32, uint32_t)
DEFINE_VECTOR(vi64, int64_t)
DEFINE_VECTOR(vu64, uint64_t)

#if defined(__aarch64__)
#define VEC_CONSTRAINT "+w"
enum { VEC_REGISTERS = 32 };
#else
#define VEC_CONSTRAINT "+x"
enum { VEC_REGISTERS = 16 };
#endif

// Hides where a vector came from, so that the compiler uses it as it stands, from a register. It
// would regroup a sum into a tree that does not fit the registers, or into EOR3, which Neoverse
// cores run on one pipe of four; take a constant factor apart into shifts; or load once for each
// use.
#define SETTLED(v) VEC_BARRIER(v, )

// The same, and in the order of the source. GCC for AArch64 would start so much of a register tile
// early that it spills the sums.
#define PINNED(v) VEC_BARRIER(v, volatile)

#define VEC_BARRIER(v, qualifier)                     \
    ({                                                \
        __auto_type held = (v);                       \
        __asm__ qualifier("" : VEC_CONSTRAINT(held)); \
        held;                                         \
    })

// Picks the expression for this back end; the others need not even compile.
#if SIMD_NEON
#define BY_ISA(neon, avx2, portable) neon
#elif SIMD_AVX2
#define BY_ISA(neon, avx2, portable) avx2
#else
#define BY_ISA(neon, avx2, portable) portable
#endif
