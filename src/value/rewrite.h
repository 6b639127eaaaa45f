/* Changes a value at every place that a pattern matches, sharing all that stays the same.
 *
 * A pattern is steps joined by dots. A step is `*` for each item of a list, or field names joined
 * by `|`: "containers|initContainers.*.image". The empty pattern matches the value itself. */
#ifndef ADMIT_VALUE_REWRITE_H
#define ADMIT_VALUE_REWRITE_H

#include "value/value.h"

/* Gives the replacement for what was found, or absent to remove it. */
typedef value value_rewriter(arena *mem, value found, const void *context);

/* A list that loses its last item is removed too. */
value value_rewrite(arena *mem, value root, const char *pattern, value_rewriter *rewriter,
                    const void *context);

value value_remove_all(arena *mem, value root, const char *pattern);

/* `object`, with the members of `fallbacks` that the map in field `name` lacks. */
value value_with_fallbacks(arena *mem, value object, const char *name, value fallbacks);

/* True if the two are one and the same in memory, as a value that was left alone is. */
static inline bool value_is_same(value a, value b)
{
    return a.kind == b.kind && a.len == b.len && a.as.natural == b.as.natural;
}

#endif
