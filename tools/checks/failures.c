// Fails each allocation and each request for randomness of each step in turn. The step must return
// the right error and then work when it is tried again; in the end no block may be left.
#include "core/heap.h"
#include "trial.h"

void *__wrap_malloc(size_t size), *__real_malloc(size_t size);
void __wrap_free(void *block), __real_free(void *block);

static long live_blocks, allocations, requests;
static long countdown = -1; // events before the one that fails
static pqn_error_kind planted;

static bool fails(pqn_error_kind kind) {
    if (countdown-- != 0) return false;
    planted = kind;
    ++*(kind == PQN_NO_MEMORY ? &allocations : &requests);
    return true;
}

void *__wrap_malloc(size_t size) {
    if (fails(PQN_NO_MEMORY)) return NULL;
    live_blocks++;
    return __real_malloc(size);
}

void __wrap_free(void *block) {
    live_blocks -= block != NULL;
    __real_free(block);
}

static pqn_rng sound_rng;

static bool fill_or_fail(void *state, uint8_t *out, size_t size) {
    return !fails(PQN_NO_RANDOMNESS) && sound_rng.fill(state, out, size);
}

// What a step prepares in a key stays prepared, so the next try meets fewer events. Trying each
// count twice makes up for that.
static const pqn_error *perform(trial *t, const step *it) {
    if (t->rng.fill != fill_or_fail) sound_rng = t->rng, t->rng.fill = fill_or_fail;
    uint64_t entropy = t->entropy;
    for (long attempt = 0;; attempt++) {
        t->entropy = entropy, countdown = attempt / 2;
        const pqn_error *error = trial_step(t, it);
        if (countdown >= 0) return error;
        require(error && error->kind == planted, "%s: failure %ld went unreported", it->name,
                attempt / 2);
    }
}

// A trial's getrandom is always interrupted or short.
static void require_patience(void) {
    uint8_t out[32] = {0};
    countdown = -1;
    require(pqn_system_rng->fill(NULL, out, sizeof out), "an interruption was taken for a failure");
    require(load_u64(out + 24), "a short read was taken for a whole one");
}

int main(int argc, char **argv) {
    trial t = {.scheme = scheme_from_arguments(argc, argv), .compare = true, .perform = perform};
    heap_expect_reuse(64 << 20); // after this there is no hint, whose allocation may fail unseen
    trial_run(&t);
    require(allocations && requests, "nothing was made to fail");
    require(!live_blocks, "%ld blocks were never freed", live_blocks);
    require_patience();
}
