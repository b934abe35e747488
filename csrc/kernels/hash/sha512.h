// SHA-512 (FIPS 180-4).
#pragma once

#include "core/backend.h"

// The standard's digest is these eight words, each with its high byte first.
void sha512_words(uint64_t digest[8], const uint8_t *data, size_t size) PER_BACKEND(sha512_words);
