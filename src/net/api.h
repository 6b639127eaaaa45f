/* A client of one Kubernetes API server. Threads may share it. What a call returns is in the
 * caller's arena; no message holds a credential. */
#ifndef ADMIT_NET_API_H
#define ADMIT_NET_API_H

#include "base/error.h"
#include "kube/kind.h"
#include "kube/user.h"
#include "value/value.h"

#include <stdatomic.h>

typedef struct api_client api_client;

/* Finds the cluster as kubectl does: in `kubeconfig` if that is given, else in the files of
 * $KUBECONFIG, else in ~/.kube/config, else from inside a Pod. An empty `context` is the current
 * one. Nothing is sent yet. NULL, with the cause in `err`, on failure. */
api_client *api_open(str kubeconfig, str context, admit_error *err);

/* No call may be running. Accepts NULL. */
void api_close(api_client *client);

/* A collection, or with a name one object. With no namespace a collection spans them all. */
typedef struct api_target {
    str group;
    str version;
    str resource;
    str namespace;
    str name;
    str subresource;
} api_target;

/* `namespace` is dropped for a kind that has none. */
api_target api_target_of(const kube_kind *kind, str namespace, str name);

typedef enum api_verb {
    API_GET,
    API_CREATE, /* the target is the collection */
    API_UPDATE,
    API_MERGE_PATCH,
    API_JSON_PATCH,
    API_APPLY, /* server-side, and the query must name a fieldManager */
    API_DELETE,
} api_verb;

typedef struct api_request {
    api_verb verb;
    api_target target;
    str path;  /* in place of a target: "/version" */
    str query; /* already escaped: "dryRun=All" */
    value body;
    const char *accept;        /* NULL for plain JSON */
    const kube_user *as;       /* whom to impersonate; may be NULL */
    int64_t timeout_ms;        /* with all retries; 0 for a minute */
    const atomic_bool *cancel; /* may be NULL */
} api_request;

typedef struct api_reply {
    int code;   /* the HTTP status; 0 when no answer came */
    value body; /* on failure usually a Status */
    str_list warnings;
    str failure; /* empty for a 2xx; else the server's message, or why no answer came */
} api_reply;

enum { API_FORBIDDEN = 403, API_NOT_FOUND = 404, API_CONFLICT = 409, API_GONE = 410 };

/* Waits and tries again as Retry-After asks, and once with fresh credentials after a 401. */
api_reply api_call(api_client *client, arena *mem, const api_request *request);

/* What stands in for a client, to guard its calls or to fake them. */
typedef api_reply api_caller(void *context, arena *mem, const api_request *request);

static inline api_reply api_get(api_client *client, arena *mem, api_target target)
{
    return api_call(client, mem, &(api_request){.target = target});
}

/* api_call() for a GET whose answer is JSON Lines without end. Each line goes to `receive`, and
 * lasts until that returns; false ends the call. An empty line says that the server has answered,
 * and after it no end is a failure. */
typedef bool api_line_receiver(void *context, str line);
api_reply api_stream(api_client *client, arena *mem, const api_request *request,
                     api_line_receiver *receive, void *context);

#endif
