/* A cluster that a state asks for whatever it was not given. Threads share it; its answers last as
 * long as the state. */
#ifndef ADMIT_KUBE_STATE_STATE_SOURCE_H
#define ADMIT_KUBE_STATE_STATE_SOURCE_H

#include "kube/state/state.h"

typedef struct state_query {
    state_type type;
    str version;        /* empty for the one that the cluster prefers */
    str namespace_name; /* empty for cluster-scoped objects */
    str name;           /* empty for a list */
    bool everywhere;    /* a list of all namespaces */
} state_query;

/* What defines a kind that is not built in; at most one member is set. */
typedef struct kind_definition {
    const struct kube_crd *crd;
    const kube_kind *kind;
} kind_definition;

/* Where a call cannot tell, it gives nothing, and says why in `failure`. */
typedef struct state_source {
    void *context;
    /* The object or absent; or a list, by namespace and name. */
    value (*read)(void *context, const state_query *query, str *failure);
    /* `name` is a kind, or else its plural. `version` may be empty. */
    kind_definition (*define)(void *context, str group, str version, str name, bool is_plural,
                              str *failure);
} state_source;

#endif
