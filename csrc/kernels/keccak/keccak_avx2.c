// Which kernels an x86-64 core runs. docs/keccak.md has their costs.
#include "kernels/keccak/keccak.h"

#include "core/cpu.h"

void keccak_x1(keccak_state *state) PER_BACKEND(keccak_x1);
void keccak_x1_avx512(keccak_state *state) PER_BACKEND(keccak_x1_avx512);

// These read every state before they write any, so a state may stand in for a missing one.
void keccak_x4(keccak_state *const states[4]) PER_BACKEND(keccak_x4);
void keccak_x4_avx512(keccak_state *const states[4]) PER_BACKEND(keccak_x4_avx512);
void keccak_x8_avx512(keccak_state *const states[8]) PER_BACKEND(keccak_x8_avx512);

size_t keccak_lanes(void) { return cpu_has_avx512() ? 8 : 4; }
size_t keccak_cheap_lanes(void) { return keccak_lanes(); }

void keccak_permute(keccak_state *state) {
    (cpu_has_avx512() ? keccak_x1_avx512 : keccak_x1)(state);
}

// From two states to as many as there are lanes.
static void permute_abreast(keccak_state *const states[], size_t count) {
    keccak_state *filled[KECCAK_MAX_LANES];
    UNROLL
    for (size_t i = 0; i < KECCAK_MAX_LANES; i++) filled[i] = states[i < count ? i : 0];
    (count > 4 ? keccak_x8_avx512 : cpu_has_avx512() ? keccak_x4_avx512 : keccak_x4)(filled);
}

void keccak_permute_many(keccak_state *const states[], size_t count) {
    for (size_t abreast; count > 1; count -= abreast, states += abreast)
        permute_abreast(states, abreast = min_size(count, keccak_lanes()));
    if (count) keccak_permute(states[0]);
}
