// Keccak for the tests. sponge.h and keccak.h have the contracts.
#pragma once

#include "pqneon.h"

typedef struct {
    uint64_t opaque[26];
} pqn_sponge;

typedef struct {
    pqn_sponge *sponge;
    const char *in;
    size_t in_size;
    char *out;
    size_t out_size;
} pqn_sponge_job;

enum { PQN_MAX_SPONGE_JOBS = 80 };

typedef struct {
    size_t (*lanes)(void);
    void (*permute)(void *state);
    // Both return false, having done nothing, for a count above PQN_MAX_SPONGE_JOBS.
    bool (*permute_many)(void *const *states, size_t count);
    bool (*run)(const pqn_sponge_job *jobs, size_t count);
    void (*init)(pqn_sponge *sponge, unsigned kind);
    void (*absorb)(pqn_sponge *sponge, const char *in, size_t size);
    void (*squeeze)(pqn_sponge *sponge, char *out, size_t size);
    void (*hash)(unsigned kind, char *out, size_t out_size, const char *in, size_t in_size);
} pqn_keccak_table;

const pqn_keccak_table *pqn_keccak_kernels(pqn_backend backend);
