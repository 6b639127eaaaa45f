/* Follows a collection for as long as a thread is given to it. */
#ifndef ADMIT_NET_WATCH_H
#define ADMIT_NET_WATCH_H

#include "net/api.h"

typedef enum watch_event_type {
    WATCH_LIST_STARTED, /* what follows, up to WATCH_LIST_ENDED, is the whole collection */
    WATCH_LIST_ENDED,   /* forget whatever was not put since the latest start */
    WATCH_PUT,          /* listed, added or modified */
    WATCH_DELETED,
    WATCH_CONNECTED, /* the server has taken a watch */
    WATCH_FAILED,    /* it will be tried again; a list that was started will not end */
} watch_event_type;

/* It lasts until the handler returns: value_copy() what is to be kept. */
typedef struct watch_event {
    watch_event_type type;
    value object; /* for a put or a deletion */
    int code;     /* for a failure: the HTTP status, or 0 */
    str failure;
} watch_event;

typedef void watch_handler(void *context, const watch_event *event);

/* Lists, then watches, and lists again whenever the server has lost the place. Failures are retried
 * with a growing, jittered delay. Returns within about 100 ms of `*stop` becoming true. */
void api_watch(api_client *client, api_target target, watch_handler *handle, void *context,
               const atomic_bool *stop);

#endif
