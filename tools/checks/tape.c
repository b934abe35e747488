// One trial for the comparison of traces. With REPLAY=0 every declassified value is recorded in the
// file "tape". With REPLAY=1 the secrets are others, and every declassified value is overwritten by
// the recorded one: the results are nonsense, but constant-time code cannot notice. This file is
// traced too, so it never branches on REPLAY either.
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>
#include <valgrind/memcheck.h>

#include "trial.h"

enum { TAPE_SIZE = 1 << 28 }; // sparse
static uint8_t *tape, replaying;
static size_t position;

void tape_exchange(void *memory, size_t size) {
    require(size <= TAPE_SIZE - position, "the tape is full");
    uint8_t *live = memory, *recorded = tape + position;
    for (size_t i = 0; i < size; i++)
        recorded[i] = live[i] = (recorded[i] & replaying) | (live[i] & ~replaying);
    position += size;
}

int main(int argc, char **argv) {
    const pqn_scheme *scheme = scheme_from_arguments(argc, argv);
    const char *replay = getenv("REPLAY");
    int file = open("tape", O_RDWR | O_CREAT, 0600);
    require(replay && file >= 0 && !ftruncate(file, TAPE_SIZE), "cannot make the tape");
    tape = mmap(NULL, TAPE_SIZE, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    require(tape != MAP_FAILED, "cannot map the tape");
    replaying = (uint8_t)('0' - *replay);

    trial t = {.scheme = scheme, .entropy = replaying, .on_public = tape_exchange};
    trial_run(&t);
}
