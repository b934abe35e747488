// SHA-3 and SHAKE (FIPS 202), for one stream and for many.
#pragma once

#include "kernels/keccak/keccak.h"

enum { SHAKE128_RATE = 168, SHAKE256_RATE = 136, SHA3_256_RATE = 136, SHA3_512_RATE = 72 };

// The rate in bytes, and above it the domain bits followed by the first bit of the padding.
typedef enum {
    SHAKE128 = 0x1f00 | SHAKE128_RATE,
    SHAKE256 = 0x1f00 | SHAKE256_RATE,
    CSHAKE256 = 0x0400 | SHAKE256_RATE,
    SHA3_256 = 0x0600 | SHA3_256_RATE,
    SHA3_512 = 0x0600 | SHA3_512_RATE,
} sponge_kind;

// A plain value: copy it to fork a stream, and wipe it if it has seen a secret. It permutes only
// when it needs the next block, so a short prefix costs no permutation.
typedef struct {
    keccak_state state;
    uint32_t position; // bytes of the current block that are used up
    uint8_t rate, suffix;
    bool squeezing;
} sponge;

static inline void sponge_init(sponge *s, sponge_kind kind) {
    UNROLL // GCC would clear the whole struct with a slow string instruction
    for (int i = 0; i < 25; i++) s->state.words[i] = 0;
    s->position = 0, s->rate = (uint8_t)kind, s->suffix = (uint8_t)(kind >> 8);
    s->squeezing = false;
}

void sponge_absorb(sponge *s, const void *in, size_t size) PER_BACKEND(sponge_absorb);

// The first call for any bytes ends the input. Later calls continue the output.
void sponge_squeeze(sponge *s, void *out, size_t size) PER_BACKEND(sponge_squeeze);

// A whole hash in one call; it leaves no state behind.
void sponge_hash(sponge_kind kind, void *out, size_t out_size, const void *in, size_t in_size)
    PER_BACKEND(sponge_hash);

// Absorb `in`, then squeeze into `out`. Either size may be zero, and the sponge can go on after.
typedef struct {
    sponge *sponge;
    const void *in;
    size_t in_size;
    void *out;
    size_t out_size;
} sponge_job;

// Runs independent jobs, of any kinds and lengths, side by side so that the lanes stay full. Each
// needs its own sponge. The array is used up as the work list. Only the sizes decide the schedule.
void sponge_run(sponge_job jobs[], size_t count) PER_BACKEND(sponge_run);
