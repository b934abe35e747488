// TupleHash256 (SP 800-185), in its fixed-length form: begin, add each element, end.
#pragma once

#include "kernels/keccak/sponge.h"

// `custom` is the customisation string, of at most 100 characters.
void tuple_hash_begin(sponge *hash, const char *custom) PER_BACKEND(tuple_hash_begin);
void tuple_hash_add(sponge *hash, const void *element, size_t size) PER_BACKEND(tuple_hash_add);
// Wipes the sponge.
void tuple_hash_end(sponge *hash, void *out, size_t size) PER_BACKEND(tuple_hash_end);
