/* What the server's storage layer does to an object around admission, in the order of the calls
 * here. Objects are decoded ones, of any kind; results live in `mem` and share the rest. */
#ifndef ADMIT_KUBE_REGISTRY_REGISTRY_H
#define ADMIT_KUBE_REGISTRY_REGISTRY_H

#include "kube/kind.h"
#include "kube/user.h"

/* A CREATE or an UPDATE. */
typedef struct registry_write {
    kube_release release;
    const kube_kind *kind; /* of the object sent: Scale for deployments/scale */
    str subresource;
    str namespace_name; /* the request's */
    const kube_user *user;
    int64_t now;      /* Unix seconds */
    value old_object; /* decoded; not set for a CREATE */
} registry_write;

/* Before mutating admission: sets or clears the namespace, and for a CREATE wipes the metadata
 * that only the server may set. */
value registry_receive(arena *mem, const registry_write *write, value object);

/* Between mutating admission and validation, once the object has its name: uid, timestamps,
 * generation, status, fields behind feature gates, and each kind's own rules. Validating admission
 * sees the result. The uid depends only on the kind, namespace, name and `now`. */
value registry_prepare(arena *mem, const registry_write *write, value object);

/* After validating admission: the object as the server returns it. */
value registry_finish(arena *mem, const registry_write *write, value object);

#endif
