// Ring arithmetic on batches: each polynomial is narrowed to 32 bits, or to 16 where the ring
// allows, worked on while it is in the cache, and widened again.
//
// In 32 bits, a ring that stops a layer early holds a(X) = even(X^2) + X odd(X^2) as its two parts,
// one after the other. The transforms of the parts, interleaved, are the residues modulo each X^2 -
// gamma.
#include "core/heap.h"
#include "core/secret.h"
#include "kernels/ntt/exports.h"
#include "kernels/ntt/ntt32.h"
#include "kernels/ntt/rows16.h"
#include "kernels/ntt/words.h"

struct pqn_ring {
    ntt32_plan part; // of n / degree coefficients
    size_t n, degree;
    size_t stride; // from one part to the next: at least a vector
    vi32 q;
    barrett_factor one, two_32;
    vi32 two_31;               // mod q
    int32_t shift, reciprocal; // 2^(18 + shift) / q, rounded
    int32_t *gammas;           // if the degree is 2
    ring16 *small;             // or NULL
    ALIGNED int32_t table[];
};

static pqn_ring *create(int32_t q, size_t n, size_t degree, int32_t root) {
    size_t size = n / degree, stride = size < LANES32 ? LANES32 : size;
    size_t words32 = NTT32_TABLE_WORDS(size) + stride;
    size_t small_size = fits_16_bits(q, n, degree) ? ring16_size(n) : 0;
    pqn_ring *ring = heap_alloc(sizeof *ring + words32 * sizeof q + small_size);
    if (!ring) return NULL;
    int shift = q < 1 << 8 ? 0 : 24 - __builtin_clz((uint32_t)q);
    *ring = (pqn_ring){.n = n,
                       .degree = degree,
                       .stride = stride,
                       .q = splat_vi32(q),
                       .one = barrett_factor_of(1, q),
                       .two_32 = barrett_factor_of(1LL << 32, q),
                       .two_31 = splat_vi32((int32_t)((1LL << 31) % q)),
                       .shift = shift,
                       .reciprocal = (int32_t)(((1LL << (18 + shift)) + q / 2) / q),
                       .gammas = ring->table + NTT32_TABLE_WORDS(size)};
    ntt32_init(&ring->part, ring->table, size, q, root, 1);
    if (small_size) {
        ring->small = (ring16 *)(ring->table + words32);
        init_ring16(ring->small, n, degree, (int16_t)q, (int16_t)root);
    }

    // The points at which a part is evaluated are the transform of the variable itself.
    memset(ring->gammas, 0, stride * sizeof q);
    ring->gammas[1] = 1;
    ntt32_forward(&ring->part, ring->gammas, ring->gammas);
    return ring;
}

static void release(pqn_ring *ring) { heap_free(ring); }

INLINE vi32 add(const pqn_ring *ring, vi32 a, vi32 b) {
    return subtract_q_if_large(a + b, ring->q);
}

// Any a, any b: the Montgomery product fits a lane, and the second product takes its factor away.
INLINE vi32 multiply(const pqn_ring *ring, vi32 a, vi32 b) {
    vi32 scaled = montgomery_reduce(wide_product(a, b), ring->q, splat_vi32(ring->part.q_inverse));
    return canonical_product(scaled, ring->two_32, ring->q);
}

// An unsigned lane is 2^31 more than the signed one with its top bit flipped.
INLINE vi32 reduce_unsigned(const pqn_ring *ring, vi32 a) {
    return add(ring, canonical_product(a ^ INT32_MIN, ring->one, ring->q), ring->two_31);
}

INLINE vi32 reduce(const pqn_ring *ring, words x, pqn_dtype type) {
    if (type == PQN_INT32) return canonical_product(x.low, ring->one, ring->q);
    vi32 high = type == PQN_UINT64 ? reduce_unsigned(ring, x.high) : x.high;
    return add(ring, canonical_product(high, ring->two_32, ring->q), reduce_unsigned(ring, x.low));
}

// The low halves of LANES32 numbers. Adding the bias to signed words leaves only their upper limit
// to check, and for wide ones a maximum over halves does that.
INLINE vi32 load_low(vu32 *largest, const void *array, pqn_dtype type, size_t at, uint32_t bias) {
    vi32 low, high;
    if (type == PQN_INT32) {
        low = load_vi32((const int32_t *)array + at);
        *largest = (vu32)low + bias;
        return low;
    }
    load_word_blocks(&low, &high, (const int64_t *)array + at);
    *largest = max_vu32((vu32)((vu64)low + bias), (vu32)((vu64)high + bias));
    unzip_vi32(&low, &high);
    return low;
}

// Copies a row that lies in (-q, q), or returns false.
INLINE bool narrow(const pqn_ring *ring, int32_t *out, const void *array, pqn_dtype type,
                   size_t first, bool to_16_bits) {
    uint32_t top = (uint32_t)ring->q[0] - 1, bias = type == PQN_UINT64 ? 0 : top;
    vu32 largest = {0}, of_x, of_y;
    for (size_t i = 0, n = ring->n; i < n; i += 2 * LANES32) {
        vi32 x = load_low(&of_x, array, type, first + i, bias);
        vi32 y = load_low(&of_y, array, type, first + i + LANES32, bias);
        largest = max_vu32(largest, SETTLED(max_vu32(of_x, of_y)));
        if (to_16_bits)
            store_vu16((int16_t *)out + i, low_halfwords(x, y));
        else
            store_vi32(out + i, x), store_vi32(out + i + LANES32, y);
    }
    vu32 limit = type == PQN_INT32 ? (vu32){0} + (top + bias) : (vu32)((vu64){0} + (top + bias));
    return declassified(!any_lane(largest > limit),
                        "it tells only that a polynomial is reduced, as every key's is");
}

INLINE bool narrow_row(const pqn_ring *ring, int32_t *out, pqn_operand a, size_t row,
                       bool to_16_bits) {
    size_t first = row * ring->n;
    if (ring->n < 2 * LANES32) return false;
    if (a.type == PQN_INT32) return narrow(ring, out, a.numbers, PQN_INT32, first, to_16_bits);
    if (a.type == PQN_INT64) return narrow(ring, out, a.numbers, PQN_INT64, first, to_16_bits);
    return narrow(ring, out, a.numbers, PQN_UINT64, first, to_16_bits);
}

static void reduce_row(const pqn_ring *ring, int32_t *out, pqn_operand a, size_t row) {
    for (size_t i = 0, n = ring->n; i < n; i += LANES32)
        store_vi32(out + i, reduce(ring, load_any(a.numbers, a.type, row * n + i, n - i), a.type));
}

// Gives the parts, in (-q, q).
static void load_row(const pqn_ring *ring, int32_t *parts, int32_t *spare, pqn_operand a,
                     size_t row) {
    if (ring->small) {
        if (narrow_row(ring, parts, a, row, true)) return;
        reduce_row(ring, spare, a, row);
        return narrow_row16(ring->n, (int16_t *)parts, spare);
    }
    int32_t *whole = ring->degree == 1 ? parts : spare;
    if (!narrow_row(ring, whole, a, row, false)) reduce_row(ring, whole, a, row);
    if (ring->degree == 1) return;
    for (size_t i = 0; i < ring->n / 2; i++)
        parts[i] = spare[2 * i], parts[ring->stride + i] = spare[2 * i + 1];
}

// From a lazy transform's output to [0, q). It is under 2^5 q, so the quotient is small and the top
// bits are enough to estimate it: with 2^7 <= q >> shift < 2^8, or no shift, the estimate's product
// stays under 2^24 and is off by less than 2^-7 + 2^13 / 2^19 before rounding.
INLINE void store_lazy(const pqn_ring *ring, int64_t *restrict out, const int32_t *a) {
    vi32 q = ring->q, reciprocal = splat_vi32(ring->reciprocal);
    int shift = ring->shift;
    for (size_t i = 0, n = ring->n; i < n; i += LANES32) {
        vi32 x = load_vi32(a + i), quotient = ((x >> shift) * reciprocal + (1 << 17)) >> 18;
        store_halves(out + i, (words){.low = add_q_if_negative(x - quotient * q, q)}, n);
    }
}

// The parts lie in [0, q), unless they are a `lazy` transform's.
static void store_row(const pqn_ring *ring, int64_t *out, int32_t *parts, int32_t *spare,
                      bool lazy) {
    if (ring->small) return store_row16(ring->small, out, (int16_t *)parts);
    size_t n = ring->n;
    if (ring->degree == 2) {
        for (size_t i = 0; i < n / 2; i++)
            spare[2 * i] = parts[i], spare[2 * i + 1] = parts[ring->stride + i];
        parts = spare;
    }
    if (lazy) return store_lazy(ring, out, parts);
    for (size_t i = 0; i < n; i++) out[i] = (uint32_t)parts[i];
}

static void transform(const pqn_ring *ring, int32_t *parts, bool inverse) {
    if (ring->small) return transform_row16(ring->small, (int16_t *)parts, inverse);
    for (size_t i = 0; i < ring->degree; i++, parts += ring->stride)
        (inverse ? ntt32_inverse : ntt32_forward)(&ring->part, parts, parts);
}

static void multiply_residues(const pqn_ring *ring, int32_t *restrict out, const int32_t *a,
                              const int32_t *b, int32_t *spare) {
    if (ring->small)
        return multiply_rows16(ring->small, (int16_t *)out, (const int16_t *)a, (const int16_t *)b,
                               (int16_t *)spare);
    size_t odd = ring->stride;
    for (size_t i = 0; i < odd; i += LANES32) {
        vi32 a0 = load_vi32(a + i), b0 = load_vi32(b + i), even = multiply(ring, a0, b0);
        if (ring->degree == 2) { // (a0 + a1 X)(b0 + b1 X), where X^2 = gamma
            vi32 a1 = load_vi32(a + odd + i), b1 = load_vi32(b + odd + i);
            vi32 wrapped = multiply(ring, multiply(ring, a1, b1), load_vi32(ring->gammas + i));
            even = add(ring, even, wrapped);
            store_vi32(out + odd + i, add(ring, multiply(ring, a0, b1), multiply(ring, a1, b0)));
        }
        store_vi32(out + i, even);
    }
}

// The lanes beyond a short polynomial are zeros, so that they are defined.
static int32_t *work_space(const pqn_ring *ring, size_t polynomials) {
    size_t size = polynomials * ring->degree * ring->stride * sizeof(int32_t);
    int32_t *work = heap_alloc(size);
    return work && ring->part.n < ring->stride ? memset(work, 0, size) : work;
}

INLINE pqn_outcome transform_rows(const pqn_ring *ring, int64_t *out, size_t rows, pqn_operand a,
                                  bool inverse) {
    int32_t *x = work_space(ring, 2);
    if (!x) return PQN_OUT_OF_MEMORY;
    int32_t *spare = x + ring->degree * ring->stride;
    for (size_t row = 0; row < rows; row++, out += ring->n) {
        load_row(ring, x, spare, a, row);
        transform(ring, x, inverse);
        store_row(ring, out, x, spare, !inverse && ring->part.lazy);
    }
    heap_wipe_and_free(x);
    return PQN_MAPPED;
}

INLINE pqn_outcome multiply_rows(const pqn_ring *ring, int64_t *out, size_t rows, pqn_operand a,
                                 pqn_operand b, bool transforms) {
    int32_t *x = work_space(ring, 4);
    if (!x) return PQN_OUT_OF_MEMORY;
    size_t size = ring->degree * ring->stride;
    int32_t *y = x + size, *product = y + size, *spare = product + size;
    for (size_t row = 0; row < rows; row++, out += ring->n) {
        if (a.step || row == 0) {
            load_row(ring, x, spare, a, row);
            if (transforms) transform(ring, x, false);
        }
        if (b.step || row == 0) {
            load_row(ring, y, spare, b, row);
            if (transforms) transform(ring, y, false);
        }
        multiply_residues(ring, product, x, y, spare);
        if (transforms) transform(ring, product, true);
        store_row(ring, out, product, spare, false);
    }
    heap_wipe_and_free(x);
    return PQN_MAPPED;
}

static pqn_outcome ntt(const void *ring, int64_t *out, size_t rows, pqn_operand a, pqn_operand b) {
    return (void)b, transform_rows(ring, out, rows, a, false);
}

static pqn_outcome intt(const void *ring, int64_t *out, size_t rows, pqn_operand a, pqn_operand b) {
    return (void)b, transform_rows(ring, out, rows, a, true);
}

static pqn_outcome pointwise(const void *ring, int64_t *out, size_t rows, pqn_operand a,
                             pqn_operand b) {
    return multiply_rows(ring, out, rows, a, b, false);
}

static pqn_outcome polymul(const void *ring, int64_t *out, size_t rows, pqn_operand a,
                           pqn_operand b) {
    return multiply_rows(ring, out, rows, a, b, true);
}

static void raw_forward(const pqn_ring *ring, int32_t *out, const int32_t *in) {
    ntt32_forward(&ring->part, out, in);
}

static void raw_inverse(const pqn_ring *ring, int32_t *out, const int32_t *in) {
    ntt32_inverse(&ring->part, out, in);
}

static void raw_inverse_small(const pqn_ring *ring, int32_t *out, const int32_t *in) {
    ntt32_inverse_small(&ring->part, out, in);
}

static void raw_dot(const pqn_ring *ring, int32_t *out, const int32_t *a, const int32_t *b,
                    size_t count) {
    ntt32_dot(&ring->part, out, a, b, count);
}

static void raw_forward16(const pqn_ring *ring, int16_t *out, const int16_t *in) {
    ntt16_forward(&ring->small->plan, out, in);
}

static void raw_inverse16(const pqn_ring *ring, int16_t *out, const int16_t *in) {
    ntt16_inverse(&ring->small->plan, out, in);
}

static void raw_dot16(const pqn_ring *ring, int16_t *out, const int16_t *a, const int16_t *b,
                      int16_t *spare, size_t count) {
    size_t n = ring->n;
    for (size_t i = 0; i < count; i++)
        ntt16_multiplier(&ring->small->plan, spare + 2 * i * n, b + i * n);
    ntt16_dot(&ring->small->plan, out, a, n, spare, count);
}

BACKEND_TABLE(pqn_ring_table, ring_kernels) = {
    create,      release,           ntt,     intt,          pointwise,     polymul,   raw_forward,
    raw_inverse, raw_inverse_small, raw_dot, raw_forward16, raw_inverse16, raw_dot16,
};
