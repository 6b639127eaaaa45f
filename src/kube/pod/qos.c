#include "kube/pod/qos.h"

#include "kube/syntax/quantity.h"

/* The CPU and memory that a Pod requests and is limited to. */
typedef struct qos_totals {
    quantity requests[2];
    quantity limits[2];
    bool lacks_limit;
} qos_totals;

static bool add_if_positive(arena *mem, quantity *total, value amount)
{
    quantity parsed = value_is_set(amount) ? quantity_of(mem, amount) : (quantity){0};
    if (quantity_sign(parsed) > 0) {
        *total = quantity_add(mem, *total, parsed);
    }
    return quantity_sign(parsed) > 0;
}

static void add_resources(arena *mem, qos_totals *totals, value resources)
{
    const str names[] = {STR_INIT("cpu"), STR_INIT("memory")};
    value requests = value_field(resources, "requests");
    value limits = value_field(resources, "limits");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        add_if_positive(mem, &totals->requests[i], value_get(requests, names[i]));
        totals->lacks_limit |=
            !add_if_positive(mem, &totals->limits[i], value_get(limits, names[i]));
    }
}

const char *pod_qos_class(arena *mem, value spec)
{
    qos_totals totals = {0};
    if (value_has(spec, "resources")) {
        add_resources(mem, &totals, value_field(spec, "resources"));
    } else {
        FOR_EACH_ITEM (container, value_field(spec, "containers")) {
            add_resources(mem, &totals, value_field(*container, "resources"));
        }
        FOR_EACH_ITEM (container, value_field(spec, "initContainers")) {
            add_resources(mem, &totals, value_field(*container, "resources"));
        }
    }
    bool has_any = false;
    bool guaranteed = !totals.lacks_limit;
    for (size_t i = 0; i < COUNT_OF(totals.limits); i++) {
        has_any |= quantity_sign(totals.requests[i]) || quantity_sign(totals.limits[i]);
        guaranteed = guaranteed && !quantity_compare(totals.requests[i], totals.limits[i]);
    }
    if (!has_any) {
        return "BestEffort";
    }
    return guaranteed ? "Guaranteed" : "Burstable";
}
