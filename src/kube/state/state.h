/* What a cluster holds, as admission reads it: decoded and defaulted objects, and their kinds.
 * Once loaded it does not change, so threads may share it. */
#ifndef ADMIT_KUBE_STATE_STATE_H
#define ADMIT_KUBE_STATE_STATE_H

#include "kube/kind.h"
#include "value/value.h"

typedef struct kube_state {
    kube_release release;
    bool complete; /* what is not here does not exist */
    struct kube_store *loaded;
    struct kube_store *applied;        /* what a batch of manifests has added, or NULL */
    uint64_t horizon;                  /* of `applied`, only what was added before this is seen */
    const struct rbac *rbac;           /* an index of the RBAC objects, or NULL if none is kept */
    const struct state_source *source; /* asked for what is not here, or NULL */
    str *unread; /* gets the source's first failure, after which no answer is to be trusted */
} kube_state;

/* The same state, with its source's first failure going to `unread`, which may be NULL. */
static inline kube_state state_watched(const kube_state *state, str *unread)
{
    kube_state watched = *state;
    watched.unread = unread;
    return watched;
}

/* A built-in kind or a served version of a CRD; NULL when there is none. */
const kube_kind *state_kind(const kube_state *state, str api_version, str kind);
const kube_kind *state_resource(const kube_state *state, str group, str version, str resource);

/* The CRD that defines a kind, whichever versions it serves; NULL when there is none. */
const struct kube_crd *state_crd(const kube_state *state, str group, str kind);

/* A sort of object, in whichever version it was given: STATE_TYPE("node.k8s.io", "RuntimeClass") */
typedef struct state_type {
    str group;
    str kind;
} state_type;

#define STATE_TYPE(group, kind) ((state_type){STR(group), STR(kind)})

static inline state_type state_type_of(const kube_kind *kind)
{
    return (state_type){kind->group, kind->kind};
}

/* One object, or absent. `namespace_name` is empty for a cluster-scoped one. */
value state_get(const kube_state *state, state_type type, str namespace_name, str name);

/* A list of the objects in one namespace (or, for "", the cluster-scoped ones), by name. */
value state_list(arena *mem, const kube_state *state, state_type type, str namespace_name);

/* The same for all namespaces, by namespace and name. */
value state_list_all(arena *mem, const kube_state *state, state_type type);

/* state_get() and state_list(), except that a source is asked for this version of the kind. */
value state_get_as(const kube_state *state, const kube_kind *kind, str namespace_name, str name);
value state_list_as(arena *mem, const kube_state *state, const kube_kind *kind, str namespace_name);

/* What store_note_manifest() was given for a loaded object, or absent. */
value state_manifest(const kube_state *state, state_type type, str namespace_name, str name);

/* Building a state. Objects, kinds and CRDs are borrowed; the index lives in `mem`. */
typedef struct kube_store kube_store;
struct kube_crd;

/* NULL when memory has run out. Threads may read a `growing` store while one thread adds to it. */
kube_store *store_new(arena *mem, bool growing);

/* Adds a decoded object, which replaces any of the same name for states whose horizon is past
 * `sequence`. Sequences must not fall; a loaded store takes 0. */
void store_add_object(kube_store *store, const kube_kind *kind, value object, uint64_t sequence);
void store_add_crd(kube_store *store, const struct kube_crd *crd, uint64_t sequence);

/* Records the manifest that an added object was made from, unless that came from a cluster. */
void store_note_manifest(kube_store *store, const kube_kind *kind, value object, value manifest);

/* A kind that is neither built in nor defined by a CRD. */
void store_add_kind(kube_store *store, const kube_kind *kind);

/* Ends the loading of a store that is not growing. */
void store_seal(kube_store *store);

#endif
