// Control bits from the outside in. At depth d the network has fallen into 2^d smaller ones, which
// are interleaved just as their control bits are, so they are all solved side by side. Secret
// permutations are composed by sorting.
#include "kernels/permutation/benes.h"
#include "kernels/permutation/sort.h"
#include "simd/compare.h"

typedef struct {
    sort_layout layout;
    unsigned depth, bits; // each network has 2^bits positions
    vu32 *p, *inverse, *power, *least, *spare;
} networks;

// The positions that vector v holds, each within its own network. Those of v ^ step differ from
// them in the lowest bit.
INLINE vu32 positions(const networks *n, size_t v) {
    vu32 index = n->layout.across_lanes ? iota_vu32() * (uint32_t)n->layout.vectors + (uint32_t)v
                                        : iota_vu32() + (uint32_t)(v * LANES32);
    return index >> n->depth;
}

// Entries of `moved` are (destination, a, b), of `bits` each, if that fits in a lane. If not, they
// are (destination, a), and (destination, b) is in `spare`.
INLINE void send(const networks *n, vu32 *moved, size_t v, vu32 destination, vu32 a, vu32 b,
                 bool fits) {
    vu32 head = destination << n->bits;
    moved[v] = fits ? (head | a) << n->bits | b : head | a;
    if (!fits) n->spare[v] = head | b;
}

INLINE void deliver(const networks *n, vu32 *moved, bool fits) {
    sort_lists(moved, n->layout);
    if (!fits) sort_lists(n->spare, n->layout);
}

INLINE vu32 first_of(const networks *n, const vu32 *moved, size_t v, bool fits) {
    return (fits ? moved[v] >> n->bits : moved[v]) & ((1u << n->bits) - 1);
}

INLINE vu32 second_of(const networks *n, const vu32 *moved, size_t v, bool fits) {
    return (fits ? moved[v] : n->spare[v]) & ((1u << n->bits) - 1);
}

// The k-th vector whose positions are even.
INLINE size_t even_vector(const networks *n, size_t k) { return k + (k & -n->layout.step); }

// Walks the cycles of c(y) = p(p^-1(y ^ 1) ^ 1) by doubling, until `least` at y is the least of
// y, c(y), ..., c^K(y) for K = 2^(bits-2). Also inverts p.
//
// c is a product of two involutions, so c^-k(y) = c^k(y ^ 1) ^ 1: inverses cost nothing, and one
// sort both squares the power and fetches the minima.
INLINE void walk_cycles(const networks *shared, bool fits) {
    const networks copy = *shared, *n = &copy; // which the stores cannot change
    size_t vectors = n->layout.vectors, step = n->layout.step;
    for (size_t v = 0; v < vectors; v++)
        send(n, n->power, v, n->p[v] ^ 1, n->p[v ^ step], positions(n, v), fits);
    deliver(n, n->power, fits);
    for (size_t v = 0; v < vectors; v++) {
        n->inverse[v ^ step] = second_of(n, n->power, v, fits);
        n->least[v] = min_vu32(positions(n, v), first_of(n, n->power, v, fits));
    }
    for (unsigned round = 2; round < n->bits; round++) {
        for (size_t k = 0; k < vectors / 2; k++) {
            size_t even = even_vector(n, k), odd = even + step;
            vu32 a = first_of(n, n->power, even, fits), b = first_of(n, n->power, odd, fits);
            send(n, n->power, even, b ^ 1, a, n->least[even], fits);
            send(n, n->power, odd, a ^ 1, b, n->least[odd], fits);
        }
        if (!fits && round + 1 == n->bits)
            sort_lists(n->spare, n->layout); // the last power is never used
        else
            deliver(n, n->power, fits);
        for (size_t v = 0; v < vectors; v++)
            n->least[v] = min_vu32(n->least[v], second_of(n, n->power, v, fits));
    }
}

// From a list across the lanes to plain order.
static void straighten(vu32 *out, const vu32 *in, size_t vectors) {
    uint32_t *to = (uint32_t *)out;
    for (size_t lane = 0; lane < LANES32; lane++)
        for (size_t v = 0; v < vectors; v++) *to++ = in[v][lane];
}

// Packs the lowest bit of each lane of half an array.
static void write_layer(const networks *n, uint8_t *out, vu32 *flags) {
    size_t count = n->layout.vectors / 2;
    if (n->layout.across_lanes) straighten(flags + count, flags, count), flags += count;
    for (size_t k = 0; k < count; k += 8 / LANES32) {
        unsigned byte = 0;
        UNROLL
        for (size_t i = 0; i < 8 / LANES32; i++)
            byte |= lane_bits_vi32((vi32)(flags[k + i] << 31) >> 31) << i * LANES32;
        *out++ = (uint8_t)byte;
    }
}

// Finds the first and the last layer, and leaves the permutations of the halves between them in p.
static void peel(const networks *n, uint8_t *first_layer, uint8_t *last_layer) {
    size_t pairs = n->layout.vectors / 2, step = n->layout.step;
    3 * n->bits <= 32 ? walk_cycles(n, true) : walk_cycles(n, false);

    for (size_t k = 0; k < pairs; k++) {
        size_t even = even_vector(n, k), odd = even + step;
        // The walk from y ^ 1 mirrors the walk back from y; together they cover the cycle.
        vu32 swap = n->spare[k] = min_vu32(n->least[even], n->least[odd] ^ 1) & 1;
        vu32 y = positions(n, even) ^ swap;
        n->p[even] = n->inverse[even] << 16 | y;
        n->p[odd] = n->inverse[odd] << 16 | (y ^ 1);
    }
    write_layer(n, first_layer, n->spare);
    sort_lists(n->p, n->layout);

    for (size_t k = 0; k < pairs; k++) {
        size_t even = even_vector(n, k), odd = even + step;
        vu32 a = n->spare[k] = n->p[even] & 0xffff, b = n->p[odd] & 0xffff;
        vu32 change = (a ^ b) & -(a & 1);
        n->p[even] = (a ^ change) >> 1, n->p[odd] = (b ^ change) >> 1;
    }
    write_layer(n, last_layer, n->spare);
}

void benes_route(uint8_t *control, const uint16_t *p, unsigned m, void *space) {
    size_t size = (size_t)1 << m, vectors = size / LANES32, layer_size = size / 16;
    vu32 *arrays = space;
    networks n = {{vectors, 1, true},
                  0,
                  m,
                  arrays,
                  arrays + vectors,
                  arrays + 2 * vectors,
                  arrays + 3 * vectors,
                  arrays + 4 * vectors};
    for (size_t i = 0; i < size; i++) ((uint32_t *)n.p)[sort_place(i, vectors)] = p[i];

    for (; n.bits > 1; n.depth++, n.bits--, n.layout.step *= 2) {
        if (n.layout.across_lanes && n.layout.step == LANES32) { // now each lane can have its own
            straighten(n.spare, n.p, vectors);
            memcpy(n.p, n.spare, vectors * VEC_BYTES);
            n.layout = (sort_layout){vectors, 1, false};
        }
        peel(&n, control + n.depth * layer_size, control + (2 * m - 2 - n.depth) * layer_size);
    }
    write_layer(&n, control + n.depth * layer_size, n.p);
}
