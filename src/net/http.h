/* Blocking HTTP and HTTPS calls. Threads may share a client, which keeps connections for reuse.
 * libcurl is loaded when a client is made, so that commands which stay offline do not pay for it.
 * Redirects are not followed. */
#ifndef ADMIT_NET_HTTP_H
#define ADMIT_NET_HTTP_H

#include "base/error.h"
#include "base/str.h"

#include <stdatomic.h>

typedef struct http_client http_client;

/* How to reach a server and whom to trust. Every member may be empty. */
typedef struct http_route {
    str ca_bundle;          /* PEM; replaces the system's roots */
    str client_certificate; /* PEM */
    str client_key;         /* PEM */
    bool insecure;          /* trust any certificate */
    str server_name;        /* what the certificate must name, if not the URL's host */
    str connect_to;         /* HOST:PORT to dial in place of the URL's */
    str proxy;              /* a URL; else $HTTPS_PROXY and $NO_PROXY apply, except on loopback */
} http_route;

/* Takes the next piece of a body; the first is empty, and comes with the headers. False ends the
 * call, as HTTP_CANCELLED. */
typedef bool http_receiver(void *context, str bytes);

typedef struct http_request {
    const char *method;
    str url;
    str_list headers; /* "Name: value"; one with a control character fails the call */
    str body;
    http_route route;
    int64_t timeout_ms;        /* for the whole call; 0 for none */
    size_t max_body;           /* 0 for LIMIT_DOCUMENT_BYTES */
    const atomic_bool *cancel; /* may be NULL; looked at ten times a second */
    http_receiver *receive;    /* if set, gets the body of a 200 as it arrives, with no limit */
    void *context;
} http_request;

typedef enum http_outcome {
    HTTP_ANSWERED, /* with any status */
    HTTP_UNKNOWN_HOST,
    HTTP_UNREACHABLE, /* no connection could be made */
    HTTP_UNTRUSTED,   /* the server's certificate */
    HTTP_TIMED_OUT,
    HTTP_TOO_LARGE,
    HTTP_CANCELLED,
    HTTP_FAILED,
} http_outcome;

typedef struct http_response {
    http_outcome outcome;
    str failure; /* in words, for any outcome but the first; never holds a credential */
    int status;
    str_list headers;
    str body;
} http_response;

/* NULL, with the cause in `err`, if libcurl cannot be loaded. */
http_client *http_client_new(admit_error *err);

/* No call may be running. Accepts NULL. */
void http_client_free(http_client *client);

/* The response is in `mem`. */
http_response http_call(http_client *client, arena *mem, const http_request *request);

/* Makes the calls side by side on this thread, and returns when all have ended. */
void http_call_all(http_client *client, arena *mem, const http_request *requests,
                   http_response *responses, size_t count);

/* The values of every header with this name, in order. */
str_list http_header_values(arena *mem, const http_response *response, const char *name);

#endif
