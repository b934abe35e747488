// Every method of csrc/papers, under the subject "<paper> paper".
#include <stdio.h>

#include "case.h"
#include "papers/exports.h"

ARM_CASES(papers) {
    const pqn_paper_table *papers = pqn_paper_methods(case_backend);
    const pqn_paper_routine *routine;
    for (size_t i = 0; (routine = papers->routine_at(i)); i++) {
        char subject[32], operation[64];
        snprintf(subject, sizeof subject, "%s paper", routine->paper);
        for (const pqn_paper_method *method = routine->methods; method->name; method++) {
            snprintf(operation, sizeof operation, "%s: %s", routine->name, method->name);
            // Short methods run several times, so that filling the pipeline does not count.
            size_t runs =
                routine->result[0] * routine->result[1] <= 256 && !routine->field_bits ? 4 : 1;
            for (ROW_OF(subject, operation, runs, 1)) {
                pqn_paper_trial *trial = papers->open(routine);
                require(trial, "out of memory");
                MEASURE(require_success(papers->repeat(trial, method, runs)));
                papers->close(trial);
            }
        }
    }
}
