#include "kernels/bitmatrix/product.h"

// A tile of the sum stays in registers: TALL groups of eight rows, by WIDE of their eight vectors.
enum { TALL = BY_ISA(4, 2, 2), WIDE = 4 };

void bit_tables_of(bit_tables *tables, const bit_block *blocks, size_t count) {
    // Block b of a vector makes the table of nibble 2i + 2b + half, from byte i + b of four words.
    enum { BLOCKS = VEC_BYTES / 16 };
    vu8 index = iota_vu8() & 15, block = iota_vu8() >> 4;
    for (size_t g = 0; g < count; g++) {
        UNROLL
        for (size_t half = 0; half < 2; half++) {
            const uint8_t *columns = (const uint8_t *)&blocks[g].words[4 * half];
            vu8 pairs[2] = {load_every_block(columns), load_every_block(columns + 16)};
            UNROLL
            for (uint8_t i = 0; i < 8; i += BLOCKS) {
                vu8 table = {0};
                UNROLL
                for (unsigned bit = 0; bit < 4; bit++) {
                    vu8 absent = (vu8)((index & (uint8_t)(1 << bit)) == 0);
                    vu8 place = block + (uint8_t)(bit % 2 * 8 + i);
                    table ^= HAS_LOOKUP ? lookup_bytes(pairs[bit / 2], place | (absent & 0x80))
                                        : ~absent & columns[8 * bit + i];
                }
                store_blocks(tables[g].of_nibble[2 * i + half], 32, table);
            }
        }
    }
}

INLINE void add_tile(vu64 *sum, const bit_tables *left, const bit_nibbles *right, size_t offset,
                     size_t nibbles) {
    vu8 tile[TALL][WIDE];
    UNROLL
    for (size_t i = 0; i < TALL * WIDE; i++)
        tile[i / WIDE][i % WIDE] = (vu8)sum[i / WIDE * 8 + offset + i % WIDE];
    size_t k = 0;
#pragma GCC unroll 2
    do {
        vu8 table[TALL];
        UNROLL
        for (size_t g = 0; g < TALL; g++) table[g] = load_every_block(left[g].of_nibble[k]);
        UNROLL
        for (size_t j = 0; j < WIDE; j++) {
            vu8 index = PINNED(right->at[k][offset + j]);
            UNROLL
            for (size_t g = 0; g < TALL; g++)
                tile[g][j] = PINNED(tile[g][j] ^ lookup_linear(table[g], index));
        }
    } while (++k < nibbles);
    UNROLL
    for (size_t i = 0; i < TALL * WIDE; i++)
        sum[i / WIDE * 8 + offset + i % WIDE] = (vu64)tile[i / WIDE][i % WIDE];
}

void bit_add_product(vu64 *sum, const bit_tables *left, size_t rows, const vu64 *right,
                     size_t terms, bit_nibbles *scratch) {
    for (size_t g = 0; g < terms / 8; g++) {
        UNROLL
        for (size_t j = 0; j < 8; j++) {
            scratch->at[2 * g][j] = (vu8)right[8 * g + j] & 15;
            scratch->at[2 * g + 1][j] = (vu8)right[8 * g + j] >> 4;
        }
    }
    for (size_t g = 0; g < rows / 8; g += TALL) UNROLL
    for (size_t offset = 0; offset < 8; offset += WIDE)
        add_tile(sum + 8 * g, left + g, scratch, offset, terms / 32 * 8);
}
