#include "kernels/keccak/sponge.h"

#include "core/secret.h"
#include "simd/vec.h"

// The tail goes in as one word, for a load cannot be forwarded from narrower stores. The capacity
// follows the block, so that word is still inside the state.
INLINE void xor_bytes(uint8_t *restrict to, const uint8_t *restrict from, size_t size) {
    size_t whole = size & -8;
    for (size_t i = 0; i < whole; i += 8) store_u64(to + i, load_u64(to + i) ^ load_u64(from + i));
    if (whole == size) return;
    uint64_t tail = 0;
    if (whole)
        tail = load_u64(from + size - 8) >> (64 - size % 8 * 8);
    else
        for (size_t i = size; i--;) tail = tail << 8 | from[i];
    store_u64(to + whole, load_u64(to + whole) ^ tail);
}

// Whole SHAKE blocks are the common case, and a constant size turns into a few vector moves.
INLINE void xor_block(uint8_t *to, const uint8_t *from, size_t size) {
    if (size == SHAKE256_RATE) return xor_bytes(to, from, SHAKE256_RATE);
    if (size == SHAKE128_RATE) return xor_bytes(to, from, SHAKE128_RATE);
    xor_bytes(to, from, size);
}

// GCC would copy in halves of AVX2's vectors.
INLINE void copy_vectors(uint8_t *restrict to, const uint8_t *restrict from, size_t size) {
    size_t whole = size & -VEC_BYTES;
    UNROLL
    for (size_t i = 0; i < whole; i += VEC_BYTES) store_vu8(to + i, load_vu8(from + i));
    memcpy(to + whole, from + whole, size - whole);
}

INLINE void copy_block(uint8_t *to, const uint8_t *from, size_t size) {
    if (size == SHAKE128_RATE) return copy_vectors(to, from, SHAKE128_RATE);
    if (size == SHAKE256_RATE) return copy_vectors(to, from, SHAKE256_RATE);
    memcpy(to, from, size);
}

// Takes the job as far as it goes within the current block. If that is not its end, returns true,
// and the caller owes the state one permutation.
INLINE bool advance(sponge_job *job) {
    sponge *s = job->sponge;
    uint8_t *block = (uint8_t *)s->state.words;
    size_t position = s->position, rate = s->rate;
    bool unfinished = job->out_size;

    if (job->in_size) {
        size_t size = min_size(job->in_size, rate - position);
        xor_block(block + position, job->in, size);
        job->in = (const uint8_t *)job->in + size;
        job->in_size -= size;
        position += size;
        unfinished |= job->in_size != 0;
    }
    if (unfinished && position < rate) {
        if (s->squeezing) {
            size_t size = min_size(job->out_size, rate - position);
            copy_block(job->out, block + position, size);
            job->out = (uint8_t *)job->out + size;
            job->out_size -= size;
            position += size;
            unfinished = job->out_size;
        } else {
            s->state.words[position / 8] ^= (uint64_t)s->suffix << position % 8 * 8;
            s->state.words[rate / 8 - 1] ^= (uint64_t)1 << 63;
            s->squeezing = true;
        }
    }
    s->position = unfinished ? 0 : (uint32_t)position;
    return unfinished;
}

// The same just after a permutation, with a short cut through the middle of a long job.
INLINE bool advance_block(sponge_job *job) {
    sponge *s = job->sponge;
    size_t rate = s->rate;
    if (job->in_size > rate) {
        xor_block((uint8_t *)s->state.words, job->in, rate);
        job->in = (const uint8_t *)job->in + rate, job->in_size -= rate;
        return true;
    }
    if (s->squeezing && job->out_size >= rate) {
        copy_block(job->out, (uint8_t *)s->state.words, rate);
        job->out = (uint8_t *)job->out + rate;
        if (job->out_size -= rate) return true;
        s->position = (uint32_t)rate;
        return false;
    }
    return advance(job);
}

static void run_alone(sponge_job job) {
    for (bool more = advance(&job); more; more = advance_block(&job))
        keccak_permute(&job.sponge->state);
}

void sponge_absorb(sponge *s, const void *in, size_t size) {
    run_alone((sponge_job){.sponge = s, .in = in, .in_size = size});
}

void sponge_squeeze(sponge *s, void *out, size_t size) {
    run_alone((sponge_job){.sponge = s, .out = out, .out_size = size});
}

void sponge_hash(sponge_kind kind, void *out, size_t out_size, const void *in, size_t in_size) {
    sponge s;
    sponge_init(&s, kind);
    run_alone((sponge_job){&s, in, in_size, out, out_size});
    wipe(&s, sizeof s);
}

// Division by a constant is a multiplication.
INLINE size_t whole_blocks(size_t size, size_t rate) {
    if (rate == SHAKE128_RATE) return size / SHAKE128_RATE;
    return rate == SHAKE256_RATE ? size / SHAKE256_RATE : size / SHA3_512_RATE;
}

// The permutations that an unfinished job still needs, counting the one that it is owed.
INLINE size_t steps_left(const sponge_job *job) {
    size_t rate = job->sponge->rate;
    size_t squeezes = whole_blocks(job->out_size + rate - 1, rate);
    if (job->sponge->squeezing) return squeezes;
    // A last block that is full waits for its permutation, unless the padding has to follow.
    return 1 + whole_blocks(job->in_size - !squeezes, rate) + squeezes;
}

// A lane works through consecutive jobs. It leaves the first one early, after `turn` steps, if the
// lane before it is going to finish that job.
typedef struct {
    sponge_job *job;
    size_t turn, steps;
} lane;

// Takes every job up to its first permutation, drops those that need none, and shares the others
// among the lanes, longest lane first. Returns how many lanes have work.
static size_t plan(lane lanes[], size_t width, sponge_job jobs[], size_t count) {
    sponge_job *end = jobs;
    size_t used = 0, total = 0, longest = 0;
    for (sponge_job *job = jobs; job < jobs + count; job++) {
        if (!advance(job)) continue;
        size_t steps = steps_left(job);
        total += steps;
        if (steps > longest) longest = steps;
        if (end != job) *end = *job;
        end++;
    }

    // A job that is longer than a fair share gets a lane to itself.
    while (longest * (width - used) > total) {
        sponge_job *job = jobs, first = *jobs;
        while (steps_left(job) != longest) job++;
        *jobs = *job, *job = first;
        lanes[used++] = (lane){jobs++, longest, longest};
        total -= longest;
        for (longest = 0, job = jobs; job < end; job++)
            if (steps_left(job) > longest) longest = steps_left(job);
    }

    // McNaughton's rule: lay the others end to end and cut the line into equal shares. A job that
    // is cut runs first in one lane and last in another; being no longer than a share, it never
    // runs in both at once.
    for (size_t turn = 0; total; used++) {
        size_t share = (total + width - used - 1) / (width - used);
        if (!turn) turn = steps_left(jobs);
        lanes[used] = (lane){jobs, turn, share};
        total -= share;
        while (turn < share) turn += steps_left(++jobs);
        turn -= share;
        if (!turn) jobs++;
    }
    return used;
}

void sponge_run(sponge_job jobs[], size_t count) {
    size_t width = keccak_lanes();
    if (count == 1 || width == 1) {
        for (size_t i = 0; i < count; i++) run_alone(jobs[i]);
        return;
    }

    lane lanes[KECCAK_MAX_LANES];
    keccak_state *states[KECCAK_MAX_LANES];
    for (size_t busy = plan(lanes, width, jobs, count); busy;) {
        for (size_t i = 0; i < busy; i++) states[i] = &lanes[i].job->sponge->state;
        keccak_permute_many(states, busy);
        for (size_t i = 0; i < busy; i++) {
            lane *l = &lanes[i];
            if (!advance_block(l->job) || !--l->turn) l->job++, l->turn = SIZE_MAX;
            l->steps--;
        }
        while (busy && !lanes[busy - 1].steps) busy--;
    }
}
