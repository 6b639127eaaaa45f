/* An arena with a reference count, for what one thread builds and many read. */
#ifndef ADMIT_SERVER_SHARED_H
#define ADMIT_SERVER_SHARED_H

#include "base/arena.h"

#include <stdatomic.h>

typedef struct shared_arena {
    arena mem; /* not to be added to once another thread can see it */
    atomic_size_t holders;
} shared_arena;

/* The caller is its one holder. NULL when memory has run out. */
shared_arena *shared_new(void);

void shared_hold(shared_arena *shared);

/* The last holder frees it. Accepts NULL. */
void shared_release(shared_arena *shared);

/* Holds `shared` until `mem` is given back. A failure is recorded in `mem`. */
void shared_keep(arena *mem, shared_arena *shared);

#endif
