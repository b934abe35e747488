// The string that both sides hash: a domain byte, the error vector e, and the ciphertext.
#pragma once

#include "schemes/mceliece/mceliece.h"
#include "simd/vec.h"

typedef struct {
    sponge hash;
    ALIGNED uint8_t lead[32]; // ends with the domain byte, so that e is aligned
    uint8_t e[MAX_Q / 8 + MAX_M * MAX_T / 8 + HASH_SIZE]; // n / 8 bytes, and then the ciphertext
} transcript;

INLINE uint8_t *ciphertext_of(const parameters *p, transcript *item) { return item->e + p->n / 8; }

// The job that hashes the domain and the `size` bytes from e on.
INLINE sponge_job transcript_hash(transcript *item, uint8_t domain, size_t size,
                                  uint8_t out[HASH_SIZE]) {
    uint8_t *start = (uint8_t *)item + offsetof(transcript, e) - 1;
    *start = domain;
    sponge_init(&item->hash, SHAKE256);
    return (sponge_job){&item->hash, start, 1 + size, out, HASH_SIZE};
}
