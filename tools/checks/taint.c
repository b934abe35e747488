// One trial under valgrind, with all randomness and the whole private key marked as undefined.
// Memcheck then reports each branch and each address that depends on them. It also knows which
// bytes of a freed block still depend on them, whatever form they have taken.
#include <malloc.h>
#include <valgrind/memcheck.h>

#include "trial.h"

void *__wrap_malloc(size_t size);
void __wrap_free(void *block);
void __real_free(void *block);

// Zeroed, so that only secrets are undefined.
void *__wrap_malloc(size_t size) { return calloc(1, size); }

void __wrap_free(void *block) {
    if (block && VALGRIND_CHECK_MEM_IS_DEFINED(block, malloc_usable_size(block)))
        fputs("that block was freed with secrets in it\n", stderr);
    __real_free(block);
}

static void conceal(void *memory, size_t size) { VALGRIND_MAKE_MEM_UNDEFINED(memory, size); }
static void reveal(void *memory, size_t size) { VALGRIND_MAKE_MEM_DEFINED(memory, size); }

// A declassification that is too wide would leave nothing to check.
static void require_secret(const void *memory, size_t size) {
    uint8_t *undefined = calloc(1, size), any = 0;
    require(VALGRIND_GET_VBITS(memory, undefined, size) == 1, "this program needs valgrind");
    for (size_t i = 0; i < size; i++) any |= undefined[i];
    require(any, "a secret result was declassified");
    free(undefined);
}

int main(int argc, char **argv) {
    trial t = {.scheme = scheme_from_arguments(argc, argv),
               .on_secret_input = conceal,
               .on_secret_output = require_secret,
               .on_public = reveal};
    trial_run(&t);
}
