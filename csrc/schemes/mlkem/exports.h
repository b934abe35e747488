// ML-KEM's compression and its sampler's compaction, so that tests can try every input.
#pragma once

#include "pqneon.h"

// A polynomial has 256 coefficients; schemes/mlkem/encoding.h gives the ranges.
typedef struct {
    void (*compress)(uint8_t *out, const int16_t *coefficients, int d);
    void (*decompress)(int16_t *coefficients, const uint8_t *in, int d);
    size_t (*keep_below)(uint16_t *out, const void *in, size_t count, uint16_t bound);
} pqn_mlkem_table;

const pqn_mlkem_table *pqn_mlkem_parts(pqn_backend backend);
