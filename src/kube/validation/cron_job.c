/* CronJobs. */
#include "kube/syntax/cron.h"
#include "kube/validation/job.h"
#include "kube/validation/kinds.h"
#include "shim/time_zone.h"

static void check_schedule(const site *at)
{
    admit_error err;
    if (!cron_check_standard(site_arena(at), value_str(at->value), &err)) {
        report_invalid(at, "", "%s", err.message);
    }
    if (str_contains(value_str(at->value), STR("TZ")) &&
        (!str_contains(value_str(site_old(at)), STR("TZ")) || site_has(at->parent, "timeZone"))) {
        report_invalid(at, "", "cannot use TZ or CRON_TZ in schedule, use timeZone field instead");
    }
}

static void check_time_zone(const site *at)
{
    str name = value_str(at->value);
    time_zone zone;
    if (!name.len || !time_zone_find(name.data, name.len, &zone)) {
        report_invalid(at, "", "unknown time zone");
    }
}

/* The controller adds 11 characters to make a Job's name. */
static void check_cron_job_name(const site *at)
{
    if (!site_in_update(at) && value_str(at->value).len > 52) {
        report_invalid(at, "", "must be no more than 52 characters");
    }
}

static const rule job_template_spec_rules[] = {
    WHOLE(AS(job_spec_rules)),
    IF_SET("selector", INVALID("`selector` will be auto-generated")),
    WITH("manualSelector", IF_SET("manualSelector", INVALID("must not be true in a CronJob"))),
    END_RULES,
};

static const rule cron_job_spec_rules[] = {
    WHOLE(CALL(check_counts)),
    REQUIRED("schedule", CALL(check_schedule)),
    IF_SET("timeZone", CALL(check_time_zone), RATCHETED),
    REQUIRED("concurrencyPolicy", ONE_OF("Allow", "Forbid", "Replace")),
    ALWAYS("jobTemplate", FIELDS(ALWAYS("spec", AS(job_template_spec_rules)))),
    END_RULES,
};

const rule cron_job_rules[] = {
    IF_SET("metadata", FIELDS(IF_SET("name", CALL(check_cron_job_name)))),
    ALWAYS("spec", AS(cron_job_spec_rules)),
    END_RULES,
};
