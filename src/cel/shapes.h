/* Lists and maps with a cel_shape. What they know lies just before their first element. */
#ifndef ADMIT_CEL_SHAPES_H
#define ADMIT_CEL_SHAPES_H

#include "cel/value.h"

static inline const cel_type *cel_object_type(value typed_object)
{
    return typed_object.as.members[-1].value.as.pointer;
}

/* == and + for a set or keyed list `a`, and any list `b`. */
bool cel_unordered_equal(arena *mem, value a, value b);
value cel_unordered_add(arena *mem, value a, value b);

#endif
