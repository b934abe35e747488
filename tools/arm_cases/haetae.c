// The parts of HAETAE-2 that the ARMv8 paper times, and those that it leaves out.
#include "schemes/haetae/hyperball.h"

#include <string.h>

#include "case.h"

ARM_CASES(haetae) {
    static ALIGNED int32_t table[NTT32_TABLE_WORDS(N)];
    static poly a[MAX_L + MAX_K], out;
    ntt32_plan plan;
    ntt32_init(&plan, table, N, Q, ROOT, ntt32_montgomery_scale(Q));

    // No path depends on the coefficients, so a call on zeros costs what any other does.
    const char *subject = "HAETAE parts";
    for (ROW(subject, "NTT", 1)) MEASURE(ntt32_forward(&plan, out.at, a->at));
    for (ROW(subject, "inverse NTT", 1)) MEASURE(ntt32_inverse(&plan, out.at, a->at));
    for (ROW(subject, "pointwise", 1)) MEASURE(ntt32_dot(&plan, out.at, a[0].at, a[1].at, 1));

    size_t row = 0;
    while (strcmp(pqn_scheme_at(case_backend, row)->name, "HAETAE-2")) row++;
    const parameters *p = pqn_scheme_at(case_backend, row)->parameters;
    hyperball *ball = buffer(hyperball_size(p));
    if (subject_is_wanted(subject))
        haetae_score(p, a, INT64_MAX), haetae_draw_mask(p, ball, a); // the tables
    for (ROW(subject, "key score", 1)) MEASURE(haetae_score(p, a, INT64_MAX));
    for (ROW(subject, "hyperball", 1)) MEASURE(haetae_draw_mask(p, ball, a));
}
