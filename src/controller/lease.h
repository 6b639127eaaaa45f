/* Elects the one replica that acts, and lets only that one call the cluster. One thread at a time.
 *
 * Each replica times the Lease on its own clock. The holder stops LEASE_ACTING_MS after it sent its
 * last renewal; the others wait LEASE_DURATION_MS from when they first saw that renewal. */
#ifndef ADMIT_CONTROLLER_LEASE_H
#define ADMIT_CONTROLLER_LEASE_H

#include "controller/host.h"

#define LEASE_NAME "admit-actions"

enum { LEASE_DURATION_MS = 15000, LEASE_ACTING_MS = 10000, LEASE_RETRY_MS = 2000 };

/* Set `host`; the rest starts zeroed. */
typedef struct leader_lease {
    const controller_host *host;
    int64_t acts_until;
    int64_t next_try;
    int64_t free_at;       /* when another's hold runs out */
    uint64_t seen_version; /* a hash of the resourceVersion that `free_at` counts from */
    int64_t terms;         /* unbroken spells as the holder, so far */
    bool failing;          /* the last try failed, other than by losing a race */
} leader_lease;

/* Takes or renews the Lease if a try is due. True if this replica may act. */
bool lease_keep(leader_lease *lease);

/* Hands the Lease on at once, if this replica holds it. */
void lease_give_up(leader_lease *lease);

/* An api_caller over a leader_lease, which it renews on the way. A call ends before the term does,
 * and once the term has ended all calls fail until the next lease_keep(). */
api_reply lease_call(void *lease, arena *mem, const api_request *request);

#endif
