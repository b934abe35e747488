// Every comparison puts the lesser key first. A run that has to descend is complemented instead.
#include "kernels/permutation/sort.h"

#include "simd/compare.h"

// The layers of the network that one pass over memory does in registers.
enum { MAX_DEPTH = BY_ISA(4, 3, 3), MAX_DEPTH_WITH_VALUES = 2 };

typedef struct {
    vu32 key, value;
} entry;

// `values` is NULL, as a constant, where there are none.
typedef struct {
    vu32 *keys, *values;
    size_t vectors;
} lists;

INLINE entry load(lists all, size_t v) {
    return (entry){all.keys[v], all.values ? all.values[v] : splat_vu32(0)};
}

INLINE void store(lists all, size_t v, entry e) {
    all.keys[v] = e.key;
    if (all.values) all.values[v] = e.value;
}

// Hidden from the optimiser, so that it adds fixed offsets to one base and counts nothing else.
INLINE lists starting_at(lists all, size_t v) {
    vu32 *keys = all.keys + v;
    __asm__("" : "+r"(keys));
    return (lists){keys, all.values ? all.values + v : NULL, all.vectors - v};
}

INLINE void order(entry *a, entry *b) {
    vu32 change = (a->value ^ b->value) & (vu32)(a->key > b->key), least = min_vu32(a->key, b->key);
    *b = (entry){max_vu32(a->key, b->key), b->value ^ change};
    *a = (entry){least, a->value ^ change};
}

// The half-cleaners that sort 2^depth entries of a bitonic sequence.
INLINE void merge(entry x[], unsigned depth) {
    UNROLL
    for (unsigned layer = 1; layer <= depth; layer++) {
        UNROLL
        for (unsigned i = 0; i < 1u << depth; i++)
            if (!(i >> (depth - layer) & 1)) order(&x[i], &x[i + (1 << (depth - layer))]);
    }
}

// Batcher's odd-even network sorts any 2^depth entries with fewer comparisons.
INLINE void sort_registers(entry x[], unsigned depth) {
    UNROLL
    for (unsigned pair = 0; pair < depth * depth; pair++) {
        unsigned level = pair / depth, layer = pair % depth, gap = 1 << level >> layer;
        UNROLL
        for (unsigned i = 0; i < 1u << depth; i++)
            if (gap && !(i & gap) == !layer && i >> (level + 1) == (i + gap) >> (level + 1))
                order(&x[i], &x[i + gap]);
    }
}

// All ones in the lanes of vector v whose index has this bit, if it is a bit of the index at all.
INLINE vu32 descending(size_t v, size_t bit, sort_layout layout) {
    vu32 index = iota_vu32() * (uint32_t)layout.vectors + (uint32_t)v;
    size_t end = layout.vectors * (layout.across_lanes ? LANES32 : 1);
    return (vu32)((index & (uint32_t)(bit & (end - 1))) != 0);
}

typedef enum { OPENING, MIDDLE, CLOSING } pass_kind;

// Works on groups of 2^depth vectors, `stride` apart. An opening or closing pass completes sorted
// runs of `size`, and complements them as the next merge needs.
INLINE void pass(lists all, sort_layout layout, pass_kind kind, size_t stride, unsigned depth,
                 size_t size) {
    size_t within = (stride << depth) - stride;
    for (size_t first = 0; first < all.vectors; first = (first + within + 1) & ~within) {
        lists group = starting_at(all, first);
        vu32 now = descending(first, size, layout), next = descending(first, 2 * size, layout);
        entry x[1 << MAX_DEPTH];
        UNROLL
        for (unsigned i = 0; i < 1u << depth; i++) {
            x[i] = load(group, i * stride);
            if (kind == OPENING) x[i].key ^= now;
        }
        kind == OPENING ? sort_registers(x, depth) : merge(x, depth);
        UNROLL
        for (unsigned i = 0; i < 1u << depth; i++) {
            if (kind != MIDDLE) x[i].key ^= now ^ next;
            store(group, i * stride, x[i]);
        }
    }
}

INLINE void pass_of_depth(lists all, sort_layout layout, pass_kind kind, size_t stride,
                          unsigned depth, size_t size) {
    UNROLL
    for (unsigned constant = 1; constant <= MAX_DEPTH; constant++)
        if (depth == constant && (constant <= MAX_DEPTH_WITH_VALUES || !all.values))
            pass(all, layout, kind, stride, constant, size);
}

INLINE void regroup(entry *a, entry *b, unsigned width) {
    vu64 x[4] = {(vu64)a->key, (vu64)b->key, (vu64)a->value, (vu64)b->value};
    exchange_runs(&x[0], &x[1], width), exchange_runs(&x[2], &x[3], width);
    *a = (entry){(vu32)x[0], (vu32)x[2]}, *b = (entry){(vu32)x[1], (vu32)x[3]};
}

// The layers with strides of 2^(depth-1), ..., 2, 1 lanes.
INLINE void pass_within_vectors(lists all, unsigned depth) {
    for (size_t v = 0; v < all.vectors; v += 2) {
        entry a = load(all, v), b = load(all, v + 1);
        UNROLL
        for (unsigned k = 1; k <= depth; k++) regroup(&a, &b, 32 << (depth - k)), order(&a, &b);
        UNROLL
        for (unsigned k = 0; k < depth; k++) regroup(&a, &b, 32 << k);
        store(all, v, a), store(all, v + 1, b);
    }
}

INLINE void sort(lists all, sort_layout layout) {
    const unsigned max_depth = all.values ? MAX_DEPTH_WITH_VALUES : MAX_DEPTH;
    size_t step = layout.step, end = layout.vectors * (layout.across_lanes ? LANES32 : 1);
    unsigned layers = (unsigned)min_size(__builtin_ctzl(end) - __builtin_ctzl(step), max_depth);
    pass_of_depth(all, layout, OPENING, step, layers, step << layers);

    for (size_t size = 2 * step << layers; size <= end; size *= 2) {
        UNROLL
        for (unsigned depth = 1; depth <= __builtin_ctz(LANES32); depth++)
            if (size == layout.vectors << depth) pass_within_vectors(all, depth);

        layers = __builtin_ctzl(min_size(size, layout.vectors)) - __builtin_ctzl(step);
        while (layers > max_depth) {
            unsigned depth = (unsigned)min_size(layers - max_depth, max_depth);
            layers -= depth;
            pass_of_depth(all, layout, MIDDLE, step << layers, depth, size);
        }
        pass(all, layout, CLOSING, step, max_depth, size);
    }
}

void sort_lists(vu32 *keys, sort_layout layout) {
    sort((lists){keys, NULL, layout.vectors}, layout);
}

void sort_pairs(vu32 *keys, vu32 *values, sort_layout layout) {
    if (!values) __builtin_unreachable();
    sort((lists){keys, values, layout.vectors}, layout);
}
