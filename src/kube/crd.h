/* CustomResourceDefinitions: the kinds that they add, and objects of those kinds.
 *
 * Loading reads only a definition's names. A version's schema is built when its kind is first asked
 * for, under a lock, so threads may share a kube_crd. */
#ifndef ADMIT_KUBE_CRD_H
#define ADMIT_KUBE_CRD_H

#include "base/lazy.h"
#include "kube/field_error.h"
#include "kube/kind.h"

typedef struct kube_crd {
    value definition;
    kube_release release;
    str group;
    str kind;
    str resource;
    bool namespaced;
    bool converts_by_webhook;
    str storage_version;
    str_list served_versions; /* in the definition's order */
    lazy_pool *pool;
    lazy_slot *kinds;          /* one for each version, served or not */
    lazy_slot *rule_functions; /* for whoever compiles its x-kubernetes-validations */
} kube_crd;

/* What the kind of one version adds to a kube_kind. */
typedef struct kube_custom {
    const kube_crd *crd;
    value scale;             /* the scale subresource's paths, or absent */
    str deprecation_warning; /* empty unless the version is deprecated */
    const struct custom_schema *schema;
} kube_custom;

/* `definition` is borrowed, and need not be valid. The result, and all that is later built for it,
 * lasts until `mem` is given back. NULL when memory has run out. */
const kube_crd *crd_load(arena *mem, kube_release release, value definition);

/* The kind of a served version; NULL when there is none. */
const kube_kind *crd_kind(const kube_crd *crd, str version);

/* Reads an object of a custom kind: decodes its metadata, drops nulls and unknown fields, and fills
 * in defaults. What makes it undecodable is added to `errors`; unknown fields only if `strict`. */
value custom_decode(const kube_kind *kind, value object, bool strict, field_errors *errors);

/* The same for what a JSON Patch left, whose unknown fields stay until it is stored. */
value custom_decode_patched(const kube_kind *kind, value object, field_errors *errors);

/* A decoded object in another version of its CRD. Absent when that would take the CRD's conversion
 * webhook, which admit does not call. */
value custom_convert(arena *mem, value object, const kube_kind *to);

/* An admitted object as the server returns it: with only what the storage version keeps, and that
 * version's defaults. Unchanged when that would take a conversion webhook. */
value custom_as_stored(arena *mem, const kube_kind *kind, value object);

#endif
