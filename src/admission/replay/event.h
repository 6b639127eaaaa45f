/* One event of an audit log, as far as admission is concerned. It borrows from the parsed line. */
#ifndef ADMIT_ADMISSION_REPLAY_EVENT_H
#define ADMIT_ADMISSION_REPLAY_EVENT_H

#include "admission/replay/history.h"
#include "admission/request.h"

typedef enum event_verb {
    VERB_OTHER, /* or an early stage: nothing to judge or to learn */
    VERB_READ,  /* its response may show objects */
    VERB_CREATE,
    VERB_UPDATE,
    VERB_PATCH,
    VERB_DELETE,
    VERB_DELETE_COLLECTION,
    VERB_CONNECT,
} event_verb;

typedef struct audit_event {
    event_verb verb;
    str id;
    int64_t time;
    int code;        /* of the answer, or 0 */
    bool accepted;   /* the server did what was asked */
    bool turned_off; /* the server refused it before admission */
    bool lacks_body; /* its level is Metadata, or it was truncated */
    bool dry_run;
    object_address address;
    const kube_kind *resource; /* a stand-in if admit does not know it */
    const kube_kind *kind;     /* of what is sent */
    str subresource;
    kube_user user; /* after impersonation */
    value query;    /* a list of strings for each parameter */
    value sent;     /* an object, a patch or DeleteOptions; may be absent */
    value returned; /* the response, if it is logged and is of the kind that was sent */
    value listed;   /* the items of a response that lists the resource, as whole objects */
} audit_event;

/* False, with the cause in `err`, if `data` is not an audit event. */
bool event_read(arena *mem, const kube_state *state, value data, audit_event *event,
                admit_error *err);

/* The first value of a query parameter, or empty. */
static inline str event_parameter(const audit_event *event, const char *name)
{
    return value_str(value_item(value_field(event->query, name), 0));
}

/* The request's `options`, or for a CONNECT its object. */
value event_options(arena *mem, const audit_event *event, admission_operation operation);

#endif
