// The bytes of a signature: c | the low bytes of z1 | two lengths | the rest of z1 | h | zeros.
// Nothing here is secret.
#pragma once

#include "schemes/haetae/haetae.h"

// The hints are centered residues.
typedef struct {
    poly z1[MAX_L], h[MAX_K];
    uint8_t c[CHALLENGE_SIZE];
} response;

// Fails if a value has no symbol, or a stream is too short or too long for its place.
bool haetae_encode(const pqn_scheme *scheme, uint8_t *signature, const response *r)
    PER_BACKEND(haetae_encode);

// Fails unless these are the very bytes that haetae_encode gives for some response. Then
// |z1| <= 2432 and |h| <= 16.
bool haetae_decode(const pqn_scheme *scheme, response *r, const uint8_t *signature)
    PER_BACKEND(haetae_decode);
