#include "kernels/keccak/keccak.h"

void keccak_x1(keccak_state *state) PER_BACKEND(keccak_x1);
// Reads every state before it writes any, so a state may stand in for a missing one.
void keccak_x4(keccak_state *const states[4]) PER_BACKEND(keccak_x4);

size_t keccak_lanes(void) { return 4; }
size_t keccak_cheap_lanes(void) { return keccak_lanes(); }

void keccak_permute(keccak_state *state) { keccak_x1(state); }

void keccak_permute_many(keccak_state *const states[], size_t count) {
    for (; count >= 4; count -= 4, states += 4) keccak_x4(states);
    if (count == 1) keccak_x1(states[0]);
    if (count > 1)
        keccak_x4((keccak_state *[]){states[0], states[1], states[count - 1], states[0]});
}
