// The program that tools/arm-report traces.
//
//     cases                               lists every row
//     cases SEEDS SUBJECT OPERATION...    runs those rows; 0 seeds leaves the count to each row
//
// Either way it prints subject, operation, items and calls for each, separated by tabs.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "case.h"

#if defined(BACKEND_NEON_SHA3)
const pqn_backend case_backend = PQN_NEON_SHA3;
#elif defined(BACKEND_NEON)
const pqn_backend case_backend = PQN_NEON;
#else
const pqn_backend case_backend = PQN_PORTABLE;
#endif

enum { MAX_FAMILIES = 64 };
static void (*families[MAX_FAMILIES])(void);
static size_t family_count;

static struct {
    size_t seeds;
    const char *subject; // NULL while listing
    char **operations;   // ends with NULL
} request;

void require(bool condition, const char *complaint) {
    if (condition) return;
    fprintf(stderr, "%s: %s\n", request.subject ? request.subject : "cases", complaint);
    exit(1);
}

void require_success(const pqn_error *error) {
    if (error) require(false, error->cause);
}

void register_cases(void (*cases)(void)) {
    require(family_count < MAX_FAMILIES, "too many families");
    families[family_count++] = cases;
}

bool subject_is_wanted(const char *subject) {
    return request.subject && strcmp(subject, request.subject) == 0;
}

static bool operation_is_wanted(const char *operation) {
    for (char **wanted = request.operations; *wanted; wanted++)
        if (strcmp(operation, *wanted) == 0) return true;
    return false;
}

size_t begin_row(const char *subject, const char *operation, size_t items, size_t default_calls) {
    bool runs = subject_is_wanted(subject) && operation_is_wanted(operation);
    // A call that handles many items uses up as many seeds.
    size_t calls = request.seeds ? (request.seeds + items - 1) / items : default_calls;
    if (runs || !request.subject) printf("%s\t%s\t%zu\t%zu\n", subject, operation, items, calls);
    return runs ? calls : 0;
}

// The tracer watches for these two addresses.
__attribute__((noinline)) void trace_start(void) { __asm__ volatile("// start" ::: "memory"); }
__attribute__((noinline)) void trace_stop(void) { __asm__ volatile("// stop" ::: "memory"); }

// A counter through a multiply-and-fold mixer: cheap, since it runs inside the measurement.
static bool fill_from_counter(void *state, uint8_t *out, size_t size) {
    uint64_t *counter = state;
    for (size_t done = 0; done < size; done += 8) {
        uint64_t word = ++*counter;
        for (int round = 0; round < 3; round++) {
            word *= 0x9e3779b97f4a7c15; // 2^64 over the golden ratio
            word ^= word >> 32;
        }
        if (size - done >= 8)
            memcpy(out + done, &word, 8);
        else
            memcpy(out + done, &word, size - done);
    }
    return true;
}

const pqn_rng *open_stream(stream_label label) {
    static uint64_t counters[COIN_STREAM + 1];
    static pqn_rng streams[COIN_STREAM + 1];
    counters[label] = (uint64_t)label << 40;
    streams[label] = (pqn_rng){fill_from_counter, &counters[label]};
    return &streams[label];
}

void draw(const pqn_rng *stream, void *out, size_t size) { stream->fill(stream->state, out, size); }

void *buffer(size_t size) {
    void *memory = aligned_alloc(64, (size / 64 + 1) * 64);
    require(memory, "out of memory");
    return memset(memory, 0, size);
}

int main(int argc, char **argv) {
    if (argc > 1) {
        require(argc > 3, "expected SEEDS SUBJECT OPERATION...");
        request.seeds = strtoul(argv[1], NULL, 10);
        request.subject = argv[2];
        request.operations = argv + 3;
        require(pqn_backend_supported(case_backend), "this core cannot run the back end");
    }
    for (size_t i = 0; i < family_count; i++) families[i]();
    return 0;
}
