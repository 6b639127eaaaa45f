#include "shim/re2.h"
#include "shim/regex.h"
#include "shim/regex_syntax.h"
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

TEST(what_is_plainly_valid_compiles)
{
    static const char *const pieces[] = {"a", "z", "0",   ".",    "*",    "+",     "?",    "(",
                                         "(", ")", ")",   "[",    "]",    "]",     "^",    "$",
                                         "|", "-", "-",   "\\",   "\\d",  "(?:",   "(?i)", "{",
                                         "}", ",", "{2}", "{40}", "{3,}", "{2,1}", "{01}", ":"};
    uint64_t seed = 4;
    size_t plain = 0;
    for (int round = 0; round < 20000; round++) {
        str pattern = STR("");
        for (uint64_t count = test_random(&seed, 9); count > 0; count--) {
            pattern = STR_CONCAT(test_arena(), pattern,
                                 str_from(pieces[test_random(&seed, COUNT_OF(pieces))]));
        }
        if (regex_is_plainly_valid(pattern)) {
            void *compiled = re2_new(pattern.data, pattern.len);
            str part;
            assert_null(re2_problem(compiled, &part.data, &part.len));
            re2_free(compiled);
            plain++;
        }
    }
    assert_true(plain > 1000);
    assert_true(regex_is_plainly_valid(STR("^([a-z0-9][-\\w.]{0,61}\\.)+(com|io)$")));
    assert_false(regex_is_plainly_valid(STR("(a{40}){40}")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_what_go_finds),
        cmocka_unit_test(what_is_plainly_valid_compiles),
        cmocka_unit_test(refuses_in_the_words_of_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
