/* The requests that admission saw for an audit event. */
#ifndef ADMIT_ADMISSION_REPLAY_REQUESTS_H
#define ADMIT_ADMISSION_REPLAY_REQUESTS_H

#include "admission/replay/event.h"

/* The cluster just before an event. */
typedef struct past_cluster {
    history_view view;
    const kube_state *state;       /* for its kinds */
    const kube_state *old_objects; /* as they were when the log began, or NULL */
    int64_t log_start;
} past_cluster;

/* The object that the event addresses, in the event's version; for a subresource, the parent. */
object_knowledge past_object(const past_cluster *past, const audit_event *event, value *object);

typedef struct past_request {
    admission_request request; /* addressed, even if there is a gap */
    const char *gap;           /* what the log lacks; NULL if the request is whole */
    const char *note;          /* what was assumed, or NULL */
    bool turned_off;           /* it turns out not to have reached admission */
} past_request;

typedef VECTOR(past_request) past_requests;

/* One for most writes, and one for each object of a collection. They live in the view's memory. */
past_requests event_requests(const past_cluster *past, const audit_event *event);

#endif
