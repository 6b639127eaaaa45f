#include "base/vector.h"

#include <stdlib.h>

void *vector_grow(arena *mem, void *items, size_t *capacity, size_t item_size)
{
    size_t wanted = *capacity ? *capacity * 2 : 4;
    void *grown = arena_grow(mem, items, *capacity * item_size, wanted * item_size);
    if (!grown) {
        return items;
    }
    *capacity = wanted;
    return grown;
}

void array_sort(void *items, size_t count, size_t item_size,
                int (*compare)(const void *a, const void *b))
{
    if (count > 1) {
        qsort(items, count, item_size, compare);
    }
}
