// The bytes of a signature: c | the low bytes of z1 | two lengths | the rest of z1 | h | zeros.
// Nothing here is secret.
//
// Both streams are bytewise rANS. A state stays in [2^23, 2^31), so each symbol fixes how many
// bytes move, and decoding is the exact inverse of encoding.
#pragma once

#include "schemes/haetae/haetae.h"

enum { SLOT_BITS = 10, SLOTS = 1 << SLOT_BITS, LEAST_STATE = 1 << 23, STATE_SIZE = 4 };

// No symbol takes more than ten bits, whatever the bytes; a decoder looks one byte ahead.
enum { STREAM_ROOM = STATE_SIZE + MAX_L * N * SLOT_BITS / 8 + 8 };

static inline size_t lengths_at(const parameters *p) { return CHALLENGE_SIZE + p->l * N; }

static inline int value_of(const value_code *code, int symbol) {
    int value = code->first_value + symbol;
    return value > code->size / 2 ? value - code->size : value;
}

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
