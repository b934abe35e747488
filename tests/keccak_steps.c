// Counts the steps that sponge_run takes, with a stand-in for the permutation.
// Arguments: the number of lanes, then each job's length in blocks.
#include <stdio.h>
#include <stdlib.h>

#include "kernels/keccak/sponge.h"

static size_t lanes, steps;

size_t keccak_lanes(void) { return lanes; }

void keccak_permute(keccak_state *state) { keccak_permute_many(&state, 1); }

void keccak_permute_many(keccak_state *const states[], size_t count) {
    if (count > lanes) abort();
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < i; j++)
            if (states[i] == states[j]) abort();
        states[i]->words[24]++;
    }
    steps++;
}

int main(int argc, char **argv) {
    static sponge sponges[80];
    static sponge_job jobs[80];
    static uint8_t out[20 * SHAKE128_RATE];
    size_t count = argc - 2;
    lanes = atoi(argv[1]);
    for (size_t i = 0; i < count; i++) {
        sponge_init(&sponges[i], SHAKE128);
        jobs[i] = (sponge_job){&sponges[i], NULL, 0, out, atoi(argv[i + 2]) * SHAKE128_RATE};
    }
    sponge_run(jobs, count);
    printf("%zu", steps);
    for (size_t i = 0; i < count; i++) printf(" %u", (unsigned)sponges[i].state.words[24]);
}
