#include "core/heap.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "core/secret.h"

enum { CACHE_LINE = 64 };

// Stands just before each block. Aligning by hand is several times quicker than posix_memalign.
typedef struct {
    void *base;
    size_t size;
} header;

void *heap_alloc(size_t size) {
    size_t total;
    if (__builtin_add_overflow(size, sizeof(header) + CACHE_LINE - 1, &total)) return NULL;
    char *base = malloc(total);
    if (!base) return NULL;
    char *block = base + sizeof(header);
    block += -(uintptr_t)block % CACHE_LINE;
    ((header *)block)[-1] = (header){base, size};
    return block;
}

// glibc gives freed memory back to the system unless it has seen a block of half that size freed
// (mallopt(3), M_MMAP_THRESHOLD). Faulting a large key's pages in again costs more than making the
// key, so show it such a block, untouched. Settings that the program made itself still win.
void heap_expect_reuse(size_t size) {
#if defined(__GLIBC__)
    static atomic_size_t expected = 1 << 20;
    if (size <= expected) return;
    expected = size;
    void *volatile block = malloc(size / 2);
    free(block);
#else
    (void)size;
#endif
}

size_t heap_size(const void *memory) { return memory ? ((const header *)memory)[-1].size : 0; }

void heap_free(void *memory) {
    if (memory) free(((header *)memory)[-1].base);
}

void heap_wipe_and_free(void *memory) {
    if (memory) wipe(memory, heap_size(memory));
    heap_free(memory);
}
