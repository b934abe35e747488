// The commitment w, and the way from it to the challenge. Signing and verifying share both.
#pragma once

#include "schemes/haetae/haetae.h"

// The residue modulo 2 q that is 2 half modulo q, and odd where `odd` is -1. `half` is in [0, q).
INLINE vi32 lift(vi32 half, vi32 odd) {
    return subtract_q_if_large(2 * half + (Q & odd), splat_vi32(2 * Q));
}

// High bits are residues modulo this.
INLINE int32_t high_modulus(const parameters *p) { return (2 * Q - 2) >> p->alpha_bits; }

INLINE vi32 steps_of_alpha(int alpha_bits, vi32 w) {
    return (w + (1 << (alpha_bits - 1))) >> alpha_bits;
}

INLINE vi32 high_bits(const parameters *p, vi32 w) {
    return subtract_q_if_large(steps_of_alpha(p->alpha_bits, w), splat_vi32(high_modulus(p)));
}

// Every row of w1 has room for nine bits a coefficient, even where it takes eight.
enum { W1_SLOT = 9 * N / 8 };

typedef struct {
    sponge hash;
    uint8_t input[MAX_K * W1_SLOT + N / 8 + SEED_SIZE], output[SHAKE256_RATE];
} challenge_hash;

// The job that hashes the k rows of w1, the parities (each 0 or 1) and the first half of mu.
sponge_job haetae_hash_commitment(const parameters *p, challenge_hash *h, const poly w1[],
                                  const poly *parities, const uint8_t *mu)
    PER_BACKEND(haetae_hash_commitment);

// After that job: the N bits of the challenge.
void haetae_draw_challenge(const parameters *p, uint8_t c[CHALLENGE_SIZE], challenge_hash *h,
                           bool secret) PER_BACKEND(haetae_draw_challenge);
