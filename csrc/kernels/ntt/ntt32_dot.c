#include "kernels/ntt/modular32.h"
#include "kernels/ntt/ntt32.h"

// Sums in flight, to cover the latency of the multiplier.
enum { ABREAST = 4, STEP = ABREAST * LANES32 };

static void short_dot(const ntt32_plan *plan, int32_t *out, const int32_t *first,
                      const int32_t *others, const int32_t *b, size_t count) {
    size_t n = plan->n;
    for (size_t i = 0; i < n; i++) {
        int64_t sum = (int64_t)first[i] * b[i];
        for (size_t at = n + i; at < count * n; at += n) sum += (int64_t)others[at - n] * b[at];
        out[i] = (int32_t)((sum - (int64_t)((int32_t)sum * plan->q_inverse) * plan->q) >> 32);
    }
}

INLINE void dot(const ntt32_plan *plan, int32_t *out, const int32_t *first, const int32_t *others,
                const int32_t *b, size_t count) {
    size_t n = plan->n;
    if (n < STEP) return short_dot(plan, out, first, others, b, count);
    vi32 q = splat_vi32(plan->q), q_inverse = splat_vi32(plan->q_inverse);
    for (const int32_t *end = out + n; out < end;
         out += STEP, first += STEP, others += STEP, b += STEP) {
        wide sums[ABREAST];
        UNROLL
        for (int i = 0; i < ABREAST; i++)
            sums[i] = wide_product(load_vi32(first + i * LANES32), load_vi32(b + i * LANES32));
        for (const int32_t *x = others, *y = b + n; y < b + count * n; x += n, y += n) {
            UNROLL
            for (int i = 0; i < ABREAST; i++)
                sums[i] = wide_add_product(sums[i], load_vi32(x + i * LANES32),
                                           load_vi32(y + i * LANES32));
        }
        UNROLL
        for (int i = 0; i < ABREAST; i++)
            store_vi32(out + i * LANES32, montgomery_reduce(sums[i], q, q_inverse));
    }
}

void ntt32_dot(const ntt32_plan *plan, int32_t *out, const int32_t *a, const int32_t *b,
               size_t count) {
    if (count == 1) return dot(plan, out, a, a, b, 1);
    ntt32_dot_apart(plan, out, a, a + plan->n, b, count);
}

void ntt32_dot_apart(const ntt32_plan *plan, int32_t *out, const int32_t *first,
                     const int32_t *others, const int32_t *b, size_t count) {
    dot(plan, out, first, others, b, count);
}
