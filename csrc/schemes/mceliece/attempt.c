#include "schemes/mceliece/attempt.h"

#include "kernels/bitmatrix/echelon.h"
#include "kernels/permutation/sort.h"

// The indices of q words, from the least word to the greatest. Fails if two are equal.
static bool order_field(const parameters *p, attempt *a, const uint8_t *words) {
    size_t q = (size_t)1 << p->m, vectors = q / LANES32;
    vu32 *keys = memcpy(a->space, words, 4 * q), *indices = keys + vectors;
    for (size_t v = 0; v < vectors; v++) indices[v] = iota_vu32() + (uint32_t)(v * LANES32);
    sort_pairs(keys, indices, (sort_layout){vectors, 1, true});

    uint64_t previous = UINT64_MAX, repeats = 0;
    for (size_t i = 0; i < q; i++) {
        uint64_t key = ((uint32_t *)keys)[sort_place(i, vectors)];
        repeats |= ~ct_mask_nonzero(key ^ previous), previous = key;
        a->ordering[i] = (uint16_t)((uint32_t *)indices)[sort_place(i, vectors)];
    }
    return declassified(!repeats, "a failed attempt is discarded");
}

bool mceliece_begin_attempt(const parameters *p, attempt *a, const uint8_t seed[SEED_SIZE]) {
    const uint8_t *order_words = a->stream + p->n / 8, *goppa_words = order_words + (4 << p->m);
    a->next_seed = goppa_words + 2 * p->t;
    a->input[0] = DOMAIN_KEY;
    memcpy(a->input + 1, seed, SEED_SIZE);
    sponge_hash(SHAKE256, a->stream, (size_t)(a->next_seed - a->stream) + SEED_SIZE, a->input,
                sizeof a->input);

    uint16_t modulus[MAX_T] = {0};
    memcpy(modulus, p->modulus, sizeof p->modulus);
    gf_extension_init(&a->extension, p->m == 12 ? GF12_POLYNOMIAL : GF13_POLYNOMIAL, modulus, p->t);
    memcpy(a->b, goppa_words, 2 * p->t);
    for (size_t i = 0; i < p->t; i++) a->b[i] &= (uint16_t)((1 << p->m) - 1);
    return order_field(p, a, order_words);
}

uint64_t mceliece_follow_pivots(const parameters *p, attempt *a, uint64_t pivot_mask) {
    uint16_t *window = a->ordering + rows_of(p) - TAIL;
    uint64_t pivot = 0;
    for (size_t i = 0; i < TAIL; i++) {
        pivot = pivot_mask & -pivot_mask, pivot_mask ^= pivot;
        for (size_t j = i + 1; j < PANEL; j++) {
            uint16_t change = (uint16_t)((window[i] ^ window[j]) & ct_mask_nonzero(pivot >> j & 1));
            window[i] ^= change, window[j] ^= change;
        }
    }
    return pivot_mask | ~ct_mask_nonzero(pivot);
}
