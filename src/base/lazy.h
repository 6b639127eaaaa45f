/* Things that are built when they are first needed, and are then shared between threads. */
#ifndef ADMIT_BASE_LAZY_H
#define ADMIT_BASE_LAZY_H

#include "base/arena.h"

#include <stdatomic.h>

/* The memory and the lock that a group of such things share. */
typedef struct lazy_pool lazy_pool;

/* Zeroed until it is built. */
typedef _Atomic(const void *) lazy_slot;

/* Lasts, with all that is built in it, until `mem` is given back. NULL when that has run out. */
lazy_pool *lazy_pool_make(arena *mem);

/* May not use the same pool. Returns NULL only when memory has run out. */
typedef const void *lazy_builder(arena *mem, const void *context);

const void *lazy_build(lazy_pool *pool, lazy_slot *slot, lazy_builder *build, const void *context);

/* What `slot` holds, which the first caller builds. NULL when memory has run out. */
static inline const void *lazy_get(lazy_pool *pool, lazy_slot *slot, lazy_builder *build,
                                   const void *context)
{
    const void *built = atomic_load_explicit(slot, memory_order_acquire);
    return LIKELY(built) ? built : lazy_build(pool, slot, build, context);
}

#endif
