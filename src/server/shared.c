#include "server/shared.h"

#include <stdlib.h>

shared_arena *shared_new(void)
{
    shared_arena *shared = calloc(1, sizeof *shared);
    if (shared) {
        shared->holders = 1;
    }
    return shared;
}

void shared_hold(shared_arena *shared)
{
    shared->holders++;
}

void shared_release(shared_arena *shared)
{
    if (shared && --shared->holders == 0) {
        arena_free(&shared->mem);
        free(shared);
    }
}

static void release(void *shared)
{
    shared_release(shared);
}

void shared_keep(arena *mem, shared_arena *shared)
{
    shared_hold(shared);
    arena_on_release(mem, release, shared);
}
