// The 16-bit transforms and the dot product in ML-KEM's ring, and the transforms in two complete
// rings: one that reduces now and then, and one that reduces in every butterfly.
#include "kernels/ntt/ntt16.h"

#include "case.h"

enum { N = 256, LARGEST = 512, TERMS = 3 };

static ALIGNED int16_t a[TERMS * N], multipliers[TERMS * 2 * N], out[LARGEST];
static ntt16_plan plan;

// No path depends on the coefficients, so one call on zeros costs what any other does.
static void transforms(const char *subject, size_t n, size_t degree, int16_t q, int16_t root) {
    static factor16 table[NTT16_TABLE_FACTORS(LARGEST)];
    if (subject_is_wanted(subject)) ntt16_init(&plan, table, n, degree, q, root, 1);
    for (ROW_OF(subject, "forward", 1, 1)) MEASURE(ntt16_forward(&plan, out, a));
    for (ROW_OF(subject, "inverse", 1, 1)) MEASURE(ntt16_inverse(&plan, out, a));
}

ARM_CASES(ntt16) {
    transforms("NTT16", N, 2, 3329, 17);
    for (ROW("NTT16", "multiplier", 1)) MEASURE(ntt16_multiplier(&plan, multipliers, a));
    for (ROW("NTT16", "dot of 3", 1)) MEASURE(ntt16_dot(&plan, out, a, N, multipliers, TERMS));
    transforms("NTT16-7681-256", N, 1, 7681, 62);
    transforms("NTT16-18433-512", LARGEST, 1, 18433, 159);
}
