/* Pods, and the objects that hold a template for them. */
#ifndef ADMIT_KUBE_POD_WORKLOAD_H
#define ADMIT_KUBE_POD_WORKLOAD_H

#include "kube/kind.h"
#include "value/value.h"

/* The dotted path of a kind's Pod template, or NULL if it has none. */
const char *pod_template_path(const kube_kind *kind);

typedef value container_editor(arena *mem, value container, void *context);

/* A copy of a Pod's `spec`, in `mem`, with `edit` applied to each container in its list `field`. */
value pod_edit_containers(arena *mem, value spec, const char *field, container_editor *edit,
                          void *context);

#endif
