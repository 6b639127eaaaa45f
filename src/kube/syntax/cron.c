#include "kube/syntax/cron.h"

#include "base/integer.h"
#include "base/time_text.h"
#include "base/utf8.h"
#include "shim/time_zone.h"

#include <inttypes.h>

enum { FIELD_COUNT = 5, DAY_FIELD = 2, WEEKDAY_FIELD = 4 };

typedef struct field_rule {
    int64_t least;
    int64_t most;
    const char *names; /* three letters for each number, from `least` on */
} field_rule;

static const field_rule field_rules[FIELD_COUNT] = {
    {0, 59, ""},
    {0, 23, ""},
    {1, 31, ""},
    {1, 12, "janfebmaraprmayjunjulaugsepoctnovdec"},
    {0, 6, "sunmontuewedthufrisat"},
};

typedef struct parsed_field {
    uint64_t bits;
    bool unrestricted;
} parsed_field;

static bool parse_number(str text, int64_t *number, admit_error *err)
{
    if (!int_parse(text, 10, number)) {
        return error_set(err, "failed to parse int from %.*s: strconv.Atoi: parsing \"%.*s\": %s",
                         STR_ARG(text), STR_ARG(text), int_parse_cause(text));
    }
    return *number >= 0 || error_set(err, "negative number (%" PRId64 ") not allowed: %.*s",
                                     *number, STR_ARG(text));
}

static bool parse_bound(const field_rule *rule, str text, int64_t *number, admit_error *err)
{
    for (size_t at = 0; rule->names[at]; at += 3) {
        if (str_equal_ignoring_case(text, (str){rule->names + at, 3})) {
            *number = rule->least + (int64_t)at / 3;
            return true;
        }
    }
    return parse_number(text, number, err);
}

static bool check_range(const field_rule *rule, int64_t first, int64_t last, str item,
                        admit_error *err)
{
    if (first < rule->least) {
        return error_set(err, "beginning of range (%" PRId64 ") below minimum (%" PRId64 "): %.*s",
                         first, rule->least, STR_ARG(item));
    }
    if (last > rule->most) {
        return error_set(err, "end of range (%" PRId64 ") above maximum (%" PRId64 "): %.*s", last,
                         rule->most, STR_ARG(item));
    }
    return first <= last ||
           error_set(err,
                     "beginning of range (%" PRId64 ") beyond end of range (%" PRId64 "): %.*s",
                     first, last, STR_ARG(item));
}

/* The numbers that one item of a list stands for. */
typedef struct progression {
    int64_t first;
    int64_t last;
    int64_t step;
    bool is_star;
} progression;

/* What stands before any slash: a star, N or N-M. With a step, N alone runs to the field's end. */
static bool parse_range(const field_rule *rule, str item, progression *numbers, admit_error *err)
{
    str range;
    str low;
    str rest;
    bool stepped = str_cut(item, '/', &range, &rest);
    bool bounded = str_cut(range, '-', &low, &rest);
    numbers->is_star = STR_IS_ANY(low, "*", "?");
    if (numbers->is_star) {
        return true;
    }
    if (!parse_bound(rule, low, &numbers->first, err)) {
        return false;
    }
    if (!bounded) {
        numbers->last = stepped ? rule->most : numbers->first;
        return true;
    }
    return str_contains(rest, STR("-")) ? error_set(err, "too many hyphens: %.*s", STR_ARG(item))
                                        : parse_bound(rule, rest, &numbers->last, err);
}

static bool parse_step(str item, progression *numbers, admit_error *err)
{
    str range;
    str step;
    if (!str_cut(item, '/', &range, &step)) {
        return true;
    }
    return str_contains(step, STR("/")) ? error_set(err, "too many slashes: %.*s", STR_ARG(item))
                                        : parse_number(step, &numbers->step, err);
}

static bool parse_item(const field_rule *rule, str item, parsed_field *field, admit_error *err)
{
    progression numbers = {.first = rule->least, .last = rule->most, .step = 1};
    if (!parse_range(rule, item, &numbers, err) || !parse_step(item, &numbers, err) ||
        !check_range(rule, numbers.first, numbers.last, item, err)) {
        return false;
    }
    if (!numbers.step) {
        return error_set(err, "step of range should be a positive number: %.*s", STR_ARG(item));
    }
    for (int64_t at = numbers.first; at <= numbers.last; at += MIN_OF(numbers.step, 64)) {
        field->bits |= UINT64_C(1) << at;
    }
    field->unrestricted |= numbers.is_star && numbers.step == 1;
    return true;
}

static bool parse_field(const field_rule *rule, str text, parsed_field *field, admit_error *err)
{
    while (text.len) {
        str item;
        str_cut(text, ',', &item, &text);
        if (item.len && !parse_item(rule, item, field, err)) {
            return false;
        }
    }
    return true;
}

/* Takes the next run of characters that are not spaces; empty at the end. */
static str take_word(str *text)
{
    *text = utf8_trim(*text);
    size_t end = 0;
    for (size_t at = 0; at < text->len && !utf8_is_space(utf8_next(*text, &at));) {
        end = at;
    }
    str word = str_slice(*text, 0, end);
    *text = str_skip(*text, end);
    return word;
}

bool cron_parse(str text, cron_fields *cron, admit_error *err)
{
    if (!text.len) {
        return error_set(err, "empty spec string");
    }
    size_t count = 0;
    for (str rest = text; take_word(&rest).len;) {
        count++;
    }
    if (count != FIELD_COUNT) {
        return error_set(err, "expected exactly 5 fields, found %zu: [%.*s]", count,
                         STR_ARG(utf8_trim(text)));
    }
    parsed_field fields[FIELD_COUNT] = {{0}};
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        if (!parse_field(&field_rules[i], take_word(&text), &fields[i], err)) {
            return false;
        }
    }
    *cron = (cron_fields){
        .minutes = fields[0].bits,
        .hours = fields[1].bits,
        .days = fields[DAY_FIELD].bits,
        .months = fields[3].bits,
        .weekdays = fields[WEEKDAY_FIELD].bits,
        .either_day = !fields[DAY_FIELD].unrestricted && !fields[WEEKDAY_FIELD].unrestricted,
    };
    return true;
}

bool cron_check_standard(arena *mem, str text, admit_error *err)
{
    if (str_take_prefix(&text, STR("TZ=")) || str_take_prefix(&text, STR("CRON_TZ="))) {
        str name;
        time_zone zone;
        str_cut(text, ' ', &name, &text);
        if (!str_is(name, "Local") && !time_zone_find(name.data, name.len, &zone)) {
            return error_set(err, "provided bad location %.*s: unknown time zone %.*s",
                             STR_ARG(name), STR_ARG(name));
        }
        text = utf8_trim(text);
    }
    if (!str_has_prefix(text, STR("@"))) {
        cron_fields cron;
        return cron_parse(text, &cron, err);
    }
    str interval = text;
    if (str_take_prefix(&interval, STR("@every "))) {
        int64_t nanos = 0;
        if (duration_parse(interval, &nanos)) {
            return true;
        }
        str cause = duration_parse_error(mem, interval);
        return error_set(err, "failed to parse duration %.*s: %.*s", STR_ARG(text), STR_ARG(cause));
    }
    return STR_IS_ANY(text, "@yearly", "@annually", "@monthly", "@weekly", "@daily", "@midnight",
                      "@hourly") ||
           error_set(err, "unrecognized descriptor: %.*s", STR_ARG(text));
}

/* The lowest set bit from `from` on, or -1. */
static int next_bit(uint64_t bits, int from)
{
    return bits >> from ? from + __builtin_ctzll(bits >> from) : -1;
}

/* The first matching minute of a day from hour:minute on, as seconds into the day, or -1. */
static int64_t next_time_of_day(const cron_fields *cron, int hour, int minute)
{
    int found_hour = next_bit(cron->hours, hour);
    int found_minute = next_bit(cron->minutes, found_hour == hour ? minute : 0);
    if (found_minute < 0) {
        found_hour = next_bit(cron->hours, hour + 1);
        found_minute = next_bit(cron->minutes, 0);
    }
    return found_hour < 0 || found_minute < 0
               ? -1
               : found_hour * HOUR_SECONDS + found_minute * MINUTE_SECONDS;
}

/* The days of a month that match, as bits from 1. */
static uint64_t matching_days(const cron_fields *cron, int64_t year, int month)
{
    if (!(cron->months >> month & 1)) {
        return 0;
    }
    int first_weekday = civil_from_seconds(days_from_date(year, month, 1) * DAY_SECONDS).weekday;
    const uint64_t six_weeks = 0x810204081; /* a bit every seven places */
    uint64_t weekdays = cron->weekdays * six_weeks >> first_weekday << 1;
    uint64_t days = cron->either_day ? cron->days | weekdays : cron->days & weekdays;
    return days & ((UINT64_C(2) << days_in_month(year, month)) - 1);
}

int64_t cron_next(const cron_fields *cron, int64_t from)
{
    enum { LONGEST_WAIT_MONTHS = 8 * 12 }; /* for 29 February, across a year such as 2100 */
    civil_time at = civil_from_seconds(from + MINUTE_SECONDS - 1);
    int64_t today = next_time_of_day(cron, at.hour, at.minute);
    int64_t earliest = next_time_of_day(cron, 0, 0);
    int from_day = at.day + (today < 0);
    for (int waited = 0; earliest >= 0 && waited <= LONGEST_WAIT_MONTHS; waited++) {
        int day = next_bit(matching_days(cron, at.year, at.month), waited ? 1 : from_day);
        if (day > 0) {
            return days_from_date(at.year, at.month, day) * DAY_SECONDS +
                   (!waited && day == at.day ? today : earliest);
        }
        at.year += at.month == 12;
        at.month = at.month % 12 + 1;
    }
    return INT64_MAX;
}
