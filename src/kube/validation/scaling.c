/* Scales, HorizontalPodAutoscalers (as autoscaling/v2) and PodDisruptionBudgets. */
#include "kube/group.h"
#include "kube/validation/kinds.h"
#include "kube/validation/pod.h"

const rule scale_rules[] = {IF_SET("spec", FIELDS(IF_SET("replicas", NOT_NEGATIVE))), END_RULES};

static void check_api_version(const site *at)
{
    str text = value_str(at->value);
    if (str_find_byte(text, '/') != str_find_last_byte(text, '/')) {
        report_invalid(at, "", "unexpected GroupVersion string");
    }
}

static const rule reference_rules[] = {
    REQUIRED("kind", PATH_SEGMENT),
    REQUIRED("name", PATH_SEGMENT),
    IF_SET("apiVersion", CALL(check_api_version), RATCHETED,
           SINCE(RELEASE_SCALE_TARGET_VERSION_CHECKED)),
    END_RULES,
};

static void check_target_group(const site *at)
{
    str group = split_api_version(site_str(at, "apiVersion")).group;
    bool kept = site_unchanged(FIELD(at, "apiVersion")) && site_unchanged(FIELD(at, "kind"));
    if (!group.len && !kept && !site_is(at, "kind", "ReplicationController")) {
        report_invalid(at, "apiVersion", "apiVersion must specify API group");
    }
}

static const rule target_rules[] = {
    REQUIRED("type", ONE_OF("Utilization", "Value", "AverageValue")),
    IF_SET("value", CALL(check_quantity_positive)),
    IF_SET("averageValue", CALL(check_quantity_positive)),
    IF_SET("averageUtilization", POSITIVE),
    END_RULES,
};

#define METRIC ALWAYS("metric", FIELDS(REQUIRED("name", PATH_SEGMENT)))
#define TARGET(...) ALWAYS("target", FIELDS(WHOLE(AS(target_rules)), __VA_ARGS__))
#define SOME_VALUE \
    WITHOUT("value", REQUIRED("averageValue", BECAUSE("must set value or averageValue")))

static const rule resource_target_rules[] = {
    TARGET(
        WITHOUT("averageValue",
                REQUIRED("averageUtilization", BECAUSE("must set a raw value or a utilization"))),
        WITH("averageUtilization",
             IF_SET("averageValue", FORBIDDEN("may not set both a raw value and a utilization")))),
    END_RULES,
};

static void check_measured_resource(const site *at)
{
    check_container_resource_name(at, value_str(at->value));
}

static const rule object_metric_rules[] = {
    ALWAYS("describedObject", AS(reference_rules)),
    METRIC,
    TARGET(SOME_VALUE),
    END_RULES,
};

static const rule external_metric_rules[] = {
    METRIC,
    TARGET(SOME_VALUE, WITH("averageValue",
                            IF_SET("value", FORBIDDEN("may not set both value and averageValue")))),
    END_RULES,
};

static const rule pods_metric_rules[] = {METRIC, TARGET(REQUIRED("averageValue")), END_RULES};
static const rule resource_metric_rules[] = {REQUIRED("name"), WHOLE(AS(resource_target_rules)),
                                             END_RULES};

static const rule container_metric_rules[] = {
    REQUIRED("name", CALL(check_measured_resource)),
    REQUIRED("container", DNS_LABEL),
    WHOLE(AS(resource_target_rules)),
    END_RULES,
};

static void check_metric(const site *at)
{
    static const struct {
        const char *type;
        const char *field;
        const rule *rules;
    } sources[] = {
        {"Object", "object", object_metric_rules},
        {"External", "external", external_metric_rules},
        {"Pods", "pods", pods_metric_rules},
        {"Resource", "resource", resource_metric_rules},
        {"ContainerResource", "containerResource", container_metric_rules},
    };
    CHECK_ONE_OF(FIELD(at, "type"), "ContainerResource", "External", "Object", "Pods", "Resource");
    size_t given = value_count(at->value) - site_has(at, "type");
    bool first = true;
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        const site *source = FIELD(at, sources[i].field);
        bool expected = site_is(at, "type", sources[i].type);
        if (!value_is_set(source->value)) {
            if (expected) {
                report_required(source, "",
                                "must populate information for the given metric source");
            }
            continue;
        }
        if (first) {
            apply_rules(source, sources[i].rules);
        }
        if (given > 1 && !expected) {
            report_forbidden(source, "", "must populate the given metric source only");
        }
        first = false;
    }
}

static const rule direction_rules[] = {
    IF_SET("stabilizationWindowSeconds", BETWEEN(0, 3600)),
    IF_SET("selectPolicy", ONE_OF("Disabled", "Max", "Min")),
    REQUIRED("policies", BECAUSE("must specify at least one Policy")),
    EACH("policies", FIELDS(ALWAYS("type", ONE_OF("Percent", "Pods")), ALWAYS("value", POSITIVE),
                            ALWAYS("periodSeconds", BETWEEN(1, 1800)))),
    IF_SET("tolerance", CALL(check_quantity_not_negative)),
    END_RULES,
};

static void check_least_replicas(const site *at)
{
    const site *spec = at->parent;
    if (site_int(spec, "maxReplicas") < value_integer(at->value)) {
        report_invalid(spec, "maxReplicas", "must be greater than or equal to `minReplicas`");
    }
    bool can_wake = value_integer(at->value);
    FOR_EACH_ITEM (metric, site_get(spec, "metrics")) {
        can_wake |= STR_IS_ANY(value_field_str(*metric, "type"), "Object", "External");
    }
    if (!can_wake) {
        report_forbidden(spec, "metrics",
                         "must specify at least one Object or External metric to "
                         "support scaling to zero replicas");
    }
}

static const rule autoscaler_spec_rules[] = {
    IF_SET("minReplicas", POSITIVE, RATCHETED),
    IF_SET("minReplicas", CALL(check_least_replicas)),
    ALWAYS("maxReplicas", POSITIVE),
    ALWAYS("scaleTargetRef", AS(reference_rules)),
    ALWAYS("scaleTargetRef", CALL(check_target_group), SINCE(RELEASE_SCALE_TARGET_VERSION_CHECKED)),
    EACH("metrics", CALL(check_metric)),
    IF_SET("behavior", FIELDS(IF_SET("scaleUp", AS(direction_rules)),
                              IF_SET("scaleDown", AS(direction_rules)))),
    END_RULES,
};

const rule autoscaler_rules[] = {ALWAYS("spec", AS(autoscaler_spec_rules)), END_RULES};

const rule autoscaler_status_rules[] = {
    IF_SET("status", FIELDS(IF_SET("currentReplicas", NOT_NEGATIVE),
                            IF_SET("desiredReplicas", NOT_NEGATIVE))),
    END_RULES,
};

static const rule budget_spec_rules[] = {
    WITH("minAvailable",
         WITH("maxUnavailable",
              WHOLE(INVALID("minAvailable and maxUnavailable cannot be both set")))),
    IF_SET("minAvailable", CALL(check_count_or_share)),
    IF_SET("maxUnavailable", CALL(check_count_or_share)),
    IF_SET("selector", LABEL_SELECTOR),
    IF_SET("unhealthyPodEvictionPolicy", ONE_OF("AlwaysAllow", "IfHealthyBudget")),
    END_RULES,
};

const rule disruption_budget_rules[] = {IF_SET("spec", AS(budget_spec_rules)), END_RULES};

static const rule budget_status_rules[] = {
    WHOLE(AS(conditions_rules)),
    IF_SET("disruptionsAllowed", NOT_NEGATIVE),
    IF_SET("currentHealthy", NOT_NEGATIVE),
    IF_SET("desiredHealthy", NOT_NEGATIVE),
    IF_SET("expectedPods", NOT_NEGATIVE),
    END_RULES,
};

const rule disruption_budget_status_rules[] = {IF_SET("status", AS(budget_status_rules)),
                                               END_RULES};
