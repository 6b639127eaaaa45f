/* Memory that is handed out piece by piece and given back all at once. One thread at a time.
 *
 * Running out is sticky. The helpers built on an arena (strings, buffers, vectors, values) then
 * return empty results instead of failing one by one, so their callers need no checks. Whoever owns
 * the arena must ask arena_failed() before trusting anything that was computed in it. */
#ifndef ADMIT_BASE_ARENA_H
#define ADMIT_BASE_ARENA_H

#include "base/macros.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct arena {
    char *next;
    size_t room;                    /* bytes left at `next`; a multiple of the alignment */
    struct arena_block *blocks;     /* newest first */
    struct arena_block *spare;      /* kept by a rewind, for reuse */
    struct arena_cleanup *cleanups; /* newest first */
    size_t reserved;                /* bytes in `blocks` */
    size_t limit;                   /* on `reserved`; 0 for none */
    bool failed;
    const char *cause; /* of the failure, if it was not for want of memory */
} arena;

/* A point to rewind to. */
typedef struct arena_mark {
    char *next;
    size_t room;
    struct arena_block *block;
    struct arena_cleanup *cleanup;
} arena_mark;

enum { ARENA_ALIGNMENT = 8 };

/* An empty arena that may hold `limit` bytes (0: any number). Allocates nothing yet. */
static inline arena arena_make(size_t limit)
{
    return (arena){.limit = limit};
}

static inline bool arena_failed(const arena *mem)
{
    return mem->failed;
}

/* Fails the arena as running out would, so that nothing computed in it is trusted. */
static inline void arena_abandon(arena *mem, const char *cause)
{
    mem->cause = mem->failed ? mem->cause : cause;
    mem->failed = true;
}

/* Why it failed, for a message. */
static inline const char *arena_failure(const arena *mem)
{
    return mem->cause ? mem->cause : "out of memory";
}

static inline size_t arena_aligned(size_t size)
{
    return (size + ARENA_ALIGNMENT - 1) & ~(size_t)(ARENA_ALIGNMENT - 1);
}

void *arena_alloc_slow(arena *mem, size_t size);

/* Uninitialised memory, or NULL when it has run out. */
ALWAYS_INLINE void *arena_alloc(arena *mem, size_t size)
{
#ifndef UNDER_ASAN
    if (LIKELY(size < mem->room)) {
        void *start = mem->next;
        mem->next += arena_aligned(size);
        mem->room -= arena_aligned(size);
        return start;
    }
#endif
    return arena_alloc_slow(mem, size);
}

ALWAYS_INLINE void *arena_alloc_array(arena *mem, size_t count, size_t size)
{
    size_t bytes = 0;
    return arena_alloc(mem, __builtin_mul_overflow(count, size, &bytes) ? SIZE_MAX : bytes);
}

void *arena_alloc_zeroed(arena *mem, size_t count, size_t size);

/* One zeroed object, or an uninitialised array. NULL when memory has run out. */
#define ARENA_NEW(mem, type) ((type *)arena_alloc_zeroed(mem, 1, sizeof(type)))
#define ARENA_ARRAY(mem, type, count) ((type *)arena_alloc_array(mem, count, sizeof(type)))

void *arena_copy(arena *mem, const void *data, size_t size);

/* Enlarges `data` (which may be NULL), in place if it is the newest allocation. The old bytes stay
 * valid either way. */
void *arena_grow(arena *mem, void *data, size_t old_size, size_t new_size);

/* Has `release(resource)` called when this part of the arena is given back. On failure it is called
 * at once, and the result is false. */
bool arena_on_release(arena *mem, void (*release)(void *resource), void *resource);

static inline arena_mark arena_position(const arena *mem)
{
    return (arena_mark){mem->next, mem->room, mem->blocks, mem->cleanups};
}

/* Gives back everything allocated since `mark`. A failure stays on record. */
void arena_rewind(arena *mem, arena_mark mark);

/* Gives back everything and forgets any failure, but keeps a few blocks for the next use. */
void arena_reset(arena *mem);

/* Returns all memory to the system. The arena is empty and usable afterwards. */
void arena_free(arena *mem);

#endif
