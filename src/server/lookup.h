/* What one review asks of a live cluster: its Namespace, a subresource's parent, and that parent's
 * kind. On an event loop nothing is fetched; the miss is recorded, and the review is run again on a
 * worker. */
#ifndef ADMIT_SERVER_LOOKUP_H
#define ADMIT_SERVER_LOOKUP_H

#include "kube/state/state_source.h"
#include "server/server.h"

typedef struct review_lookup {
    webhook_server *server;
    arena *mem;
    const admission_request *request;
    bool may_wait;
    int64_t deadline_ms;

    bool missed; /* it needed to wait, and may not */
    bool failed; /* the cluster could not say */
} review_lookup;

/* Borrows `lookup`. */
state_source lookup_source(review_lookup *lookup);

/* The request's resource, with the kind that the cluster says it holds. NULL if that is not known.
 */
const kube_kind *lookup_resource(review_lookup *lookup);

#endif
