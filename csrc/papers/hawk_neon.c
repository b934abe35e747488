// Eum, Lee and Seo, "Optimizing HAWK Signature Scheme Performance on ARMv8" (2024), section 3.2.
// Tables 8 to 10 set three steps "before" beside the same steps "after", instruction by
// instruction.
#include "papers/hawk.h"
#include "papers/layers_neon.h"
#include "papers/methods.h"

// Table 8. The branch is on a constant of the prime, which is public.
INLINE int32_t halve_by_branch(int32_t a, int32_t p) {
    int32_t odd;
    __asm__("and %w[odd], %w[a], #1    \n"
            "cbz %w[odd], 1f           \n"
            "add %w[a],   %w[a], %w[p] \n"
            "1:                        \n"
            "lsr %w[a],   %w[a], #1    \n"
            : [a] "+&r"(a), [odd] "=&r"(odd)
            : [p] "r"(p));
    return a;
}

INLINE int32_t halve_by_sbfx(int32_t a, int32_t p) {
    int32_t mask;
    __asm__("sbfx %w[mask], %w[a], #0, #1   \n"
            "and  %w[mask], %w[p], %w[mask] \n"
            "add  %w[a],    %w[a], %w[mask] \n"
            "lsr  %w[a],    %w[a], #1       \n"
            : [a] "+&r"(a), [mask] "=&r"(mask)
            : [p] "r"(p));
    return a;
}

// Table 9.
INLINE int32_t reduce_by_mask(int32_t limb, int32_t p) {
    int32_t out, mask;
    __asm__("sub %w[out],  %w[limb], %w[p]    \n"
            "asr %w[mask], %w[out],  #31      \n"
            "and %w[mask], %w[mask], %w[p]    \n"
            "add %w[out],  %w[out],  %w[mask] \n"
            : [out] "=&r"(out), [mask] "=&r"(mask)
            : [limb] "r"(limb), [p] "r"(p));
    return out;
}

INLINE int32_t reduce_by_csel(int32_t limb, int32_t p) {
    int32_t out;
    __asm__("sub  %w[out], %w[limb], %w[p]       \n"
            "cmp  %w[out], #0                    \n"
            "csel %w[out], %w[limb], %w[out], lt \n"
            : [out] "=&r"(out)
            : [limb] "r"(limb), [p] "r"(p)
            : "cc");
    return out;
}

// Table 10.
INLINE uint64_t mul_then_add(uint64_t a, uint64_t b, uint64_t c) {
    __asm__("mul %[a], %[a], %[b] \n"
            "add %[c], %[c], %[a] \n"
            : [a] "+&r"(a), [c] "+r"(c)
            : [b] "r"(b));
    return c;
}

INLINE uint64_t madd(uint64_t a, uint64_t b, uint64_t c) {
    __asm__("madd %[c], %[a], %[b], %[c]" : [c] "+r"(c) : [a] "r"(a), [b] "r"(b));
    return c;
}

void paper_branch_mod(trial *t) { bigint_residues(t, halve_by_branch, reduce_by_mask); }
void paper_csel_mod(trial *t) { bigint_residues(t, halve_by_sbfx, reduce_by_csel); }
void paper_mul_addmul(trial *t) { bigint_sums(t, mul_then_add); }
void paper_madd_addmul(trial *t) { bigint_sums(t, madd); }

// Section 3.2.3 has no listing. This is its plan, one layer at a time with a different arrangement
// for each of the last two, and the better of the other papers' products.
void paper_vector_ntt31(trial *t) {
    style s = {.ring = t->ring, .canonical = true};
    s.ring.n < 8 ? scalar_transform(s, t->result) : vector_transform(s, sqdmulh_product, t->result);
}
