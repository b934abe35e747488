// Lets other checks link the objects that were compiled for the comparison of traces.
#include "tape/valgrind/memcheck.h"

void tape_exchange(void *memory, size_t size) { (void)memory, (void)size; }
