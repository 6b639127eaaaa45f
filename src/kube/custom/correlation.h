/* A value in an updated object, paired with the value that it replaces. Transition rules read the
 * old one, and ratcheting forgives a fault in a value that has not changed. */
#ifndef ADMIT_KUBE_CUSTOM_CORRELATION_H
#define ADMIT_KUBE_CUSTOM_CORRELATION_H

#include "kube/custom/schema.h"
#include "value/index.h"

typedef struct correlation {
    const custom_schema *schema;
    value now;
    value before; /* absent if it has no counterpart */

    /* Worked out when first needed; start them zeroed. */
    enum { CHANGE_UNKNOWN, CHANGED, UNCHANGED } change;
    value_index old_items;
} correlation;

/* Only members that the schema knows, and items of lists of type map, have counterparts. */
correlation correlate_member(const correlation *map, const value_member *member);
correlation correlate_item(arena *mem, correlation *list, size_t index);

/* Accepts NULL. The order of a list of type map is no change. */
bool correlation_is_unchanged(arena *mem, correlation *pair);

/* The fields that identify an item in a list of type map, as a map. */
value custom_item_keys(arena *mem, const custom_schema *list, value item);

#endif
