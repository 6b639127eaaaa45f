#include "kube/syntax/names.h"
#include "support/test.h"

#define TEN "abcdefghij"
#define SIXTY_THREE TEN TEN TEN TEN TEN TEN "abc"

static const char sixty_four[] = SIXTY_THREE "d";

TEST(tells_good_names_from_bad)
{
    static const struct {
        name_format format;
        const char *good[5];
        const char *bad[7];
    } cases[] = {
        {NAME_DNS_LABEL, {"a", "1-a", SIXTY_THREE}, {"", "A", "-a", "a-", "a.b", sixty_four}},
        {NAME_DNS_1035_LABEL, {"a", "a-1"}, {"1a", "a_b"}},
        {NAME_DNS_SUBDOMAIN, {"a.b-c.1", sixty_four}, {".a", "a.", "a..b", "a-.b", "a.-b", "é"}},
        {NAME_DNS_SUBDOMAIN_UNDERSCORE, {"_a.b_c"}, {"__a", "a_", "a."}},
        {NAME_DNS_WILDCARD, {"*.a"}, {"*", "a.*", "*.*.a", "a"}},
        {NAME_QUALIFIED, {"A_b.c", "a.b/C"}, {"", "/a", "a/", "A/b", "a/b/c", "_a"}},
        {NAME_ANNOTATION_KEY, {"A.B/c"}, {"a_b/c"}},
        {NAME_LABEL_VALUE, {"", "A.b"}, {"a/b", "a ", sixty_four}},
        {NAME_PORT, {"http", "8-a"}, {"", "80", "a--b", "-a", "HTTP", "sixteen-in-a-row"}},
        {NAME_PATH_SEGMENT, {"a:b", "...", "A B"}, {".", "..", "a/b", "50%"}},
        {NAME_CONFIG_KEY, {".a", "A_1"}, {"", ".", "..", "..a", "a/b"}},
        {NAME_ENV_VAR, {"a.b", "_1"}, {"1a", "a b"}},
        {NAME_ENV_VAR_RELAXED, {"1a", "a b"}, {"", "a=b", "a\n", "é"}},
        {NAME_HTTP_HEADER, {"X-1"}, {"", "X_1"}},
        {NAME_PERCENT, {"0%", "120%"}, {"", "%", "5", "-5%"}},
        {NAME_CONDITION_REASON, {"A", "A:b,c_"}, {"1", "A,"}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        for (const char *const *name = cases[i].good; *name; name++) {
            assert_true(name_is_valid(cases[i].format, str_from(*name)));
        }
        for (const char *const *name = cases[i].bad; *name; name++) {
            assert_false(name_is_valid(cases[i].format, str_from(*name)));
        }
    }
}

TEST(uses_the_servers_words)
{
    str_list problems = name_problems(test_arena(), NAME_QUALIFIED, STR("/"));
    assert_int_equal(problems.count, 3);
    assert_str(problems.items[0], "prefix part must be non-empty");
    assert_str(problems.items[1], "name part must be non-empty");
    assert_str(
        problems.items[2],
        "name part must consist of alphanumeric characters, '-', '_' or '.', and must start "
        "and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or "
        "'123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')");
    assert_str(name_problems(test_arena(), NAME_DNS_LABEL, STR("a.b")).items[0],
               "must not contain dots");
}

TEST(a_prefix_may_end_in_a_dash)
{
    assert_int_equal(name_prefix_problems(test_arena(), NAME_DNS_LABEL, STR("web-")).count, 0);
    assert_int_equal(name_prefix_problems(test_arena(), NAME_DNS_LABEL, STR("Web-")).count, 1);
    assert_int_equal(name_prefix_problems(test_arena(), NAME_PATH_SEGMENT, STR(".")).count, 0);
}

TEST(checks_domains_and_their_paths)
{
    field_errors errors = {.mem = test_arena()};
    assert_true(name_check_fully_qualified(&errors, NULL, STR("a.b.c")));
    assert_true(name_check_domain_prefixed_path(&errors, NULL, STR("a.b/c/d")));
    assert_int_equal(errors.count, 0);
    assert_false(name_check_fully_qualified(&errors, NULL, STR("a.b")));
    assert_false(name_check_domain_prefixed_path(&errors, NULL, STR("a.b")));
    assert_false(name_check_domain_prefixed_path(&errors, NULL, STR("a.b/c d")));
    assert_int_equal(errors.count, 3);
}

TEST(a_name_is_valid_exactly_when_it_has_no_problems)
{
    uint64_t seed = 1;
    for (int round = 0; round < 5000; round++) {
        char text[6];
        size_t len = test_random(&seed, sizeof text + 1);
        for (size_t i = 0; i < len; i++) {
            text[i] = "aZ1-._/*%"[test_random(&seed, 10)];
        }
        name_format format = (name_format)test_random(&seed, NAME_CONDITION_REASON + 1);
        assert_int_equal(name_is_valid(format, (str){text, len}),
                         !name_problems(test_arena(), format, (str){text, len}).count);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tells_good_names_from_bad),
        cmocka_unit_test(uses_the_servers_words),
        cmocka_unit_test(a_prefix_may_end_in_a_dash),
        cmocka_unit_test(checks_domains_and_their_paths),
        cmocka_unit_test(a_name_is_valid_exactly_when_it_has_no_problems),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
