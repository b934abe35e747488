// A trial takes one scheme through every operation that it has, step by step. Each check is a
// program that watches a trial in its own way.
#pragma once

#include <stdio.h>
#include <stdlib.h>

#include "core/compiler.h"
#include "pqneon.h"

// Four lanes and one item more.
enum { BATCH = 5, MESSAGE_SIZE = 141, CONTEXT_SIZE = 3 };

// The buffers of `count` operations, each with not a byte to spare.
typedef struct {
    size_t count;
    char *signatures, *ciphertexts, *secrets, *recovered;
} items;

typedef struct trial trial;

typedef struct {
    const char *name;
    unsigned roles; // bit r stands for pqn_role r
    const pqn_error *(*run)(trial *t, items *it);
    bool batch;
    // Schemes take other paths for pqn_system_rng. Its bytes still come from the trial's `rng`.
    bool system;
} step;

struct trial {
    const pqn_scheme *scheme;
    uint64_t entropy; // the state of `rng`
    bool compare;     // whether to test results, which means branching on secrets

    // All optional.
    void (*on_secret_input)(void *memory, size_t size);
    void (*on_secret_output)(const void *memory, size_t size);
    void (*on_public)(void *memory, size_t size);
    char *(*new_buffer)(size_t size);                      // which is never freed
    const pqn_error *(*perform)(trial *t, const step *it); // in place of trial_step

    pqn_rng rng;
    const pqn_rng *source; // of the current step: `rng`, or the system
    pqn_key *generated, *imported, *public_key;
    char *private_bytes, *public_bytes, *message, *context;
    items one, many;
};

// The keys' steps come first. The list ends with a step that has no name.
enum { GENERATE, GENERATE_AGAIN, IMPORT_PRIVATE, IMPORT_PUBLIC, TAKE_PUBLIC, KEY_STEPS };
extern const step trial_steps[];

static inline size_t context_size(const trial *t) {
    return t->scheme->has_context ? CONTEXT_SIZE : 0;
}

void trial_begin(trial *t);
void trial_end(trial *t);
// Does nothing if the scheme has no such step. A step that fails may be tried again.
const pqn_error *trial_step(trial *t, const step *it);
// Like trial_step, but through t->perform, and an error ends the program.
void trial_require_step(trial *t, const step *it);
void trial_run(trial *t);

pqn_backend backend_named(const char *name);
const pqn_scheme *scheme_named(pqn_backend backend, const char *name);
// Takes BACKEND SCHEME. Given only a back end, lists its schemes and exits.
const pqn_scheme *scheme_from_arguments(int argc, char **argv);

#define require(condition, ...) \
    ((condition) ? (void)0 : (fprintf(stderr, __VA_ARGS__), fputc('\n', stderr), abort()))
