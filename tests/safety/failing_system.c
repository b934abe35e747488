// Preloaded, this fails malloc and getrandom on demand, but only when the extension calls them.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <stdbool.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

void *__libc_malloc(size_t size);

// How many calls succeed before one fails. Negative once it has, or if none is to.
int malloc_countdown = -1, getrandom_countdown = -1;

static bool fails(int *countdown, void *caller) {
    Dl_info found;
    return *countdown >= 0 && dladdr(caller, &found) && strstr(found.dli_fname, "pqneon/_native") &&
           (*countdown)-- == 0;
}

void *malloc(size_t size) {
    return fails(&malloc_countdown, __builtin_return_address(0)) ? NULL : __libc_malloc(size);
}

ssize_t getrandom(void *out, size_t size, unsigned flags) {
    if (fails(&getrandom_countdown, __builtin_return_address(0))) return errno = EIO, -1;
    return syscall(SYS_getrandom, out, size, flags);
}
