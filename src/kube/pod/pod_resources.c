#include "kube/pod/pod_resources.h"

#include "value/edit.h"

const quantity *resources_find(const resource_sums *sums, str name)
{
    const resource_amount *found = table_get(&sums->by_name, name);
    return found ? &found->amount : NULL;
}

void resources_set(resource_sums *sums, str name, quantity amount)
{
    resource_amount *entry = table_get(&sums->by_name, name);
    if (!entry) {
        entry = ARENA_NEW(sums->mem, resource_amount);
        if (!entry) {
            return;
        }
        table_put(sums->mem, &sums->by_name, name, entry);
        VECTOR_PUSH(sums->mem, sums, entry);
    }
    *entry = (resource_amount){name, amount};
}

void resources_add(resource_sums *sums, str name, quantity amount)
{
    const quantity *before = resources_find(sums, name);
    resources_set(sums, name, before ? quantity_add(sums->mem, *before, amount) : amount);
}

void resources_raise(resource_sums *sums, str name, quantity amount)
{
    const quantity *before = resources_find(sums, name);
    if (!before || quantity_compare(amount, *before) > 0) {
        resources_set(sums, name, amount);
    }
}

void resources_merge(resource_sums *sums, value list,
                     void (*merge)(resource_sums *sums, str name, quantity amount))
{
    FOR_EACH_MEMBER (resource, list) {
        merge(sums, value_str(resource->key), quantity_of(sums->mem, resource->value));
    }
}

value resources_to_list(const resource_sums *sums)
{
    map_builder list = {0};
    for (size_t i = 0; i < sums->count; i++) {
        const resource_amount *entry = sums->items[i];
        map_add(sums->mem, &list, entry->name,
                value_string(quantity_text(sums->mem, entry->amount)));
    }
    return list.count ? map_finish(&list) : value_absent();
}

resource_sums pod_container_sums(arena *mem, value spec, const char *side)
{
    resource_sums running = {.mem = mem};
    FOR_EACH_ITEM (container, value_field(spec, "containers")) {
        resources_merge(&running, value_field(value_field(*container, "resources"), side),
                        resources_add);
    }
    /* An init container runs beside the sidecars that were started before it. */
    resource_sums sidecars = {.mem = mem};
    resource_sums starting = {.mem = mem};
    FOR_EACH_ITEM (container, value_field(spec, "initContainers")) {
        value list = value_field(value_field(*container, "resources"), side);
        if (value_is_text(value_field(*container, "restartPolicy"), "Always")) {
            resources_merge(&running, list, resources_add);
            resources_merge(&sidecars, list, resources_add);
            continue;
        }
        FOR_EACH_MEMBER (resource, list) {
            str name = value_str(resource->key);
            quantity own = quantity_of(mem, resource->value);
            const quantity *beside = resources_find(&sidecars, name);
            resources_raise(&starting, name, beside ? quantity_add(mem, own, *beside) : own);
        }
    }
    for (size_t i = 0; i < starting.count; i++) {
        resources_raise(&running, starting.items[i]->name, starting.items[i]->amount);
    }
    return running;
}
