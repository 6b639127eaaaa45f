/* For almost no cost, CEL can build a value that is very deep, or that holds the same part so often
 * that no walk over it would end. Whatever walks a value that CEL made keeps within these limits.
 */
#ifndef ADMIT_CEL_TRAVERSAL_H
#define ADMIT_CEL_TRAVERSAL_H

#include "base/limits.h"
#include "value/value.h"

/* A walk in progress. It starts at zero. */
typedef struct cel_traversal {
    size_t depth;
    size_t bytes;
} cel_traversal;

/* Counts `v`, without its elements. False if that passes a limit. */
static inline bool cel_traversal_visit(cel_traversal *walk, value v)
{
    walk->bytes += sizeof v + value_str(v).len;
    return walk->bytes <= LIMIT_CEL_VALUE_BYTES && walk->depth <= LIMIT_CEL_VALUE_DEPTH;
}

bool cel_is_traversable(value v);

/* Gives up the work that is being done in `mem`, because of a value past the limits. */
void cel_abandon_traversal(arena *mem);

/* cel_is_traversable(), which gives up the work if it is not. */
bool cel_require_traversable(arena *mem, value v);

#endif
