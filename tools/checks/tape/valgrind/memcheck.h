// Stands in for valgrind's header, so that declassify() goes through tape.c.
#pragma once

#include <stddef.h>

void tape_exchange(void *memory, size_t size);

#define VALGRIND_MAKE_MEM_DEFINED(memory, size) tape_exchange((void *)(memory), size)
