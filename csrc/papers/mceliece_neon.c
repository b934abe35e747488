// Sim, Kwon, Eum, Song, Lee and Seo, "Efficient Implementation of the Classic McEliece on ARMv8
// processors" (2023), section 3. The paper reduces by round 2's polynomials F(y); these are round
// 4's.
#include <arm_neon.h>

#include "papers/mceliece.h"
#include "papers/methods.h"

// Algorithm 1: four products in 32-bit lanes, each bit of b masked and multiplied.
INLINE uint16x4_t four_products(uint16x4_t a, uint16x4_t b, int m) {
    uint32x4_t x = vmovl_u16(a), y = vmovl_u16(b), product = {0};
    __asm__("" : "+w"(x), "+w"(y)); // or the products become widening ones, or go by element
    UNROLL
    for (int bit = 0; bit < m; bit++) product ^= x * (y & 1U << bit);
    FOLD(product, m);
    FOLD(product, m);
    return vmovn_u32(product);
}

INLINE void add_four(uint16_t *to, uint16x4_t terms) { vst1_u16(to, vld1_u16(to) ^ terms); }

// Algorithm 2: sums commute, so four coefficients can go down together, one term of F at a time.
// They never land among themselves, since F's tail ends at least four below its degree.
INLINE void reduce_four_at_once(const trial *t, uint16_t *product, int m) {
    size_t degree = columns_of(t, 0);
    for (size_t i = (degree + 3) & -4; i > 0;) {
        i -= 4;
        uint16x4_t top = vld1_u16(product + degree + i);
        for (int32_t tail = t->routine->tail; tail; tail &= tail - 1)
            add_four(product + i + __builtin_ctz((uint32_t)tail), top);
        add_four(product + i, m == 12 ? four_products(top, vdup_n_u16(2), m) : top);
    }
}

INLINE void multiply(const trial *t, int m, bool reordered) {
    size_t degree = columns_of(t, 0);
    const uint16_t *a = t->operands[0], *b = t->operands[1];
    uint16_t product[2 * LARGEST_EXTENSION] = {0};
    for (size_t i = 0; i < degree; i++)
        for (size_t j = 0; j < degree; j += 4)
            add_four(product + i + j, four_products(vld1_dup_u16(a + i), vld1_u16(b + j), m));
    reordered ? reduce_four_at_once(t, product, m) : reduce_one_by_one(t, product, m);
    memcpy(t->result, product, degree * sizeof *product);
}

void paper_four_lane_gf(trial *t) {
    t->routine->field_bits == 12 ? multiply(t, 12, false) : multiply(t, 13, false);
}

void paper_reordered_gf(trial *t) {
    t->routine->field_bits == 12 ? multiply(t, 12, true) : multiply(t, 13, true);
}
