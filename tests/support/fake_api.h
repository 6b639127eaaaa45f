/* An API server in memory, with UIDs, resourceVersions, generations, finalizers, dry runs and the
 * scale of Deployments. It validates nothing, and an apply never conflicts. */
#ifndef ADMIT_TESTS_SUPPORT_FAKE_API_H
#define ADMIT_TESTS_SUPPORT_FAKE_API_H

#include "net/api.h"

typedef struct fake_record {
    str resource;
    value object; /* absent once it is deleted */
} fake_record;

/* Starts zeroed. Whatever it returns lasts until `mem` is freed. */
typedef struct fake_api {
    arena mem;
    VECTOR(fake_record) records;
    int64_t revision;
} fake_api;

api_reply fake_call(fake_api *api, const api_request *request);

/* As an administrator. A name is unique in its resource, whatever the namespace. */
value fake_get(const fake_api *api, const char *resource, const char *name);
void fake_create(fake_api *api, const char *resource, value object);
void fake_patch(fake_api *api, const char *resource, const char *name, value merge_patch);
void fake_delete(fake_api *api, const char *resource, const char *name);

#endif
