// Integers as arrays of 64-bit words, each holding a limb of fewer bits, lowest first. The spare
// bits take signs and carries, so nothing needs a carry flag. No limb steers anything.
#pragma once

#include "core/backend.h"
#include "core/secret.h"

// a + b s, over `count` limbs of at most 62 bits; `out` may be `a`. Inputs may be signed, up to
// 2^bits in size. The limbs come out in [0, 2^bits), and the signed carry is returned.
INLINE int64_t bigint_addmul(int64_t *out, const int64_t *a, const int64_t *b, size_t count,
                             int64_t s, int bits) {
    int64_t carry = 0;
    for (size_t i = 0; i < count; i++) {
        __int128 sum = (__int128)b[i] * s + (a[i] + carry);
        out[i] = (int64_t)sum & ((1LL << bits) - 1);
        carry = (int64_t)(sum >> (bits & 63));
    }
    return carry;
}

// The same for one or two consecutive numbers, each with its own s, whose limbs lie in [0, 2^bits)
// with bits <= 32. A result has its carry as one more limb. The products stay off the chain of
// carries, which is then an addition and a shift long.
INLINE void bigint_addmul_narrow(int64_t *restrict out, const int64_t *a, const int64_t *b,
                                 const int64_t *s, size_t rows, size_t count, int bits) {
    uint64_t carry[2] = {0};
    for (size_t i = 0; i < count; i++) {
        UNROLL
        for (size_t row = 0; row < rows; row++) {
            size_t at = row * count + i;
            carry[row] +=
                ct_barrier((uint64_t)(uint32_t)b[at] * (uint32_t)s[row] + (uint64_t)a[at]);
            out[at + row] = (int64_t)(carry[row] & ((1ULL << bits) - 1));
            carry[row] >>= bits;
        }
    }
    for (size_t row = 0; row < rows; row++) out[row * (count + 1) + count] = (int64_t)carry[row];
}

// What bigint_mod needs of a public modulus q, 2 <= q < 2^31.
typedef struct {
    uint64_t q, radix, reciprocal;
    uint64_t bias; // a multiple of q that makes any limb positive
} bigint_modulus;

INLINE bigint_modulus bigint_modulus_of(uint64_t q, int bits) {
    return (bigint_modulus){q, (1ULL << bits) % q, UINT64_MAX / q, ((1ULL << 62) / q + 1) * q};
}

// Up to four consecutive numbers modulo q, in [0, q), from signed limbs up to 2^62 in size.
// Horner's rule with one Barrett step a limb: the rest stays under 2q, and the sum under 2q^2 +
// 2^63 + q.
INLINE void bigint_mod(int64_t *out, const int64_t *a, size_t rows, size_t count,
                       bigint_modulus m) {
    uint64_t rest[4] = {0};
    for (size_t i = count; i--;) {
        UNROLL
        for (size_t row = 0; row < rows; row++) {
            uint64_t sum = rest[row] * m.radix + ((uint64_t)a[row * count + i] + m.bias);
            rest[row] = sum - (uint64_t)((unsigned __int128)sum * m.reciprocal >> 64) * m.q;
        }
    }
    for (size_t row = 0; row < rows; row++) {
        uint64_t less = rest[row] - m.q;
        out[row] = (int64_t)(less + (ct_barrier(-(less >> 63)) & m.q));
    }
}

// The rest works on limbs of 60 bits. Balanced limbs are about 2^59 in size at most, so that the
// high limbs of a small number are zero whatever its sign.
enum { LIMB_BITS = 60 };

INLINE int64_t balanced_low(int64_t x, int bits) { return x * (1LL << (64 - bits)) >> (64 - bits); }

// Public bounds on two numbers: the larger has between `least` and `most` bits.
typedef struct {
    size_t least, most;
} bit_range;

// The limbs of the numbers that bigint_inverse_fraction reads, and of the fraction that it writes.
// A divstep takes off 1 / 2.02 bits on average; the worst case, 1 / 2.304, is never met by chance.
static inline size_t operand_limbs(bit_range size) { return size.most / LIMB_BITS + 2; }
static inline size_t fraction_limbs(bit_range size) {
    return size.most * 203 / 100 / LIMB_BITS + 2;
}

static inline size_t fraction_work_limbs(bit_range size) {
    return 2 * operand_limbs(size) + fraction_limbs(size) + 2;
}

// For an odd f, let a g = -1 modulo f. This writes the limbs after the point of
//
//     a / f + c / (f g)   modulo 1,
//
// and returns c, which is seldom above 2^10 in size. f and g are balanced. `fraction` has room for
// two more limbs than it gets.
//
// The work is fixed by `size`, and suffices for random numbers in that range, not for contrived
// ones. For those, or if f and g have a common factor, the result is wrong: the caller must check.
double bigint_inverse_fraction(int64_t *fraction, const int64_t *f, const int64_t *g,
                               bit_range size, int64_t *work) PER_BACKEND(bigint_inverse_fraction);
