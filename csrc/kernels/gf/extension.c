#include "kernels/gf/extension.h"

#include "core/secret.h"
#include "kernels/gf/scaler.h"
#include "simd/carryless.h"

void gf_extension_init(gf_extension *extension, uint32_t polynomial, const void *modulus,
                       size_t t) {
    *extension = (gf_extension){.t = t, .carryless = has_carryless_words(), .sparse = true};
    gf_field_init(&extension->field, polynomial);
    memcpy(extension->modulus, modulus, t * sizeof *extension->modulus);
    for (uint16_t i = 0; i < t; i++) {
        if (!extension->modulus[i]) continue;
        extension->sparse &= extension->terms < GF_SPARSE_TERMS && 2u * i <= t;
        if (extension->sparse) extension->exponents[extension->terms++] = i;
    }
}

// The schoolbook product, a scaler for each coefficient of a. The sums stay aligned and b slides,
// because a load that straddles two recent stores has to wait for them.
INLINE void convolve_by_tables(const gf_field *field, uint16_t *out, const uint16_t *a,
                               const uint16_t *b, size_t t, unsigned nibbles) {
    struct {
        uint8_t nibble[4][LANES8 + GF_MAX_DEGREE + LANES8];
        gf_planes sum[2 * GF_MAX_DEGREE / LANES8];
    } work;
    memset(&work, 0, sizeof work);
    for (size_t i = 0; i < t; i++) {
        UNROLL
        for (unsigned k = 0; k < nibbles; k++) work.nibble[k][LANES8 + i] = b[i] >> 4 * k & 15;
    }
    unsigned raise = 16 - field->m;
    for (size_t i = 0; i < t; i++) {
        gf_scaler factor = gf_scaler_of(field, (uint16_t)(a[i] << raise), nibbles);
        gf_planes *sum = &work.sum[i / LANES8];
        for (size_t at = LANES8 - i % LANES8; at < LANES8 + t; at += LANES8, sum++) {
            gf_nibbles x = {{{0}}};
            UNROLL
            for (unsigned k = 0; k < nibbles; k++) x.at[k] = load_vu8(work.nibble[k] + at);
            *sum = gf_add_scaled(*sum, &factor, x, nibbles);
        }
    }
    for (size_t v = 0; v * LANES8 < 2 * t; v++) {
        const uint8_t *low = (uint8_t *)&work.sum[v].low, *high = (uint8_t *)&work.sum[v].high;
        for (size_t i = 0; i < LANES8; i++)
            out[v * LANES8 + i] = (uint16_t)(low[i] | high[i] << 8) >> raise;
    }
    wipe(&work, sizeof work);
}

static void convolve(const gf_extension *extension, uint16_t *out, const uint16_t *a,
                     const uint16_t *b) {
    const gf_field *field = &extension->field;
    size_t t = extension->t;
    if (extension->carryless)
        gf_convolve_sliced(field, out, a, b, t);
    else if (field->m <= 12)
        convolve_by_tables(field, out, a, b, t, 3);
    else
        convolve_by_tables(field, out, a, b, t, 4);
}

typedef struct {
    ALIGNED uint16_t product[2 * GF_MAX_DEGREE + GF_PADDING];
    uint16_t excess[GF_PADDING + GF_MAX_DEGREE + GF_PADDING], multiple[GF_MAX_DEGREE + GF_PADDING];
} workspace;

// Whole vectors: x has zeros past its `count` coefficients.
INLINE void add_to(uint16_t *sum, const uint16_t *x, size_t count) {
    for (size_t i = 0; i < count; i += LANES16)
        store_vu16(sum + i, load_vu16(sum + i) ^ load_vu16(x + i));
}

// Replaces y^t by the lower terms. The first pass leaves at most t / 2 - 1 coefficients too many,
// and the second none. Here too the sums stay aligned, and the excess slides between zeros.
static void reduce_sparse(const gf_extension *extension, workspace *work) {
    size_t t = extension->t, count = t - 1, terms = extension->terms;
    uint16_t *excess = work->excess + LANES16;
    store_vu16(work->excess, splat_vu16(0));
    while (count && terms) {
        size_t i = 0, exponent = 0;
        for (; i < count; i += LANES16) {
            vu16 wanted = (vu16)(iota_vi16() < (int16_t)(count - i));
            store_vu16(excess + i, load_vu16(work->product + t + i) & wanted);
            store_vu16(work->product + t + i, splat_vu16(0));
        }
        store_vu16(excess + i, splat_vu16(0));
        for (size_t k = 0; k < terms; k++) {
            exponent = extension->exponents[k];
            size_t slide = exponent % LANES16;
            uint16_t factor = extension->modulus[exponent];
            if (factor != 1)
                gf_scale(&extension->field, work->multiple, excess - slide, factor, count + slide);
            add_to(work->product + exponent - slide, factor == 1 ? excess - slide : work->multiple,
                   count + slide);
        }
        count = exponent + count > t ? exponent + count - t : 0;
    }
}

static void reduce_dense(const gf_extension *extension, workspace *work) {
    size_t t = extension->t;
    for (size_t i = t - 1; i--;) {
        gf_scale(&extension->field, work->multiple, extension->modulus, work->product[t + i], t);
        add_to(work->product + i, work->multiple, t);
    }
}

void gf_ext_mul(const gf_extension *extension, uint16_t *out, const uint16_t *a,
                const uint16_t *b) {
    workspace work;
    memset(work.product + 2 * extension->t, 0, GF_PADDING * sizeof *out);
    convolve(extension, work.product, a, b);
    (extension->sparse ? reduce_sparse : reduce_dense)(extension, &work);
    memcpy(out, work.product, extension->t * sizeof *out);
    wipe(&work, sizeof work);
}
