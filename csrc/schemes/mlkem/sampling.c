#include "schemes/mlkem/sampling.h"

#include "kernels/codec/bits16.h"
#include "kernels/codec/compact.h"
#include "simd/nibbles.h"

// Three blocks give 336 candidates, which fall short for one entry in 120.
enum { BLOCK_CANDIDATES = SHAKE128_RATE * 8 / 12, USUAL_BLOCKS = 3 };

// The first N candidates cannot overrun the polynomial, so only the others need a copy.
static void take_uniform(poly *a, uint8_t *bytes, sponge *stream) {
    uint16_t rest[BLOCK_CANDIDATES];
    size_t kept = keep_below_u12((uint16_t *)a->at, bytes, N, Q);
    size_t more = keep_below_u12(rest, bytes + POLY_BYTES, USUAL_BLOCKS * BLOCK_CANDIDATES - N, Q);
    for (;;) {
        more = min_size(more, N - kept);
        memcpy(a->at + kept, rest, more * sizeof *rest);
        if ((kept += more) == N) return;
        sponge_squeeze(stream, bytes, SHAKE128_RATE);
        more = keep_below_u12(rest, bytes, BLOCK_CANDIDATES, Q);
    }
}

void mlkem_sample_rows(pqn_key *key, size_t first, size_t rows, const sponge_job beside[],
                       size_t beside_count) {
    size_t k = parameters_of(key)->k;
    expanded_public *expanded = key_expanded(key);
    sponge streams[MAX_K * MAX_K];
    uint8_t bytes[MAX_K * MAX_K][USUAL_BLOCKS * SHAKE128_RATE];
    sponge_job jobs[MAX_K * MAX_K + 2 * MAX_K];

    size_t count = 0;
    for (size_t i = first; i < first + rows; i++) {
        for (size_t j = 0; j < k; j++, count++) {
            sponge_init_numbered(&streams[count], SHAKE128, rho_of(key), SEED_SIZE,
                                 (uint16_t)(i << 8 | j));
            jobs[count] = (sponge_job){&streams[count], NULL, 0, bytes[count], sizeof *bytes};
        }
    }
    memcpy(jobs + count, beside, beside_count * sizeof *jobs);
    sponge_run(jobs, count + beside_count);

    count = 0;
    for (size_t i = first; i < first + rows; i++)
        for (size_t j = 0; j < k; j++, count++)
            take_uniform(&expanded->matrix[j * k + i], bytes[count], &streams[count]);
}

// A coefficient is the weight of eta bits less that of the next eta.

// Here that is the weight of a nibble with its upper two bits flipped, less 2.
static void noise_of_nibbles(poly *restrict out, const uint8_t *restrict bytes) {
    UNROLL
    for (size_t i = 0; i < N; i += 4 * LANES16) {
        vu8 low, high;
        vi16 coefficients[4];
        nibble_weights(load_vu8(bytes + i / 2) ^ 0xcc, &low, &high);
        widen_alternately(coefficients, (vi8)low - 2, (vi8)high - 2);
        UNROLL
        for (size_t j = 0; j < 4; j++) store_vi16(out->at + i + j * LANES16, coefficients[j]);
    }
}

// In octal, the weight of a digit d is d - d / 2 - d / 4.
static void noise_of_octal_pairs(poly *restrict out, const uint8_t *restrict bytes) {
    UNROLL
    for (size_t i = 0; i < N; i += LANES16) {
        vu16 digits = load_fields16(bytes, N * 6 / 8, i, 6);
        vu16 weights = digits - (digits >> 1 & 033) - (digits >> 2 & 011);
        store_vu16(out->at + i, (weights & 7) - (weights >> 3));
    }
}

void mlkem_draw_noise(poly *out, const noise_source *source, int eta) {
    if (eta == 2)
        noise_of_nibbles(out, source->bytes);
    else
        noise_of_octal_pairs(out, source->bytes);
}
