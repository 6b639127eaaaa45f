#include "base/lazy.h"

#include "base/shortage.h"

#include <pthread.h>

struct lazy_pool {
    arena mem;
    pthread_mutex_t lock;
};

static void release(void *resource)
{
    lazy_pool *pool = resource;
    arena_free(&pool->mem);
    pthread_mutex_destroy(&pool->lock);
}

lazy_pool *lazy_pool_make(arena *mem)
{
    lazy_pool *pool = ARENA_NEW(mem, lazy_pool);
    if (!pool || pthread_mutex_init(&pool->lock, NULL) != 0) {
        return NULL;
    }
    pool->mem = arena_make(0);
    return arena_on_release(mem, release, pool) ? pool : NULL;
}

const void *lazy_build(lazy_pool *pool, lazy_slot *slot, lazy_builder *build, const void *context)
{
    pthread_mutex_lock(&pool->lock);
    const void *built = atomic_load(slot);
    if (!built) {
        unsigned shortages = shortage_count();
        arena_mark start = arena_position(&pool->mem);
        built = build(&pool->mem, context);
        if (shortage_count() != shortages || arena_failed(&pool->mem)) {
            /* The next caller tries again. */
            arena_rewind(&pool->mem, start);
            pool->mem.failed = false;
            built = NULL;
        }
        atomic_store(slot, built);
    }
    pthread_mutex_unlock(&pool->lock);
    return built;
}
