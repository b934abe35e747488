#include "schemes/haetae/sampling.h"

#include "kernels/codec/compact.h"
#include "kernels/keccak/streams.h"
#include "simd/shuffle.h"

// One word in 64 is refused, so the first draw is enough 97 times in 100.
enum { FIRST_WORDS = N + 8, MORE = 8 };

typedef struct {
    sponge stream;
    uint16_t words[FIRST_WORDS];
    poly *out;
} uniform_sampler;

static void take_uniform(uniform_sampler *s) {
    size_t kept = keep_below_u16(s->words, s->words, FIRST_WORDS, Q);
    while (kept < N) {
        sponge_squeeze(&s->stream, s->words + kept, MORE * sizeof *s->words);
        kept += keep_below_u16(s->words + kept, s->words + kept, MORE, Q);
    }
    int32_t *restrict out = s->out->at;
    for (size_t i = 0; i < N; i++) out[i] = s->words[i];
}

void haetae_sample_matrix(const parameters *p, poly matrix[], const uint8_t *rho,
                          const sponge_job *beside) {
    uniform_sampler samplers[MAX_K * MAX_L];
    sponge_job jobs[MAX_K * MAX_L + 1];
    size_t count = 0;
    for (size_t i = 0; i < p->k; i++) {
        for (size_t j = !p->rounded_key; j < p->l; j++) {
            uniform_sampler *s = &samplers[count];
            size_t nonce = j ? (i << 8) + j - 1 : (p->k << 8) + p->l - 1 + i;
            sponge_init_numbered(&s->stream, SHAKE128, rho, SEED_SIZE, (uint16_t)nonce);
            s->out = &matrix[i * p->l + j];
            jobs[count++] = (sponge_job){&s->stream, NULL, 0, s->words, sizeof s->words};
        }
    }
    if (beside) jobs[count] = *beside;
    sponge_run(jobs, count + !!beside);
    for (size_t i = 0; i < count; i++) take_uniform(&samplers[i]);
}

enum { DIGITS = 5, DIGIT_BYTES = (N + DIGITS - 1) / DIGITS, BYTE_BOUND = 243 };

// Digit d of a byte is the third of [0, 1) in which the fraction of byte / 3^(d + 1) lies. With 32
// fraction bits the reciprocals are exact enough, and the product drops the whole part.
INLINE vi32 ternary_lanes(const uint8_t *bytes, uint32_t first) {
    static const uint32_t powers[DIGITS] = {3, 9, 27, 81, 243};
    vu32 reciprocal = {0}, index = (iota_vu32() + first) / DIGITS | 0x80808000;
    UNROLL
    for (uint32_t i = 0; i < LANES32; i++)
        reciprocal[i] = UINT32_MAX / powers[(first + i) % DIGITS] + 1;
    vu32 fraction = (vu32)lookup_bytes(load_blocks(bytes, 0), (vu8)index) * reciprocal;
    // Turned back by a sixth and read as signed, the thirds for -1, 0 and 1 are in order.
    const int32_t sixth = UINT32_MAX / 6;
    vi32 turned = (vi32)fraction - (sixth - (1 << 16));
    return (turned < -sixth) - (turned > sixth);
}

static void run_ahead(ternary_source *source) {
    sponge_job jobs[KECCAK_MAX_LANES];
    source->ready = keccak_lanes(), source->used = 0;
    for (size_t i = 0; i < source->ready; i++) {
        sponge *stream = &source->streams[i];
        sponge_init_numbered(stream, SHAKE256, source->sigma, WIDE_SEED_SIZE,
                             (uint16_t)source->nonce++);
        jobs[i] = (sponge_job){stream, NULL, 0, source->bytes[i], TERNARY_BYTES};
    }
    sponge_run(jobs, source->ready);
}

void haetae_next_ternary(ternary_source *source, poly *s) {
    if (source->used == source->ready) run_ahead(source);
    size_t lane = source->used++;
    size_t kept = keep_below_u8(source->kept, source->bytes[lane], TERNARY_BYTES, BYTE_BOUND);
    while (kept < DIGIT_BYTES) {
        sponge_squeeze(&source->streams[lane], source->bytes[lane], MORE);
        kept += keep_below_u8(source->kept + kept, source->bytes[lane], MORE, BYTE_BOUND);
    }
    for (size_t byte = 0; byte < DIGIT_BYTES; byte += LANES32) {
        UNROLL
        for (uint32_t first = 0; first < DIGITS * LANES32; first += LANES32)
            if (byte * DIGITS + first < N)
                store_vi32(s->at + byte * DIGITS + first,
                           ternary_lanes(source->kept + byte, first));
    }
}
