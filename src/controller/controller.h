/* Runs the actions of a cluster's ChangeWindows and keeps their status, while this replica holds
 * the Lease. It keeps nothing of theirs in memory: each round begins by reading the cluster. One
 * thread at a time. */
#ifndef ADMIT_CONTROLLER_CONTROLLER_H
#define ADMIT_CONTROLLER_CONTROLLER_H

#include "controller/turn.h"

typedef struct window_controller {
    leader_lease lease;
    turn_totals totals; /* writes since the start; the rest from the last round */
    int64_t term;       /* of the last round */
    int64_t next_round; /* on the host's elapsed_ms */
    int64_t retry_ms;
} window_controller;

/* `host` is borrowed. */
static inline window_controller controller_make(const controller_host *host)
{
    return (window_controller){.lease = {.host = host}};
}

/* Does whatever is due; call it several times a second. True if this replica is the one to act. */
bool controller_tick(window_controller *controller);

/* Says that a ChangeWindow has changed, other than in its status. */
static inline void controller_wake(window_controller *controller)
{
    controller->next_round = controller->retry_ms = 0;
}

#endif
