// Arrays cross in pieces that stay in the cache: narrowed and checked, computed, and widened.
#include "core/heap.h"
#include "core/secret.h"
#include "kernels/gf/exports.h"
#include "kernels/gf/extension.h"

enum { PIECE = GF_MAX_DEGREE };

static void *create(uint32_t polynomial, const uint16_t *modulus, size_t t) {
    gf_extension *plan = heap_alloc(sizeof *plan);
    if (plan && t) gf_extension_init(plan, polynomial, modulus, t);
    if (plan && !t) gf_field_init(&plan->field, polynomial);
    return plan;
}

typedef struct {
    ALIGNED uint16_t a[PIECE], b[PIECE];
    uint64_t bits; // the union of all inputs
} pieces;

static void narrow(pieces *work, uint16_t *restrict out, pqn_operand x, size_t start,
                   size_t count) {
    if (x.type == PQN_INT32) {
        const uint32_t *in = (const uint32_t *)x.numbers + start;
        uint32_t bits = 0;
        for (size_t i = 0; i < count; i++) out[i] = (uint16_t)in[i], bits |= in[i];
        work->bits |= bits;
    } else {
        const uint64_t *in = (const uint64_t *)x.numbers + start;
        uint64_t bits = 0;
        for (size_t i = 0; i < count; i++) out[i] = (uint16_t)in[i], bits |= in[i];
        work->bits |= bits;
    }
}

static void take(pieces *work, uint16_t *out, pqn_operand x, size_t start, size_t count) {
    narrow(work, out, x, start * x.step, x.step ? count : 1);
    if (x.step) return;
    vu16 repeated = splat_vu16(out[0]);
    for (size_t i = 0; i < count; i += LANES16) store_vu16(out + i, repeated);
}

static void widen(int64_t *restrict out, const uint16_t *in, size_t count) {
    for (size_t i = 0; i < count; i++) out[i] = in[i];
}

static pqn_outcome finish(pieces *work, const gf_field *field) {
    bool in_range = !(work->bits >> field->m);
    wipe(work, sizeof *work);
    return declassified(in_range, "bad input is an error") ? PQN_MAPPED : PQN_OUT_OF_RANGE;
}

static pqn_outcome multiply(const void *plan, int64_t *out, size_t count, pqn_operand a,
                            pqn_operand b) {
    const gf_field *field = &((const gf_extension *)plan)->field;
    pieces work = {0};
    for (size_t i = 0; i < count; i += PIECE) {
        size_t size = min_size(count - i, PIECE);
        take(&work, work.a, a, i, size);
        take(&work, work.b, b, i, size);
        gf_mul(field, work.a, work.a, work.b, size);
        widen(out + i, work.a, size);
    }
    return finish(&work, field);
}

static pqn_outcome invert(const void *plan, int64_t *out, size_t count, pqn_operand a,
                          pqn_operand b) {
    (void)b;
    const gf_field *field = &((const gf_extension *)plan)->field;
    pieces work = {0};
    for (size_t i = 0; i < count; i += PIECE) {
        size_t size = min_size(count - i, PIECE);
        take(&work, work.a, a, i, size);
        gf_invert(field, work.b, work.a, size);
        widen(out + i, work.b, size);
    }
    return finish(&work, field);
}

static pqn_outcome multiply_in_extension(const void *plan, int64_t *out, size_t count,
                                         pqn_operand a, pqn_operand b) {
    const gf_extension *extension = plan;
    size_t t = extension->t;
    pieces work;
    work.bits = 0;
    for (size_t i = 0; i < count * t; i += t) {
        narrow(&work, work.a, a, i * a.step, t);
        narrow(&work, work.b, b, i * b.step, t);
        gf_ext_mul(extension, work.a, work.a, work.b);
        widen(out + i, work.a, t);
    }
    return finish(&work, &extension->field);
}

static void multiply_by_tables(const void *plan, uint16_t *out, const uint16_t *a,
                               const uint16_t *b) {
    gf_extension extension = *(const gf_extension *)plan;
    extension.carryless = false;
    gf_ext_mul(&extension, out, a, b);
}

BACKEND_TABLE(pqn_gf_table, gf_kernels) = {
    .create = create,
    .release = heap_free,
    .mul = multiply,
    .invert = invert,
    .ext_mul = multiply_in_extension,
    .ext_mul_by_tables = multiply_by_tables,
};
