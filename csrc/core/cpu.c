#include "core/cpu.h"

#include "pqneon.h"

#if defined(__aarch64__)

static struct {
    bool sha3, pmull, apple, cortex_a72;
} cpu;

#if defined(__APPLE__)
#include <sys/sysctl.h>

static bool sysctl_flag(const char *name) {
    int value = 0;
    size_t size = sizeof value;
    return sysctlbyname(name, &value, &size, NULL, 0) == 0 && value;
}

__attribute__((constructor)) static void detect(void) {
    cpu.sha3 = sysctl_flag("hw.optional.armv8_2_sha3");
    cpu.pmull = cpu.apple = true;
}
#else
#include <sys/auxv.h>

// Linux traps and answers a read of MIDR_EL1 where it reports HWCAP_CPUID.
static uint64_t core_identity(void) {
    uint64_t midr;
    __asm__ volatile("mrs %0, midr_el1" : "=r"(midr));
    return midr;
}

__attribute__((constructor)) static void detect(void) {
    unsigned long features = getauxval(AT_HWCAP);
    cpu.sha3 = features & HWCAP_SHA3;
    cpu.pmull = features & HWCAP_PMULL;
    uint64_t midr = features & HWCAP_CPUID ? core_identity() : 0;
    uint64_t implementer = midr >> 24 & 0xff, part = midr >> 4 & 0xfff;
    cpu.apple = implementer == 'a';
    cpu.cortex_a72 = implementer == 'A' && part == 0xd08;
}
#endif

bool cpu_has_pmull(void) { return cpu.pmull; }
bool cpu_is_apple(void) { return cpu.apple; }
bool cpu_is_cortex_a72(void) { return cpu.cortex_a72; }

bool pqn_backend_supported(pqn_backend backend) {
    if (backend == PQN_NEON_SHA3) return cpu.sha3 && cpu.pmull;
    return backend == PQN_NEON || backend == PQN_PORTABLE;
}

#else
#include <stdlib.h>

static bool avx512;

// VBMI2 is not used, but leaves out the first cores with AVX-512, which slow their clock for it.
__attribute__((constructor)) static void detect(void) {
    __builtin_cpu_init();
    avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
             __builtin_cpu_supports("avx512vbmi2") && !getenv("PQNEON_NO_AVX512");
}

bool cpu_has_avx512(void) { return avx512; }

// The compiler's test for AVX2 includes XGETBV: the system must save the wide registers.
bool pqn_backend_supported(pqn_backend backend) {
    if (backend != PQN_AVX2) return backend == PQN_PORTABLE;
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
           __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
           __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("pclmul");
}

#endif
