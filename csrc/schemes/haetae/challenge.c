#include "schemes/haetae/challenge.h"

#include "kernels/codec/bits.h"

enum { WORDS = N / 64 };

sponge_job haetae_hash_commitment(const parameters *p, challenge_hash *h, const poly w1[],
                                  const poly *parities, const uint8_t *mu) {
    uint8_t *next = h->input;
    for (size_t i = 0; i < p->k; i++, next += W1_SLOT) {
        if (high_modulus(p) > 256) {
            pack32(next, w1[i].at, N, PLAIN_FIELD(9));
        } else {
            pack32(next, w1[i].at, N, PLAIN_FIELD(8));
            memset(next + N, 0, W1_SLOT - N);
        }
    }
    pack32(next, parities->at, N, PLAIN_FIELD(1));
    memcpy(next + N / 8, mu, SEED_SIZE);
    sponge_init(&h->hash, SHAKE256);
    size_t size = p->k * W1_SLOT + N / 8 + SEED_SIZE;
    return (sponge_job){&h->hash, h->input, size, h->output, sizeof h->output};
}

// Byte `at` of the stream, which moves on a block at a time.
INLINE size_t next_place(challenge_hash *h, size_t *at) {
    if (*at == sizeof h->output) sponge_squeeze(&h->hash, h->output, sizeof h->output), *at = 0;
    return h->output[(*at)++];
}

// Step i of the shuffle draws a place j <= i, and sets bit j, or bit i if j is set already.
static void shuffle_secretly(size_t tau, uint64_t c[WORDS], challenge_hash *h) {
    for (size_t i = N - tau, at = 0; i < N;) {
        size_t j = next_place(h, &at);
        if (declassified(j > i, "a skipped byte is independent of kept ones")) continue;
        uint64_t bit = 1ULL << j % 64, taken = 0;
        UNROLL
        for (size_t word = 0; word < WORDS; word++) {
            uint64_t here = bit & ~ct_mask_nonzero(j / 64 ^ word);
            taken |= c[word] & here, c[word] |= here;
        }
        c[i / 64] |= taken >> j % 64 << i % 64, i++;
    }
}

// The same with a byte for each bit. A place past i is clear and stays so, which spares a branch.
static void shuffle_openly(size_t tau, uint8_t c[CHALLENGE_SIZE], challenge_hash *h) {
    ALIGNED uint8_t is_set[N] = {0};
    for (size_t i = N - tau, at = 0; i < N;) {
        size_t j = next_place(h, &at);
        bool is_kept = j <= i;
        is_set[i] = is_set[j], is_set[j] = is_kept, i += is_kept;
    }
    for (size_t i = 0; i < CHALLENGE_SIZE; i++) // the product gathers eight bits in its top byte
        c[i] = (uint8_t)(load_u64(is_set + 8 * i) * 0x0102040810204080 >> 56);
}

// A string or its complement, whichever is lighter; bit 0 breaks a tie.
static void choose_lighter(uint64_t c[WORDS], const uint8_t *bits) {
    memcpy(c, bits, CHALLENGE_SIZE);
    vi32 minus_weight = {0};
    for (size_t i = 0; i < N; i += LANES32) minus_weight += bits_as_masks(bits, i);
    int64_t weight = (bits[0] & 1) - sum_vi32(minus_weight);
    uint64_t heavy = ct_barrier((uint64_t)((N / 2 - weight) >> 63));
    for (size_t word = 0; word < WORDS; word++) c[word] ^= heavy;
}

void haetae_draw_challenge(const parameters *p, uint8_t c[CHALLENGE_SIZE], challenge_hash *h,
                           bool secret) {
    bool is_shuffled = p->tau < N / 2;
    if (is_shuffled && !secret) return shuffle_openly(p->tau, c, h);
    uint64_t words[WORDS] = {0};
    if (is_shuffled)
        shuffle_secretly(p->tau, words, h);
    else
        choose_lighter(words, h->output);
    memcpy(c, words, CHALLENGE_SIZE);
    wipe(words, sizeof words);
}
