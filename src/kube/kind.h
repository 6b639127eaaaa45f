/* A kind of object in one API version, and where the server keeps it. */
#ifndef ADMIT_KUBE_KIND_H
#define ADMIT_KUBE_KIND_H

#include "kube/group.h"
#include "kube/release.h"

/* The subresources that many kinds have, custom ones too. */
enum {
    SUBRESOURCE_STATUS = 1 << 0,
    SUBRESOURCE_SCALE = 1 << 1,
};

typedef struct kube_kind {
    str api_version; /* "apps/v1" */
    str group;       /* empty for the core group */
    str version;
    str kind;
    str resource; /* the plural; empty for a kind that is only sent to a subresource, like Scale */
    const struct kube_schema *schema; /* NULL when admit does not know the kind */
    const struct kube_custom *custom; /* set for a version of a CRD */
    bool namespaced;
    uint8_t subresources; /* SUBRESOURCE_ bits; whoever reads a CRD sets them too */
    uint8_t first;        /* the releases that have a built-in kind */
    uint8_t last;
    bool off_by_default; /* an alpha or beta version that a server must be told to serve */
} kube_kind;

static inline bool kube_kind_is(const kube_kind *kind, const char *group, const char *name)
{
    return str_is(kind->kind, name) && str_is(kind->group, group);
}

static inline bool kube_kind_is_builtin(const kube_kind *kind)
{
    return kind->schema && !kind->custom;
}

/* The built-in kinds of a release. The results last for ever; NULL when there is none.
 * Versions that are off by default are found too. */
const kube_kind *kube_builtin_kind(kube_release release, str api_version, str kind);
const kube_kind *kube_builtin_resource(kube_release release, str group, str version, str resource);

/* Every built-in kind of any release; a resource's versions stand in the server's order. */
const kube_kind *kube_builtin_kinds(size_t *count);

/* Those of them that have this name, in any group. */
const kube_kind *kube_builtin_versions(str kind, size_t *count);

static inline bool kube_kind_exists(const kube_kind *builtin, kube_release release)
{
    return release >= builtin->first && release <= builtin->last;
}

/* The kind of object that is sent to a subresource: Scale, Eviction, PodExecOptions, or `parent`
 * itself. NULL when `parent`, which may be custom, has no such subresource. */
const kube_kind *kube_subresource_kind(kube_release release, const kube_kind *parent,
                                       str subresource);

/* Why a release lacks what looks like a built-in kind (removed, too new, another apiVersion, a
 * misspelling), as a sentence with no full stop. Empty when it is in no built-in group. */
str kube_missing_kind_reason(arena *mem, kube_release release, str api_version, str kind);

#endif
