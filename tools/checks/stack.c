// Runs each step on a clean stack of its own, and then reads that stack: how deep did the step go,
// and did it leave any of its randomness, its private key or its shared secrets there?
#define _GNU_SOURCE
#include <pthread.h>

#include "core/heap.h"
#include "core/key.h"
#include "trial.h"

// A 128 KiB thread also holds the interpreter's frames.
enum { STACK_SIZE = 1 << 20, DEPTH_LIMIT = 112 << 10, PAINT = 0xa5 };
// A find is this many consecutive bytes of a secret, varied enough not to be there by chance.
enum { WINDOW = 16, LEAST_VARIETY = 10, INDEX_BITS = 20 };

static _Alignas(1 << 16) uint8_t stack[STACK_SIZE];
static const uint8_t *windows[1 << INDEX_BITS];

static struct {
    uint8_t bytes[1 << 20];
    size_t size;
} drawn;

static pqn_rng plain_rng;

static bool fill_and_remember(void *state, uint8_t *out, size_t size) {
    plain_rng.fill(state, out, size);
    for (size_t i = 0; i < size && drawn.size < sizeof drawn.bytes; i++)
        drawn.bytes[drawn.size++] = out[i];
    return true;
}

static bool is_varied(const uint8_t *window) {
    int variety = 0;
    for (size_t i = 0; i < WINDOW; i++) variety += !memchr(window, window[i], i);
    return variety >= LEAST_VARIETY;
}

// The entry of `windows` that points to these bytes, or else the empty one where it would stand.
static const uint8_t **slot(const uint8_t *window) {
    size_t at = load_u64(window) * 0x9e3779b97f4a7c15 >> (64 - INDEX_BITS);
    while (windows[at] && memcmp(windows[at], window, WINDOW)) at = (at + 1) % COUNT_OF(windows);
    return &windows[at];
}

// A private key repeats parts of the public one, and some randomness is published as a salt.
static bool is_public(const trial *t, const uint8_t *window) {
    const pqn_key *key = t->generated->public_key;
    size_t size = t->scheme->signature_size;
    return memmem(key, heap_size(key), window, WINDOW) ||
           memmem(t->one.signatures, size, window, WINDOW) ||
           memmem(t->many.signatures, BATCH * size, window, WINDOW);
}

static void search(const trial *t, const step *it, const char *what, const void *secret,
                   size_t size) {
    for (size_t at = 0; at + WINDOW <= size; at++) {
        const uint8_t *window = (const uint8_t *)secret + at, *found = *slot(window);
        require(!found || is_public(t, window), "%s left %s (from byte %zu) %td bytes deep",
                it->name, what, at, stack + STACK_SIZE - found);
    }
}

typedef struct {
    trial *t;
    const step *it;
} task;

static void *work(void *argument) {
    task *todo = argument;
    return (void *)trial_step(todo->t, todo->it);
}

static const pqn_error *perform(trial *t, const step *it) {
    if (t->rng.fill != fill_and_remember) plain_rng = t->rng, t->rng.fill = fill_and_remember;
    memset(stack, PAINT, sizeof stack);
    pthread_attr_t attributes;
    pthread_t thread;
    void *error = NULL;
    require(!pthread_attr_init(&attributes) &&
                !pthread_attr_setstack(&attributes, stack, sizeof stack) &&
                !pthread_create(&thread, &attributes, work, &(task){t, it}) &&
                !pthread_join(thread, &error),
            "cannot run a thread");
    if (error) return error;

    const uint8_t *deepest = stack, *top = stack + STACK_SIZE;
    while (*deepest == PAINT) deepest++;
    require(top - deepest <= DEPTH_LIMIT, "%s takes %td bytes of stack", it->name, top - deepest);

    memset(windows, 0, sizeof windows);
    for (const uint8_t *window = deepest; window + WINDOW <= top; window++)
        if (is_varied(window)) *slot(window) = window;
    search(t, it, "the randomness", drawn.bytes, drawn.size);
    search(t, it, "the private key", t->private_bytes, t->scheme->private_key_size);
    const items *these = it->batch ? &t->many : &t->one;
    search(t, it, "the secret sent", these->secrets, these->count * t->scheme->secret_size);
    search(t, it, "the secret received", these->recovered, these->count * t->scheme->secret_size);
    return NULL;
}

int main(int argc, char **argv) {
    trial t = {.scheme = scheme_from_arguments(argc, argv), .perform = perform};
    trial_run(&t);
}
