// The shortest linear recurrence of a sequence, in constant time.
#pragma once

#include "kernels/gf/field.h"

enum { GF_MAX_ORDER = 128 };

// Returns all ones if the shortest recurrence of the 2t terms has order exactly t, and else zero.
// In the first case, `polynomial` gets t + 1 coefficients, the last not zero, such that the sum of
// polynomial[i] sequence[j + i] vanishes for every j < t.
uint64_t gf_find_recurrence(const gf_field *field, uint16_t *polynomial, const uint16_t *sequence,
                            size_t t) PER_BACKEND(gf_find_recurrence);
