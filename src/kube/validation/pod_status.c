/* What a kubelet and a scheduler write of a Pod. */
#include "kube/validation/kinds.h"
#include "kube/validation/pod.h"

static bool may_restart(const site *statuses, const table *containers, value old_status)
{
    value spec = value_field(statuses->job->old_object, "spec");
    if (str_is(site_name(statuses), "ephemeralContainerStatuses")) {
        return false;
    }
    const value *container = table_get(containers, value_field_str(old_status, "name"));
    value policy = container ? value_field(*container, "restartPolicy") : value_absent();
    policy = value_is_set(policy) ? policy : value_field(spec, "restartPolicy");
    return value_is_text(policy, "Always") ||
           (container && value_has(*container, "restartPolicyRules")) ||
           (value_is_text(policy, "OnFailure") &&
            value_integer(value_at(old_status, "state.terminated.exitCode")));
}

static void check_stay_terminated(const site *at)
{
    const char *list =
        str_is(site_name(at), "containerStatuses") ? "spec.containers" : "spec.initContainers";
    table containers = index_by(site_arena(at), value_at(at->job->old_object, list), "name");
    table current = index_by(site_arena(at), at->value, "name");
    FOR_EACH_SITE (old, HOLDING(at, site_old(at))) {
        const value *status = table_get(&current, site_str(old, "name"));
        if (status && value_is_set(value_at(old->value, "state.terminated")) &&
            !value_is_set(value_at(*status, "state.terminated")) &&
            !may_restart(at, &containers, old->value)) {
            report_forbidden(old, "state", "may not be transitioned to non-terminated state");
        }
    }
}

static void check_addresses(const site *at)
{
    FOR_EACH_SITE (address, at) {
        check_ip(HOLDING(address, site_get(address, "ip")));
    }
    check_dual_stack(at, "ip");
}

static void check_first_host_ip(const site *at)
{
    const site *first = ITEM(at, 0);
    if (!str_equal(site_str(first, "ip"), site_str(at->parent, "hostIP"))) {
        report_invalid(first, "ip", "must be equal to `hostIP`");
    }
}

static void check_claim_statuses(const site *at)
{
    table claims =
        index_by(site_arena(at), value_at(at->job->object, "spec.resourceClaims"), "name");
    FOR_EACH_SITE (status, at) {
        if (!table_get(&claims, site_str(status, "name"))) {
            report_invalid(status, "name",
                           "must match the name of an entry in `spec.resourceClaims`");
        }
    }
}

static void check_not_bound(const site *at)
{
    if (value_is_set(value_at(at->job->old_object, "spec.nodeName"))) {
        report_forbidden(at, "", "may not be set on pods that are already bound to a node");
    }
}

static void check_conditions(const site *at)
{
    static const rule condition_rules[] = {
        ALWAYS("type", QUALIFIED, SHOWN_AS("Type")),
        IF_SET("observedGeneration", NOT_NEGATIVE),
        END_RULES,
    };
    const site *misplaced = HOLDING(FIELD(at->parent->parent, "metadata.conditions"), at->value);
    FOR_EACH_SITE (condition, site_since(at, RELEASE_POD_CONDITIONS_IN_STATUS) ? at : misplaced) {
        apply_rules(condition, condition_rules);
    }
}

#define LINUX_ID BETWEEN(0, INT32_MAX)

static void check_linux_user(const site *at)
{
    static const rule user_rules[] = {
        IF_SET("uid", LINUX_ID),
        IF_SET("gid", LINUX_ID),
        EACH("supplementalGroups", LINUX_ID),
        END_RULES,
    };
    if (value_is_text(value_at(at->job->object, "spec.os.name"), "windows")) {
        report_forbidden(at, "", "cannot be set for a windows pod");
    } else {
        apply_rules(at, user_rules);
    }
}

static const rule container_rules[] = {
    IF_SET("user", FIELDS(IF_SET("linux", CALL(check_linux_user)))),
    END_RULES,
};

static void check_container_statuses(const site *at)
{
    check_stay_terminated(at);
    FOR_EACH_SITE (status, at) {
        apply_rules(status, container_rules);
    }
}

static const rule status_rules[] = {
    IF_SET("conditions", CALL(check_conditions)),
    IF_SET("nominatedNodeName", SUBDOMAIN, RATCHETED),
    IF_SET("nominatedNodeName", CALL(check_not_bound), RATCHETED,
           SINCE(RELEASE_BOUND_POD_NOT_NOMINATED)),
    IF_SET("observedGeneration", NOT_NEGATIVE),
    IF_SET("qosClass", IMMUTABLE, SINCE(RELEASE_QOS_IMMUTABLE)),
    IF_SET("containerStatuses", CALL(check_container_statuses)),
    IF_SET("initContainerStatuses", CALL(check_container_statuses)),
    IF_SET("ephemeralContainerStatuses", CALL(check_container_statuses)),
    IF_SET("resourceClaimStatuses", CALL(check_claim_statuses)),
    IF_SET("resourceClaimStatuses", UNIQUE("name")),
    EACH("resourceClaimStatuses", FIELDS(IF_SET("resourceClaimName", SUBDOMAIN, SHOWN_AS("name")))),
    IF_SET("podIPs", CALL(check_addresses)),
    IF_SET("hostIPs", CALL(check_addresses)),
    IF_SET("hostIPs", CALL(check_first_host_ip)),
    END_RULES,
};

const rule pod_status_rules[] = {
    WHOLE(CALL(check_pod_annotations)),
    WHOLE(CALL(check_annotation_changes)),
    IF_SET("status", AS(status_rules)),
    END_RULES,
};
