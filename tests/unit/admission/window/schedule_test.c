#include "admission/window/schedule.h"

#include "support/test.h"

#include <stdlib.h>
#include <time.h>

static int64_t seconds_of(const char *text)
{
    instant moment;
    assert_true(rfc3339_parse(str_from(text), &moment));
    return moment.seconds;
}

static void add_schedule(timetable *times, str cron, const char *zone, int64_t minutes)
{
    window_schedule schedule = {.seconds = minutes * MINUTE_SECONDS};
    admit_error err;
    assert_true(cron_parse(cron, &schedule.cron, &err));
    assert_true(time_zone_find(zone, strlen(zone), &schedule.zone));
    VECTOR_PUSH(test_arena(), &times->schedules, schedule);
}

TEST(finds_the_open_or_next_window)
{
    static const struct {
        const char *cron;
        const char *zone;
        int64_t minutes;
        const char *at;
        const char *start; /* NULL if it never comes */
    } cases[] = {
        /* 02:30 is skipped on 31 March, and comes twice on 27 October. */
        {"30 2 * * *", "Europe/Berlin", 10, "2030-03-30T12:00:00Z", "2030-04-01T00:30:00Z"},
        {"30 2 * * *", "Europe/Berlin", 10, "2030-10-26T12:00:00Z", "2030-10-27T00:30:00Z"},
        {"30 2 * * *", "Europe/Berlin", 10, "2030-10-27T00:40:00Z", "2030-10-27T01:30:00Z"},
        /* A duration is elapsed time, across a clock change too. */
        {"0 16 * * FRI", "Europe/Berlin", 3840, "2030-04-01T06:59:59Z", "2030-03-29T15:00:00Z"},
        {"0 0 24 12 *", "Asia/Kolkata", 60, "2030-01-01T00:00:00Z", "2030-12-23T18:30:00Z"},
        {"0 0 29 2 *", "America/New_York", 60, "2096-03-01T00:00:00Z", "2104-02-29T05:00:00Z"},
        {"0 12 1 7 *", "Europe/Berlin", 60, "2999-01-01T00:00:00Z", "2999-07-01T10:00:00Z"},
        {"0 0 31 4 *", "Europe/Berlin", 60, "2030-01-01T00:00:00Z", NULL},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        timetable *times = timetable_new(test_arena());
        add_schedule(times, str_from(cases[i].cron), cases[i].zone, cases[i].minutes);
        time_span found =
            schedules_find(&times->schedules, seconds_of(cases[i].at), 0, TIME_FAR_OFF - 1);
        int64_t start = cases[i].start ? seconds_of(cases[i].start) : TIME_FAR_OFF;
        assert_int_equal(found.start, start);
        assert_int_equal(found.end, cases[i].start ? start + cases[i].minutes * 60 : start);
    }
}

TEST(an_answer_is_worked_out_once)
{
    timetable *times = timetable_new(test_arena());
    add_schedule(times, STR("0 12 * * *"), "UTC", 60);
    int64_t now = seconds_of("2030-01-04T00:00:00Z");
    for (int64_t at = now; at < now + 13 * HOUR_SECONDS; at += 600) {
        assert_int_equal(timetable_find(times, at).window.start, now + 12 * HOUR_SECONDS);
        timetable_foresee(times, now + (at - now) * 1000);
    }
    assert_int_equal(times->present.expansions, 1);
}

/* The model reads the C library's clock for every minute of some weeks around a clock change, and
 * marks the minutes that each occurrence covers. It shares no code with the product. */
enum {
    DAY_MINUTES = 24 * 60,
    WARM_UP = 7 * DAY_MINUTES, /* the longest duration: from here on, the marks are complete */
    CHANGE = WARM_UP + 3 * DAY_MINUTES,
    MINUTES = CHANGE + 4 * DAY_MINUTES,
    FIELDS = 5,
};

typedef struct model_zone {
    const char *name;
    int64_t last_change;
    uint8_t clock[MINUTES][FIELDS]; /* in cron's order */
} model_zone;

typedef struct model_field {
    bool matches[60];
    bool restricted;
} model_field;

static model_zone *read_clock(const char *zone, int64_t origin)
{
    model_zone *model = ARENA_NEW(test_arena(), model_zone);
    assert_non_null(model);
    model->name = zone;
    setenv("TZ", zone, 1);
    tzset();
    long offset = 0;
    for (int64_t i = 0; i < MINUTES; i++) {
        struct tm at;
        localtime_r(&(time_t){origin + i * 60}, &at);
        model->last_change = at.tm_gmtoff == offset ? model->last_change : i;
        offset = at.tm_gmtoff;
        memcpy(model->clock[i],
               (uint8_t[]){at.tm_min, at.tm_hour, at.tm_mday, at.tm_mon + 1, at.tm_wday}, FIELDS);
    }
    return model;
}

/* Writes one item of a field's list: a star, N or N-M, with or without a step. */
static void random_item(uint64_t *seed, int least, int most, int near, model_field *field,
                        buffer *text)
{
    int first = near + (int)test_random(seed, 3) - 1;
    first = MIN_OF(MAX_OF(first, least), most);
    int step = test_random(seed, 2) ? 1 : 2 + (int)test_random(seed, (uint64_t)most / 2);
    int last = step > 1 ? most : first;
    uint64_t form = test_random(seed, 4);
    if (form == 0) {
        first = least;
        last = most;
        field->restricted &= step > 1;
        buffer_add_c(text, "*");
    } else if (form == 1) {
        last = first + (int)test_random(seed, (uint64_t)most - (uint64_t)first + 1);
        buffer_add_format(text, "%d-%d", first, last);
    } else {
        buffer_add_int(text, first);
    }
    if (step > 1) {
        buffer_add_format(text, "/%d", step);
    }
    for (int number = first; number <= last; number += step) {
        field->matches[number] = true;
    }
}

/* A cron that favours the hour and the day of the change. */
static str random_cron(uint64_t *seed, const model_zone *zone, model_field *fields)
{
    static const int ranges[FIELDS][2] = {{0, 59}, {0, 23}, {1, 31}, {1, 12}, {0, 6}};
    buffer text = buffer_make(test_arena());
    for (size_t i = 0; i < FIELDS; i++) {
        fields[i] = (model_field){.restricted = i < 2 || !test_random(seed, 3)};
        if (!fields[i].restricted) {
            memset(fields[i].matches, true, sizeof fields[i].matches);
            buffer_add_c(&text, test_random(seed, 2) ? "* " : "? ");
            continue;
        }
        for (uint64_t left = 1 + test_random(seed, 2); left; left--) {
            int near = i ? zone->clock[CHANGE][i] : (int)test_random(seed, 60);
            random_item(seed, ranges[i][0], ranges[i][1], near, &fields[i], &text);
            buffer_add_byte(&text, left > 1 ? ',' : ' ');
        }
    }
    return buffer_str(&text);
}

static void add_random_schedule(uint64_t *seed, const model_zone *zone, timetable *times,
                                bool *open)
{
    static const int64_t durations[] = {1, 2, 5, 15, 30, 59, 60, 61, 90, 480, DAY_MINUTES, WARM_UP};
    int64_t minutes = durations[test_random(seed, 1 + test_random(seed, COUNT_OF(durations)))];
    model_field fields[FIELDS];
    add_schedule(times, random_cron(seed, zone, fields), zone->name, minutes);
    int64_t until = 0;
    for (int64_t i = 0; i < MINUTES; i++) {
        const uint8_t *clock = zone->clock[i];
        bool day = fields[2].matches[clock[2]];
        bool weekday = fields[4].matches[clock[4]];
        if (fields[0].matches[clock[0]] && fields[1].matches[clock[1]] &&
            fields[3].matches[clock[3]] &&
            (fields[2].restricted && fields[4].restricted ? day || weekday : day && weekday)) {
            until = i + minutes;
        }
        open[i] |= i < until;
    }
}

/* What lies outside the complete marks compares as equal to their edge. */
static int64_t clamped(int64_t at, int64_t origin)
{
    return MIN_OF(MAX_OF(at, origin + WARM_UP * MINUTE_SECONDS), origin + MINUTES * MINUTE_SECONDS);
}

static void check_moment(timetable *times, const bool *open, int64_t origin, int64_t at)
{
    int64_t start = (at - origin) / 60;
    while (open[start] && start > WARM_UP && open[start - 1]) {
        start--;
    }
    while (start < MINUTES && !open[start]) {
        start++;
    }
    int64_t end = start;
    while (end < MINUTES && open[end]) {
        end++;
    }
    time_span answers[] = {
        schedules_find(&times->schedules, at, clamped(TIME_LONG_AGO, origin),
                       clamped(TIME_FAR_OFF, origin)),
        timetable_find(times, at).window,
    };
    for (size_t i = 0; i < COUNT_OF(answers); i++) {
        assert_int_equal(clamped(answers[i].start, origin), origin + start * 60);
        assert_int_equal(clamped(answers[i].end, origin), origin + end * 60);
    }
}

TEST(agrees_with_a_model_across_clock_changes)
{
    static const char *const changes[][2] = {
        {"Europe/Berlin", "2030-03-31T01:00:00Z"},
        {"Europe/Berlin", "2030-10-27T01:00:00Z"},
        {"America/New_York", "2045-11-05T06:00:00Z"},
        {"America/St_Johns", "2024-03-10T05:30:00Z"},    /* half an hour off */
        {"Australia/Lord_Howe", "2024-04-06T15:00:00Z"}, /* back by half an hour */
        {"Australia/Lord_Howe", "2024-10-05T15:30:00Z"},
        {"Pacific/Chatham", "2024-04-06T14:00:00Z"}, /* at 03:45 */
        {"America/Havana", "2024-03-10T05:00:00Z"},  /* no midnight */
        {"Pacific/Apia", "2011-12-30T10:00:00Z"},    /* no 30 December */
    };
    uint64_t seed = 4;
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        int64_t change = seconds_of(changes[i][1]);
        int64_t origin = change - CHANGE * MINUTE_SECONDS;
        const model_zone *zone = read_clock(changes[i][0], origin);
        const model_zone *other = read_clock("Asia/Kathmandu", origin);
        assert_int_equal(zone->last_change, CHANGE);
        for (int round = 0; round < 40; round++) {
            bool open[MINUTES] = {0};
            timetable *times = timetable_new(test_arena());
            for (uint64_t left = 1 + test_random(&seed, 3); left; left--) {
                add_random_schedule(&seed, left == 3 ? other : zone, times, open);
            }
            for (int query = 0; query < 16; query++) {
                int64_t reach = query % 2 ? 2 * HOUR_SECONDS : 3 * DAY_SECONDS;
                int64_t at = change - reach + (int64_t)test_random(&seed, 2 * (uint64_t)reach);
                check_moment(times, open, origin, query % 4 ? at - at % 60 : at);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_the_open_or_next_window),
        cmocka_unit_test(an_answer_is_worked_out_once),
        cmocka_unit_test(agrees_with_a_model_across_clock_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
