#include "base/time_text.h"

#include "support/test.h"

#include <time.h>

TEST(the_calendar_agrees_with_the_c_library)
{
    const int64_t first = days_from_date(1000, 1, 1) * DAY_SECONDS;
    const int64_t end = days_from_date(10000, 1, 1) * DAY_SECONDS;
    uint64_t seed = 1;
    for (int i = 0; i < 5000; i++) {
        int64_t seconds = first + (int64_t)test_random(&seed, (uint64_t)(end - first));
        struct tm expected;
        char text[32];
        assert_true(strftime(text, sizeof text, "%FT%TZ", gmtime_r(&(time_t){seconds}, &expected)));
        assert_str(rfc3339_text(test_arena(), seconds), text);
        assert_int_equal(civil_from_seconds(seconds).weekday, expected.tm_wday);
        assert_int_equal(civil_from_seconds(seconds).year_day, expected.tm_yday);
        instant parsed;
        assert_true(rfc3339_parse(str_from(text), &parsed));
        assert_int_equal(parsed.seconds, seconds);
    }
}

TEST(reads_and_writes_rfc3339)
{
    static const char *const cases[][2] = {
        {"0001-01-01T00:00:00Z", "0001-01-01T00:00:00Z"},
        {"2032-02-29T23:59:59.250+05:45", "2032-02-29T23:59:59.25+05:45"},
        {"2030-01-02T3:04:05,1234567891-00:30", "2030-01-02T03:04:05.123456789-00:30"},
        {"2030-01-02T03:04:05+00:00", "2030-01-02T03:04:05Z"},
        {"2100-02-29T00:00:00Z", NULL},
        {"2030-01-02T24:00:00Z", NULL},
        {"2030-01-02T23:59:60Z", NULL},
        {"2030-01-02 03:04:05Z", NULL},
        {"2030-01-02T03:04:05", NULL},
        {"2030-01-02T03:04:05.Z", NULL},
        {"", NULL},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        instant moment;
        assert_int_equal(rfc3339_parse(str_from(cases[i][0]), &moment), cases[i][1] != NULL);
        if (cases[i][1]) {
            buffer out = buffer_make(test_arena());
            buffer_add_rfc3339(&out, moment);
            assert_str(buffer_str(&out), cases[i][1]);
        }
    }
    assert_str(rfc3339_text(test_arena(), days_from_date(10000, 1, 1) * DAY_SECONDS),
               "10000-01-01T00:00:00Z");
}

TEST(reads_and_writes_durations)
{
    static const char *const cases[][2] = {
        {"0", "0s"},
        {"90m", "1h30m0s"},
        {"+1.5h30s", "1h30m30s"},
        {"-.5s", "-500ms"},
        {"1500ns", "1.5\u00b5s"},
        {"61.001s", "1m1.001s"},
        {"-9223372036854775808ns", "-2562047h47m16.854775808s"},
        {"9223372036854775808ns", "time: invalid duration \"9223372036854775808ns\""},
        {"", "time: invalid duration \"\""},
        {".s", "time: invalid duration \".s\""},
        {"1", "time: missing unit in duration \"1\""},
        {"2d", "time: unknown unit \"d\" in duration \"2d\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        str text = str_from(cases[i][0]);
        int64_t nanos = 0;
        assert_str(duration_parse(text, &nanos) ? duration_text(test_arena(), nanos)
                                                : duration_parse_error(test_arena(), text),
                   cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_calendar_agrees_with_the_c_library),
        cmocka_unit_test(reads_and_writes_rfc3339),
        cmocka_unit_test(reads_and_writes_durations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
