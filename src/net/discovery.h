/* What an API server is, and what it serves. Results are in the caller's arena. */
#ifndef ADMIT_NET_DISCOVERY_H
#define ADMIT_NET_DISCOVERY_H

#include "net/api.h"

/* The minor version of Kubernetes 1, which may lie outside the releases that admit knows. */
bool api_server_release(api_client *client, arena *mem, kube_release *release, admit_error *err);

typedef struct api_resource {
    kube_kind kind; /* without a schema, even for a built-in one */
    bool stored;    /* its objects can be written and listed */
} api_resource;

typedef struct api_catalog {
    VECTOR(api_resource) resources; /* a group's versions stand best first */
    str_list unavailable;           /* group/version of each API whose own server did not answer */
} api_catalog;

bool api_discover(api_client *client, arena *mem, api_catalog *catalog, admit_error *err);

#endif
