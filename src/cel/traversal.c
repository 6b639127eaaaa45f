#include "cel/traversal.h"

#include "cel/value.h"

static bool traverse(cel_traversal *walk, value v)
{
    bool within = cel_traversal_visit(walk, v);
    walk->depth++;
    for (size_t i = 0; within && i < value_count(v); i++) {
        within = v.kind == VALUE_LIST
                     ? traverse(walk, v.as.items[i])
                     : traverse(walk, v.as.members[i].key) && traverse(walk, v.as.members[i].value);
    }
    within = within && (cel_held(v).kind == VALUE_ABSENT || traverse(walk, cel_held(v)));
    walk->depth--;
    return within;
}

bool cel_is_traversable(value v)
{
    return traverse(&(cel_traversal){0}, v);
}

void cel_abandon_traversal(arena *mem)
{
    arena_abandon(mem, "an expression built a value that is nested more than 1000 levels deep, or "
                       "would take more than 256 MiB if written out");
}

bool cel_require_traversable(arena *mem, value v)
{
    if (!arena_failed(mem) && !cel_is_traversable(v)) {
        cel_abandon_traversal(mem);
    }
    return !arena_failed(mem);
}
