#include "base/arena.h"

#include "base/shortage.h"

#include <stdlib.h>
#include <string.h>

/* Under ASan, unused memory is poisoned and a gap follows each allocation. */
#ifdef UNDER_ASAN
#include <sanitizer/asan_interface.h>
#define POISON(start, size) ASAN_POISON_MEMORY_REGION(start, size)
#define UNPOISON(start, size) ASAN_UNPOISON_MEMORY_REGION(start, size)
enum { GAP = ARENA_ALIGNMENT };
#else
#define POISON(start, size) ((void)0)
#define UNPOISON(start, size) ((void)0)
enum { GAP = 0 };
#endif

enum {
    FIRST_BLOCK_BYTES = 16 << 10,
    LARGEST_STEP_BYTES = 4 << 20,
    SPARE_BYTES = 1 << 20,
};

struct arena_block {
    struct arena_block *older;
    size_t size;
    char bytes[];
};

struct arena_cleanup {
    struct arena_cleanup *older;
    void (*release)(void *resource);
    void *resource;
};

static struct arena_block *take_spare(arena *mem, size_t needed)
{
    for (struct arena_block **link = &mem->spare; *link; link = &(*link)->older) {
        struct arena_block *block = *link;
        if (block->size >= needed) {
            *link = block->older;
            return block;
        }
    }
    return NULL;
}

static struct arena_block *new_block(const arena *mem, size_t needed)
{
    size_t step = MIN_OF(MAX_OF(mem->reserved, FIRST_BLOCK_BYTES), LARGEST_STEP_BYTES);
    size_t size = MAX_OF(step, needed);
    struct arena_block *block = malloc(sizeof *block + size);
    if (block) {
        block->size = size;
        POISON(block->bytes, size);
    } else {
        shortage_note();
    }
    return block;
}

static bool add_block(arena *mem, size_t needed)
{
    if (mem->failed || (mem->limit && mem->reserved + needed > mem->limit)) {
        arena_abandon(mem, "out of memory: past admit's limit for one request or document");
        return false;
    }
    struct arena_block *block = take_spare(mem, needed);
    block = block ? block : new_block(mem, needed);
    if (!block) {
        return false;
    }
    block->older = mem->blocks;
    mem->blocks = block;
    mem->reserved += block->size;
    mem->next = block->bytes;
    mem->room = block->size;
    return true;
}

void *arena_alloc_slow(arena *mem, size_t size)
{
    size_t needed = arena_aligned(size) + GAP;
    if (size > SIZE_MAX / 4 || (needed >= mem->room && !add_block(mem, needed))) {
        mem->failed = true;
        return NULL;
    }
    char *start = mem->next;
    mem->next += needed;
    mem->room -= needed;
    UNPOISON(start, size);
    return start;
}

void *arena_alloc_zeroed(arena *mem, size_t count, size_t size)
{
    void *data = arena_alloc_array(mem, count, size);
    return data ? memset(data, 0, count * size) : NULL;
}

void *arena_copy(arena *mem, const void *data, size_t size)
{
    void *copy = arena_alloc(mem, size);
    return copy && size ? memcpy(copy, data, size) : copy;
}

void *arena_grow(arena *mem, void *data, size_t old_size, size_t new_size)
{
    size_t taken = arena_aligned(old_size);
    if (data && (char *)data + taken + GAP == mem->next && new_size < taken + mem->room) {
        size_t more = arena_aligned(new_size) - taken;
        mem->next += more;
        mem->room -= more;
        UNPOISON(data, new_size);
        return data;
    }
    void *moved = arena_alloc(mem, new_size);
    return moved && data ? memcpy(moved, data, old_size) : moved;
}

bool arena_on_release(arena *mem, void (*release)(void *resource), void *resource)
{
    struct arena_cleanup *cleanup = arena_alloc(mem, sizeof *cleanup);
    if (!cleanup) {
        release(resource);
        return false;
    }
    *cleanup = (struct arena_cleanup){mem->cleanups, release, resource};
    mem->cleanups = cleanup;
    return true;
}

static void retire_newest_block(arena *mem)
{
    struct arena_block *block = mem->blocks;
    mem->blocks = block->older;
    mem->reserved -= block->size;
    size_t kept = block->size;
    for (const struct arena_block *spare = mem->spare; spare; spare = spare->older) {
        kept += spare->size;
    }
    if (kept > SPARE_BYTES) {
        free(block);
        return;
    }
    POISON(block->bytes, block->size);
    block->older = mem->spare;
    mem->spare = block;
}

void arena_rewind(arena *mem, arena_mark mark)
{
    for (; mem->cleanups != mark.cleanup; mem->cleanups = mem->cleanups->older) {
        mem->cleanups->release(mem->cleanups->resource);
    }
    while (mem->blocks != mark.block) {
        retire_newest_block(mem);
    }
    mem->next = mark.next;
    mem->room = mark.room;
    POISON(mem->next, mem->room);
}

void arena_reset(arena *mem)
{
    arena_rewind(mem, (arena_mark){0});
    mem->failed = false;
    mem->cause = NULL;
}

void arena_free(arena *mem)
{
    arena_reset(mem);
    while (mem->spare) {
        free(take_spare(mem, 0));
    }
}
