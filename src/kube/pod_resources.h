/* Sums of compute resources. A resource list is a map from a resource's name to a quantity's text,
 * and may be absent. Results live in `mem`, or borrow from the inputs. */
#ifndef ADMIT_KUBE_POD_RESOURCES_H
#define ADMIT_KUBE_POD_RESOURCES_H

#include "value/value.h"

/* Every resource of either list: the sum, or the greater amount. */
value resources_add(arena *mem, value a, value b);
value resources_max(arena *mem, value a, value b);

/* The most that a Pod's containers need at any one time, counting init containers and sidecars.
 * `side` is "requests" or "limits". */
value pod_container_resources(arena *mem, value spec, const char *side);

/* True for the resources that a Pod's own `spec.resources` may set. */
bool resource_is_pod_level(str name);

#endif
