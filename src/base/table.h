/* A hash table from strings to pointers, in an arena. A zeroed table is empty. Threads may share
 * one that no longer changes. */
#ifndef ADMIT_BASE_TABLE_H
#define ADMIT_BASE_TABLE_H

#include "base/str.h"

typedef struct table_slot {
    str key;
    uint64_t hash;
    void *item; /* NULL in an empty slot */
} table_slot;

typedef struct table {
    table_slot *slots;
    size_t capacity;
    size_t count;
} table;

/* NULL when the key is not there. */
void *table_get(const table *entries, str key);

/* Adds or replaces. `key` is borrowed and `item` is not NULL. Dropped when memory has run out. */
void table_put(arena *mem, table *entries, str key, void *item);

/* A set of strings: adds `key`, and returns true if it was new. */
bool table_add_key(arena *mem, table *entries, str key);

/* The first of each string, in their order. */
str_list str_list_distinct(arena *mem, const str_list *list);

#endif
