#include "support/starvation.h"

void starve(arena *mem, size_t bytes)
{
    /* Takes a block that is large enough, hands it back but for `bytes`, and forbids any other. */
    bytes = arena_aligned(bytes);
    mem->limit = 0;
    mem->next = arena_alloc(mem, bytes + ARENA_ALIGNMENT);
    mem->room = bytes;
    mem->limit = 1;
}
