// The multi-word routines at the size of HAWK-512's resultants, and its FFT.
#include "case.h"
#include "kernels/bigint/exports.h"
#include "kernels/fft/fft.h"

enum { BITS = 2400, ROWS = 8, Q = 2147473409, N = 512 };

// No path depends on the numbers, so one call on zeros costs what any other does.
ARM_CASES(bigint) {
    static int64_t a[ROWS * BITS / 30], b[ROWS * BITS / 30], out[ROWS * BITS / 30], work[BITS];
    static ALIGNED double real[N];
    const pqn_bigint_table *kernels = pqn_bigint_kernels(case_backend);
    size_t limbs;

    for (ROW("Bigint", "mod, 31-bit limbs", ROWS))
        MEASURE(kernels->mod(out, a, ROWS, BITS / 31, Q, 31));
    for (ROW("Bigint", "mod, 60-bit limbs", ROWS))
        MEASURE(kernels->mod(out, a, ROWS, BITS / 60, Q, 60));
    for (ROW("Bigint", "addmul, 31-bit limbs", ROWS))
        MEASURE(kernels->addmul(out, a, b, b, ROWS, BITS / 31, 31));
    for (ROW("Bigint", "addmul, 60-bit limbs", ROWS))
        MEASURE(kernels->addmul(out, a, b, b, ROWS, BITS / 60, 60));
    for (ROW_OF("Bigint", "inverse fraction", 1, 1))
        MEASURE(kernels->inverse_fraction(out, a, b, BITS, work, &limbs));

    if (subject_is_wanted("FFT")) fft_setup();
    for (ROW("FFT", "forward", 1)) MEASURE(to_slots(real, N));
    for (ROW("FFT", "inverse", 1)) MEASURE(from_slots(real, N));
}
