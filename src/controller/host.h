/* All that the controller knows of the world: a cluster, two clocks and a log. */
#ifndef ADMIT_CONTROLLER_HOST_H
#define ADMIT_CONTROLLER_HOST_H

#include "net/api.h"

/* A change of a ChangeWindow's condition, or with no window a failure of the controller itself. It
 * holds no value of a Secret. */
typedef struct window_event {
    str window;
    bool is_warning;
    str reason;
    str message;
} window_event;

typedef struct controller_host {
    str namespace; /* admit's own, for the Lease and the journals */
    str identity;  /* no other process has the same */
    kube_release release;

    void *context;
    api_caller *call;
    int64_t (*elapsed_ms)(void *context); /* above 0, and never goes back */
    int64_t (*now)(void *context);        /* seconds since the epoch */
    void (*report)(void *context, const window_event *event);
} controller_host;

/* Why something could not be done, for the condition Ready. Zeroed when there is none. */
typedef struct window_trouble {
    const char *reason;
    str message;
} window_trouble;

static inline int64_t host_elapsed_ms(const controller_host *host)
{
    return host->elapsed_ms(host->context);
}

#endif
