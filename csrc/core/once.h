// Tables are filled on first use, for no code of a back end may run before the CPU check.
#pragma once

#include <pthread.h>

// Calls `function` the first time that any thread gets here; the others wait for it.
#define RUN_ONCE(function)                              \
    do {                                                \
        static pthread_once_t once = PTHREAD_ONCE_INIT; \
        pthread_once(&once, function);                  \
    } while (0)
