/* A ChangeWindow's status, and the Events that a change of it calls for. Nothing here calls the
 * cluster. */
#ifndef ADMIT_CONTROLLER_STATUS_H
#define ADMIT_CONTROLLER_STATUS_H

#include "controller/cycle.h"
#include "controller/host.h"

typedef struct status_update {
    value status; /* absent if the object's own is up to date */
    VECTOR(window_event) events;
    size_t pending; /* objects */
    bool ready;
} status_update;

/* For a cycle whose ChangeWindow exists. `trouble` is what its steps last ran into. */
status_update status_work_out(arena *mem, const window_cycle *cycle, window_trouble trouble,
                              int64_t now);

/* The Event for one of them, which belongs in the Namespace `default`. */
value event_object(arena *mem, const window_cycle *cycle, const window_event *event, int64_t now);

#endif
