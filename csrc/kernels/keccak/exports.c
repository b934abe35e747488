#include "kernels/keccak/exports.h"

#include "kernels/keccak/sponge.h"

_Static_assert(sizeof(pqn_sponge) == sizeof(sponge), "Python allocates the sponges");

static void permute(void *state) { keccak_permute(state); }

static bool permute_many(void *const *states, size_t count) {
    keccak_state *list[PQN_MAX_SPONGE_JOBS] = {0};
    if (count > COUNT_OF(list)) return false;
    for (size_t i = 0; i < count; i++) list[i] = states[i];
    keccak_permute_many(list, count);
    return true;
}

static bool run(const pqn_sponge_job *jobs, size_t count) {
    sponge_job list[PQN_MAX_SPONGE_JOBS];
    if (count > COUNT_OF(list)) return false;
    for (size_t i = 0; i < count; i++) {
        const pqn_sponge_job *job = &jobs[i];
        list[i] =
            (sponge_job){(sponge *)job->sponge, job->in, job->in_size, job->out, job->out_size};
    }
    sponge_run(list, count);
    return true;
}

static void init(pqn_sponge *s, unsigned kind) { sponge_init((sponge *)s, kind); }

static void absorb(pqn_sponge *s, const char *in, size_t size) {
    sponge_absorb((sponge *)s, in, size);
}

static void squeeze(pqn_sponge *s, char *out, size_t size) {
    sponge_squeeze((sponge *)s, out, size);
}

static void hash(unsigned kind, char *out, size_t out_size, const char *in, size_t in_size) {
    sponge_hash(kind, out, out_size, in, in_size);
}

BACKEND_TABLE(pqn_keccak_table, keccak_kernels) = {
    keccak_lanes, permute, permute_many, run, init, absorb, squeeze, hash,
};
