#include "kernels/keccak/sponge.h"

#include "core/secret.h"

INLINE void xor_bytes(uint8_t *restrict to, const uint8_t *restrict from, size_t size) {
    for (; size >= 8; size -= 8, to += 8, from += 8) store_u64(to, load_u64(to) ^ load_u64(from));
    for (; size; size--) *to++ ^= *from++;
}

// Whole SHAKE blocks are the common case, and a constant size turns into a few vector moves.
INLINE void xor_block(uint8_t *to, const uint8_t *from, size_t size) {
    if (size == SHAKE256_RATE) return xor_bytes(to, from, SHAKE256_RATE);
    if (size == SHAKE128_RATE) return xor_bytes(to, from, SHAKE128_RATE);
    xor_bytes(to, from, size);
}

INLINE void *copy_block(void *to, const uint8_t *from, size_t size) {
    if (size == SHAKE128_RATE) return memcpy(to, from, SHAKE128_RATE);
    if (size == SHAKE256_RATE) return memcpy(to, from, SHAKE256_RATE);
    return memcpy(to, from, size);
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
            job->out = (uint8_t *)copy_block(job->out, block + position, size) + size;
            job->out_size -= size;
            position += size;
            unfinished = job->out_size;
        } else {
            // Whole words, so that the permutation's loads can be forwarded from these stores.
            s->state.words[position / 8] ^= (uint64_t)s->suffix << position % 8 * 8;
            s->state.words[rate / 8 - 1] ^= (uint64_t)1 << 63;
            s->squeezing = true;
        }
    }
    s->position = unfinished ? 0 : (uint32_t)position;
    return unfinished;
}

static void run_alone(sponge_job job) {
    while (advance(&job)) keccak_permute(&job.sponge->state);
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

// The permutations that an unfinished job still needs, counting the one that it is owed.
static size_t steps_left(const sponge_job *job) {
    size_t rate = job->sponge->rate;
    size_t squeezes = (job->out_size + rate - 1) / rate;
    if (job->sponge->squeezing) return squeezes;
    // A last block that is full waits for its permutation, unless the padding has to follow.
    return 1 + (job->in_size - !squeezes) / rate + squeezes;
}

// A lane works through consecutive jobs. It leaves the first one early, after `turn` steps, if the
// lane before it is going to finish that job.
typedef struct {
    sponge_job *job;
    size_t turn, steps;
} lane;

// Shares `total` steps among the lanes, longest lane first, and returns how many lanes have work.
static size_t plan(lane lanes[], size_t width, sponge_job jobs[], size_t count, size_t total) {
    size_t used = 0;

    // A job that is longer than a fair share gets a lane to itself.
    for (; count; used++, jobs++, count--) {
        size_t longest = 0, steps = 0;
        for (size_t i = 0; i < count; i++) {
            size_t length = steps_left(&jobs[i]);
            if (length > steps) longest = i, steps = length;
        }
        if (steps * (width - used) <= total) break;
        sponge_job job = jobs[longest];
        jobs[longest] = jobs[0], jobs[0] = job;
        lanes[used] = (lane){jobs, steps, steps};
        total -= steps;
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

    size_t unfinished = 0, total = 0;
    for (size_t i = 0; i < count; i++) {
        if (!advance(&jobs[i])) continue;
        total += steps_left(&jobs[i]);
        if (unfinished != i) jobs[unfinished] = jobs[i];
        unfinished++;
    }

    lane lanes[KECCAK_MAX_LANES];
    keccak_state *states[KECCAK_MAX_LANES];
    for (size_t busy = plan(lanes, width, jobs, unfinished, total); busy;) {
        for (size_t i = 0; i < busy; i++) states[i] = &lanes[i].job->sponge->state;
        keccak_permute_many(states, busy);
        for (size_t i = 0; i < busy; i++) {
            lane *l = &lanes[i];
            if (!advance(l->job) || !--l->turn) l->job++, l->turn = SIZE_MAX;
            l->steps--;
        }
        while (busy && !lanes[busy - 1].steps) busy--;
    }
}
