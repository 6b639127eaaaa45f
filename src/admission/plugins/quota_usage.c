#include "admission/plugins/quota_usage.h"

#include "admission/plugins/support.h"
#include "kube/pod/workload.h"

#define PER_STORAGE_CLASS ".storageclass.storage.k8s.io/"
#define PER_DEVICE_CLASS ".deviceclass.resource.k8s.io/devices"

enum { MOST_DEVICES = 32, SCOPE_CHANGES_SINCE = 33 };

static quantity whole(int64_t number)
{
    return quantity_make(number, QUANTITY_UNIT, QUANTITY_DECIMAL);
}

/* Pods */

static bool pod_tracks(str name)
{
    str limited = name;
    if (str_take_prefix(&limited, STR("limits."))) {
        return STR_IS_ANY(limited, "cpu", "memory", "ephemeral-storage");
    }
    bool requested = str_take_prefix(&name, STR("requests."));
    return resource_is_pod_level(name) || str_is(name, "ephemeral-storage") ||
           (requested && !resource_is_native(name));
}

/* While a resize is under way, a container counts for the most that it has or asks for. */
typedef struct resize_state {
    table statuses;
    bool infeasible;
} resize_state;

static value held_resources(arena *mem, value container, void *context)
{
    const resize_state *resize = context;
    const value *status = table_get(&resize->statuses, value_field_str(container, "name"));
    if (!status) {
        return container;
    }
    resource_sums requests = {.mem = mem};
    resource_sums limits = {.mem = mem};
    if (!resize->infeasible) {
        resources_merge(&requests, value_at(container, "resources.requests"), resources_raise);
        resources_merge(&limits, value_at(container, "resources.limits"), resources_raise);
    }
    resources_merge(&requests, value_at(*status, "resources.requests"), resources_raise);
    resources_merge(&requests, value_field(*status, "allocatedResources"), resources_raise);
    resources_merge(&limits, value_at(*status, "resources.limits"), resources_raise);
    return value_with_field(mem, container, "resources",
                            VALUE_OBJECT(mem, {"requests", resources_to_list(&requests)},
                                         {"limits", resources_to_list(&limits)}));
}

static void index_statuses(arena *mem, table *statuses, value list)
{
    FOR_EACH_ITEM (status, list) {
        if (value_has(*status, "resources")) {
            table_put(mem, statuses, value_field_str(*status, "name"), (void *)status);
        }
    }
}

static value held_spec(arena *mem, value pod)
{
    value status = value_field(pod, "status");
    resize_state resize = {0};
    index_statuses(mem, &resize.statuses, value_field(status, "containerStatuses"));
    index_statuses(mem, &resize.statuses, value_field(status, "initContainerStatuses"));
    FOR_EACH_ITEM (condition, value_field(status, "conditions")) {
        resize.infeasible |= value_is_text(value_field(*condition, "type"), "PodResizePending") &&
                             value_is_text(value_field(*condition, "reason"), "Infeasible");
    }
    value spec =
        pod_edit_containers(mem, value_field(pod, "spec"), "containers", held_resources, &resize);
    return pod_edit_containers(mem, spec, "initContainers", held_resources, &resize);
}

static resource_sums pod_side(arena *mem, value spec, const char *side)
{
    resource_sums sums = pod_container_sums(mem, spec, side);
    resources_merge(&sums, value_field(value_field(spec, "resources"), side), resources_set);
    return sums;
}

/* Overhead raises a limit, but does not make one. */
static void add_if_limited(resource_sums *limits, str name, quantity amount)
{
    const quantity *limit = resources_find(limits, name);
    if (limit && quantity_sign(*limit)) {
        resources_add(limits, name, amount);
    }
}

static void pod_usage(resource_sums *usage, value pod)
{
    arena *mem = usage->mem;
    if (STR_IS_ANY(value_str(value_at(pod, "status.phase")), "Succeeded", "Failed")) {
        return;
    }
    value spec = held_spec(mem, pod);
    resource_sums requests = pod_side(mem, spec, "requests");
    resource_sums limits = pod_side(mem, spec, "limits");
    resources_merge(&requests, value_field(spec, "overhead"), resources_add);
    resources_merge(&limits, value_field(spec, "overhead"), add_if_limited);
    for (size_t i = 0; i < requests.count; i++) {
        const resource_amount *request = requests.items[i];
        resources_set(usage, request->name, request->amount);
        resources_set(usage, STR_CONCAT(mem, STR("requests."), request->name), request->amount);
    }
    for (size_t i = 0; i < limits.count; i++) {
        const resource_amount *limit = limits.items[i];
        resources_set(usage, STR_CONCAT(mem, STR("limits."), limit->name), limit->amount);
    }
}

/* Services */

static bool service_tracks(str name)
{
    return STR_IS_ANY(name, "services.nodeports", "services.loadbalancers");
}

static void service_usage(resource_sums *usage, value service)
{
    value spec = value_field(service, "spec");
    bool balanced = value_is_text(value_field(spec, "type"), "LoadBalancer");
    if (!balanced && !value_is_text(value_field(spec, "type"), "NodePort")) {
        return;
    }
    bool allocates = !value_is_false(value_field(spec, "allocateLoadBalancerNodePorts"));
    int64_t node_ports = 0;
    FOR_EACH_ITEM (port, value_field(spec, "ports")) {
        node_ports += allocates || value_has(*port, "nodePort");
    }
    resources_set(usage, STR("services.nodeports"), whole(node_ports));
    resources_set(usage, STR("services.loadbalancers"), whole(balanced));
}

/* PersistentVolumeClaims */

static bool volume_tracks(str name)
{
    return str_is(name, "requests.storage") ||
           str_has_suffix(name, STR(PER_STORAGE_CLASS "requests.storage")) ||
           str_has_suffix(name, STR(PER_STORAGE_CLASS "persistentvolumeclaims"));
}

static void volume_usage(resource_sums *usage, value claim)
{
    arena *mem = usage->mem;
    quantity asked = quantity_of(mem, value_at(claim, "spec.resources.requests.storage"));
    quantity held = quantity_of(mem, value_at(claim, "status.allocatedResources.storage"));
    quantity size =
        quantity_round_up(mem, quantity_compare(held, asked) > 0 ? held : asked, QUANTITY_UNIT);
    resources_set(usage, STR("requests.storage"), size);
    str class = value_str(claim_storage_class(claim));
    if (class.len) {
        resources_set(usage, STR_CONCAT(mem, class, STR(PER_STORAGE_CLASS "requests.storage")),
                      size);
        resources_set(usage,
                      STR_CONCAT(mem, class, STR(PER_STORAGE_CLASS "persistentvolumeclaims")),
                      whole(1));
    }
}

/* ResourceClaims */

static bool device_tracks(str name)
{
    return str_has_suffix(name, STR(PER_DEVICE_CLASS));
}

static void raise_to_request(resource_sums *most, value request)
{
    str class = value_field_str(request, "deviceClassName");
    bool all = value_is_text(value_field(request, "allocationMode"), "All");
    resources_raise(most, STR_CONCAT(most->mem, class, STR(PER_DEVICE_CLASS)),
                    whole(all ? MOST_DEVICES : value_integer(value_field(request, "count"))));
}

static void device_usage(resource_sums *usage, value claim)
{
    FOR_EACH_ITEM (request, value_at(claim, "spec.devices.requests")) {
        /* Of alternatives, the worst case for each class counts. */
        resource_sums most = {.mem = usage->mem};
        raise_to_request(&most, value_field(*request, "exactly"));
        FOR_EACH_ITEM (alternative, value_field(*request, "firstAvailable")) {
            raise_to_request(&most, *alternative);
        }
        resources_merge(usage, resources_to_list(&most), resources_add);
    }
}

/* Every kind is counted as count/RESOURCE.GROUP. These have more to them. */
typedef struct evaluator {
    const char *group;
    const char *kind;
    bool counted_by_resource; /* also under its bare plural */
    bool (*tracks)(str name);
    void (*add_usage)(resource_sums *usage, value object);
} evaluator;

static const evaluator evaluators[] = {
    {"", "Pod", true, pod_tracks, pod_usage},
    {"", "Service", true, service_tracks, service_usage},
    {"", "PersistentVolumeClaim", true, volume_tracks, volume_usage},
    {"resource.k8s.io", "ResourceClaim", false, device_tracks, device_usage},
    {"", "ConfigMap", true, NULL, NULL},
    {"", "ReplicationController", true, NULL, NULL},
    {"", "ResourceQuota", true, NULL, NULL},
    {"", "Secret", true, NULL, NULL},
};

static evaluator evaluator_for(const kube_kind *kind)
{
    for (size_t i = 0; i < COUNT_OF(evaluators); i++) {
        if (kube_kind_is(kind, evaluators[i].group, evaluators[i].kind)) {
            return evaluators[i];
        }
    }
    return (evaluator){0};
}

static str count_name(arena *mem, const kube_kind *kind)
{
    return STR_CONCAT(mem, STR("count/"), name_in_group(mem, kind->resource, kind->group));
}

bool quota_tracks(arena *mem, const kube_kind *kind, str name)
{
    evaluator rules = evaluator_for(kind);
    return (rules.counted_by_resource && str_equal(name, kind->resource)) ||
           (rules.tracks && rules.tracks(name)) || str_equal(name, count_name(mem, kind));
}

resource_sums quota_usage(const admission_pass *pass, value object)
{
    const kube_kind *kind = pass->request->resource;
    evaluator rules = evaluator_for(kind);
    resource_sums usage = {.mem = pass->mem};
    resources_set(&usage, count_name(pass->mem, kind), whole(1));
    if (rules.counted_by_resource) {
        resources_set(&usage, kind->resource, whole(1));
    }
    if (rules.add_usage) {
        rules.add_usage(&usage, object);
    }
    return usage;
}

static bool has_deadline(value pod)
{
    return value_is_set(value_at(pod, "spec.activeDeadlineSeconds"));
}

bool quota_handles(const admission_pass *pass, value object)
{
    const admission_request *request = pass->request;
    const kube_kind *kind = request->resource;
    if (request->subresource.len) {
        return pass_is_for_subresource(pass, "pods", "resize");
    }
    if (request->operation == OPERATION_CREATE) {
        return !kube_kind_is(kind, "", "Event") && !kube_kind_is(kind, "events.k8s.io", "Event") &&
               !kube_kind_is(kind, "", "Binding") && !str_is(kind->group, "authorization.k8s.io");
    }
    if (pass_updates(pass, "", "pods")) {
        return pass->state->release >= SCOPE_CHANGES_SINCE &&
               has_deadline(object) != has_deadline(request->old_object);
    }
    return request->operation == OPERATION_UPDATE && evaluator_for(kind).add_usage;
}

/* Scopes */

static bool looks_across_namespaces(value pod)
{
    FOR_EACH_MEMBER (affinity, value_at(pod, "spec.affinity")) {
        FOR_EACH_MEMBER (terms, affinity->value) {
            FOR_EACH_ITEM (item, terms->value) {
                value weighted = value_field(*item, "podAffinityTerm");
                value term = value_is_set(weighted) ? weighted : *item;
                if (value_has(term, "namespaces") || value_has(term, "namespaceSelector")) {
                    return true;
                }
            }
        }
    }
    return false;
}

/* `paths`, which ends with NULL, leads to the object's class names. One that matches is enough. */
static bool class_matches(value requirement, value object, const char *const *paths)
{
    str operation = value_field_str(requirement, "operator");
    bool negated = STR_IS_ANY(operation, "NotIn", "DoesNotExist");
    bool by_value = STR_IS_ANY(operation, "In", "NotIn");
    bool has_class = false;
    for (; *paths; paths++) {
        str name = value_str(value_at(object, *paths));
        bool listed = !by_value || value_list_has(value_field(requirement, "values"), name);
        if (name.len && listed != negated) {
            return true;
        }
        has_class = has_class || name.len;
    }
    return !has_class && negated;
}

static bool pod_in_scope(str scope, value requirement, value pod)
{
    if (str_is(scope, "PriorityClass")) {
        return class_matches(requirement, pod,
                             (const char *const[]){"spec.priorityClassName", NULL});
    }
    if (str_is(scope, "CrossNamespacePodAffinity")) {
        return looks_across_namespaces(pod);
    }
    bool negated = str_take_prefix(&scope, STR("Not"));
    if (str_is(scope, "BestEffort")) {
        return value_is_text(value_at(pod, "status.qosClass"), "BestEffort") != negated;
    }
    return str_is(scope, "Terminating") && has_deadline(pod) != negated;
}

static bool in_scope(const kube_kind *kind, str scope, value requirement, value object)
{
    static const char *const attribute_classes[] = {
        "spec.volumeAttributesClassName", "status.currentVolumeAttributesClassName",
        "status.modifyVolumeStatus.targetVolumeAttributesClassName", NULL};
    if (kube_kind_is(kind, "", "Pod")) {
        return pod_in_scope(scope, requirement, object);
    }
    return kube_kind_is(kind, "", "PersistentVolumeClaim") &&
           str_is(scope, "VolumeAttributesClass") &&
           class_matches(requirement, object, attribute_classes);
}

bool quota_covers(const admission_pass *pass, value quota, value object)
{
    const kube_kind *kind = pass->request->resource;
    FOR_EACH_ITEM (scope, value_at(quota, "spec.scopes")) {
        if (!in_scope(kind, value_str(*scope), value_absent(), object)) {
            return false;
        }
    }
    FOR_EACH_ITEM (requirement, value_at(quota, "spec.scopeSelector.matchExpressions")) {
        if (!in_scope(kind, value_field_str(*requirement, "scopeName"), *requirement, object)) {
            return false;
        }
    }
    return true;
}
