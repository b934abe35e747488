#pragma once

#include "core/errors.h"

// One request to the generator. Known-answer generators depend on the size of each request, so
// only draws from pqn_system_rng may be merged or split.
static inline const pqn_error *random_draw(const pqn_rng *rng, void *out, size_t size) {
    return rng->fill(rng->state, out, size) ? NULL : &error_no_randomness;
}

// `count` requests of `size` bytes each; from the system, with a single call.
const pqn_error *random_draw_each(const pqn_rng *rng, void *out, size_t size, size_t count);
