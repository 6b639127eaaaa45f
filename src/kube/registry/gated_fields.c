/* Drops the fields whose feature gate is off in a release. */
#include "base/table.h"
#include "kube/features.h"
#include "kube/gen/types.h"
#include "kube/registry/strategy.h"
#include "kube/schema.h"
#include "value/rewrite.h"

enum { NEVER = UINT8_MAX };

/* A field that the server drops in the releases from `first` to just before `on_from`. */
typedef struct gated_field {
    uint16_t go_type; /* of the struct at which the pattern starts */
    uint8_t first;
    uint8_t on_from;
    const char *pattern;
    value_rewriter *instead; /* NULL to remove what the pattern matches */
} gated_field;

static value default_proc_mount(arena *mem, value found, const void *context)
{
    (void)mem, (void)found, (void)context;
    return value_text("Default");
}

static value only_sidecar_policy(arena *mem, value policy, const void *context)
{
    (void)mem, (void)context;
    return value_is_text(policy, "Always") ? policy : value_absent();
}

static value without_stop_signal(arena *mem, value lifecycle, const void *context)
{
    (void)context;
    bool is_all = lifecycle.len == 1 && value_has(lifecycle, "stopSignal");
    return is_all ? value_absent() : value_without(mem, lifecycle, "stopSignal");
}

static value unless_named_in(arena *mem, value item, const void *names)
{
    (void)mem;
    return table_get(names, value_field_str(item, "name")) ? value_absent() : item;
}

static value unless_image(arena *mem, value volume, const void *context)
{
    (void)mem, (void)context;
    return value_has(volume, "image") ? value_absent() : volume;
}

static value without_image_volumes(arena *mem, value spec, const void *context)
{
    table names = {0};
    FOR_EACH_ITEM (volume, value_field(spec, "volumes")) {
        if (value_has(*volume, "image")) {
            table_add_key(mem, &names, value_field_str(*volume, "name"));
        }
    }
    if (!names.count) {
        return spec;
    }
    spec = value_rewrite(mem, spec, "volumes.*", unless_image, context);
    return value_rewrite(mem, spec, ALL_CONTAINERS ".volumeMounts.*", unless_named_in, &names);
}

#define LABEL_KEYS ".matchLabelKeys|mismatchLabelKeys"

static const gated_field pod_spec_gates[] = {
    {GO_CORE_POD_SPEC, 30, SINCE_AFFINITY_LABEL_KEYS, REQUIRED_TERMS LABEL_KEYS, NULL},
    {GO_CORE_POD_SPEC, 30, SINCE_AFFINITY_LABEL_KEYS, PREFERRED_TERMS LABEL_KEYS, NULL},
    {GO_CORE_POD_SPEC, 30, 31, ALL_CONTAINERS ".volumeMounts.*.recursiveReadOnly", NULL},
    {GO_CORE_POD_SPEC, 30, 33, "hostUsers", NULL},
    {GO_CORE_POD_SPEC, 30, 33, ALL_CONTAINERS ".resizePolicy", NULL},
    {GO_CORE_POD_SPEC, 30, 33, ALL_CONTAINERS ".securityContext.procMount", default_proc_mount},
    {GO_CORE_POD_SPEC, 31, 33, "securityContext.supplementalGroupsPolicy", NULL},
    {GO_CORE_POD_SPEC, 32, 33, "securityContext.seLinuxChangePolicy", NULL},
    {GO_CORE_POD_SPEC, 30, 34, "resourceClaims", NULL},
    {GO_CORE_POD_SPEC, 30, 34, ALL_CONTAINERS ".resources.claims", NULL},
    {GO_CORE_POD_SPEC, 32, SINCE_POD_LEVEL_RESOURCES, "resources", NULL},
    {GO_CORE_POD_SPEC, 31, SINCE_IMAGE_VOLUME, "", without_image_volumes},
    {GO_CORE_POD_SPEC, 34, 35, "hostnameOverride", NULL},
    {GO_CORE_POD_SPEC, 34, 35, ALL_CONTAINERS ".env.*.valueFrom.fileKeyRef", NULL},
    {GO_CORE_POD_SPEC, 34, 35, ALL_CONTAINERS ".restartPolicyRules", NULL},
    {GO_CORE_POD_SPEC, 34, 35, "containers|ephemeralContainers.*.restartPolicy", NULL},
    {GO_CORE_POD_SPEC, 34, 35, "initContainers.*.restartPolicy", only_sidecar_policy},
    {GO_CORE_POD_SPEC, 30, 37, "volumes.*.projected.sources.*.clusterTrustBundle|podCertificate",
     NULL},
    {GO_CORE_POD_SPEC, 33, NEVER, ALL_CONTAINERS ".lifecycle", without_stop_signal},
    {GO_CORE_POD_SPEC, 35, NEVER, "workloadRef|schedulingGroup|evictionResponders", NULL},
    {GO_CORE_POD_SPEC, 37, NEVER,
     "volumes.*.emptyDir|secret|configMap|downwardAPI|projected.mode|defaultUser", NULL},
    {GO_CORE_POD_SPEC, 37, NEVER, "volumes.*.secret|configMap|downwardAPI.items.*.user", NULL},
    {GO_CORE_POD_SPEC, 37, NEVER, ALL_CONTAINERS ".volumeMounts.*.bindMountOptions", NULL},
    {GO_CORE_POD_SPEC, 37, NEVER,
     ALL_CONTAINERS ".livenessProbe|readinessProbe|startupProbe.httpGet|grpc.protocol|mode", NULL},
};

#define STATUSES "status.containerStatuses|initContainerStatuses|ephemeralContainerStatuses.*"
#define REQUESTS "spec.devices.requests.*"

static const gated_field kind_gates[] = {
    {GO_CORE_POD, 33, 34, "status.resourceClaimStatuses|observedGeneration", NULL},
    {GO_CORE_POD, 33, 34, "status.conditions.*.observedGeneration", NULL},
    {GO_CORE_POD, 31, 33, STATUSES ".user", NULL},
    {GO_CORE_POD, 33, 36, STATUSES ".allocatedResourcesStatus", NULL},
    {GO_CORE_POD, 34, 36, "status.extendedResourceClaimStatus|resources|allocatedResources", NULL},
    {GO_APPS_DEPLOYMENT, 33, 35, "status.terminatingReplicas", NULL},
    {GO_APPS_REPLICA_SET, 33, 35, "status.terminatingReplicas", NULL},
    {GO_APPS_STATEFUL_SET, 30, NEVER, "spec.updateStrategy.rollingUpdate.maxUnavailable", NULL},
    {GO_BATCH_JOB, 30, 31, "spec.successPolicy", NULL},
    {GO_BATCH_JOB, 37, NEVER, "spec.scheduling", NULL},
    {GO_AUTOSCALING_HORIZONTAL_POD_AUTOSCALER, 33, 35, "spec.behavior.scaleUp|scaleDown.tolerance",
     NULL},
    {GO_CORE_SERVICE, 30, 31, "spec.trafficDistribution", NULL},
    {GO_DISCOVERY_ENDPOINT_SLICE, 33, 34, "endpoints.*.hints.forNodes", NULL},
    {GO_DISCOVERY_ENDPOINT_SLICE, 30, NEVER, "endpoints.*.deprecatedTopology", NULL},
    {GO_CORE_PERSISTENT_VOLUME, 31, 34, "spec.volumeAttributesClassName", NULL},
    {GO_CORE_PERSISTENT_VOLUME_CLAIM, 30, 34, "spec.volumeAttributesClassName", NULL},
    {GO_CORE_PERSISTENT_VOLUME_CLAIM, 30, 32, "status.allocatedResources|allocatedResourceStatuses",
     NULL},
    {GO_CORE_PERSISTENT_VOLUME_CLAIM, 30, 34,
     "status.currentVolumeAttributesClassName|modifyVolumeStatus", NULL},
    {GO_CORE_NODE, 30, NEVER, "spec.configSource", NULL},
    {GO_CORE_NODE, 30, NEVER, "status.config", NULL},
    {GO_CORE_NODE, 30, 31, "status.runtimeHandlers", NULL},
    {GO_CORE_NODE, 31, 33, "status.features", NULL},
    {GO_CORE_NODE, 37, NEVER, "spec.podPreemptionPolicy", NULL},
    {GO_CORE_NODE, 35, 36, "status.declaredFeatures", NULL},
    {GO_COORDINATION_LEASE, 31, NEVER, "spec.strategy|preferredHolder", NULL},
    {GO_STORAGE_CSI_DRIVER, 33, 35, "spec.nodeAllocatableUpdatePeriodSeconds", NULL},
    {GO_STORAGE_CSI_DRIVER, 35, NEVER, "spec.preventPodSchedulingIfMissing", NULL},
    {GO_STORAGE_VOLUME_ATTACHMENT, 33, 35, "status.attachError|detachError.errorCode", NULL},
    {GO_APIEXTENSIONS_CUSTOM_RESOURCE_DEFINITION, 30, 31, "spec.versions.*.selectableFields", NULL},
    {GO_RESOURCE_DEVICE_CLASS, 34, 36, "spec.extendedResourceName", NULL},
    {GO_RESOURCE_RESOURCE_CLAIM, 34, 36, REQUESTS ".exactly.capacity", NULL},
    {GO_RESOURCE_RESOURCE_CLAIM, 34, 36, REQUESTS ".firstAvailable.*.capacity", NULL},
    {GO_RESOURCE_RESOURCE_CLAIM_TEMPLATE, 34, 36, "spec." REQUESTS ".exactly.capacity", NULL},
    {GO_RESOURCE_RESOURCE_CLAIM_TEMPLATE, 34, 36, "spec." REQUESTS ".firstAvailable.*.capacity",
     NULL},
    {GO_RESOURCE_RESOURCE_SLICE, 37, NEVER, "spec.partitionTypeAttribute|skipNodeOperations", NULL},
    {GO_RESOURCE_RESOURCE_SLICE, 33, 36, "spec.sharedCounters|perDeviceNodeSelection", NULL},
    {GO_RESOURCE_RESOURCE_SLICE, 33, 36,
     "spec.devices.*.taints|consumesCounters|nodeName|nodeSelector|allNodes|bindsToNode|"
     "bindingConditions|bindingFailureConditions|allowMultipleAllocations",
     NULL},
};

/* Where a kind keeps a Pod's spec, or NULL. */
static const char *pod_spec_path(uint16_t go_type)
{
    switch (go_type) {
    case GO_CORE_POD:
        return "spec";
    case GO_CORE_POD_TEMPLATE:
        return "template.spec";
    case GO_BATCH_CRON_JOB:
        return "spec.jobTemplate.spec.template.spec";
    case GO_APPS_DEPLOYMENT:
    case GO_APPS_DAEMON_SET:
    case GO_APPS_REPLICA_SET:
    case GO_APPS_STATEFUL_SET:
    case GO_BATCH_JOB:
    case GO_CORE_REPLICATION_CONTROLLER:
        return "spec.template.spec";
    default:
        return NULL;
    }
}

static value close_gate(arena *mem, const gated_field *gate, value part)
{
    return gate->instead ? value_rewrite(mem, part, gate->pattern, gate->instead, NULL)
                         : value_remove_all(mem, part, gate->pattern);
}

static bool is_closed(const gated_field *gate, kube_release release)
{
    return release >= gate->first && release < gate->on_from;
}

static value apply_gate(arena *mem, const gated_field *gate, value part, value old_part)
{
    value dropped = close_gate(mem, gate, part);
    bool in_use =
        !value_is_same(dropped, part) && !value_equal(close_gate(mem, gate, old_part), old_part);
    return in_use ? part : dropped;
}

value drop_gated_fields(arena *mem, const registry_write *write, value object)
{
    uint16_t go_type = kube_kind_is_builtin(write->kind) ? write->kind->schema->go_type : GO_NONE;
    for (size_t i = 0; i < COUNT_OF(kind_gates); i++) {
        if (kind_gates[i].go_type == go_type && is_closed(&kind_gates[i], write->release)) {
            object = apply_gate(mem, &kind_gates[i], object, write->old_object);
        }
    }
    const char *path = pod_spec_path(go_type);
    if (!path) {
        return object;
    }
    value given = value_at(object, path);
    value old_spec = value_at(write->old_object, path);
    value spec = given;
    for (size_t i = 0; i < COUNT_OF(pod_spec_gates); i++) {
        if (is_closed(&pod_spec_gates[i], write->release)) {
            spec = apply_gate(mem, &pod_spec_gates[i], spec, old_spec);
        }
    }
    return value_is_same(spec, given) ? object : value_with_at(mem, object, path, spec);
}
