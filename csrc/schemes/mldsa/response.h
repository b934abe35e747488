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

typedef struct {
    poly c, products[2];
} response_work;

// work->c is the challenge, and w = A y. Uses up all three. If the attempt passes, it writes z and
// the hints to `out`; otherwise `out` is untouched.
bool mldsa_respond(const parameters *p, const signing_secrets *secrets, response_work *work,
                   poly y[], poly w[], uint8_t *out) PER_BACKEND(mldsa_respond);
