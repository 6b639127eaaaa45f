/* What a cluster holds, as admission reads it: decoded and defaulted objects, and their kinds.
 * Once loaded it does not change, so threads may share it. */
#ifndef ADMIT_KUBE_STATE_H
#define ADMIT_KUBE_STATE_H

#include "kube/kind.h"
#include "value/value.h"

typedef struct kube_state {
    kube_release release;
    bool complete; /* what is not here does not exist */
    struct kube_store *loaded;
    struct kube_store *applied; /* what a batch of manifests has added, or NULL */
    uint64_t horizon;           /* of `applied`, only what was added before this is seen */
} kube_state;

/* A built-in kind or a served version of a CRD; NULL when there is none. */
const kube_kind *state_kind(const kube_state *state, str api_version, str kind);
const kube_kind *state_resource(const kube_state *state, str group, str version, str resource);

/* A sort of object, in whichever version it was given: STATE_TYPE("node.k8s.io", "RuntimeClass") */
typedef struct state_type {
    str group;
    str kind;
} state_type;

#define STATE_TYPE(group, kind) ((state_type){STR(group), STR(kind)})

/* One object, or absent. `namespace_name` is empty for a cluster-scoped one. */
value state_get(const kube_state *state, state_type type, str namespace_name, str name);

/* A list of the objects in one namespace (or, for "", the cluster-scoped ones), by name. */
value state_list(arena *mem, const kube_state *state, state_type type, str namespace_name);

/* The same for all namespaces, by namespace and name. */
value state_list_all(arena *mem, const kube_state *state, state_type type);

#endif
