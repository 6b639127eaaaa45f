/* The parts of timestamps and durations. */
#include "base/integer.h"
#include "base/time_text.h"
#include "cellib/libraries.h"
#include "shim/time_zone.h"

/* "+05:30". The server checks neither part's range, and lets a huge offset wrap around. */
static value fixed_offset(cel_run *run, str hours_text, str minutes_text)
{
    int64_t hours = 0;
    int64_t minutes = 0;
    if (!int_parse(hours_text, 10, &hours)) {
        return cel_error(cellib_number_problem(run->mem, "Atoi", hours_text));
    }
    if (!int_parse(minutes_text, 10, &minutes)) {
        return cel_error(cellib_number_problem(run->mem, "Atoi", minutes_text));
    }
    uint64_t total =
        (uint64_t)hours * 60 + (hours_text.data[0] == '-' ? -(uint64_t)minutes : (uint64_t)minutes);
    return value_int((int64_t)(total * MINUTE_SECONDS * SECOND_NANOS) / SECOND_NANOS);
}

/* The seconds east of UTC in the zone args[1] at the time args[0], or an error. */
static value zone_offset(cel_run *run, const value *args)
{
    str name = value_str(args[1]);
    str hours;
    str minutes;
    time_zone zone;
    if (!name.len || str_is(name, "Local")) {
        return value_int(0);
    }
    if (str_cut(name, ':', &hours, &minutes)) {
        return fixed_offset(run, hours, minutes);
    }
    if (time_zone_find(name.data, name.len, &zone)) {
        return value_int(time_zone_offset(zone, args->as.integer));
    }
    if (name.data[0] == '/' || name.data[0] == '\\' || str_contains(name, STR(".."))) {
        return cel_error(STR("time: invalid location name"));
    }
    return cel_error(STR_CONCAT(run->mem, STR("unknown time zone "), name));
}

/* Defines a function that gives `part`, an expression over the civil_time `local`. */
#define TIMESTAMP_PART(function, part)                                                          \
    static value function(cel_run *run, const value *args)                                      \
    {                                                                                           \
        value offset = zone_offset(run, args);                                                  \
        UNUSED civil_time local = civil_from_seconds(args->as.integer + value_integer(offset)); \
        return cel_is_error(offset) ? offset : value_int(part);                                 \
    }

TIMESTAMP_PART(year, local.year)
TIMESTAMP_PART(month, local.month - 1)
TIMESTAMP_PART(day_of_year, local.year_day)
TIMESTAMP_PART(day_of_month, local.day - 1)
TIMESTAMP_PART(date, local.day)
TIMESTAMP_PART(day_of_week, local.weekday)
TIMESTAMP_PART(hour, local.hour)
TIMESTAMP_PART(minute, local.minute)
TIMESTAMP_PART(second, local.second)
TIMESTAMP_PART(millisecond, args->len / 1000000)

double cellib_duration_in(value duration, int64_t unit_nanos)
{
    int64_t whole = duration.as.integer / unit_nanos;
    return (double)whole + (double)(duration.as.integer % unit_nanos) / (double)unit_nanos;
}

static value total_hours(UNUSED cel_run *run, const value *args)
{
    return value_int((int64_t)cellib_duration_in(args[0], HOUR_SECONDS * SECOND_NANOS));
}

static value total_minutes(UNUSED cel_run *run, const value *args)
{
    return value_int((int64_t)cellib_duration_in(args[0], MINUTE_SECONDS * SECOND_NANOS));
}

static value total_seconds(UNUSED cel_run *run, const value *args)
{
    return value_int((int64_t)cellib_duration_in(args[0], SECOND_NANOS));
}

static value total_milliseconds(UNUSED cel_run *run, const value *args)
{
    return value_int(args->as.integer / 1000000);
}

#define IN_ANY_ZONE(text, function)                                   \
    {METHOD(text, function, &cel_int, &cel_timestamp)},               \
    {                                                                 \
        METHOD(text, function, &cel_int, &cel_timestamp, &cel_string) \
    }

static const cel_overload overloads[] = {
    IN_ANY_ZONE("getFullYear", year),
    IN_ANY_ZONE("getMonth", month),
    IN_ANY_ZONE("getDayOfYear", day_of_year),
    IN_ANY_ZONE("getDayOfMonth", day_of_month),
    IN_ANY_ZONE("getDate", date),
    IN_ANY_ZONE("getDayOfWeek", day_of_week),
    IN_ANY_ZONE("getHours", hour),
    IN_ANY_ZONE("getMinutes", minute),
    IN_ANY_ZONE("getSeconds", second),
    IN_ANY_ZONE("getMilliseconds", millisecond),
    {METHOD("getHours", total_hours, &cel_int, &cel_duration)},
    {METHOD("getMinutes", total_minutes, &cel_int, &cel_duration)},
    {METHOD("getSeconds", total_seconds, &cel_int, &cel_duration)},
    {METHOD("getMilliseconds", total_milliseconds, &cel_int, &cel_duration)},
};

const cel_library cellib_time = {OVERLOADS(overloads)};
