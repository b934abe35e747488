// Arrays cross in pieces that stay in the cache: narrowed and checked, computed, and widened.
#include "core/secret.h"
#include "kernels/gf/exports.h"
#include "kernels/gf/extension.h"

enum { PIECE = GF_MAX_DEGREE };

typedef struct {
    const void *items;
    size_t item_size, step;
} operand;

typedef struct {
    ALIGNED uint16_t a[PIECE], b[PIECE];
    uint64_t bits; // the union of all inputs
} pieces;

static void narrow(pieces *work, uint16_t *restrict out, operand x, size_t start, size_t count) {
    if (x.item_size == sizeof(uint32_t)) {
        const uint32_t *in = (const uint32_t *)x.items + start;
        uint32_t bits = 0;
        for (size_t i = 0; i < count; i++) out[i] = (uint16_t)in[i], bits |= in[i];
        work->bits |= bits;
    } else {
        const uint64_t *in = (const uint64_t *)x.items + start;
        uint64_t bits = 0;
        for (size_t i = 0; i < count; i++) out[i] = (uint16_t)in[i], bits |= in[i];
        work->bits |= bits;
    }
}

static void take(pieces *work, uint16_t *out, operand x, size_t start, size_t count) {
    narrow(work, out, x, start * x.step, x.step ? count : 1);
    if (x.step) return;
    vu16 repeated = splat_vu16(out[0]);
    for (size_t i = 0; i < count; i += LANES16) store_vu16(out + i, repeated);
}

static void widen(int64_t *restrict out, const uint16_t *in, size_t count) {
    for (size_t i = 0; i < count; i++) out[i] = in[i];
}

static bool finish(pieces *work, const gf_field *field) {
    bool in_range = !(work->bits >> field->m);
    wipe(work, sizeof *work);
    return declassified(in_range, "bad input is an error");
}

static bool multiply(uint32_t polynomial, int64_t *out, size_t count, const void *a, size_t a_size,
                     size_t a_step, const void *b, size_t b_size, size_t b_step) {
    gf_field field;
    gf_field_init(&field, polynomial);
    pieces work = {0};
    for (size_t i = 0; i < count; i += PIECE) {
        size_t size = min_size(count - i, PIECE);
        take(&work, work.a, (operand){a, a_size, a_step}, i, size);
        take(&work, work.b, (operand){b, b_size, b_step}, i, size);
        gf_mul(&field, work.a, work.a, work.b, size);
        widen(out + i, work.a, size);
    }
    return finish(&work, &field);
}

static bool invert(uint32_t polynomial, int64_t *out, size_t count, const void *a, size_t a_size,
                   size_t a_step) {
    gf_field field;
    gf_field_init(&field, polynomial);
    pieces work = {0};
    for (size_t i = 0; i < count; i += PIECE) {
        size_t size = min_size(count - i, PIECE);
        take(&work, work.a, (operand){a, a_size, a_step}, i, size);
        gf_invert(&field, work.b, work.a, size);
        widen(out + i, work.b, size);
    }
    return finish(&work, &field);
}

static bool multiply_in_extension(uint32_t polynomial, const char *modulus, size_t t, int64_t *out,
                                  size_t count, const void *a, size_t a_size, size_t a_step,
                                  const void *b, size_t b_size, size_t b_step) {
    gf_extension extension;
    gf_extension_init(&extension, polynomial, modulus, t);
    pieces work = {0};
    for (size_t i = 0; i < count * t; i += t) {
        narrow(&work, work.a, (operand){a, a_size, a_step}, i * a_step, t);
        narrow(&work, work.b, (operand){b, b_size, b_step}, i * b_step, t);
        gf_ext_mul(&extension, work.a, work.a, work.b);
        widen(out + i, work.a, t);
    }
    return finish(&work, &extension.field);
}

static void multiply_by_tables(uint32_t polynomial, const char *modulus, size_t t, uint16_t *out,
                               const uint16_t *a, const uint16_t *b) {
    gf_extension extension;
    gf_extension_init(&extension, polynomial, modulus, t);
    extension.carryless = false;
    gf_ext_mul(&extension, out, a, b);
}

BACKEND_TABLE(pqn_gf_table, gf_kernels) = {
    .mul = multiply,
    .invert = invert,
    .ext_mul = multiply_in_extension,
    .ext_mul_by_tables = multiply_by_tables,
};
