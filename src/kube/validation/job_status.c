/* The status of a Job. */
#include "kube/validation/job.h"
#include "kube/validation/kinds.h"

static bool has_condition(value status, const char *type)
{
    FOR_EACH_ITEM (condition, value_field(status, "conditions")) {
        if (value_is_text(value_field(*condition, "type"), type) &&
            value_is_text(value_field(*condition, "status"), "True")) {
            return true;
        }
    }
    return false;
}

static void check_job_conditions(const site *at)
{
    static const struct {
        const char *type;
        const char *needs;
        const char *excludes[2];
    } terminal[] = {
        {"Complete", "SuccessCriteriaMet", {"Failed", "FailureTarget"}},
        {"Failed", "FailureTarget", {"SuccessCriteriaMet", "Complete"}},
        {"FailureTarget", "FailureTarget", {"SuccessCriteriaMet", "Complete"}},
        {"SuccessCriteriaMet", "SuccessCriteriaMet", {"Failed", "FailureTarget"}},
    };
    value status = at->parent->value;
    for (size_t i = 0; i < COUNT_OF(terminal); i++) {
        bool had = has_condition(site_old(at->parent), terminal[i].type);
        bool has = has_condition(status, terminal[i].type);
        if (had && !has) {
            report_invalid(at, "", "cannot disable the terminal %s=True condition",
                           terminal[i].type);
        } else if (has && !had &&
                   (!has_condition(status, terminal[i].needs) ||
                    has_condition(status, terminal[i].excludes[0]) ||
                    has_condition(status, terminal[i].excludes[1]))) {
            report_invalid(at, "", "%s=True needs %s=True, and neither %s nor %s", terminal[i].type,
                           terminal[i].needs, terminal[i].excludes[0], terminal[i].excludes[1]);
        }
    }
}

static void check_finish(const site *at)
{
    static const rule finished_rules[] = {
        IF_SET("active", BETWEEN(0, 0)),
        IF_SET("terminating", BETWEEN(0, 0)),
        IF_SET("uncountedTerminatedPods", SIZE_UP_TO(0)),
        END_RULES,
    };
    bool complete = has_condition(at->value, "Complete");
    if (complete != site_has(at, "completionTime")) {
        report_invalid(at, "completionTime", "must be set when the Job is Complete, and only then");
    }
    if (!complete && !has_condition(at->value, "Failed")) {
        return;
    }
    apply_rules(at, finished_rules);
    bool never_ran = value_is_true(value_at(at->job->object, "spec.suspend")) &&
                     value_equal(value_at(at->job->object, "spec.completions"), value_int(0));
    if (!site_has(at, "startTime") && !never_ran) {
        report_required(at, "startTime", "startTime is required for finished job");
    }
}

static void check_counter(const site *at)
{
    value spec = value_field(at->job->object, "spec");
    bool may_shrink =
        str_is(site_name(at), "succeeded") &&
        value_is_text(value_field(spec, "completionMode"), "Indexed") &&
        value_equal(value_field(spec, "completions"), value_field(spec, "parallelism"));
    if (!may_shrink && value_integer(at->value) < value_integer(site_old(at))) {
        report_invalid(at, "", "cannot decrease the counter");
    }
}

static void check_status_indexes(const site *at)
{
    value spec = value_field(at->job->object, "spec");
    if (!value_is_text(value_field(spec, "completionMode"), "Indexed") ||
        (str_is(site_name(at), "failedIndexes") && !value_has(spec, "backoffLimitPerIndex"))) {
        report_invalid(at, "", "this Job keeps no such indexes");
    } else {
        count_indexes(at, value_integer(value_field(spec, "completions")));
    }
}

static void check_no_overlap(const site *at)
{
    int64_t completions = value_integer(value_at(at->job->object, "spec.completions"));
    str failed = value_str(at->value);
    str completed = site_str(at->parent, "completedIndexes");
    index_range a;
    index_range b;
    bool more = take_index_range(&failed, &a) && take_index_range(&completed, &b);
    while (more && MAX_OF(a.last, b.last) < completions) {
        if (a.first <= b.last && b.first <= a.last) {
            report_invalid(at, "", "failedIndexes and completedIndexes overlap");
            return;
        }
        more = a.last < b.last ? take_index_range(&failed, &a) : take_index_range(&completed, &b);
    }
}

/* Decoded times are in UTC, so they sort as text. */
static void check_times(const site *status)
{
    const site *start = FIELD(status, "startTime");
    const site *end = FIELD(status, "completionTime");
    if (value_is_set(end->value) &&
        str_compare(value_str(end->value), value_str(start->value)) < 0) {
        report_invalid(end, "", "must be equal to or after `startTime`");
    }
    if (value_is_set(end->value) && value_is_set(site_old(end)) && site_changed(end)) {
        report_invalid(end, "", "field is immutable");
    }
    bool resumes =
        has_condition(site_old(status), "Suspended") && !has_condition(status->value, "Suspended");
    if (value_is_set(site_old(start)) && site_changed(start) && !resumes &&
        !value_is_true(value_at(status->job->object, "spec.suspend"))) {
        report_required(start, "", "startTime cannot be removed for unsuspended job");
    }
}

static void check_uncounted_pods(const site *at)
{
    static const char *const lists[] = {"succeeded", "failed"};
    table seen = {0};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        FOR_EACH_SITE (uid, FIELD(at, lists[i])) {
            if (!uid->value.len) {
                report_invalid(uid, "", "must not be empty");
            } else if (!table_add_key(site_arena(at), &seen, value_str(uid->value))) {
                report_duplicate(uid, "");
            }
        }
    }
}

static const rule job_progress_rules[] = {
    ALWAYS("conditions", CALL(check_job_conditions)),
    WHOLE(CALL(check_finish)),
    WHOLE(CALL(check_times)),
    IF_SET("failedIndexes", CALL(check_no_overlap)),
    ALWAYS("failed", CALL(check_counter)),
    ALWAYS("succeeded", CALL(check_counter)),
    IF_SET("ready", NOT_ABOVE("active")),
    IF_SET("completedIndexes", CALL(check_status_indexes), RATCHETED),
    IF_SET("failedIndexes", CALL(check_status_indexes), RATCHETED),
    END_RULES,
};

/* All that older releases check of the conditions. */
static void check_success_condition(const site *at)
{
    value status = at->parent->value;
    bool met = has_condition(status, "SuccessCriteriaMet");
    bool has_policy = value_is_set(value_at(at->job->object, "spec.successPolicy"));
    bool needed = has_condition(site_old(at->parent), "SuccessCriteriaMet") ||
                  (has_policy && has_condition(status, "Complete"));
    bool barred = has_condition(status, "Failed") || has_condition(status, "FailureTarget") ||
                  (!has_policy && !site_since(at, RELEASE_ANY_JOB_MEETS_CRITERIA));
    if (met ? barred : needed) {
        report_invalid(at, "", "SuccessCriteriaMet=True %s",
                       met ? "cannot be set on this Job" : "must be set");
    }
}

const rule job_status_rules[] = {
    ALWAYS("status", CALL(check_counts)),
    ALWAYS("status", FIELDS(ALWAYS("conditions", CALL(check_success_condition))),
           BEFORE(RELEASE_JOB_STATUS_CHECKED)),
    IF_SET("status", FIELDS(IF_SET("uncountedTerminatedPods", CALL(check_uncounted_pods)))),
    ALWAYS("status", AS(job_progress_rules), RATCHETED, SINCE(RELEASE_JOB_STATUS_CHECKED)),
    END_RULES,
};
