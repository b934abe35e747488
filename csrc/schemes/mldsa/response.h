// The second half of a signing attempt: given the challenge, a signature or a rejection.
#pragma once

#include "schemes/mldsa/mldsa.h"

// What a private key keeps from its first signature on, all transformed.
//
// |c s| is at most beta < 2^9 for each polynomial of s1 and s2, so two of them share one product as
// s + 2^10 s': that halves the inverse transforms.
typedef struct {
    poly s2_pairs[MAX_K / 2], s1_pairs[(MAX_L + 1) / 2], t0[MAX_K];
} signing_secrets;

// For key_prepared.
void *mldsa_prepare_secrets(const pqn_key *key) PER_BACKEND(mldsa_prepare_secrets);

// The first half of an attempt: the mask, w = A y, and the high bits of w.
typedef struct {
    poly y[MAX_L], w[MAX_K];
    byte_poly w1[MAX_K];
} attempt;

typedef struct {
    poly c, product;
} response_work;

// work->c is the challenge. Uses up that and the attempt. If the attempt passes, it writes z and
// the hints to `out`; otherwise `out` is untouched.
bool mldsa_respond(const parameters *p, const signing_secrets *secrets, response_work *work,
                   attempt *a, uint8_t *out) PER_BACKEND(mldsa_respond);
