// Races for ThreadSanitizer: first on a scheme's tables, and then on the first use of fresh keys.
#include <pthread.h>

#include "trial.h"

enum { THREADS = 8 };

typedef struct {
    trial t;
    const step *first, *end;
} runner;

static pthread_barrier_t start;

static void *run(void *argument) {
    runner *r = argument;
    for (const step *it = r->first; it != r->end && it->name; it++) {
        pthread_barrier_wait(&start);
        trial_require_step(&r->t, it);
    }
    return NULL;
}

// Each runner takes its own copy of `shared`, with buffers of its own, from `first` up to `end`.
static void race(runner runners[], unsigned count, const trial *shared, const step *first,
                 const step *end) {
    pthread_t threads[THREADS];
    pthread_barrier_init(&start, NULL, count);
    for (unsigned i = 0; i < count; i++) {
        runners[i] = (runner){*shared, first, end};
        trial_begin(&runners[i].t);
        require(!pthread_create(&threads[i], NULL, run, &runners[i]), "cannot start a thread");
    }
    for (unsigned i = 0; i < count; i++) pthread_join(threads[i], NULL);
    pthread_barrier_destroy(&start);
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
    race(users, THREADS, shared, &trial_steps[DERIVE_PUBLIC], NULL);
    for (size_t i = 1; i < THREADS; i++) {
        require_same(scheme, &users[0].t.one, &users[i].t.one);
        require_same(scheme, &users[0].t.many, &users[i].t.many);
    }
}
