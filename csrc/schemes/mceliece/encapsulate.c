// Drawing error vectors of weight t, and encoding them.
#include "core/random.h"
#include "kernels/bitmatrix/apply.h"
#include "schemes/mceliece/transcript.h"
#include "simd/binary.h"
#include "simd/compare.h"

typedef struct {
    transcript text;
    ALIGNED uint8_t tail[MAX_ROW_SIZE]; // the bits of e that meet T
} capsule;

// Which of the positions from `first` on, up to a vector of them and up to t, repeat an earlier
// one. A vector of numbers that are no positions lies before the array.
INLINE vi16 repeats_at(const uint16_t *positions, size_t first, size_t t) {
    vu16 these = load_vu16(positions + first);
    vi16 equal = {0};
    for (const uint16_t *earlier = positions - LANES16; earlier < positions + first;
         earlier += LANES16) {
        UNROLL
        for (size_t i = 0; i < LANES16; i++) equal |= load_vu16(earlier + i) == these;
    }
    equal &= iota_vi16() < (int16_t)(t - first);
    declassify(&equal, sizeof equal, "a repeat is dropped, and says nothing of the value");
    return equal;
}

// Moves t distinct positions to the front of a block of random words, if it can.
//
// The specification gives up on the block at a repeat, which wastes up to 70% of them. Unless
// `exact`, a repeat gives way to a spare candidate instead. Either way every set of t positions is
// as likely as any other.
static bool choose_positions(const parameters *p, uint16_t *block, size_t words, bool exact) {
    size_t count = 0, n = p->n, t = p->t;
    for (size_t i = 0; i < words; i += LANES16)
        store_vu16(block + i, load_vu16(block + i) & (uint16_t)((1u << p->m) - 1));
#pragma GCC unroll 4
    for (size_t i = 0; i < words; i++) {
        uint16_t position = block[count] = block[i];
        count += declassified(position < n, "a word that is out of range is dropped");
    }
    if (count < t) return false;
    for (size_t first = 0; first < t; first += LANES16) {
        for (vi16 repeats; any_lane((vi32)(repeats = repeats_at(block, first, t)));) {
            for (size_t i = 0; i < LANES16; i++) {
                if (!repeats[i]) continue;
                if (exact || count == t) return false;
                block[first + i] = block[--count];
            }
        }
    }
    return true;
}

// Every position visits every word of e. A position is a bit within a pair of vectors, and the
// number of that pair.
static void scatter(const parameters *p, uint8_t *e, const uint16_t *positions) {
    enum { PAIRS = VEC_REGISTERS / 4 - 1 }; // at a time
    struct {
        vu32 bit[2], pair;
    } split[MAX_T];
    for (size_t i = 0; i < p->t; i++) {
        vu32 word = splat_vu32(positions[i] / 32u), bit = splat_vu32(1u << positions[i] % 32);
        UNROLL
        for (uint32_t k = 0; k < 2; k++)
            split[i].bit[k] = bit & (vu32)(iota_vu32() + k * LANES32 == word % (2 * LANES32));
        split[i].pair = word / (2 * LANES32);
    }
    for (uint32_t first = 0; first * 2 * VEC_BITS < p->n; first += PAIRS) {
        vu32 sum[2 * PAIRS] = {{0}};
        for (size_t i = 0; i < p->t; i++) {
            UNROLL
            for (uint32_t k = 0; k < 2 * PAIRS; k++)
                sum[k] |= split[i].bit[k % 2] & (vu32)(split[i].pair == splat_vu32(first + k / 2));
        }
        UNROLL
        for (size_t k = 0; k < 2 * PAIRS; k++) store_vu32(e + (2 * first + k) * VEC_BYTES, sum[k]);
    }
    wipe(split, p->t * sizeof *split);
}

static const pqn_error *sample_error(const parameters *p, const pqn_rng *rng, uint8_t *e) {
    // Nobody can replay the system's randomness, so its use need not match the specification's.
    bool exact = rng != pqn_system_rng;
    size_t words = exact ? (p->n == 1u << p->m ? p->t : 2 * p->t) : p->usual_draw;

    ALIGNED uint16_t space[LANES16 + 2 * MAX_T] = {0};
    uint16_t *block = space + LANES16;
    store_vu16(space, splat_vu16(UINT16_MAX));
    const pqn_error *error;
    do error = random_draw(rng, block, words * sizeof *block);
    while (!error && !choose_positions(p, block, words, exact));
    if (!error) scatter(p, e, block);
    wipe(space, sizeof space);
    return error;
}

// The first rows_of(p) bits of e meet the identity, and so start the syndrome.
static void split_error(const parameters *p, capsule *item) {
    const uint8_t *e = item->text.e, *from = e + rows_of(p) / 8;
    uint8_t *syndrome = ciphertext_of(p, &item->text);
    unsigned shift = rows_of(p) % 8;
    memset(syndrome, 0, VEC_BYTES + 1); // the last load below runs over the end of e
    for (size_t i = 0; i < row_size(p); i += VEC_BYTES) {
        vu64 here = load_vu64(from + i), next = load_vu64(from + i + 1);
        store_vu64(item->tail + i, here >> shift | next << (8 - shift));
    }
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
