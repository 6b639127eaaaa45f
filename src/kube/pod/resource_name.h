/* Classes of the names in a resource list: cpu, hugepages-2Mi, example.com/gpu. */
#ifndef ADMIT_KUBE_POD_RESOURCE_NAME_H
#define ADMIT_KUBE_POD_RESOURCE_NAME_H

#include "base/str.h"

#define HUGE_PAGES_PREFIX "hugepages-"

static inline bool resource_is_compute(str name)
{
    return str_is(name, "cpu") || str_is(name, "memory");
}

static inline bool resource_is_huge_pages(str name)
{
    return str_has_prefix(name, STR(HUGE_PAGES_PREFIX));
}

/* Defined by Kubernetes itself: the name has no domain, or one under kubernetes.io. */
static inline bool resource_is_native(str name)
{
    return str_find_byte(name, '/') == STR_NOT_FOUND || str_contains(name, STR("kubernetes.io/"));
}

/* True for those that a Pod's own `spec.resources` may set. */
static inline bool resource_is_pod_level(str name)
{
    return resource_is_compute(name) || resource_is_huge_pages(name);
}

#endif
