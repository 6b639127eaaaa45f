/* The spec of a Job. */
#include "kube/validation/job.h"

#include "base/integer.h"
#include "kube/syntax/selector.h"
#include "kube/validation/kinds.h"
#include "kube/validation/pod.h"
#include "value/edit.h"

enum { INDEXED_MOST = 100000, MANY_INDEXES_MOST = 10000 };

/* The Job's spec, from anywhere within one of its policies. */
static const site *spec_above(const site *at)
{
    while (at->parent && !site_has(at, "template")) {
        at = at->parent;
    }
    return at;
}

static void check_failure_action(const site *at)
{
    if (CHECK_ONE_OF(at, "Count", "FailIndex", "FailJob", "Ignore") &&
        value_is_text(at->value, "FailIndex") &&
        !site_has(spec_above(at), "backoffLimitPerIndex")) {
        report_invalid(at, "", "requires the backoffLimitPerIndex to be set");
    }
}

static void check_container_names(const site *rules)
{
    table names =
        container_names(site_arena(rules), value_at(spec_above(rules)->value, "template.spec"));
    FOR_EACH_SITE (item, rules) {
        const site *name = FIELD(FIELD(item, "onExitCodes"), "containerName");
        if (value_is_set(name->value) && !table_get(&names, value_str(name->value))) {
            report_invalid(
                name, "",
                "must be one of the container or initContainer names in the pod template");
        }
    }
}

static void check_exit_codes(const site *at)
{
    table seen = {0};
    int64_t previous = INT64_MIN;
    bool ordered = true;
    FOR_EACH_SITE (item, at) {
        int64_t code = value_integer(item->value);
        if (!code && site_is(at->parent, "operator", "In")) {
            report_invalid(item, "", "must not be 0 for the In operator");
        }
        if (!table_add_key(site_arena(at), &seen, int_text(site_arena(at), code))) {
            report_duplicate(item, "");
        }
        ordered &= previous <= code;
        previous = code;
    }
    if (!ordered) {
        report_invalid(at, "", "must be ordered");
    }
}

static const rule exit_codes_rules[] = {
    REQUIRED("operator", ONE_OF("In", "NotIn")),

    REQUIRED("values", CALL(check_exit_codes)),
    IF_SET("values", SIZE_UP_TO(255)),
    END_RULES,
};

static void check_one_trigger(const site *at)
{
    if (site_has(at, "onExitCodes") == (site_count(at, "onPodConditions") > 0)) {
        report_invalid(at, "", "exactly one of onExitCodes and onPodConditions is required");
    }
}

static const rule failure_rule_rules[] = {
    REQUIRED("action", CALL(check_failure_action)),
    IF_SET("onExitCodes", AS(exit_codes_rules)),
    IF_SET("onPodConditions", SIZE_UP_TO(20)),
    EACH("onPodConditions",
         FIELDS(ALWAYS("type", QUALIFIED), REQUIRED("status", CONDITION_STATUS))),
    WHOLE(CALL(check_one_trigger)),
    END_RULES,
};

static const rule failure_policy_rules[] = {
    IF_SET("rules", SIZE_UP_TO(20)),
    EACH("rules", AS(failure_rule_rules)),
    IF_SET("rules", CALL(check_container_names)),
    END_RULES,
};

bool take_index_range(str *rest, index_range *range)
{
    str interval;
    str from;
    str to;
    bool more = str_cut(*rest, ',', &interval, rest);
    bool is_range = str_cut(interval, '-', &from, &to);
    return (!more || rest->len) && int_parse(from, 10, &range->first) &&
           int_parse(is_range ? to : from, 10, &range->last) &&
           (!is_range || range->first < range->last);
}

int64_t count_indexes(const site *at, int64_t completions)
{
    int64_t count = 0;
    int64_t previous = -1;
    for (str rest = value_str(at->value); rest.len;) {
        index_range range;
        if (!take_index_range(&rest, &range) || range.first <= previous ||
            range.last >= completions) {
            report_invalid(at, "",
                           "must be increasing indexes and ranges, all below `completions`");
            return 0;
        }
        count += range.last - range.first + 1;
        previous = range.last;
    }
    return count;
}

static void check_success_rule(const site *at)
{
    int64_t most = site_int(spec_above(at), "completions");
    if (!value_count(at->value)) {
        report_required(at, "",
                        "at least one of succeededCount or succeededIndexes must be specified");
    }
    if (site_has(at, "succeededIndexes")) {
        most = count_indexes(FIELD(at, "succeededIndexes"), most);
    }
    int64_t count = site_int(at, "succeededCount");
    if (site_has(at, "succeededCount") && (count < 0 || count > most)) {
        report_invalid(at, "succeededCount", "must be between 0 and the number of indexes");
    }
}

static const rule success_policy_rules[] = {
    REQUIRED("rules", SIZE_UP_TO(20)),
    EACH("rules", FIELDS(WHOLE(CALL(check_success_rule)),
                         IF_SET("succeededIndexes", SIZE_UP_TO(64 * 1024)))),
    END_RULES,
};

static void check_many_indexes(const site *at)
{
    static const rule many_indexes_rules[] = {
        REQUIRED("maxFailedIndexes", BETWEEN(0, MANY_INDEXES_MOST),
                 BECAUSE("must be specified when completions is above 100000")),
        IF_SET("parallelism", BETWEEN(0, MANY_INDEXES_MOST)),
        END_RULES,
    };
    if (site_int(at, "completions") > INDEXED_MOST) {
        apply_rules(at, many_indexes_rules);
    }
}

static const rule indexed_rules[] = {
    REQUIRED("completions", BECAUSE("when completion mode is Indexed")),
    IF_SET("parallelism", BETWEEN(0, INDEXED_MOST)),
    IF_SET("maxFailedIndexes", BETWEEN(0, INDEXED_MOST)),
    WITH("completions", IF_SET("maxFailedIndexes", NOT_ABOVE("completions"))),
    WITH("backoffLimitPerIndex", WHOLE(CALL(check_many_indexes))),
    IF_SET("successPolicy", AS(success_policy_rules)),
    END_RULES,
};

#define INDEXED_ONLY INVALID("requires indexed completion mode")

static const rule not_indexed_rules[] = {
    IF_SET("backoffLimitPerIndex", INDEXED_ONLY),
    IF_SET("maxFailedIndexes", INDEXED_ONLY),
    END_RULES,
};

static void check_restart_policy(const site *spec)
{
    const site *policy = FIELD(FIELD(FIELD(spec, "template"), "spec"), "restartPolicy");
    if (CHECK_ONE_OF(policy, "OnFailure", "Never") && site_has(spec, "podFailurePolicy") &&
        !value_is_text(policy->value, "Never")) {
        report_invalid(policy, "",
                       "only \"Never\" is supported when podFailurePolicy is specified");
    }
}

const rule job_spec_rules[] = {
    WHOLE(CALL(check_counts)),
    WITH("maxFailedIndexes",
         REQUIRED("backoffLimitPerIndex", BECAUSE("when maxFailedIndexes is specified"))),
    IF_SET("managedBy", CALL(check_domain_prefixed_path)),
    IF_SET("managedBy", SIZE_UP_TO(63)),
    IF_SET("completionMode", ONE_OF("NonIndexed", "Indexed")),
    WHEN("completionMode", "Indexed", WHOLE(AS(indexed_rules))),
    WHEN("completionMode", "NonIndexed", WHOLE(AS(not_indexed_rules))),
    WITHOUT("completionMode", WHOLE(AS(not_indexed_rules))),
    UNLESS("completionMode", "Indexed", IF_SET("successPolicy", INDEXED_ONLY)),
    IF_SET("podFailurePolicy", AS(failure_policy_rules)),
    WITH("podFailurePolicy", IF_SET("podReplacementPolicy", ONE_OF("Failed"))),
    WITHOUT("podFailurePolicy",
            IF_SET("podReplacementPolicy", ONE_OF("Failed", "TerminatingOrFailed"))),
    ALWAYS("template", CALL(check_pod_template)),
    WHOLE(CALL(check_restart_policy)),
    END_RULES,
};

static void check_generated_selector(const site *spec)
{
    value metadata = site_get(spec->parent, "metadata");
    value uid = value_field(metadata, "uid");
    value name = value_field(metadata, "name");
    const site *labels = FIELD(FIELD(FIELD(spec, "template"), "metadata"), "labels");
    /* A Job from before 1.27 has only the labels without a prefix. */
    bool prefixed =
        !site_in_update(spec) || value_has(site_old(labels), "batch.kubernetes.io/job-name");
    value expected =
        VALUE_OBJECT(site_arena(spec), {"controller-uid", uid}, {"job-name", name},
                     {"batch.kubernetes.io/controller-uid", prefixed ? uid : value_absent()},
                     {"batch.kubernetes.io/job-name", prefixed ? name : value_absent()});
    FOR_EACH_MEMBER (label, expected) {
        const site *given = KEY(labels, value_str(label->key));
        if (!value_equal(given->value, label->value)) {
            report_invalid(given, "", "must be '%.*s'", STR_ARG(value_str(label->value)));
        }
    }
    const site *source = FIELD(spec, "selector");
    kube_selector selector = selector_compile(site_arena(spec), source->value);
    if (!selector.error.len && !selector_matches(&selector, expected)) {
        report_invalid(source, "", "`selector` not auto-generated");
    }
}

static void check_completions_change(const site *at)
{
    if (!site_changed(at)) {
        return;
    }
    if (!site_is(at->parent, "completionMode", "Indexed")) {
        report_invalid(at, "", "field is immutable");
    } else if (value_is_set(at->value) &&
               value_integer(at->value) != site_int(at->parent, "parallelism")) {
        report_invalid(at, "", "can only be modified in tandem with spec.parallelism");
    }
}

/* A suspended Job may still be told where to run. */
static void check_template_change(const site *at)
{
    if (!site_changed(at)) {
        return;
    }
    arena *mem = site_arena(at);
    value old_job = at->job->old_object;
    value old = site_old(at);
    value rest = at->value;
    bool lenient = site_since(at, RELEASE_SUSPENDED_JOBS_MUTABLE);
    if (value_is_true(value_at(old_job, "spec.suspend")) &&
        !value_is_set(value_at(old_job, lenient ? "status.active" : "status.startTime"))) {
        value old_spec = value_field(old, "spec");
        value spec = restore_node_affinity(mem, site_get(at, "spec"), old_spec);
        if (lenient) {
            spec = restore_in_containers(mem, spec, old_spec, "resources");
        }
        rest = RESTORE(mem, value_with_field(mem, rest, "spec", spec), old, "spec.tolerations",
                       "spec.schedulingGates", "metadata.labels", "metadata.annotations");
    }
    if (!same_meaning(rest, old)) {
        report_invalid(at, "", "field is immutable");
    }
}

static void check_host_names(const site *spec)
{
    int64_t completions = site_int(spec, "completions");
    const site *name = FIELD(FIELD(spec->parent, "metadata"), "name");
    if (completions <= 0) {
        return;
    }
    str longest = STR_CONCAT(site_arena(spec), value_str(name->value), STR("-"),
                             int_text(site_arena(spec), completions - 1));
    if (!name_is_valid(NAME_DNS_LABEL, longest)) {
        report_invalid(name, "", "will not able to create pod with invalid DNS label: %.*s",
                       STR_ARG(longest));
    }
}

static const rule own_job_spec_rules[] = {
    WHOLE(AS(job_spec_rules)),
    REQUIRED("selector", LABEL_SELECTOR),
    WHOLE(CALL(check_selects_template)),
    WITHOUT("manualSelector", WITH("selector", WHOLE(CALL(check_generated_selector)))),
    WHEN("completionMode", "Indexed", WHOLE(CALL(check_host_names))),
    ALWAYS("completions", CALL(check_completions_change)),
    ALWAYS("template", CALL(check_template_change)),
    ALWAYS("selector", IMMUTABLE),
    ALWAYS("completionMode", IMMUTABLE),
    ALWAYS("podFailurePolicy", IMMUTABLE),
    ALWAYS("backoffLimitPerIndex", IMMUTABLE),
    ALWAYS("managedBy", IMMUTABLE),
    ALWAYS("successPolicy", IMMUTABLE),
    END_RULES,
};

const rule job_rules[] = {ALWAYS("spec", AS(own_job_spec_rules)), END_RULES};
