#include "kernels/hash/tuple_hash.h"

#include "core/secret.h"

typedef enum { WIDTH_FIRST, WIDTH_LAST } encoding; // the standard's left_encode and right_encode

static void absorb_number(sponge *hash, uint64_t number, encoding side) {
    uint8_t width = (uint8_t)(8 - __builtin_clzll(number | 1) / 8), text[10];
    store_u64(text + 1, __builtin_bswap64(number));
    text[8 - width] = text[9] = width;
    sponge_absorb(hash, text + 8 - width + (side == WIDTH_LAST), width + 1);
}

void tuple_hash_add(sponge *hash, const void *element, size_t size) {
    absorb_number(hash, 8 * size, WIDTH_FIRST);
    sponge_absorb(hash, element, size);
}

void tuple_hash_begin(sponge *hash, const char *custom) {
    sponge_init(hash, CSHAKE256);
    absorb_number(hash, SHAKE256_RATE, WIDTH_FIRST);
    tuple_hash_add(hash, "TupleHash", strlen("TupleHash"));
    tuple_hash_add(hash, custom, strlen(custom));
    hash->position = SHAKE256_RATE; // pads the block with zeros
}

void tuple_hash_end(sponge *hash, void *out, size_t size) {
    absorb_number(hash, 8 * size, WIDTH_LAST);
    sponge_squeeze(hash, out, size);
    wipe(hash, sizeof *hash);
}
