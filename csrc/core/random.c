#include "core/random.h"

#include <errno.h>
#include <sys/random.h>

#include "core/compiler.h"

// Nothing is buffered in this process, so a child of fork() cannot repeat its parent.
static bool fill_from_system(void *state, uint8_t *out, size_t size) {
    (void)state;
    while (size) {
#if defined(__APPLE__)
        size_t most = min_size(size, 256);
        ptrdiff_t got = getentropy(out, most) ? -1 : (ptrdiff_t)most;
#else
        ptrdiff_t got = getrandom(out, size, 0);
#endif
        if (got < 0 && errno == EINTR) continue;
        if (got <= 0) return false;
        out += got, size -= (size_t)got;
    }
    return true;
}

static bool fill_with_zeros(void *state, uint8_t *out, size_t size) {
    (void)state;
    memset(out, 0, size);
    return true;
}

const pqn_rng *const pqn_system_rng = &(const pqn_rng){fill_from_system, NULL};
const pqn_rng *const pqn_zero_rng = &(const pqn_rng){fill_with_zeros, NULL};

const pqn_error *random_draw_each(const pqn_rng *rng, void *out, size_t size, size_t count) {
    if (rng == pqn_system_rng) return random_draw(rng, out, size * count);
    const pqn_error *error = NULL;
    for (size_t i = 0; i < count && !error; i++)
        error = random_draw(rng, (uint8_t *)out + i * size, size);
    return error;
}
