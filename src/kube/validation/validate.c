#include "kube/validation/validate.h"

#include "kube/decode/autoscaler.h"
#include "kube/validation/common.h"
#include "kube/validation/kinds.h"
#include "kube/validation/meta.h"

/* For a kind or subresource of which the server checks only the metadata. */
static const rule no_rules[] = {END_RULES};

enum {
    ANY_FINALIZER = 1, /* a finalizer needs no domain */
    NO_METADATA = 2,
    NAMED_ONCE = 4,       /* an update's generateName is not held to the rule for names */
    STATUS_UNCHECKED = 8, /* and on /status, neither are its finalizers */
};

typedef struct kind_rules {
    str kind;
    const char *group;
    const rule *body; /* NULL when it is not modelled, as for `status` */
    const rule *status;
    name_format name;
    unsigned flags;
} kind_rules;

#define NETWORKING "networking.k8s.io"

/* clang-format off */
#define KIND(group, kind, body, status, name, flags) {STR_INIT(kind), group, body, status, name, flags}

static const kind_rules kinds[] = {
    KIND("", "Pod", pod_rules, pod_status_rules, NAME_DNS_SUBDOMAIN, 0),
    KIND("apps", "Deployment", deployment_rules, workload_status_rules,
         NAME_DNS_SUBDOMAIN, NAMED_ONCE),
    KIND("", "Service", service_rules, service_status_rules, NAME_DNS_1035_LABEL, NAMED_ONCE),
    KIND("", "ConfigMap", config_map_rules, NULL, NAME_DNS_SUBDOMAIN, 0),
    KIND("", "Secret", secret_rules, NULL, NAME_DNS_SUBDOMAIN, 0),
    KIND("", "ServiceAccount", no_rules, NULL, NAME_DNS_SUBDOMAIN, 0),
    KIND("", "Namespace", namespace_rules, namespace_status_rules, NAME_DNS_LABEL, 0),
    KIND("", "Node", node_rules, node_rules, NAME_DNS_SUBDOMAIN, 0),
    KIND("", "PodTemplate", pod_template_rules, NULL, NAME_DNS_SUBDOMAIN, NAMED_ONCE),
    KIND("", "ReplicationController", replication_controller_rules, workload_status_rules,
         NAME_DNS_SUBDOMAIN, 0),
    KIND("", "PersistentVolumeClaim", volume_claim_rules, volume_claim_status_rules,
         NAME_DNS_SUBDOMAIN, 0),
    KIND("", "PersistentVolume", persistent_volume_rules, no_rules, NAME_DNS_SUBDOMAIN, 0),
    KIND("", "LimitRange", limit_range_rules, NULL, NAME_DNS_SUBDOMAIN, 0),
    KIND("", "ResourceQuota", resource_quota_rules, resource_quota_status_rules,
         NAME_DNS_SUBDOMAIN, NAMED_ONCE),
    KIND("", "Endpoints", endpoints_rules, NULL, NAME_DNS_SUBDOMAIN, 0),
    KIND("", "Event", NULL, NULL, NAME_PATH_SEGMENT, ANY_FINALIZER),
    KIND("apps", "ReplicaSet", replica_set_rules, workload_status_rules,
         NAME_DNS_SUBDOMAIN, NAMED_ONCE),
    KIND("apps", "StatefulSet", stateful_set_rules, workload_status_rules,
         NAME_DNS_LABEL, NAMED_ONCE),
    KIND("apps", "DaemonSet", daemon_set_rules, workload_status_rules,
         NAME_DNS_SUBDOMAIN, NAMED_ONCE),
    KIND("apps", "ControllerRevision", controller_revision_rules, NULL, NAME_DNS_SUBDOMAIN, 0),
    KIND("batch", "Job", job_rules, job_status_rules, NAME_DNS_SUBDOMAIN, 0),
    KIND("batch", "CronJob", cron_job_rules, no_rules,
         NAME_DNS_SUBDOMAIN, NAMED_ONCE | STATUS_UNCHECKED),
    KIND("autoscaling", "Scale", scale_rules, NULL, NAME_DNS_SUBDOMAIN, 0),
    KIND("autoscaling", "HorizontalPodAutoscaler", autoscaler_rules, autoscaler_status_rules,
         NAME_DNS_SUBDOMAIN, NAMED_ONCE),
    KIND("policy", "PodDisruptionBudget", disruption_budget_rules, disruption_budget_status_rules,
         NAME_PATH_SEGMENT, ANY_FINALIZER),
    KIND(NETWORKING, "Ingress", ingress_rules, ingress_status_rules, NAME_DNS_SUBDOMAIN, 0),
    KIND(NETWORKING, "IngressClass", ingress_class_rules, NULL, NAME_DNS_SUBDOMAIN, 0),
    KIND(NETWORKING, "NetworkPolicy", network_policy_rules, NULL, NAME_DNS_SUBDOMAIN, 0),
    KIND(NETWORKING, "IPAddress", NULL, NULL, NAME_PATH_SEGMENT, 0),
    KIND(RBAC_GROUP, "Role", role_rules, NULL, NAME_PATH_SEGMENT, 0),
    KIND(RBAC_GROUP, "ClusterRole", cluster_role_rules, NULL, NAME_PATH_SEGMENT, 0),
    KIND(RBAC_GROUP, "RoleBinding", role_binding_rules, NULL, NAME_PATH_SEGMENT, 0),
    KIND(RBAC_GROUP, "ClusterRoleBinding", cluster_role_binding_rules, NULL, NAME_PATH_SEGMENT, 0),
    KIND("storage.k8s.io", "StorageClass", storage_class_rules, NULL, NAME_DNS_SUBDOMAIN, 0),
    KIND("scheduling.k8s.io", "PriorityClass", priority_class_rules, NULL,
         NAME_DNS_SUBDOMAIN, NAMED_ONCE),
    KIND("node.k8s.io", "RuntimeClass", runtime_class_rules, NULL, NAME_DNS_SUBDOMAIN,
         ANY_FINALIZER),
    KIND("coordination.k8s.io", "Lease", lease_rules, NULL,
         NAME_DNS_SUBDOMAIN, ANY_FINALIZER | NAMED_ONCE),
    KIND("coordination.k8s.io", "LeaseCandidate", NULL, NULL, NAME_CONFIG_KEY, ANY_FINALIZER),
    KIND("discovery.k8s.io", "EndpointSlice", endpoint_slice_rules, NULL, NAME_DNS_SUBDOMAIN, 0),
    /* An empty name stands for every kind of the group. */
    KIND(NETWORKING, "", NULL, NULL, NAME_DNS_SUBDOMAIN, 0),
    KIND("storage.k8s.io", "", NULL, NULL, NAME_DNS_SUBDOMAIN, 0),
    KIND("resource.k8s.io", "", NULL, NULL, NAME_DNS_SUBDOMAIN, 0),
    KIND("events.k8s.io", "", NULL, NULL, NAME_DNS_SUBDOMAIN, 0),
    KIND("flowcontrol.apiserver.k8s.io", "", NULL, NULL, NAME_DNS_SUBDOMAIN, 0),
    KIND("certificates.k8s.io", "", NULL, NULL, NAME_PATH_SEGMENT, 0),
    KIND("apiregistration.k8s.io", "", NULL, NULL, NAME_PATH_SEGMENT, ANY_FINALIZER),
    KIND("authentication.k8s.io", "", NULL, NULL, NAME_ANY, NO_METADATA),
    KIND("authorization.k8s.io", "", NULL, NULL, NAME_ANY, NO_METADATA),
};
/* clang-format on */

static const kind_rules any_kind = {.name = NAME_DNS_SUBDOMAIN, .flags = ANY_FINALIZER};

static const struct {
    const rule *body;
    const char *name;
    const rule *rules;
} subresources[] = {
    {pod_rules, "ephemeralcontainers", pod_ephemeral_rules},
    {pod_rules, "resize", pod_resize_rules},
    {namespace_rules, "finalize", namespace_finalize_rules},
};

static const kind_rules *find_kind(const kube_kind *kind)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if ((!kinds[i].kind.len || str_equal(kinds[i].kind, kind->kind)) &&
            str_is(kind->group, kinds[i].group)) {
            return &kinds[i];
        }
    }
    return &any_kind;
}

static const rule *rules_for(const kind_rules *known, str subresource)
{
    for (size_t i = 0; subresource.len && i < COUNT_OF(subresources); i++) {
        if (subresources[i].body == known->body && str_is(subresource, subresources[i].name)) {
            return subresources[i].rules;
        }
    }
    return str_is(subresource, "status") ? known->status : known->body;
}

static void check_metadata(const site *at, const kind_rules *known, str subresource,
                           bool namespaced)
{
    field_errors *errors = at->job->errors;
    name_format name =
        known->body == service_rules ? service_name_format(at->job->release) : known->name;
    if (site_in_update(at)) {
        /* A stored name may date from a looser rule. */
        bool named_once =
            (known->flags & NAMED_ONCE &&
             (known->body != service_rules || site_since(at, RELEASE_SERVICES_NAMED_ONCE))) ||
            STR_IS_ANY(subresource, "status", "finalize");
        name = !named_once && site_changed(FIELD(at, "generateName")) ? name : NAME_PATH_SEGMENT;
        validate_metadata_update(errors, site_path(at), at->value, site_old(at));
    }
    validate_metadata(errors, site_path(at), at->value, namespaced, name);
    if (!(known->flags & ANY_FINALIZER) && !(known->flags & STATUS_UNCHECKED && subresource.len)) {
        FOR_EACH_SITE (finalizer, FIELD(at, "finalizers")) {
            check_finalizer_domain(finalizer);
        }
    }
}

/* The server's paths are those of its internal type, which for autoscalers is shaped like v2. */
static value as_validated(arena *mem, kube_release release, const kube_kind *kind, value object)
{
    if (!kube_kind_is(kind, "autoscaling", "HorizontalPodAutoscaler") ||
        str_is(kind->version, "v2") || !value_is_set(object)) {
        return object;
    }
    return autoscaler_to_v2(mem, release, object);
}

bool validate_object(field_errors *errors, kube_release release, const kube_kind *kind,
                     str subresource, value object, value old_object)
{
    const kind_rules *known = find_kind(kind);
    const rule *rules = rules_for(known, subresource);
    validation job = {
        .errors = errors,
        .release = release,
        .object = as_validated(errors->mem, release, kind, object),
        .old_object = as_validated(errors->mem, release, kind, old_object),
    };
    const site root = {.job = &job, .value = job.object};
    size_t errors_before = errors->count;
    if (rules == service_rules) {
        apply_rules(&root, service_allocation_rules);
        if (errors->count > errors_before) {
            return true;
        }
    }
    if (rules) {
        apply_rules(&root, rules);
    }
    /* A budget's metadata is looked at only when the rest of a new one is valid. */
    bool skips_metadata =
        (known->flags & NO_METADATA) || (rules == disruption_budget_rules &&
                                         !site_in_update(&root) && errors->count > errors_before);
    if (!skips_metadata) {
        /* A Scale has no scope of its own. */
        const site *metadata = FIELD(&root, "metadata");
        check_metadata(metadata, known, subresource,
                       rules == scale_rules ? site_has(metadata, "namespace") : kind->namespaced);
    }
    return rules;
}
