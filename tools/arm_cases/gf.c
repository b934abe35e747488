// Binary fields, with Classic McEliece's largest parameters.
#include "kernels/gf/extension.h"
#include "kernels/gf/fft.h"
#include "kernels/gf/recurrence.h"

#include "case.h"

enum { T = 128, COUNT = 256 };

// No path depends on the elements, so one call on zeros costs what any other does.
ARM_CASES(gf) {
    static uint16_t a[COUNT], b[COUNT], out[COUNT];
    static gf_extension extension;
    static gf_fft_plan plan;
    static gf_slice values[GF_FFT_MAX_SLICES];
    const gf_field *field = &extension.field;
    if (subject_is_wanted("GF13")) {
        gf_extension_init(&extension, GF13_POLYNOMIAL, (uint16_t[T]){1, 1, 1, [7] = 1}, T);
        gf_fft_init(&plan, GF13_POLYNOMIAL);
    }

    for (ROW_OF("GF13", "256 products", 1, 1)) MEASURE(gf_mul(field, out, a, b, COUNT));
    for (ROW_OF("GF13", "256 inverses", 1, 1)) MEASURE(gf_invert(field, out, a, COUNT));
    for (ROW_OF("GF13", "extension product", 1, 1)) MEASURE(gf_ext_mul(&extension, out, a, b));
    for (ROW_OF("GF13", "additive FFT", 1, 1)) MEASURE(gf_fft(&plan, values, a, T));
    for (ROW_OF("GF13", "Berlekamp-Massey", 1, 1)) MEASURE(gf_find_recurrence(field, out, a, T));
}
