#include "core/random.h"
#include "kernels/bitmatrix/apply.h"
#include "schemes/mceliece/transcript.h"
#include "simd/binary.h"
#include "simd/compare.h"

typedef struct {
    transcript text;
    ALIGNED uint8_t tail[MAX_Q / 8]; // the bits of e that meet T
} capsule;

// Whether positions[i] occurs before i.
INLINE bool is_repeat(const uint16_t *positions, size_t i) {
    size_t last = i / LANES16 * LANES16;
    vu16 position = splat_vu16(positions[i]);
    vi16 equal = (load_vu16(positions + last) == position) & (iota_vi16() < (int16_t)(i - last));
    for (size_t j = 0; j < last; j += LANES16) equal |= load_vu16(positions + j) == position;
    return declassified(any_lane((vi32)equal),
                        "a repeat is dropped, and says nothing of the value");
}

// Moves t distinct positions to the front of a block of random words, if it can.
//
// The specification gives up on the block at a repeat, which wastes up to 70% of them. Unless
// `exact`, a repeat gives way to a spare candidate instead. Either way every set of t positions is
// as likely as any other.
static bool choose_positions(const parameters *p, uint16_t *block, size_t words, bool exact) {
    size_t count = 0, n = p->n, t = p->t;
    for (size_t i = 0, mask = (1u << p->m) - 1; i < words; i++) {
        uint16_t position = block[count] = (uint16_t)(block[i] & mask);
        count += declassified(position < n, "a word that is out of range is dropped");
    }
    if (count < t) return false;
    for (size_t i = 1; i < t; i++) {
        while (is_repeat(block, i)) {
            if (exact || count == t) return false;
            block[i] = block[--count];
        }
    }
    return true;
}

// Every position visits every word of e, a few vectors at a time.
static void scatter(const parameters *p, uint8_t *e, const uint16_t *positions) {
    enum { SPAN = 4 };
    struct {
        vu32 bit[MAX_T]; // the position, within a vector
        uint32_t vector[MAX_T];
    } split;
    for (size_t i = 0; i < p->t; i++) {
        vu32 lane = (vu32)(iota_vu32() == positions[i] / 32u % LANES32);
        split.bit[i] = lane & (1u << positions[i] % 32);
        split.vector[i] = positions[i] / VEC_BITS;
    }
    for (uint32_t first = 0; first * VEC_BITS < p->n; first += SPAN) {
        vu32 sum[SPAN] = {{0}};
        for (size_t i = 0; i < p->t; i++) {
            UNROLL
            for (uint32_t k = 0; k < SPAN; k++)
                sum[k] |=
                    split.bit[i] & (vu32)(splat_vu32(split.vector[i]) == splat_vu32(first + k));
        }
        memcpy(e + first * VEC_BYTES, sum, sizeof sum);
    }
    wipe(&split, sizeof split);
}

static const pqn_error *sample_error(const parameters *p, const pqn_rng *rng, uint8_t *e) {
    // Nobody can replay the system's randomness, so its use need not match the specification's.
    bool exact = rng != pqn_system_rng;
    size_t words = exact ? (p->n == 1u << p->m ? p->t : 2 * p->t) : p->usual_draw;

    ALIGNED uint16_t block[2 * MAX_T] = {0};
    const pqn_error *error;
    do error = random_draw(rng, block, words * sizeof *block);
    while (!error && !choose_positions(p, block, words, exact));
    if (!error) scatter(p, e, block);
    wipe(block, sizeof block);
    return error;
}

// The first rows_of(p) bits of e meet the identity, and so start the syndrome.
static void split_error(const parameters *p, capsule *item) {
    const uint8_t *e = item->text.e, *from = e + rows_of(p) / 8;
    uint8_t *syndrome = ciphertext_of(p, &item->text);
    unsigned shift = rows_of(p) % 8;
    memset(syndrome, 0, 2 * sizeof(vu64));
    for (size_t i = 0; i < row_size(p); i += VEC_BYTES)
        store_vu64(item->tail + i, load_vu64(from + i) >> shift | load_vu64(from + i + 1)
                                                                      << (8 - shift));
    memcpy(syndrome, e, syndrome_size(p));
    syndrome[syndrome_size(p) - 1] &= (uint8_t)~padding_mask(rows_of(p));
}

static const pqn_error *finish(const pqn_key *key, capsule *items, size_t count, uint8_t *secrets,
                               uint8_t *ciphertexts) {
    const parameters *p = parameters_of(key);
    size_t size = key->scheme->ciphertext_size;
    for (size_t i = 0; i < count; i++) split_error(p, &items[i]);
    bit_matrix matrix = {key->bytes, rows_of(p), row_size(p)};
    if (!bit_matrix_apply(matrix, ciphertext_of(p, &items->text), items->tail, sizeof *items,
                          count))
        return &error_no_memory;

    sponge_job jobs[BATCH_LIMIT];
    if (p->confirmed) {
        for (size_t i = 0; i < count; i++)
            jobs[i] = transcript_hash(&items[i].text, DOMAIN_CONFIRMATION, p->n / 8,
                                      ciphertext_of(p, &items[i].text) + syndrome_size(p));
        sponge_run(jobs, count);
    }
    for (size_t i = 0; i < count; i++) {
        jobs[i] = transcript_hash(&items[i].text, DOMAIN_ACCEPTED, p->n / 8 + size,
                                  secrets + i * HASH_SIZE);
        memcpy(ciphertexts + i * size, ciphertext_of(p, &items[i].text), size);
    }
    sponge_run(jobs, count);
    declassify(ciphertexts, count * size, "ciphertexts are public");
    return NULL;
}

const pqn_error *mceliece_encapsulate(const pqn_key *key, size_t count, const pqn_rng *rng,
                                      uint8_t *secrets, uint8_t *ciphertexts) {
    capsule *items = heap_alloc(count * sizeof *items);
    const pqn_error *error = items ? NULL : &error_no_memory;
    for (size_t i = 0; i < count && !error; i++)
        error = sample_error(parameters_of(key), rng, items[i].text.e);
    if (!error) error = finish(key, items, count, secrets, ciphertexts);
    heap_wipe_and_free(items);
    return error;
}
