/* The lines on which the parts of a YAML or JSON text were written. It takes a second reading of
 * the text, so values need not carry positions. */
#ifndef ADMIT_INPUT_OUTLINE_H
#define ADMIT_INPUT_OUTLINE_H

#include "base/table.h"

typedef struct outline {
    uint32_t line; /* from 0; for a member, its key's */
    table members;
    VECTOR(const struct outline *) items;
} outline;

/* Records `depth` levels below the root, up to any error in the text. NULL if memory runs out. */
const outline *outline_read(arena *mem, str text, size_t depth);

/* Enough of a List's outline to find each of its `count` items. NULL when memory has run out. */
const outline *outline_of_list(arena *mem, str text, size_t count);

/* Follows a path such as spec.ports[0].name or labels[app] as far as it exists. Accepts NULL. */
const outline *outline_find(const outline *root, str path);

#endif
