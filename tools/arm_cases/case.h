// What a C file in this folder needs to add rows to tools/arm-report. Each file is compiled for the
// back end under study, so it can call any kernel directly:
//
//     ARM_CASES(keccak) {
//         keccak_state state = {0};
//         for (ROW("Keccak", "one state", 1)) MEASURE(keccak_permute(&state));
//     }
//
// Only what runs inside MEASURE is traced. Guard an expensive set-up with subject_is_wanted.
#pragma once

#include "pqneon.h"

// Defines a function that offers rows. It runs for every report, and once to list them.
#define ARM_CASES(family)                                              \
    static void family##_cases(void);                                  \
    __attribute__((constructor)) static void register_##family(void) { \
        register_cases(family##_cases);                                \
    }                                                                  \
    static void family##_cases(void)

// The head of a loop that counts `call` from 0, and runs only if the row was asked for. Its body
// measures once, and handles `items` items; the report gives the mean cost of one. --seeds
// overrides the number of calls.
#define ROW_OF(subject, operation, items, default_calls)                          \
    size_t call = 0, calls = begin_row(subject, operation, items, default_calls); \
    call < calls;                                                                 \
    call++
#define ROW(subject, operation, items) ROW_OF(subject, operation, items, 8)

#define MEASURE(...)   \
    do {               \
        trace_start(); \
        __VA_ARGS__;   \
        trace_stop();  \
    } while (0)

// Whether this run measures the subject. Never while the rows are being listed.
bool subject_is_wanted(const char *subject);

// The back end under study, for the tables in pqneon.h and exports.h.
extern const pqn_backend case_backend;

// Repeatable bytes: each label names a stream, and each request consumes whole 8-byte words of it.
// A stream starts afresh whenever it is opened.
typedef enum { KEY_STREAM, MESSAGE_STREAM, COIN_STREAM } stream_label;
const pqn_rng *open_stream(stream_label label);
void draw(const pqn_rng *stream, void *out, size_t size);

// Zeroed, 64-byte aligned, and kept until the program ends.
void *buffer(size_t size);

// Ends the program if there is an error, so that no failing call is reported as a fast one.
void require_success(const pqn_error *error);
void require(bool condition, const char *complaint);

// For the macros.
void register_cases(void (*cases)(void));
size_t begin_row(const char *subject, const char *operation, size_t items, size_t default_calls);
void trace_start(void);
void trace_stop(void);
