/* What an API server is, and what it serves. Results are in the caller's arena. */
#ifndef ADMIT_NET_DISCOVERY_H
#define ADMIT_NET_DISCOVERY_H

#include "net/api.h"

/* The minor version of Kubernetes 1, which may lie outside the releases that admit knows. */
bool api_server_release(api_client *client, arena *mem, kube_release *release, admit_error *err);

typedef struct api_resource {
    str group;
    str version;
    str resource;
    str kind;
    bool namespaced;
    bool listable;
} api_resource;

typedef struct api_catalog {
    VECTOR(api_resource) resources; /* a group's versions stand best first */
    str_list unavailable;           /* group/version of each API whose own server did not answer */
} api_catalog;

bool api_discover(api_client *client, arena *mem, api_catalog *catalog, admit_error *err);

/* In the best version that has it, if `version` is empty. NULL if it is not served. */
const api_resource *catalog_find(const api_catalog *catalog, str group, str version, str kind);

static inline api_target api_resource_target(const api_resource *served, str namespace, str name)
{
    return (api_target){served->group, served->version, served->resource,
                        served->namespaced ? namespace : STR(""), .name = name};
}

#endif
