// Races for ThreadSanitizer: first on a scheme's tables, and then on the first use of fresh keys.
#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

#include "trial.h"

enum { THREADS = 8 };

typedef struct {
    trial t;
    const step *first, *end;
} runner;

static unsigned runner_count;
static atomic_uint arrivals;

// A pthread barrier would order a slow thread's step after a quick one's, and so hide their race.
static void line_up(unsigned round) {
    atomic_fetch_add_explicit(&arrivals, 1, memory_order_relaxed);
    while (atomic_load_explicit(&arrivals, memory_order_relaxed) < round * runner_count)
        usleep(100);
}

static void *run(void *argument) {
    runner *r = argument;
    for (const step *it = r->first; it != r->end && it->name; it++) {
        line_up((unsigned)(it - r->first) + 1);
        trial_require_step(&r->t, it);
    }
    return NULL;
}

// Each runner takes its own copy of `shared`, with buffers of its own, from `first` up to `end`.
static void race(runner runners[], unsigned count, const trial *shared, const step *first,
                 const step *end) {
    pthread_t threads[THREADS];
    runner_count = count, arrivals = 0;
    for (unsigned i = 0; i < count; i++) {
        runners[i] = (runner){*shared, first, end};
        trial_begin(&runners[i].t);
        require(!pthread_create(&threads[i], NULL, run, &runners[i]), "cannot start a thread");
    }
    for (unsigned i = 0; i < count; i++) pthread_join(threads[i], NULL);
}

static void require_same(const pqn_scheme *s, const items *a, const items *b) {
    require(!memcmp(a->signatures, b->signatures, a->count * s->signature_size) &&
                !memcmp(a->ciphertexts, b->ciphertexts, a->count * s->ciphertext_size),
            "threads with the same randomness got different results");
}

int main(int argc, char **argv) {
    const pqn_scheme *scheme = scheme_from_arguments(argc, argv);
    runner makers[2], users[THREADS];
    race(makers, 2, &(trial){.scheme = scheme, .compare = true}, &trial_steps[GENERATE],
         &trial_steps[IMPORT_PRIVATE]);

    trial *shared = &makers[0].t;
    trial_require_step(shared, &trial_steps[IMPORT_PRIVATE]);
    trial_require_step(shared, &trial_steps[IMPORT_PUBLIC]);
    race(users, THREADS, shared, &trial_steps[TAKE_PUBLIC], NULL);
    for (size_t i = 1; i < THREADS; i++) {
        require_same(scheme, &users[0].t.one, &users[i].t.one);
        require_same(scheme, &users[0].t.many, &users[i].t.many);
    }
}
