/* Finds equal values among many in constant time. It borrows the values, and lives in an arena. */
#ifndef ADMIT_VALUE_INDEX_H
#define ADMIT_VALUE_INDEX_H

#include "value/value.h"

typedef struct value_index {
    struct value_index_slot *slots;
    size_t mask;
    size_t count;
} value_index;

#define VALUE_NOT_INDEXED SIZE_MAX

/* With room for `capacity` additions. */
value_index value_index_make(arena *mem, size_t capacity);

/* Additions are numbered from 0. Both give the number of the first that equals `key`, as
 * value_equal() sees it; when adding, that may be the new one itself. */
size_t value_index_add(value_index *index, value key);
size_t value_index_find(const value_index *index, value key);

#endif
