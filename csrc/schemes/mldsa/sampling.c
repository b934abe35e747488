// From seeds to polynomials: the matrix, the small secrets and the challenge.
#include "kernels/codec/bits.h"
#include "kernels/codec/compact.h"
#include "kernels/keccak/streams.h"
#include "schemes/mldsa/mldsa.h"
#include "simd/compare.h"
#include "simd/digits.h"

// 280 candidates, of which each is refused with probability 2^-10.
enum { UNIFORM_BYTES = 5 * SHAKE128_RATE, UNIFORM_RUN = 32 };

// Takes a run of candidates whole, or none if one of them is too large.
static inline bool take_run(int32_t *out, const uint8_t *in) {
    vi32 most = {0};
    UNROLL
    for (int i = 0; i < UNIFORM_RUN; i += LANES32) {
        vi32 candidates = (vi32)(load_lanes(in + i / 8 * 24, 0, i % 8, 24) & 0x7fffff);
        store_vi32(out + i, candidates);
        most = max_vi32(most, candidates);
    }
    return !any_lane(most >= Q);
}

// Refusals are so rare that no compaction pays: after one, go singly for the length of a run.
// Loads reach a few bytes past the last candidate.
static void take_uniform(poly *a, uint8_t *bytes, sponge *stream) {
    size_t at = 0;
    for (int32_t *run = a->at; run < a->at + N; run += UNIFORM_RUN) {
        if (at + 3 * UNIFORM_RUN <= UNIFORM_BYTES && take_run(run, bytes + at)) {
            at += 3 * UNIFORM_RUN;
            continue;
        }
        for (size_t kept = 0; kept < UNIFORM_RUN; at += 3) {
            if (at == UNIFORM_BYTES) sponge_squeeze(stream, bytes, UNIFORM_BYTES), at = 0;
            int32_t candidate = load_u64(bytes + at) & 0x7fffff;
            if (candidate < Q) run[kept++] = candidate;
        }
    }
}

// Each entry's bytes wait where the next entry will be.
void mldsa_sample_rows(pqn_key *key, size_t first, size_t rows, sponge_job beside) {
    size_t l = parameters_of(key)->l, count = 0;
    poly *entries = (poly *)matrix_row(key, first), spare;
    sponge streams[MAX_K * MAX_L];
    sponge_job jobs[MAX_K * MAX_L + 1];
    uint8_t *bytes[MAX_K * MAX_L];
    for (size_t i = first; i < first + rows; i++) {
        for (size_t j = 0; j < l; j++, count++) {
            sponge_init_numbered(&streams[count], SHAKE128, key->bytes, SEED_SIZE,
                                 (uint16_t)(i << 8 | j));
            bytes[count] = (uint8_t *)(count + 1 < rows * l ? &entries[count + 1] : &spare);
            jobs[count] = (sponge_job){&streams[count], NULL, 0, bytes[count], UNIFORM_BYTES};
        }
    }
    jobs[count] = beside;
    sponge_run(jobs, count + 1);
    for (size_t i = 0; i < count; i++) take_uniform(&entries[i], bytes[i], &streams[i]);
}

enum { BLOCK_NIBBLES = 2 * SHAKE256_RATE };

typedef struct {
    sponge stream;
    uint8_t block[SHAKE256_RATE], nibbles[N + BLOCK_NIBBLES];
    size_t kept;
} small_sampler;

static void take_nibbles(small_sampler *s, uint8_t bound) {
    uint8_t *restrict fresh = s->nibbles + s->kept;
    for (size_t i = 0; i < SHAKE256_RATE; i++)
        fresh[2 * i] = s->block[i] & 15, fresh[2 * i + 1] = s->block[i] >> 4;
    s->kept += keep_below_u8(fresh, fresh, BLOCK_NIBBLES, bound);
}

static void center_nibbles(poly *restrict s, const uint8_t *restrict nibbles, int32_t eta) {
    if (eta == 2) // x mod 5: 13 x >> 6 is x / 5 for x < 15
        for (size_t i = 0; i < N; i++)
            s->at[i] = (int16_t)(2 - nibbles[i] + 5 * (13 * nibbles[i] >> 6));
    else
        for (size_t i = 0; i < N; i++) s->at[i] = 4 - nibbles[i];
}

void mldsa_sample_small(const parameters *p, poly s[], const uint8_t *seed) {
    small_sampler samplers[MAX_L + MAX_K];
    size_t count = p->l + p->k;
    for (size_t i = 0; i < count; i++) {
        sponge_init_numbered(&samplers[i].stream, SHAKE256, seed, WIDE_SEED_SIZE, (uint16_t)i);
        samplers[i].kept = 0;
    }
    for (size_t unfinished = count; unfinished;) {
        sponge_job jobs[MAX_L + MAX_K];
        size_t queued = 0;
        for (small_sampler *it = samplers; it < samplers + count; it++)
            if (it->kept < N)
                jobs[queued++] = (sponge_job){&it->stream, NULL, 0, it->block, sizeof it->block};
        sponge_run(jobs, queued);
        for (small_sampler *it = samplers; it < samplers + count; it++) {
            if (it->kept >= N) continue;
            take_nibbles(it, p->eta == 2 ? 15 : 9);
            unfinished -= it->kept >= N;
        }
    }
    for (size_t i = 0; i < count; i++) center_nibbles(&s[i], samplers[i].nibbles, p->eta);
    wipe(samplers, count * sizeof *samplers);
}

enum { PLACE_ROOM = 64 };
_Static_assert((int)MAX_TAU <= PLACE_ROOM, "a place and a sign bit for every non-zero coefficient");

// Step t of the shuffle moves whatever stands at places[t] to N - tau + t, and puts sign t there.
static void draw_places(size_t tau, uint8_t places[], challenge_stream *s) {
    for (size_t t = 0, at = 8; t < tau; at++) {
        if (at == sizeof s->block) sponge_squeeze(&s->stream, s->block, sizeof s->block), at = 0;
        places[t] = s->block[at];
        t += declassified(places[t] <= N - tau + t, "a skipped byte is independent of kept ones");
    }
}

static void place_openly(size_t tau, poly *c, const uint8_t places[], uint64_t signs) {
    *c = (poly){0};
    for (size_t t = 0; t < tau; t++, signs >>= 1) {
        c->at[N - tau + t] = c->at[places[t]];
        c->at[places[t]] = 1 - 2 * (int32_t)(signs & 1);
    }
}

// Where each sign stands after the later steps of the shuffle. A move is always upwards, so the
// larger place is the new one.
static void follow_signs(size_t tau, uint8_t ends[PLACE_ROOM], const uint8_t places[PLACE_ROOM]) {
    vu8 end[PLACE_ROOM / LANES8], target = splat_vu8((uint8_t)(N - tau));
    UNROLL
    for (size_t last = 0; last < COUNT_OF(end); last++) {
        end[last] = load_vu8(places + last * LANES8);
        vi8 step = iota_vi8(); // negative in the lanes of earlier steps
        for (size_t t = last * LANES8; t < min_size(tau, (last + 1) * LANES8); t++) {
            UNROLL
            for (size_t i = 0; i <= last; i++) {
                vu8 if_hit = i < last ? target : target & (vu8)(step < 0);
                end[i] = max_vu8(end[i], (vu8)(end[i] == places[t]) & if_hit);
            }
            target += 1, step -= 1;
        }
    }
    UNROLL
    for (size_t i = 0; i < COUNT_OF(end); i++) store_vu8(ends + i * LANES8, end[i]);
}

// As place_openly, with no address that depends on a place. Each sign's end is compared with all
// N, four at a time: a byte holds one coefficient from each quarter, in two bits.
static void place_secretly(size_t tau, poly *c, const uint8_t places[], uint64_t signs) {
    enum { QUARTER = N / 4 };
    struct {
        ALIGNED uint8_t ends[PLACE_ROOM], codes[PLACE_ROOM];
        int8_t c[N];
    } work;
    follow_signs(tau, work.ends, places);
    UNROLL
    for (size_t t = 0; t < PLACE_ROOM; t += LANES8) {
        vu8 end = load_vu8(work.ends + t);
        vu8 code = ((vu8)bytes_of_bits((const uint8_t *)&signs + t / 8) & 0xaa) | 0x55; // -1 or 1
        code &= ((vu8)((end & 0x80) == 0) ^ 0xf0) & ((vu8)((end & 0x40) == 0) ^ 0xcc);
        store_vu8(work.codes + t, code);
        store_vu8(work.ends + t, end % QUARTER);
    }

    vu8 codes[QUARTER / LANES8] = {0};
    for (size_t t = 0; t < tau; t++) {
        UNROLL
        for (size_t i = 0; i < COUNT_OF(codes); i++)
            codes[i] |= (vu8)(iota_vu8() + (uint8_t)(i * LANES8) == work.ends[t]) & work.codes[t];
    }
    UNROLL
    for (size_t i = 0; i < N; i += LANES8) {
        vu8 raised = codes[i % QUARTER / LANES8] << (6 - i / QUARTER * 2);
        store_vi8(work.c + i, (vi8)raised >> 6);
    }
    for (size_t i = 0; i < N; i++) c->at[i] = work.c[i];
    wipe(&work, sizeof work);
}

void mldsa_draw_challenge(const parameters *p, poly *c, challenge_stream *s, bool secret) {
    uint8_t places[PLACE_ROOM] = {0};
    uint64_t signs = load_u64(s->block);
    draw_places(p->tau, places, s);
    (secret ? place_secretly : place_openly)(p->tau, c, places, signs);
    wipe(places, sizeof places);
}
