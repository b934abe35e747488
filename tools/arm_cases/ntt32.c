// The 32-bit transforms and the dot product, in ML-DSA's ring.
#include "kernels/ntt/ntt32.h"

#include "case.h"

enum { N = 256, Q = 8380417, ROOT = 1753, TERMS = 5 };

// No path depends on the coefficients, so one call on zeros costs what any other does.
ARM_CASES(ntt32) {
    static ALIGNED int32_t table[NTT32_TABLE_WORDS(N)], a[TERMS * N], b[TERMS * N], out[N];
    ntt32_plan plan;
    ntt32_init(&plan, table, N, Q, ROOT, 1);

    for (ROW("NTT32", "forward", 1)) MEASURE(ntt32_forward(&plan, out, a));
    for (ROW("NTT32", "inverse", 1)) MEASURE(ntt32_inverse(&plan, out, a));
    for (ROW("NTT32", "product", 1)) MEASURE(ntt32_dot(&plan, out, a, b, 1));
    for (ROW("NTT32", "dot of 5", 1)) MEASURE(ntt32_dot(&plan, out, a, b, TERMS));
}
