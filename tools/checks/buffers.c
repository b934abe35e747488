// Trials whose buffers end at a guard page, begin at one, and begin at an odd address. This needs
// no sanitizer, so it reaches the assembly, and NEON under an emulator.
#include <sys/mman.h>
#include <unistd.h>

#include "trial.h"

static enum { AT_END, AT_START, ODD, PLACEMENTS } placement;

static char *guarded(size_t size) {
    size_t page = (size_t)sysconf(_SC_PAGESIZE), room = (size + page) & -page;
    char *area = mmap(NULL, room + 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (area == MAP_FAILED || mprotect(area + page, room, PROT_READ | PROT_WRITE)) return NULL;
    return area + page + (placement == AT_END ? room - size : placement == ODD);
}

int main(int argc, char **argv) {
    trial first = {.scheme = scheme_from_arguments(argc, argv), .compare = true};
    // Keys are copied on the way in, so one pair serves, and only its first placement matters.
    first.new_buffer = guarded;
    trial_begin(&first);
    for (size_t i = 0; i < KEY_STEPS; i++) trial_require_step(&first, &trial_steps[i]);
    for (; placement < PLACEMENTS; placement++) {
        trial t = first;
        trial_begin(&t);
        for (const step *it = trial_steps + KEY_STEPS; it->name; it++) trial_require_step(&t, it);
    }
    trial_end(&first);
}
