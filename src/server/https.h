/* An HTTP/1.1 server over TLS: event loops that never wait, and workers for requests that must. */
#ifndef ADMIT_SERVER_HTTPS_H
#define ADMIT_SERVER_HTTPS_H

#include "server/metrics.h"
#include "server/tls.h"

typedef struct https_server https_server;

typedef struct https_request {
    str method;
    str path;
    str query;
    str body;
    bool client_is_known; /* by its certificate */
    int64_t arrived_us;   /* its last byte, by monotonic_us() */
    bool may_wait;        /* it is on a worker */
} https_request;

typedef struct https_reply {
    int status; /* 0, only on a loop, to be called again on a worker */
    const char *content_type;
    str body;
} https_reply;

/* Called on many threads at once. `mem` is limited, more tightly on a loop, and is for this call.
 */
typedef https_reply https_handler(void *context, arena *mem, const https_request *request);

static inline https_reply https_text(int status, str text)
{
    return (https_reply){status, "text/plain; charset=utf-8", text};
}

typedef struct https_limits {
    size_t connections;
    size_t body_bytes;
    size_t buffered_bytes; /* of all large bodies together */
    int64_t request_ms;    /* to send a request, and again to take its answer */
    int64_t idle_ms;
} https_limits;

/* What the pointers name must outlive the server. */
typedef struct https_options {
    str address; /* HOST:PORT; no host is every address, and port 0 is any that is free */
    size_t loops;
    https_limits limits;
    tls_server *tls;
    server_metrics *metrics;
    https_handler *handle;
    void *context;
} https_options;

/* NULL, with the cause in `err`, on failure. */
https_server *https_start(const https_options *options, admit_error *err);

unsigned https_port(const https_server *server);

/* From now on each answer ends its connection, so that clients move elsewhere. */
void https_drain(https_server *server);

/* Stops listening, waits for the requests that have begun, and frees the server. Accepts NULL. */
void https_stop(https_server *server);

#endif
