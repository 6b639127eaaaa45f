/* The connections of one event loop, from accepting to closing. Call these on the loop's thread. */
#ifndef ADMIT_SERVER_CONNECTION_H
#define ADMIT_SERVER_CONNECTION_H

#include "server/https.h"
#include "server/workers.h"

typedef struct connection_set {
    const https_options *options;
    struct event_base *events;
    worker_pool *workers;
    const atomic_bool *draining;
    arena scratch;                 /* for the request that is being answered */
    TAILQ_HEAD(, connection) open; /* the one that has gone longest without an answer is first */
    size_t count;
} connection_set;

/* Takes over `socket`. In a full set it takes the place of the first. */
void connection_open(connection_set *set, int socket);

/* Closes those that are out of time, and with `idle_too` those that are between requests. */
void connections_expire(connection_set *set, bool idle_too);

#endif
