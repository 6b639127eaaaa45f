/* Growing arrays in an arena. A zeroed vector is empty. */
#ifndef ADMIT_BASE_VECTOR_H
#define ADMIT_BASE_VECTOR_H

#include "base/arena.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): a type name cannot be parenthesised. */
#define VECTOR(type)     \
    struct {             \
        type *items;     \
        size_t count;    \
        size_t capacity; \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

/* Adds an item, or drops it when memory has run out. `vector` is a pointer, evaluated repeatedly.
 * The item's expression must not push to the same vector. */
#define VECTOR_PUSH(mem, vector, ...)                                                            \
    do {                                                                                         \
        if ((vector)->count == (vector)->capacity) {                                             \
            (vector)->items =                                                                    \
                vector_grow(mem, (vector)->items, &(vector)->capacity, sizeof *(vector)->items); \
        }                                                                                        \
        if ((vector)->count < (vector)->capacity) {                                              \
            (vector)->items[(vector)->count] = (__VA_ARGS__);                                    \
            (vector)->count++;                                                                   \
        }                                                                                        \
    } while (0)

/* Doubles `capacity` and returns the items' new place. On failure nothing changes. */
void *vector_grow(arena *mem, void *items, size_t *capacity, size_t item_size);

/* qsort() that accepts an empty vector. */
void array_sort(void *items, size_t count, size_t item_size,
                int (*compare)(const void *a, const void *b));

#define VECTOR_SORT(vector, compare) \
    array_sort((vector)->items, (vector)->count, sizeof *(vector)->items, compare)

#endif
