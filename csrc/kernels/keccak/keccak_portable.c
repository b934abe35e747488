#include "kernels/keccak/keccak.h"

#include "core/secret.h"
#include "kernels/keccak/round.h"

size_t keccak_lanes(void) { return 1; }

void keccak_permute(keccak_state *state) {
    uint64_t *even = state->words, odd[25], parity[5];
    for (int x = 0; x < 5; x++)
        parity[x] = even[x] ^ even[x + 5] ^ even[x + 10] ^ even[x + 15] ^ even[x + 20];
    for (int round = 0; round < 24; round += 2) {
        keccak_round(odd, even, parity, KECCAK_IOTA[round]);
        keccak_round(even, odd, parity, KECCAK_IOTA[round + 1]);
    }
    wipe(odd, sizeof odd);
}

void keccak_permute_many(keccak_state *const states[], size_t count) {
    for (size_t i = 0; i < count; i++) keccak_permute(states[i]);
}
