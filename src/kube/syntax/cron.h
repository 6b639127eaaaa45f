/* Cron expressions, as Kubernetes reads them (robfig/cron), with that parser's messages. */
#ifndef ADMIT_KUBE_SYNTAX_CRON_H
#define ADMIT_KUBE_SYNTAX_CRON_H

#include "base/error.h"
#include "base/str.h"

/* Bit N of a field is set when it matches N. */
typedef struct cron_fields {
    uint64_t minutes;
    uint64_t hours;
    uint64_t days;     /* of the month, from 1 */
    uint64_t months;   /* from 1 */
    uint64_t weekdays; /* Sunday is 0 */
    bool either_day;   /* both day fields are restricted, so one match is enough */
} cron_fields;

/* Exactly five fields. On failure the cause is in `err`. */
bool cron_parse(str text, cron_fields *cron, admit_error *err);

/* Checks a CronJob's schedule: five fields, a descriptor such as @daily, or @every DURATION, after
 * an optional TZ= or CRON_TZ=. `mem` is for the message. */
bool cron_check_standard(arena *mem, str text, admit_error *err);

/* The first whole minute from `from` on that matches, or INT64_MAX if the date never comes
 * (30 February). Both are a clock's reading, as seconds since it showed 1970-01-01 00:00. */
int64_t cron_next(const cron_fields *cron, int64_t from);

#endif
