// Keccak-f[1600] as FIPS 202 states it. Word x + 5y of the state is the lane at column x, row y.
#include "kernels/keccak/keccak.h"

#include "core/secret.h"
#include "kernels/keccak/constants.h"

INLINE uint64_t rotate_left(uint64_t word, unsigned count) {
    return word << count | word >> (-count & 63);
}

// `parity` holds the column sums of `in`, and is left with those of `out`.
INLINE void keccak_round(uint64_t out[restrict 25], const uint64_t in[restrict 25],
                         uint64_t parity[restrict 5], uint64_t constant) {
    uint64_t theta[5];
    UNROLL
    for (int x = 0; x < 5; x++)
        theta[x] = parity[(x + 4) % 5] ^ rotate_left(parity[(x + 1) % 5], 1);
    UNROLL
    for (int y = 0; y < 5; y++) {
        uint64_t row[5];
        UNROLL
        for (int x = 0; x < 5; x++) {
            int column = (x + 3 * y) % 5, source = column + 5 * x; // pi, inverted
            row[x] = rotate_left(in[source] ^ theta[column], KECCAK_RHO[source]);
        }
        UNROLL
        for (int x = 0; x < 5; x++) {
            uint64_t word = row[x] ^ (~row[(x + 1) % 5] & row[(x + 2) % 5]);
            if (x + y == 0) word ^= constant;
            out[x + 5 * y] = word;
            parity[x] = y ? parity[x] ^ word : word;
        }
    }
}

size_t keccak_lanes(void) { return 1; }
size_t keccak_cheap_lanes(void) { return 1; }

__attribute__((noinline)) static void run_rounds(keccak_state *state) {
    uint64_t *even = state->words, odd[25], parity[5];
    for (int x = 0; x < 5; x++)
        parity[x] = even[x] ^ even[x + 5] ^ even[x + 10] ^ even[x + 15] ^ even[x + 20];
    for (int round = 0; round < 24; round += 2) {
        keccak_round(odd, even, parity, KECCAK_IOTA[round]);
        keccak_round(even, odd, parity, KECCAK_IOTA[round + 1]);
    }
    wipe(odd, sizeof odd);
}

// Lies where the frame of run_rounds was, into which compilers spill words of the last round.
__attribute__((noinline)) static void wipe_spills(void) {
    uint64_t frame[64];
    wipe(frame, sizeof frame);
}

void keccak_permute(keccak_state *state) {
    run_rounds(state);
    wipe_spills();
    __asm__ volatile(""); // a tail call would put that frame elsewhere
}

void keccak_permute_many(keccak_state *const states[], size_t count) {
    for (size_t i = 0; i < count; i++) keccak_permute(states[i]);
}
