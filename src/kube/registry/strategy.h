/* What the registry does to particular kinds. registry.c says which kind each belongs to. */
#ifndef ADMIT_KUBE_REGISTRY_STRATEGY_H
#define ADMIT_KUBE_REGISTRY_STRATEGY_H

#include "kube/object_edit.h"
#include "kube/registry/registry.h"

/* Patterns (value/rewrite.h) from a Pod's spec. */
#define ALL_CONTAINERS "containers|initContainers|ephemeralContainers.*"
#define POD_AFFINITY "affinity.podAffinity|podAntiAffinity."
#define REQUIRED_TERMS POD_AFFINITY "requiredDuringSchedulingIgnoredDuringExecution.*"
#define PREFERRED_TERMS \
    POD_AFFINITY "preferredDuringSchedulingIgnoredDuringExecution.*.podAffinityTerm"

/* Changes an object whose status, metadata and gated fields have been seen to. */
typedef value kind_rule(arena *mem, const registry_write *write, value object);

/* pod.c, service.c */
kind_rule prepare_pod, prepare_pod_subresource, prepare_service;

/* others.c */
kind_rule prepare_job, prepare_daemon_set, prepare_namespace, prepare_limit_range, prepare_claim,
    prepare_volume, prepare_service_account, prepare_signing_request, prepare_signing_status,
    prepare_device_taints, prepare_crd, prepare_api_service;

static inline bool write_is_create(const registry_write *write)
{
    return !value_is_set(write->old_object);
}

/* `object`, with what the old object has (or lacks) at a dotted path. */
static inline value keep_old(arena *mem, const registry_write *write, value object,
                             const char *path)
{
    return value_with_at(mem, object, path, value_at(write->old_object, path));
}

/* `object`, with the old labels, annotations, finalizers and owners. */
value keep_old_metadata(arena *mem, const registry_write *write, value object);

/* Drops the fields whose feature gates are off, unless the old object uses them. */
value drop_gated_fields(arena *mem, const registry_write *write, value object);

#endif
