#include "base/time_text.h"

#include "base/quote.h"

#include <inttypes.h>
#include <stdlib.h>

/* The calendar repeats every 400 years. Years are counted from March, so a leap day comes last. */
enum { ERA_DAYS = 146097, DAYS_BEFORE_EPOCH = 719468, EPOCH_WEEKDAY = 4 };

int64_t days_from_date(int64_t year, int month, int day)
{
    year -= month <= 2;
    int64_t era = floor_divide(year, 400);
    int64_t years = year - era * 400;
    int64_t days = (153 * ((month + 9) % 12) + 2) / 5 + day - 1;
    return era * ERA_DAYS + years * 365 + years / 4 - years / 100 + days - DAYS_BEFORE_EPOCH;
}

int days_in_month(int64_t year, int month)
{
    static const int lengths[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return lengths[month - 1] + (month == 2 && leap);
}

civil_time civil_from_seconds(int64_t seconds)
{
    int64_t days = floor_divide(seconds, DAY_SECONDS);
    int of_day = (int)((seconds % DAY_SECONDS + DAY_SECONDS) % DAY_SECONDS);
    int64_t era = floor_divide(days + DAYS_BEFORE_EPOCH, ERA_DAYS);
    int of_era = (int)(days + DAYS_BEFORE_EPOCH - era * ERA_DAYS);
    int years = (of_era - of_era / 1460 + of_era / 36524 - of_era / 146096) / 365;
    int since_march = of_era - (years * 365 + years / 4 - years / 100);
    int months = (5 * since_march + 2) / 153;
    int64_t year = era * 400 + years + (months >= 10);
    return (civil_time){
        .year = year,
        .month = (months + 2) % 12 + 1,
        .day = since_march - (153 * months + 2) / 5 + 1,
        .hour = of_day / 3600,
        .minute = of_day / 60 % 60,
        .second = of_day % 60,
        .weekday = (int)((days % 7 + 7 + EPOCH_WEEKDAY) % 7),
        .year_day = (int)(days - days_from_date(year, 1, 1)),
    };
}

/* Takes from `fewest` to `most` digits, then the text `after`. */
static bool take_number(str *text, size_t fewest, size_t most, const char *after, int *number)
{
    str digits = str_take_digits(text);
    if (digits.len < fewest || digits.len > most) {
        return false;
    }
    *number = 0;
    for (size_t i = 0; i < digits.len; i++) {
        *number = *number * 10 + (digits.data[i] - '0');
    }
    return str_take_prefix(text, str_from(after));
}

static bool parse_offset(str text, int32_t *offset)
{
    *offset = 0;
    if (str_is(text, "Z")) {
        return true;
    }
    bool west = str_take_prefix(&text, STR("-"));
    int hours = 0;
    int minutes = 0;
    if (!(west || str_take_prefix(&text, STR("+"))) || !take_number(&text, 2, 2, ":", &hours) ||
        !take_number(&text, 2, 2, "", &minutes)) {
        return false;
    }
    *offset = (west ? -60 : 60) * (hours * 60 + minutes);
    return !text.len && hours <= 24 && minutes <= 60;
}

bool rfc3339_parse(str text, instant *moment)
{
    int year = 0;
    civil_time at = {0};
    if (!take_number(&text, 4, 4, "-", &year) || !take_number(&text, 2, 2, "-", &at.month) ||
        !take_number(&text, 2, 2, "T", &at.day) || !take_number(&text, 1, 2, ":", &at.hour) ||
        !take_number(&text, 2, 2, ":", &at.minute) || !take_number(&text, 2, 2, "", &at.second)) {
        return false;
    }
    if (at.month < 1 || at.month > 12 || at.day < 1 || at.day > days_in_month(year, at.month) ||
        at.hour > 23 || at.minute > 59 || at.second > 59) {
        return false;
    }
    instant parsed = {0};
    if (str_take_prefix(&text, STR(".")) || str_take_prefix(&text, STR(","))) {
        str digits = str_take_digits(&text);
        if (!digits.len) {
            return false;
        }
        for (size_t i = 0; i < 9; i++) {
            parsed.nanos = parsed.nanos * 10 + (i < digits.len ? digits.data[i] - '0' : 0);
        }
    }
    if (!parse_offset(text, &parsed.offset)) {
        return false;
    }
    parsed.seconds = days_from_date(year, at.month, at.day) * DAY_SECONDS + at.hour * HOUR_SECONDS +
                     at.minute * MINUTE_SECONDS + at.second - parsed.offset;
    *moment = parsed;
    return true;
}

/* Adds `part` of `unit`, a power of ten, as ".25"; nothing for zero. */
static void add_fraction(buffer *out, uint64_t part, uint64_t unit)
{
    if (part) {
        buffer_add_byte(out, '.');
    }
    while (part) {
        part *= 10;
        buffer_add_byte(out, (char)('0' + part / unit));
        part %= unit;
    }
}

static inline void add_two_digits(buffer *out, const char *before, int number)
{
    char digits[] = {(char)('0' + number / 10), (char)('0' + number % 10)};
    buffer_add_c(out, before);
    buffer_add(out, (str){digits, sizeof digits});
}

void buffer_add_rfc3339(buffer *out, instant moment)
{
    civil_time at = civil_from_seconds(moment.seconds + moment.offset);
    if (at.year >= 0 && at.year <= 9999) {
        add_two_digits(out, "", (int)at.year / 100);
        add_two_digits(out, "", (int)at.year % 100);
    } else {
        buffer_add_format(out, "%.4" PRId64, at.year);
    }
    add_two_digits(out, "-", at.month);
    add_two_digits(out, "-", at.day);
    add_two_digits(out, "T", at.hour);
    add_two_digits(out, ":", at.minute);
    add_two_digits(out, ":", at.second);
    add_fraction(out, (uint64_t)moment.nanos, SECOND_NANOS);
    int minutes = moment.offset / 60;
    if (moment.offset) {
        add_two_digits(out, minutes < 0 ? "-" : "+", abs(minutes) / 60);
        add_two_digits(out, ":", abs(minutes) % 60);
    } else {
        buffer_add_byte(out, 'Z');
    }
}

str rfc3339_text(arena *mem, int64_t seconds)
{
    buffer out = buffer_make(mem);
    buffer_add_rfc3339(&out, (instant){.seconds = seconds});
    return buffer_str(&out);
}

typedef enum duration_fault {
    DURATION_VALID,
    DURATION_INVALID,
    DURATION_MISSING_UNIT,
    DURATION_UNKNOWN_UNIT,
} duration_fault;

#define LONGEST_DURATION (UINT64_C(1) << 63)

static uint64_t unit_nanos(str unit)
{
    static const struct {
        const char *name;
        uint64_t nanos;
    } units[] = {
        {"s", SECOND_NANOS},
        {"m", MINUTE_SECONDS * SECOND_NANOS},
        {"h", HOUR_SECONDS * SECOND_NANOS},
        {"ms", 1000000},
        {"us", 1000},
        {"\u00b5s", 1000},
        {"\u03bcs", 1000},
        {"ns", 1},
    };
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        if (str_is(unit, units[i].name)) {
            return units[i].nanos;
        }
    }
    return 0;
}

/* Reads digits while the number stays within LONGEST_DURATION, and returns how many. */
static size_t read_while_it_fits(str digits, uint64_t *number)
{
    size_t count = 0;
    for (*number = 0; count < digits.len && *number <= LONGEST_DURATION / 10; count++) {
        uint64_t longer = *number * 10 + (uint64_t)(digits.data[count] - '0');
        if (longer > LONGEST_DURATION) {
            break;
        }
        *number = longer;
    }
    return count;
}

/* Takes one number with its unit, such as 1.5h. */
static duration_fault take_duration_part(str *text, uint64_t *nanos, str *unit)
{
    str whole = str_take_digits(text);
    str fraction = str_take_prefix(text, STR(".")) ? str_take_digits(text) : STR("");
    if ((!whole.len && !fraction.len) || read_while_it_fits(whole, nanos) < whole.len) {
        return DURATION_INVALID;
    }
    size_t end = 0;
    while (end < text->len && text->data[end] != '.' && !ascii_is_digit(text->data[end])) {
        end++;
    }
    *unit = str_slice(*text, 0, end);
    *text = str_skip(*text, end);
    uint64_t size = unit_nanos(*unit);
    if (!size) {
        return end ? DURATION_UNKNOWN_UNIT : DURATION_MISSING_UNIT;
    }
    if (*nanos > LONGEST_DURATION / size) {
        return DURATION_INVALID;
    }
    uint64_t numerator = 0;
    double denominator = 1;
    for (size_t places = read_while_it_fits(fraction, &numerator); places; places--) {
        denominator *= 10;
    }
    /* Go rounds the fraction through a double. */
    *nanos = *nanos * size + (uint64_t)((double)numerator * ((double)size / denominator));
    return *nanos > LONGEST_DURATION ? DURATION_INVALID : DURATION_VALID;
}

static duration_fault read_duration(str text, int64_t *nanos, str *unit)
{
    bool negative = str_take_prefix(&text, STR("-"));
    if (!negative) {
        str_take_prefix(&text, STR("+"));
    }
    if (str_is(text, "0")) {
        text = STR("0s");
    }
    uint64_t total = 0;
    do {
        uint64_t part = 0;
        duration_fault fault = take_duration_part(&text, &part, unit);
        if (fault != DURATION_VALID) {
            return fault;
        }
        if (part > LONGEST_DURATION - total) {
            return DURATION_INVALID;
        }
        total += part;
    } while (text.len);
    if (!negative && total == LONGEST_DURATION) {
        return DURATION_INVALID;
    }
    *nanos = (int64_t)(negative ? 0 - total : total);
    return DURATION_VALID;
}

bool duration_parse(str text, int64_t *nanos)
{
    str unit;
    return read_duration(text, nanos, &unit) == DURATION_VALID;
}

str duration_parse_error(arena *mem, str text)
{
    int64_t nanos = 0;
    str unit = {0};
    duration_fault fault = read_duration(text, &nanos, &unit);
    str quoted = str_quote(mem, text);
    if (fault == DURATION_UNKNOWN_UNIT) {
        return STR_CONCAT(mem, STR("time: unknown unit "), str_quote(mem, unit),
                          STR(" in duration "), quoted);
    }
    return STR_CONCAT(mem,
                      fault == DURATION_MISSING_UNIT ? STR("time: missing unit in duration ")
                                                     : STR("time: invalid duration "),
                      quoted);
}

static void add_in_unit(buffer *out, uint64_t nanos, const char *unit)
{
    uint64_t size = unit_nanos(str_from(unit));
    buffer_add_uint(out, nanos / size);
    add_fraction(out, nanos % size, size);
    buffer_add_c(out, unit);
}

void buffer_add_duration(buffer *out, int64_t nanos)
{
    const uint64_t minute = MINUTE_SECONDS * SECOND_NANOS;
    const uint64_t hour = HOUR_SECONDS * SECOND_NANOS;
    uint64_t size = nanos < 0 ? 0 - (uint64_t)nanos : (uint64_t)nanos;
    if (nanos < 0) {
        buffer_add_byte(out, '-');
    }
    if (size && size < SECOND_NANOS) {
        add_in_unit(out, size, size < 1000 ? "ns" : size < 1000000 ? "\u00b5s" : "ms");
        return;
    }
    if (size >= hour) {
        add_in_unit(out, size - size % hour, "h");
    }
    if (size >= minute) {
        add_in_unit(out, size % hour - size % minute, "m");
    }
    add_in_unit(out, size % minute, "s");
}

str duration_text(arena *mem, int64_t nanos)
{
    buffer out = buffer_make(mem);
    buffer_add_duration(&out, nanos);
    return buffer_str(&out);
}
