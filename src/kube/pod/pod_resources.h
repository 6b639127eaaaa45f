/* Sums of compute resources. In an object, a resource list is a map from a resource's name to a
 * quantity's text, and may be absent. Results live in `mem`, and borrow from the inputs. */
#ifndef ADMIT_KUBE_POD_POD_RESOURCES_H
#define ADMIT_KUBE_POD_POD_RESOURCES_H

#include "base/table.h"
#include "kube/pod/resource_name.h"
#include "kube/syntax/quantity.h"

typedef struct resource_amount {
    str name;
    quantity amount;
} resource_amount;

/* Amounts by name, in the order of their first mention. Start one as `{.mem = mem}`. */
typedef struct resource_sums {
    arena *mem;
    resource_amount **items;
    size_t count;
    size_t capacity;
    table by_name;
} resource_sums;

/* NULL for a resource that has not been mentioned. */
const quantity *resources_find(const resource_sums *sums, str name);

void resources_set(resource_sums *sums, str name, quantity amount);
void resources_add(resource_sums *sums, str name, quantity amount);

/* Keeps the greater amount. */
void resources_raise(resource_sums *sums, str name, quantity amount);

/* Applies one of the three above to every member of a resource list. */
void resources_merge(resource_sums *sums, value list,
                     void (*merge)(resource_sums *sums, str name, quantity amount));

/* A resource list, which is absent if there are no amounts. */
value resources_to_list(const resource_sums *sums);

/* The most that a Pod's containers need at any one time, counting init containers and sidecars.
 * `side` is "requests" or "limits". */
resource_sums pod_container_sums(arena *mem, value spec, const char *side);

static inline value pod_container_resources(arena *mem, value spec, const char *side)
{
    resource_sums sums = pod_container_sums(mem, spec, side);
    return resources_to_list(&sums);
}

#endif
