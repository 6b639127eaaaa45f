#include "shim/regex.h"
#include "support/test.h"

TEST(finds_what_go_finds)
{
    static const char *const cases[][3] = {
        {"[0-9]+", "a12b3", "12|3"},     {"a*", "baaé", "|aa|"},    {"^a", "aa", "a"},
        {"(?<n>a)(?P<n>b)", "ab", "ab"}, {"[(?<]+", "a(?<", "(?<"}, {"\\Q\\C\\E", "\\C", "\\C"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        str problem;
        const regex *pattern = regex_compile(test_arena(), str_from(cases[i][0]), &problem);
        assert_non_null(pattern);
        assert_true(regex_matches(pattern, str_from(cases[i][1])));
        str_list found = regex_find_all(test_arena(), pattern, str_from(cases[i][1]), SIZE_MAX);
        assert_str(str_join(test_arena(), found.items, found.count, STR("|")), cases[i][2]);
    }
}

TEST(refuses_in_the_words_of_go)
{
    static const char *const cases[][2] = {
        {"(?<n>a", "error parsing regexp: missing closing ): `(?<n>a`"},
        {"a\\C", "invalid escape sequence: `\\C`"},
        {"(?<=a)", "invalid named capture: `(?<=a)`"},
        {"(?=a)", "invalid or unsupported Perl syntax: `(?=`"},
        {"a**", "invalid nested repetition operator: `**`"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        str problem;
        assert_null(regex_compile(test_arena(), str_from(cases[i][0]), &problem));
        assert_str_contains(problem, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_what_go_finds),
        cmocka_unit_test(refuses_in_the_words_of_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
