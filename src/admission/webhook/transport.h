/* How the chain reaches webhooks without knowing of any network. */
#ifndef ADMIT_ADMISSION_WEBHOOK_TRANSPORT_H
#define ADMIT_ADMISSION_WEBHOOK_TRANSPORT_H

#include "base/str.h"

/* A URL, or else a Service. */
typedef struct webhook_address {
    str url;
    str service_namespace;
    str service_name;
    int64_t service_port;
    str service_path;
    str ca_bundle; /* PEM; empty for the system's roots */
    int64_t timeout_seconds;
} webhook_address;

typedef struct webhook_call {
    const webhook_address *address;
    str review; /* JSON */

    /* The transport sets one of these three. */
    str reply;     /* the body of a successful answer */
    str failure;   /* why there is none, in the server's words where they are known */
    str unreached; /* why admit could not try, though the cluster could */
} webhook_call;

typedef struct webhook_transport {
    /* Makes the calls side by side, with their results in `mem`. Called from any thread. */
    void (*send)(void *context, arena *mem, webhook_call *calls, size_t count);
    void *context;
} webhook_transport;

#endif
