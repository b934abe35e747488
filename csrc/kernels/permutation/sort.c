// Every comparison puts the lesser key first. A run that has to descend is complemented instead.
#include "kernels/permutation/sort.h"

#include "simd/compare.h"

// The layers of the network that one pass over memory does in registers.
enum { MAX_DEPTH = BY_ISA(4, 3, 3) };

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

INLINE void order(entry *a, entry *b) {
    vu32 change = (a->value ^ b->value) & (vu32)(a->key > b->key), least = min_vu32(a->key, b->key);
    *b = (entry){max_vu32(a->key, b->key), b->value ^ change};
    *a = (entry){least, a->value ^ change};
}

// The layers with strides of 2^(depth-1) stride, ..., 2 stride, stride vectors. With `turning`, it
// then complements the keys whose index has exactly one of the bits `turn`, which are at most two.
INLINE void pass(lists all, size_t stride, unsigned depth, bool turning, uint32_t turn) {
    vu32 lane_starts = iota_vu32() * (uint32_t)all.vectors;
    for (size_t group = 0; group < all.vectors >> depth; group++) {
        size_t first = (group & -stride) << depth | (group & (stride - 1));
        entry x[1 << MAX_DEPTH];
        UNROLL
        for (unsigned i = 0; i < 1u << depth; i++) x[i] = load(all, first + i * stride);
        UNROLL
        for (unsigned layer = 1; layer <= depth; layer++) {
            UNROLL
            for (unsigned i = 0, half = 1 << (depth - layer); i < 1u << depth; i++)
                if (!(i & half)) order(&x[i], &x[i + half]);
        }
        vu32 index = lane_starts + (uint32_t)first;
        vu32 flip = (vu32)(((index & (turn & -turn)) == 0) ^ ((index & (turn & (turn - 1))) == 0));
        UNROLL
        for (unsigned i = 0; i < 1u << depth; i++) {
            if (turning) x[i].key ^= flip;
            store(all, first + i * stride, x[i]);
        }
    }
}

INLINE void pass_of_depth(lists all, size_t stride, unsigned depth, bool turning, uint32_t turn) {
    UNROLL
    for (unsigned constant = 1; constant <= MAX_DEPTH; constant++)
        if (depth == constant && (constant <= 2 || !all.values))
            pass(all, stride, constant, turning, turn);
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
    const unsigned max_depth = all.values ? 2 : MAX_DEPTH;
    size_t end = layout.vectors * (layout.across_lanes ? LANES32 : 1);
    // While runs of `size` are merged, those whose index has that bit descend.
    pass(all, 1, 0, true, (uint32_t)(2 * layout.step & (end - 1)));
    for (size_t size = 2 * layout.step; size <= end; size *= 2) {
        UNROLL
        for (unsigned depth = 1; depth <= __builtin_ctz(LANES32); depth++)
            if (size == layout.vectors << depth) pass_within_vectors(all, depth);

        unsigned layers = (unsigned)(__builtin_ctzl(min_size(size, layout.vectors)) -
                                     __builtin_ctzl(layout.step));
        while (layers > max_depth) {
            unsigned depth = (unsigned)min_size(layers - max_depth, max_depth);
            layers -= depth;
            pass_of_depth(all, layout.step << layers, depth, false, 0);
        }
        pass_of_depth(all, layout.step, layers, true, (uint32_t)(3 * size & (end - 1)));
    }
}

void sort_lists(vu32 *keys, sort_layout layout) {
    sort((lists){keys, NULL, layout.vectors}, layout);
}

void sort_pairs(vu32 *keys, vu32 *values, sort_layout layout) {
    if (!values) __builtin_unreachable();
    sort((lists){keys, values, layout.vectors}, layout);
}
