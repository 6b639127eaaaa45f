/* The life of a window, as a state machine: what is stored and the clock decide each step. Nothing
 * here calls the cluster or remembers anything, so any replica can go on from any point.
 *
 * What makes it safe:
 * - An object is written only while its entry is stored as ENTRY_STARTING, or in a closed journal.
 * - The finalizer is set after the journal is stored, and removed before the journal is.
 * - Every write names the resourceVersion that was read, so one that arrives late fails if any
 *   other has changed the object since. */
#ifndef ADMIT_CONTROLLER_CYCLE_H
#define ADMIT_CONTROLLER_CYCLE_H

#include "admission/window/model.h"
#include "controller/journal.h"

/* How long a write that got no answer is taken to be still on its way: twice the longest that the
 * API server lets a request run. */
enum { LATE_WRITE_SECONDS = 120 };

/* What the cluster holds under one name. */
typedef struct window_cycle {
    value object;                /* the ChangeWindow; absent if it is gone */
    const change_window *window; /* NULL if it is gone */
    action_journal *journal;     /* NULL if there is none */
} window_cycle;

/* In the order in which they are tried, so that one window ends before the next starts. */
typedef enum cycle_step {
    STEP_CLOSE, /* store that the journal's window is over */
    STEP_RESTORE,
    STEP_RELEASE, /* remove the finalizer */
    STEP_DISCARD, /* delete the journal */
    STEP_NOTE_LOSS,
    STEP_CAPTURE,
    STEP_HOLD,     /* set the finalizer */
    STEP_REHEARSE, /* dry runs, so that an object which cannot be written is owed nothing */
    STEP_START,
    STEP_COUNT,
} cycle_step;

bool cycle_wants(const window_cycle *cycle, cycle_step step, int64_t now);

/* True if the ChangeWindow is open, valid and not being deleted. */
bool cycle_is_open(const window_cycle *cycle, int64_t now);

/* When it next opens or closes; may be TIME_FAR_OFF. */
int64_t cycle_next_transition(const window_cycle *cycle, int64_t now);

/* A journal with no entries yet, for the window that is open now. */
action_journal cycle_new_journal(const window_cycle *cycle, int64_t now);

/* The patch that a step sends for an entry, whose body may be absent; NULL if it skips the entry.
 */
const action_patch *step_patch(cycle_step step, const action_entry *entry);

typedef enum write_outcome {
    WRITE_CHANGED,
    WRITE_UNCHANGED, /* accepted, and the object has the same resourceVersion */
    WRITE_GONE,      /* the object was deleted or replaced */
    WRITE_FAILED,    /* or no answer came */
} write_outcome;

/* An entry's progress once a step has dealt with it. STEP_CLOSE needs no outcome. */
entry_progress progress_after(const action_journal *journal, const action_entry *entry,
                              cycle_step step, write_outcome outcome, int64_t now);

/* True if `journal` has yet to restore a field that `entry`, of another journal, would write. */
bool journal_claims(const action_journal *journal, const action_entry *entry);

/* The objects that have yet to be written or restored. */
size_t journal_pending(arena *mem, const action_journal *journal);

#endif
