#include "kube/syntax/formats.h"

#include "support/test.h"

/* tests/cases/custom-resources has more, with the server's answers. */
TEST(tells_good_from_bad)
{
    static const char *const cases[][3] = {
        {"uuid3", "123e4567-e89b-32d3-a456-426614174000", "123e4567-e89b-42d3-a456-426614174000"},
        {"uuid5", "123E4567E89B52D3B456426614174000", "123e4567-e89b-52d3-7456-426614174000"},
        {"isbn-10", "080442957X", "080442957x"},
        {"isbn13", "978 0321751041", "978-0321751042"},
        {"mac", "0011.2233.4455.6677", "0011.2233"},
        {"email", "Shop (open) <\"a b\"@example.com>", "Shop <a@example.com"},
        {"date-time", "2024-02-29t10:00:00.5z", "2023-02-29T10:00:00Z"},
        {"k8s-short-name", "a-b", "a.b"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        format_check check = format_find(KUBE_NEWEST, str_from(cases[i][0]));
        assert_true(check(str_from(cases[i][1])));
        assert_false(check(str_from(cases[i][2])));
        assert_false(check((str){0}));
    }
    assert_null(format_find(34, STR("k8s-short-name")));
    assert_null(format_find(KUBE_NEWEST, STR("colour")));
}

TEST(reads_durations_in_words)
{
    int64_t nanos = 0;
    assert_true(format_parse_duration(STR("1 week, 2 Days and 3 fortnights"), &nanos));
    assert_int_equal(nanos, 9 * DAY_SECONDS * SECOND_NANOS);
    assert_false(format_parse_duration(STR("3 fortnights"), &nanos));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tells_good_from_bad),
        cmocka_unit_test(reads_durations_in_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
