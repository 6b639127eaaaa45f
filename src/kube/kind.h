/* A kind of object in one API version, and where the server keeps it. */
#ifndef ADMIT_KUBE_KIND_H
#define ADMIT_KUBE_KIND_H

#include "base/str.h"
#include "kube/release.h"

typedef struct kube_kind {
    str api_version; /* "apps/v1" */
    str group;       /* empty for the core group */
    str version;
    str kind;
    str resource; /* the plural; empty for a kind that is only sent to a subresource, like Scale */
    bool namespaced;
    const struct kube_schema *schema; /* NULL when admit does not know the kind */
    const struct kube_custom *custom; /* set for a version of a CRD */
} kube_kind;

static inline bool kube_kind_is(const kube_kind *kind, const char *group, const char *name)
{
    return str_is(kind->kind, name) && str_is(kind->group, group);
}

/* The built-in kinds of a release. The results last for ever; NULL when there is none. */
const kube_kind *kube_builtin_kind(kube_release release, str api_version, str kind);
const kube_kind *kube_builtin_resource(kube_release release, str group, str version, str resource);

#endif
