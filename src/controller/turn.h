/* One ChangeWindow's turn: takes the steps that its cycle wants, and brings its status up to date.
 */
#ifndef ADMIT_CONTROLLER_TURN_H
#define ADMIT_CONTROLLER_TURN_H

#include "controller/cycle.h"
#include "controller/lease.h"

/* One for each name that has a ChangeWindow, a journal or both. */
typedef VECTOR(window_cycle) cycle_list;

/* What turns add up. */
typedef struct turn_totals {
    int64_t started; /* patches applied */
    int64_t restored;
    int64_t skipped; /* for objects that were gone */
    int64_t failed;
    int64_t pending;  /* objects */
    int64_t troubled; /* ChangeWindows and journals */
    bool unfinished;  /* something remains to be done or tried again */
    int64_t next_transition;
} turn_totals;

/* `cycle` is one of `all`, and is left as the cluster then has it, in `mem`. */
void take_turn(leader_lease *lease, arena *mem, const cycle_list *all, window_cycle *cycle,
               turn_totals *totals);

#endif
