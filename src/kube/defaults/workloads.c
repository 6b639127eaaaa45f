/* Defaults of workloads and autoscalers that depend on other fields. */
#include "base/integer.h"
#include "kube/decode/autoscaler.h"
#include "kube/defaults/rules.h"
#include "kube/features.h"
#include "kube/object_edit.h"
#include "value/rewrite.h"

static bool rolls(value strategy)
{
    return value_is_text(value_field(strategy, "type"), "RollingUpdate");
}

static value with_rolling_bounds(const defaulting *run, value strategy, value unavailable,
                                 value surge)
{
    if (!rolls(strategy)) {
        if (!value_has(strategy, "rollingUpdate")) {
            return strategy;
        }
        /* The internal type has no way to leave these out. */
        unavailable = surge = value_int(0);
    }
    strategy = value_with_default(run->mem, strategy, "rollingUpdate.maxUnavailable", unavailable);
    return value_with_default(run->mem, strategy, "rollingUpdate.maxSurge", surge);
}

value default_deployment_strategy(const defaulting *run, value object)
{
    return with_rolling_bounds(run, object, value_text("25%"), value_text("25%"));
}

value default_daemon_set_strategy(const defaulting *run, value object)
{
    return with_rolling_bounds(run, object, value_int(1), value_int(0));
}

/* The annotation stands for a field of the internal type, so it is always there. */
value default_daemon_set(const defaulting *run, value object)
{
    int64_t generation = 0;
    str text = value_str(object_annotation(object, DAEMON_SET_GENERATION));
    int_parse(text, 10, &generation);
    return object_with_annotation(run->mem, object, DAEMON_SET_GENERATION,
                                  value_string(int_text(run->mem, generation)));
}

value default_stateful_set_strategy(const defaulting *run, value object)
{
    if (!value_has(object, "type")) {
        object = value_with_default(run->mem, object, "type", value_text("RollingUpdate"));
        object = value_with_default(run->mem, object, "rollingUpdate", value_empty_map());
    }
    return value_has(object, "rollingUpdate")
               ? value_with_default(run->mem, object, "rollingUpdate.partition", value_int(0))
               : object;
}

static value as_claim(arena *mem, value claim, const void *context)
{
    (void)context;
    claim = value_with_field(mem, claim, "apiVersion", value_text("v1"));
    return value_with_field(mem, claim, "kind", value_text("PersistentVolumeClaim"));
}

value default_stateful_set_spec(const defaulting *run, value object)
{
    return value_rewrite(run->mem, object, "volumeClaimTemplates.*", as_claim, NULL);
}

value default_replication_controller(const defaulting *run, value object)
{
    value labels = value_at(object, "spec.template.metadata.labels");
    return value_with_default(run->mem,
                              value_with_default(run->mem, object, "spec.selector", labels),
                              "metadata.labels", labels);
}

static value true_unless_given(arena *mem, value status, const void *context)
{
    (void)mem, (void)context;
    return status.len ? status : value_text("True");
}

/* Earlier releases do this only in a Job. */
value default_failure_pattern(const defaulting *run, value object)
{
    value status = true_unless_given(run->mem, value_field(object, "status"), NULL);
    return run->release < SINCE_CRON_JOB_PATTERN_DEFAULT
               ? object
               : value_with_field(run->mem, object, "status", status);
}

/* These apply to a Job, but not to a CronJob's template. */
value default_job(const defaulting *run, value object)
{
    value spec =
        value_rewrite(run->mem, value_field(object, "spec"),
                      "podFailurePolicy.rules.*.onPodConditions.*.status", true_unless_given, NULL);
    if (!value_has(spec, "parallelism")) {
        spec = value_with_default(run->mem, spec, "completions", value_int(1));
        spec = value_with_default(run->mem, spec, "parallelism", value_int(1));
    }
    spec = value_with_default(run->mem, spec, "backoffLimit",
                              value_int(value_has(spec, "backoffLimitPerIndex") ? INT32_MAX : 6));
    spec = value_with_default(
        run->mem, spec, "podReplacementPolicy",
        value_text(value_has(spec, "podFailurePolicy") ? "Failed" : "TerminatingOrFailed"));
    spec = value_with_default(run->mem, spec, "completionMode", value_text("NonIndexed"));
    spec = value_with_default(run->mem, spec, "suspend", value_bool(false));
    spec = value_with_default(run->mem, spec, "manualSelector", value_bool(false));
    return value_with_default(run->mem, value_with_field(run->mem, object, "spec", spec),
                              "metadata.labels", value_at(spec, "template.metadata.labels"));
}

value default_autoscaler(const defaulting *run, value object)
{
    if (value_is_text(value_field(object, "apiVersion"), "autoscaling/v1")) {
        return autoscaler_to_v1(run->mem, run->release,
                                autoscaler_to_v2(run->mem, run->release, object));
    }
    return autoscaler_normalize_v2(run->mem, object);
}

static value scaling_policy(arena *mem, const char *type, int amount)
{
    return VALUE_OBJECT(mem, {"type", value_text(type)}, {"value", value_int(amount)},
                        {"periodSeconds", value_int(15)});
}

value default_autoscaler_behavior(const defaulting *run, value object)
{
    arena *mem = run->mem;
    value doubling = scaling_policy(mem, "Percent", 100);
    object =
        value_with_default(run->mem, object, "scaleUp.stabilizationWindowSeconds", value_int(0));
    object = value_with_default(run->mem, object, "scaleUp.selectPolicy", value_text("Max"));
    object = value_with_default(run->mem, object, "scaleDown.selectPolicy", value_text("Max"));
    /* An empty list of policies is not replaced, but left for validation to refuse. */
    if (!value_is_set(value_at(run->given, "scaleUp.policies"))) {
        object = value_with_at(mem, object, "scaleUp.policies",
                               VALUE_ARRAY(mem, scaling_policy(mem, "Pods", 4), doubling));
    }
    if (!value_is_set(value_at(run->given, "scaleDown.policies"))) {
        object = value_with_at(mem, object, "scaleDown.policies", VALUE_ARRAY(mem, doubling));
    }
    return object;
}
