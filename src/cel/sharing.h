/* Policies repeat each other: `object.kind`, the list of a workload's containers. Programs compiled
 * with one cel_sharing have one node for each such part, and a run with memos works it out once. It
 * is charged every time, so costs stay those of the server. */
#ifndef ADMIT_CEL_SHARING_H
#define ADMIT_CEL_SHARING_H

#include "base/table.h"
#include "value/value.h"

/* Zeroed apart from `slots`. The programs must have one arena and the same variables, and their
 * sources are borrowed. Compiling changes the earlier ones, so none may be running meanwhile. */
typedef struct cel_sharing {
    uint64_t slots; /* a bit for each variable that stays the same while memos are in use */
    size_t memo_count;
    table parts[2]; /* by source; bare paths apart */
} cel_sharing;

/* Zeroed, it holds nothing yet. */
typedef struct cel_memo {
    value result;
    uint64_t cost;
} cel_memo;

/* For cel_run's `memos`. Get new ones whenever a shared variable changes. */
static inline cel_memo *cel_memos_make(arena *mem, const cel_sharing *sharing)
{
    return arena_alloc_zeroed(mem, sharing->memo_count, sizeof(cel_memo));
}

#endif
