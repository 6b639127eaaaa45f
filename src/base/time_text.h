/* Dates, instants and durations, and their text as Go reads and writes it. The calendar is the
 * proleptic Gregorian one, without leap seconds. */
#ifndef ADMIT_BASE_TIME_TEXT_H
#define ADMIT_BASE_TIME_TEXT_H

#include "base/buffer.h"

#define MINUTE_SECONDS INT64_C(60)
#define HOUR_SECONDS INT64_C(3600)
#define DAY_SECONDS INT64_C(86400)
#define SECOND_NANOS INT64_C(1000000000)

/* Division that rounds down, as times before 1970 need. `divisor` is positive. */
static inline int64_t floor_divide(int64_t number, int64_t divisor)
{
    return number / divisor - (number % divisor < 0);
}

typedef struct civil_time {
    int64_t year;
    int month; /* 1 to 12 */
    int day;   /* from 1 */
    int hour;
    int minute;
    int second;
    int weekday;  /* Sunday is 0 */
    int year_day; /* from 0 */
} civil_time;

/* What a clock on UTC shows. For another zone, add its offset to `seconds` first. */
civil_time civil_from_seconds(int64_t seconds);

/* Days since 1970-01-01. */
int64_t days_from_date(int64_t year, int month, int day);
int days_in_month(int64_t year, int month);

typedef struct instant {
    int64_t seconds; /* since the epoch */
    int32_t nanos;   /* 0 to 999,999,999 */
    int32_t offset;  /* seconds east of UTC that its text has; it does not move the instant */
} instant;

/* Accepts what Go's time.Parse(time.RFC3339, text) accepts. */
bool rfc3339_parse(str text, instant *moment);

/* Go's RFC3339Nano: a fraction only if there is one, and Z for no offset. */
void buffer_add_rfc3339(buffer *out, instant moment);

/* Whole seconds in UTC: 2030-01-02T15:04:05Z. */
str rfc3339_text(arena *mem, int64_t seconds);

/* Go's time.ParseDuration, to nanoseconds. */
bool duration_parse(str text, int64_t *nanos);

/* Go's message for a text that duration_parse() refuses: `time: missing unit in duration "1"`. */
str duration_parse_error(arena *mem, str text);

/* Go's Duration.String: 1h30m0s, 1.5ms. */
void buffer_add_duration(buffer *out, int64_t nanos);
str duration_text(arena *mem, int64_t nanos);

#endif
