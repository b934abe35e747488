// Lattice schemes expand one seed into many streams by numbering them.
#pragma once

#include "kernels/keccak/sponge.h"

// Starts a sponge on seed | number, two bytes, low first. Both must fit in one block.
INLINE void sponge_init_numbered(sponge *s, sponge_kind kind, const uint8_t *seed, size_t size,
                                 uint16_t number) {
    sponge_init(s, kind);
    memcpy(s->state.words, seed, size);
    memcpy((uint8_t *)s->state.words + size, &number, sizeof number);
    s->position = (uint32_t)(size + sizeof number);
}
