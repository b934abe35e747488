// From seeds to polynomials: the matrix and the noise.
#pragma once

#include "kernels/keccak/streams.h"
#include "schemes/mlkem/mlkem.h"

// Rows `first` to `first + rows` of a public key's A. The jobs `beside`, at most 2 MAX_K, run in
// the same lanes.
void mlkem_sample_rows(pqn_key *key, size_t first, size_t rows, const sponge_job beside[],
                       size_t beside_count) PER_BACKEND(mlkem_sample_rows);

// The stream behind a noise polynomial: start it, run the job, then draw the polynomial.
typedef struct {
    sponge stream;
    uint8_t bytes[2 * MAX_ETA * N / 8];
} noise_source;

INLINE sponge_job start_noise(noise_source *source, const uint8_t *seed, size_t number, int eta) {
    sponge_init_numbered(&source->stream, SHAKE256, seed, SEED_SIZE, (uint8_t)number);
    source->stream.position--;                                     // the number has only one byte
    size_t size = eta == 2 ? SHAKE256_RATE : sizeof source->bytes; // a whole block copies faster
    return (sponge_job){&source->stream, NULL, 0, source->bytes, size};
}

// Coefficients from -eta to eta.
void mlkem_draw_noise(poly *out, const noise_source *source, int eta) PER_BACKEND(mlkem_draw_noise);
