/* Defaults that depend on other fields, for kinds other than Pods and workloads. */
#include "base/base64.h"
#include "kube/defaults/rules.h"
#include "kube/group.h"
#include "kube/object_edit.h"
#include "kube/service.h"
#include "value/rewrite.h"

enum { CLIENT_AFFINITY_SECONDS = 3 * 60 * 60 };

value default_service_port(const defaulting *run, value object)
{
    value target = value_field(object, "targetPort");
    return value_integer(target) || value_str(target).len
               ? object
               : value_with_field(run->mem, object, "targetPort", value_field(object, "port"));
}

static value with_ip_mode(arena *mem, value ingress, const void *context)
{
    (void)context;
    return value_has(ingress, "ip") ? value_with_default(mem, ingress, "ipMode", value_text("VIP"))
                                    : ingress;
}

value default_service(const defaulting *run, value object)
{
    value spec = value_field(object, "spec");
    str affinity = value_field_str(spec, "sessionAffinity");
    if (str_is(affinity, "None")) {
        spec = value_without(run->mem, spec, "sessionAffinityConfig");
    } else if (str_is(affinity, "ClientIP")) {
        spec = value_with_default(run->mem, spec, "sessionAffinityConfig.clientIP.timeoutSeconds",
                                  value_int(CLIENT_AFFINITY_SECONDS));
    }
    if (service_is_external(spec)) {
        spec = value_with_default(run->mem, spec, "externalTrafficPolicy", value_text("Cluster"));
    }
    if (service_has_node_ports(spec) || service_type_is(spec, "ClusterIP")) {
        spec = value_with_default(run->mem, spec, "internalTrafficPolicy", value_text("Cluster"));
    }
    if (service_type_is(spec, "LoadBalancer")) {
        spec =
            value_with_default(run->mem, spec, "allocateLoadBalancerNodePorts", value_bool(true));
        object =
            value_rewrite(run->mem, object, "status.loadBalancer.ingress.*", with_ip_mode, NULL);
    }
    return value_with_field(run->mem, object, "spec", spec);
}

value default_network_policy(const defaulting *run, value object)
{
    value egress = value_has(object, "egress") ? value_text("Egress") : value_absent();
    return value_with_default(run->mem, object, "policyTypes",
                              VALUE_ARRAY(run->mem, value_text("Ingress"), egress));
}

value default_secret(const defaulting *run, value object)
{
    map_builder encoded = {0};
    FOR_EACH_MEMBER (entry, value_field(object, "stringData")) {
        map_add(run->mem, &encoded, value_str(entry->key),
                value_string(base64_encode(run->mem, value_str(entry->value))));
    }
    if (!encoded.count) {
        return object;
    }
    value data = value_field(object, "data");
    object = value_without(run->mem, object, "stringData");
    object = value_with_field(run->mem, object, "data", map_finish(&encoded));
    return value_with_fallbacks(run->mem, object, "data", data);
}

value default_namespace(const defaulting *run, value object)
{
    return namespace_with_name_label(run->mem, object);
}

/* `podCIDR` and the first of `podCIDRs` are the same; where they differ, the older field wins. */
value default_node_spec(const defaulting *run, value object)
{
    value range = value_field(object, "podCIDR");
    value first = value_item(value_field(object, "podCIDRs"), 0);
    if (!value_is_set(range) || value_equal(range, first)) {
        return value_with_default(run->mem, object, "podCIDR",
                                  value_string_or_absent(value_str(first)));
    }
    return value_with_field(run->mem, object, "podCIDRs", VALUE_ARRAY(run->mem, range));
}

value default_node_status(const defaulting *run, value object)
{
    return value_with_default(run->mem, object, "allocatable", value_field(object, "capacity"));
}

value default_limit_range_item(const defaulting *run, value object)
{
    if (!value_is_text(value_field(object, "type"), "Container")) {
        return object;
    }
    object = value_with_fallbacks(run->mem, object, "default", value_field(object, "max"));
    object =
        value_with_fallbacks(run->mem, object, "defaultRequest", value_field(object, "default"));
    return value_with_fallbacks(run->mem, object, "defaultRequest", value_field(object, "min"));
}

value default_subject(const defaulting *run, value object)
{
    return STR_IS_ANY(value_field_str(object, "kind"), "User", "Group")
               ? value_with_default(run->mem, object, "apiGroup", value_text(RBAC_GROUP))
               : object;
}

value default_persistent_volume(const defaulting *run, value object)
{
    object = value_with_default(run->mem, object, "spec.persistentVolumeReclaimPolicy",
                                value_text("Retain"));
    return value_with_default(run->mem, object, "spec.volumeMode", value_text("Filesystem"));
}

value default_csi_driver(const defaulting *run, value object)
{
    return value_with_default(run->mem, object, "volumeLifecycleModes",
                              VALUE_ARRAY(run->mem, value_text("Persistent")));
}

value default_device_count(const defaulting *run, value object)
{
    object = value_with_default(run->mem, object, "allocationMode", value_text("ExactCount"));
    return value_is_text(value_field(object, "allocationMode"), "ExactCount")
               ? value_with_default(run->mem, object, "count", value_int(1))
               : object;
}

/* Before v1beta2, a request names its class and count itself. */
value default_device_request(const defaulting *run, value object)
{
    return value_field_str(object, "deviceClassName").len ? default_device_count(run, object)
                                                          : object;
}

value default_binding(const defaulting *run, value object)
{
    bool is_alpha = str_has_suffix(value_field_str(object, "apiVersion"), STR("v1alpha1"));
    return is_alpha && value_is_set(value_at(object, "spec.paramRef"))
               ? value_with_default(run->mem, object, "spec.paramRef.parameterNotFoundAction",
                                    value_text("Deny"))
               : object;
}

value default_crd_spec(const defaulting *run, value object)
{
    str kind = value_str(value_at(object, "names.kind"));
    if (kind.len) {
        object = value_with_default(run->mem, object, "names.singular",
                                    value_string(str_to_lower(run->mem, kind)));
        object = value_with_default(run->mem, object, "names.listKind",
                                    value_string(STR_CONCAT(run->mem, kind, STR("List"))));
    }
    return value_with_default(run->mem, object, "conversion",
                              VALUE_OBJECT(run->mem, {"strategy", value_text("None")}));
}

/* Validation refuses even empty `dependencies`. */
value default_json_schema(const defaulting *run, value object)
{
    return value_has(run->given, "dependencies")
               ? value_with_default(run->mem, object, "dependencies", value_empty_map())
               : object;
}

value default_crd(const defaulting *run, value object)
{
    bool has_stored = value_count(value_at(object, "status.storedVersions"));
    return has_stored ? object : crd_with_stored_version(run->mem, object);
}
