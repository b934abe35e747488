// The heap, for keys and for work space too large for a 128 KiB stack.
#pragma once

#include <stddef.h>

// Aligned to a cache line and not initialised; NULL if there is no memory.
void *heap_alloc(size_t size);

// A hint that blocks of about this total will be freed and wanted again.
void heap_expect_reuse(size_t size);

// These accept NULL.
void heap_free(void *memory);
void heap_wipe_and_free(void *memory);
size_t heap_size(const void *memory);
