/* The controllers that keep Pods running. */
#include "kube/object.h"
#include "kube/syntax/selector.h"
#include "kube/validation/kinds.h"
#include "kube/validation/pod.h"
#include "value/edit.h"

static value template_labels(const site *spec)
{
    return value_field(value_field(site_get(spec, "template"), "metadata"), "labels");
}

static bool has_labels(const site *spec, value wanted)
{
    value labels = template_labels(spec);
    FOR_EACH_MEMBER (label, wanted) {
        if (!value_equal(label->value, value_get(labels, value_str(label->key)))) {
            return false;
        }
    }
    return true;
}

static void report_mismatch(const site *spec)
{
    report_invalid(spec, "template.metadata.labels", "`selector` does not match template `labels`");
}

/* False if the selector is invalid. */
static bool check_selection(const site *spec)
{
    value source = site_get(spec, "selector");
    /* The usual case needs no compiling: no fault so far, and only labels, which are there. */
    if (!spec->job->errors->count && value_count(source) == 1 && value_has(source, "matchLabels") &&
        has_labels(spec, value_field(source, "matchLabels"))) {
        return true;
    }
    kube_selector selector = selector_compile(site_arena(spec), source);
    if (!selector.error.len && !selector_matches(&selector, template_labels(spec))) {
        report_mismatch(spec);
    }
    return !selector.error.len;
}

void check_selects_template(const site *spec)
{
    check_selection(spec);
}

static void check_selector_not_empty(const site *at)
{
    if (!value_count(at->value)) {
        report_invalid(at, "", "empty selector is invalid");
    }
}

static const rule selector_rules[] = {
    IF_SET("selector", LABEL_SELECTOR),
    IF_SET("selector", CALL(check_selector_not_empty)),
    END_RULES,
};

static const rule endless_spec_rules[] = {
    ALWAYS("restartPolicy", ONE_OF("Always")),
    IF_SET("activeDeadlineSeconds", FORBIDDEN("is not supported for Pods that are kept running")),
    END_RULES,
};

static const rule endless_template_rules[] = {
    WHOLE(CALL(check_pod_template)),
    ALWAYS("spec", AS(endless_spec_rules)),
    END_RULES,
};

/* With an invalid selector the server does not look at the template. */
static bool check_usable_selector(const site *spec)
{
    apply_rules(spec, selector_rules);
    if (!site_has(spec, "selector")) {
        report_required(spec, "selector", "");
    }
    bool usable = check_selection(spec);
    if (!usable) {
        report_invalid(spec, "selector", "invalid label selector");
    }
    return usable;
}

static void check_replicated_template(const site *spec)
{
    if (check_usable_selector(spec)) {
        apply_rules(FIELD(spec, "template"), endless_template_rules);
    }
}

const rule pod_template_rules[] = {ALWAYS("template", CALL(check_pod_template)), END_RULES};

static void check_controller_selector(const site *at)
{
    if (site_has(at->parent, "template") && !has_labels(at->parent, at->value)) {
        report_mismatch(at->parent);
    }
}

static const rule replication_controller_spec_rules[] = {
    IF_SET("replicas", NOT_NEGATIVE),
    IF_SET("minReadySeconds", NOT_NEGATIVE),
    REQUIRED("selector", CALL(check_controller_selector)),
    REQUIRED("template", AS(endless_template_rules)),
    END_RULES,
};

const rule replication_controller_rules[] = {ALWAYS("spec", AS(replication_controller_spec_rules)),
                                             END_RULES};

static const rule replica_set_spec_rules[] = {
    IF_SET("replicas", NOT_NEGATIVE),
    IF_SET("minReadySeconds", NOT_NEGATIVE),
    WHOLE(CALL(check_replicated_template)),
    ALWAYS("selector", IMMUTABLE),
    END_RULES,
};

const rule replica_set_rules[] = {ALWAYS("spec", AS(replica_set_spec_rules)), END_RULES};

static void check_can_progress(const site *at)
{
    if (!count_or_percent(site_get(at, "maxUnavailable")) &&
        !count_or_percent(site_get(at, "maxSurge"))) {
        report_invalid(at, "maxUnavailable", "may not be 0 when `maxSurge` is 0");
    }
}

static const rule rolling_rules[] = {
    IF_SET("maxUnavailable", CALL(check_count_or_share)),
    IF_SET("maxSurge", CALL(check_count_or_percent)),
    WHOLE(CALL(check_can_progress)),
    END_RULES,
};

/* The server blames the strategy for its type. */
static void check_deployment_strategy_type(const site *at)
{
    CHECK_ONE_OF(HOLDING(at->parent, at->value), "Recreate", "RollingUpdate");
}

static void check_update_strategy_type(const site *at)
{
    CHECK_ONE_OF(HOLDING(at->parent, at->value), "OnDelete", "RollingUpdate");
}

static const rule deployment_strategy_rules[] = {
    ALWAYS("type", CALL(check_deployment_strategy_type)),
    WHEN("type", "Recreate",
         IF_SET("rollingUpdate",
                FORBIDDEN("may not be specified when strategy `type` is 'Recreate'"))),
    WHEN("type", "RollingUpdate", REQUIRED("rollingUpdate", AS(rolling_rules))),
    END_RULES,
};

static void check_progress_deadline(const site *at)
{
    if (value_integer(at->value) <= MAX_OF(site_int(at->parent, "minReadySeconds"), -1)) {
        report_invalid(at, "", "must be greater than minReadySeconds");
    }
}

static const rule deployment_spec_rules[] = {
    WHOLE(AS(replica_set_spec_rules)),
    ALWAYS("strategy", AS(deployment_strategy_rules)),
    IF_SET("revisionHistoryLimit", NOT_NEGATIVE),
    IF_SET("progressDeadlineSeconds", CALL(check_progress_deadline)),
    END_RULES,
};

const rule deployment_rules[] = {ALWAYS("spec", AS(deployment_spec_rules)), END_RULES};

static void check_daemon_surge(const site *at)
{
    check_count_or_share(at);
    if (count_or_percent(at->value) && count_or_percent(site_get(at->parent, "maxUnavailable"))) {
        report_invalid(at, "", "may not be set when maxUnavailable is non-zero");
    }
}

static const rule daemon_strategy_rules[] = {
    ALWAYS("type", CALL(check_update_strategy_type)),
    WHEN("type", "RollingUpdate",
         REQUIRED("rollingUpdate", FIELDS(IF_SET("maxUnavailable", CALL(check_count_or_share)),
                                          IF_SET("maxSurge", CALL(check_daemon_surge)),
                                          WHOLE(CALL(check_can_progress))))),
    END_RULES,
};

static const rule daemon_set_spec_rules[] = {
    WHOLE(AS(selector_rules)),
    WHOLE(CALL(check_selects_template)),
    ALWAYS("selector", IMMUTABLE),
    ALWAYS("template", AS(endless_template_rules)),
    IF_SET("minReadySeconds", NOT_NEGATIVE),
    IF_SET("revisionHistoryLimit", NOT_NEGATIVE),
    ALWAYS("updateStrategy", AS(daemon_strategy_rules)),
    END_RULES,
};

const rule daemon_set_rules[] = {ALWAYS("spec", AS(daemon_set_spec_rules)), END_RULES};

/* The template as the controller will use it: it sets the host name, and adds the claims. */
static value stateful_template(const site *spec)
{
    arena *mem = site_arena(spec);
    value template = site_get(spec, "template");
    table claimed = {0};
    list_builder volumes = {0};
    FOR_EACH_ITEM (claim, site_get(spec, "volumeClaimTemplates")) {
        value name = value_string(object_name(*claim));
        if (table_add_key(mem, &claimed, value_str(name))) {
            value source = VALUE_OBJECT(mem, {"claimName", name});
            list_add(mem, &volumes,
                     VALUE_OBJECT(mem, {"name", name}, {"persistentVolumeClaim", source}));
        }
    }
    FOR_EACH_ITEM (volume, value_at(template, "spec.volumes")) {
        if (!table_get(&claimed, value_field_str(*volume, "name"))) {
            list_add(mem, &volumes, *volume);
        }
    }
    template = RESTORE(mem, template, value_absent(), "spec.hostname", "spec.subdomain");
    return value_with_at(mem, template, "spec.volumes", list_finish(&volumes));
}

static void check_stateful_template(const site *spec)
{
    const site *template = FIELD(spec, "template");
    if (!check_usable_selector(spec)) {
        return;
    }
    bool kept = site_unchanged(template) && site_unchanged(FIELD(spec, "volumeClaimTemplates"));
    if (site_since(spec, RELEASE_STATEFUL_TEMPLATES_CHECKED) && !kept) {
        check_pod_template(HOLDING(template, stateful_template(spec)));
    } else {
        check_template_metadata(template);
    }
}

static void check_stateful_unavailable(const site *at)
{
    check_count_or_share(at);
    if (!count_or_percent(at->value)) {
        report_invalid(at, "", "cannot be 0");
    }
}

static const rule stateful_strategy_rules[] = {
    ALWAYS("type", CALL(check_update_strategy_type)),
    WHEN("type", "OnDelete",
         IF_SET("rollingUpdate", INVALID("only allowed for updateStrategy 'RollingUpdate'"))),
    WHEN("type", "RollingUpdate",
         IF_SET("rollingUpdate",
                FIELDS(IF_SET("partition", NOT_NEGATIVE),
                       IF_SET("maxUnavailable", CALL(check_stateful_unavailable))))),
    END_RULES,
};

static const rule creation_rules[] = {
    IF_FILLED("serviceName", DNS_LABEL, SINCE(RELEASE_SERVICE_NAME_CHECKED)),
    EACH("volumeClaimTemplates", FIELDS(ALWAYS("spec", AS(claim_spec_rules))),
         SINCE(RELEASE_STATEFUL_TEMPLATES_CHECKED)),
    END_RULES,
};

static void check_stateful_write(const site *at)
{
    if (!site_in_update(at)) {
        apply_rules(at, creation_rules);
        return;
    }
    value old = site_old(at);
    value rest =
        RESTORE(site_arena(at), at->value, old, "replicas", "ordinals", "template",
                "updateStrategy", "persistentVolumeClaimRetentionPolicy", "minReadySeconds");
    if (site_since(at, RELEASE_HISTORY_LIMIT_MUTABLE)) {
        rest = RESTORE(site_arena(at), rest, old, "revisionHistoryLimit");
    }
    if (!same_meaning(rest, old)) {
        report_forbidden(
            at, "",
            "updates to statefulset spec for fields other than 'replicas', "
            "'ordinals', 'template', 'updateStrategy', 'revisionHistoryLimit', "
            "'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden");
    }
}

static const rule stateful_set_spec_rules[] = {
    REQUIRED("podManagementPolicy", ONE_OF("OrderedReady", "Parallel")),
    ALWAYS("updateStrategy", AS(stateful_strategy_rules)),
    IF_SET("persistentVolumeClaimRetentionPolicy",
           FIELDS(ALWAYS("whenDeleted", ONE_OF("Retain", "Delete")),
                  ALWAYS("whenScaled", ONE_OF("Retain", "Delete")))),
    IF_SET("replicas", NOT_NEGATIVE),
    IF_SET("minReadySeconds", NOT_NEGATIVE),
    IF_SET("ordinals", FIELDS(IF_SET("start", NOT_NEGATIVE))),
    WHOLE(CALL(check_stateful_template)),
    ALWAYS("template", FIELDS(ALWAYS("spec", AS(endless_spec_rules)))),
    WHOLE(CALL(check_stateful_write)),
    END_RULES,
};

const rule stateful_set_rules[] = {ALWAYS("spec", AS(stateful_set_spec_rules)), END_RULES};

/* It is raw JSON, in which an empty list is not the same as none. */
static void check_data_kept(const site *at)
{
    if (site_in_update(at) && !value_equal(at->value, site_old(at))) {
        report_invalid(at, "", "field is immutable");
    }
}

const rule controller_revision_rules[] = {
    IF_SET("revision", NOT_NEGATIVE),
    REQUIRED("data", CALL(check_data_kept)),
    END_RULES,
};

static void check_not_decremented(const site *at)
{
    value old = site_old(at);
    if (value_is_set(old) &&
        (!value_is_set(at->value) || value_integer(at->value) < value_integer(old))) {
        report_invalid(at, "", "cannot be decremented");
    }
}

static const rule status_rules[] = {
    WHOLE(CALL(check_counts)),
    ALWAYS("readyReplicas", NOT_ABOVE("replicas")),
    ALWAYS("availableReplicas", NOT_ABOVE("replicas")),
    ALWAYS("availableReplicas", NOT_ABOVE("readyReplicas")),
    IF_SET("fullyLabeledReplicas", NOT_ABOVE("replicas")),
    IF_SET("updatedReplicas", NOT_ABOVE("replicas")),
    IF_SET("currentReplicas", NOT_ABOVE("replicas")),
    ALWAYS("collisionCount", CALL(check_not_decremented)),
    END_RULES,
};

const rule workload_status_rules[] = {ALWAYS("status", AS(status_rules)), END_RULES};
