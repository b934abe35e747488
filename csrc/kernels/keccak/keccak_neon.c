// Which kernels an AArch64 core runs. docs/keccak.md has the costs behind these choices.
#include "kernels/keccak/keccak.h"

#include "core/cpu.h"

void keccak_x1(keccak_state *state) PER_BACKEND(keccak_x1);
void keccak_x3(keccak_state *const states[3]) PER_BACKEND(keccak_x3);

#if defined(BACKEND_NEON)

void keccak_x4(keccak_state *const states[4]) PER_BACKEND(keccak_x4);

size_t keccak_lanes(void) { return cpu_is_cortex_a72() ? 3 : 4; }
size_t keccak_cheap_lanes(void) { return cpu_is_cortex_a72() ? 3 : 1; }

void keccak_permute(keccak_state *state) { keccak_x1(state); }

void keccak_permute_many(keccak_state *const states[], size_t count) {
    if (keccak_lanes() == 4)
        for (; count >= 4; count -= 4, states += 4) keccak_x4(states);
    for (; count >= 3; count -= 3, states += 3) keccak_x3(states);
    for (size_t i = 0; i < count; i++) keccak_x1(states[i]);
}

#else

void keccak_x2(keccak_state *const states[2]) PER_BACKEND(keccak_x2);
// Reads both states before it writes either, so they may be the same.
void keccak_x2_apple(keccak_state *const states[2]) PER_BACKEND(keccak_x2_apple);

size_t keccak_lanes(void) { return cpu_is_apple() ? 2 : 3; }
size_t keccak_cheap_lanes(void) { return cpu_is_apple() ? 2 : 1; }

void keccak_permute(keccak_state *state) {
    if (cpu_is_apple()) return keccak_x2_apple((keccak_state *[]){state, state});
    keccak_x1(state);
}

void keccak_permute_many(keccak_state *const states[], size_t count) {
    if (cpu_is_apple()) {
        for (; count >= 2; count -= 2, states += 2) keccak_x2_apple(states);
    } else {
        for (; count >= 3; count -= 3, states += 3) keccak_x3(states);
        if (count == 2) keccak_x2(states);
    }
    if (count == 1) keccak_permute(states[0]);
}

#endif
