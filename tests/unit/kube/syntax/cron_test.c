#include "kube/syntax/cron.h"

#include "base/time_text.h"
#include "support/test.h"

TEST(finds_the_next_matching_minute)
{
    const int64_t friday_noon = days_from_date(2030, 1, 4) * DAY_SECONDS + 12 * HOUR_SECONDS;
    static const char *const cases[][2] = {
        {"* * * * *", "2030-01-04T12:01:00Z"},
        {"0 12 ? * ?", "2030-01-05T12:00:00Z"},
        {"50,10-20/5 9,13 * * *", "2030-01-04T13:10:00Z"},
        {"0 1/7 * * *", "2030-01-04T15:00:00Z"},
        {" 0\t0 * * 0 ", "2030-01-06T00:00:00Z"},
        {"0 0 * mar-MAY Tue", "2030-03-05T00:00:00Z"},
        /* Either day field may match, but only when both are restricted. */
        {"0 0 20 * MON", "2030-01-07T00:00:00Z"},
        {"0 0 5 * MON", "2030-01-05T00:00:00Z"},
        {"0 0 */1 * MON", "2030-01-07T00:00:00Z"},
        {"0 0 */2 * MON", "2030-01-05T00:00:00Z"},
        {"0 0 1-31 * MON", "2030-01-05T00:00:00Z"},
        {"0 0 29 2 *", "2032-02-29T00:00:00Z"},
        {"0 0 30 2 *", "never"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cron_fields cron;
        admit_error err;
        assert_true(cron_parse(str_from(cases[i][0]), &cron, &err));
        int64_t next = cron_next(&cron, friday_noon + 1);
        assert_str(next == INT64_MAX ? STR("never") : rfc3339_text(test_arena(), next),
                   cases[i][1]);
    }
}

TEST(says_what_is_wrong)
{
    static const char *const cases[][2] = {
        {"", "empty spec string"},
        {"0 0 0 * * *", "expected exactly 5 fields, found 6"},
        {"@daily", "expected exactly 5 fields, found 1"},
        {"60 * * * *", "end of range (60) above maximum (59): 60"},
        {"* * 0 * *", "beginning of range (0) below minimum (1): 0"},
        {"* * * * FRI-MON", "beginning of range (5) beyond end of range (1)"},
        {"* * * * friday", "failed to parse int from friday"},
        {"*/0 * * * *", "step of range should be a positive number"},
        {"1-2-3 * * * *", "too many hyphens"},
        {"*/2/2 * * * *", "too many slashes"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cron_fields cron;
        admit_error err;
        assert_false(cron_parse(str_from(cases[i][0]), &cron, &err));
        assert_str_contains(str_from(err.message), cases[i][1]);
    }
}

TEST(a_cron_job_may_have_a_descriptor_or_a_zone)
{
    admit_error err;
    assert_true(cron_check_standard(test_arena(), STR("@daily"), &err));
    assert_true(cron_check_standard(test_arena(), STR("@every 90m"), &err));
    assert_true(cron_check_standard(test_arena(), STR("TZ=Asia/Tokyo 0 0 * * *"), &err));
    assert_false(cron_check_standard(test_arena(), STR("@often"), &err));
    assert_false(cron_check_standard(test_arena(), STR("@every day"), &err));
    assert_false(cron_check_standard(test_arena(), STR("CRON_TZ=Tokyo 0 0 * * *"), &err));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_the_next_matching_minute),
        cmocka_unit_test(says_what_is_wrong),
        cmocka_unit_test(a_cron_job_may_have_a_descriptor_or_a_zone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
