#include "shim/time_zone.h"

#include "base/time_text.h"
#include "support/test.h"

TEST(only_a_zones_name_is_found)
{
    static const char *const refused[] = {"Local",
                                          "localtime",
                                          "Europe",
                                          "europe/berlin",
                                          "Europe//Berlin",
                                          "Europe/../UTC",
                                          "/usr/share/zoneinfo/UTC",
                                          "Fixed/UTC+01:00:00"};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        time_zone zone;
        assert_false(time_zone_find(refused[i], strlen(refused[i]), &zone));
    }
}

TEST(a_zone_has_offsets_and_changes)
{
    time_zone zone;
    assert_true(time_zone_find("", 0, &zone));
    assert_int_equal(time_zone_offset(zone, 0), 0);
    assert_int_equal(time_zone_next_change(zone, 0), INT64_MAX);

    const char *name = "Europe/Berlin";
    assert_true(time_zone_find(name, strlen(name), &zone));
    for (int64_t year = 2030; year < 4000; year += 400) {
        int64_t change = days_from_date(year, 3, 31) * DAY_SECONDS + HOUR_SECONDS;
        assert_int_equal(time_zone_next_change(zone, change - 1), change);
        assert_int_equal(time_zone_offset(zone, change - 1), HOUR_SECONDS);
        assert_int_equal(time_zone_offset(zone, change), 2 * HOUR_SECONDS);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_zones_name_is_found),
        cmocka_unit_test(a_zone_has_offsets_and_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
