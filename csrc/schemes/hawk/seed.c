// From kgseed to f and g.
#include "core/secret.h"
#include "schemes/hawk/hawk.h"

// Each coefficient is the weight of n / 64 bits, less its mean.
static void centered_weights(int32_t *restrict out, uint8_t *restrict bytes, size_t n) {
    for (size_t i = 0; i < n * n / 512; i += VEC_BYTES) {
        vu64 x = load_vu64(bytes + i);
        x -= x >> 1 & 0x5555555555555555;
        store_vu64(bytes + i, (x & 0x3333333333333333) + (x >> 2 & 0x3333333333333333));
    }
    if (n == 256)
        for (size_t i = 0; i < n / 2; i++)
            out[2 * i] = (bytes[i] & 15) - 2, out[2 * i + 1] = (bytes[i] >> 4) - 2;
    if (n == 512)
        for (size_t i = 0; i < n; i++) out[i] = (uint8_t)((bytes[i] & 15) + (bytes[i] >> 4)) - 4;
    if (n == 1024)
        for (size_t i = 0; i < n; i++) {
            uint8_t both = bytes[2 * i] + bytes[2 * i + 1];
            out[i] = (uint8_t)((both & 15) + (both >> 4)) - 8;
        }
}

typedef struct {
    sponge streams[STREAMS];
    uint64_t words[STREAMS][MAX_N * MAX_N / 4096 / STREAMS];
    uint8_t interleaved[MAX_N * MAX_N / 512];
} expander;

// Reads the bits of one polynomial, whose sum has their parity.
static bool read_odd_poly(expander *e, poly *out, size_t n) {
    size_t count = n * n / 4096 / STREAMS;
    sponge_job jobs[STREAMS];
    for (size_t j = 0; j < STREAMS; j++)
        jobs[j] = (sponge_job){&e->streams[j], NULL, 0, e->words[j], 8 * count};
    sponge_run(jobs, STREAMS);

    uint64_t all = 0;
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < STREAMS; j++) {
            store_u64(e->interleaved + 8 * (STREAMS * i + j), e->words[j][i]);
            all ^= e->words[j][i];
        }
    for (int half = 32; half; half /= 2) all ^= all >> half;
    if (!declassified(all & 1, "the sum is odd in every key")) return false;
    centered_weights(out->at, e->interleaved, n);
    return true;
}

bool hawk_expand_seed(const pqn_scheme *scheme, poly *f, poly *g, const uint8_t *seed) {
    size_t n = ((const parameters *)scheme->parameters)->n;
    expander e;
    sponge_init(&e.streams[0], SHAKE256);
    sponge_absorb(&e.streams[0], seed, scheme->seed_size);
    fork_streams(e.streams);
    bool odd = read_odd_poly(&e, f, n) && read_odd_poly(&e, g, n);
    wipe(&e, sizeof e);
    return odd;
}
