/* Reads and writes the objects of a ChangeWindow's actions as its executor, so that the executor's
 * rights are the limit. Only Namespaces and the cluster's kinds are read as admit itself. */
#ifndef ADMIT_CONTROLLER_EXECUTOR_H
#define ADMIT_CONTROLLER_EXECUTOR_H

#include "controller/cycle.h"
#include "controller/lease.h"

/* capture_entries() from the cluster. */
str executor_capture(leader_lease *lease, arena *mem, const change_window *window,
                     action_journal *journal);

typedef struct write_result {
    write_outcome outcome;
    window_trouble trouble; /* for WRITE_FAILED; shows no value of a Secret */
} write_result;

/* Applies one of an entry's patches to the object with its UID, and never creates one. */
write_result executor_write(leader_lease *lease, arena *mem, const action_journal *journal,
                            const action_entry *entry, const action_patch *patch, bool dry_run);

#endif
