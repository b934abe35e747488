// heap_alloc pads its blocks to align them. This shows AddressSanitizer where they really end.
#include <sanitizer/asan_interface.h>

enum { MOST_PADDING = 63 };

void *__wrap_heap_alloc(size_t size), *__real_heap_alloc(size_t size);

void *__wrap_heap_alloc(size_t size) {
    char *block = __real_heap_alloc(size);
    if (!block) return NULL;
    char *end = block + size, *red_zone = __asan_region_is_poisoned(end, MOST_PADDING + 1);
    __asan_poison_memory_region(end, (size_t)(red_zone - end));
    return block;
}
