#include "base/suggestion.h"
#include "support/test.h"

TEST(a_swap_is_one_edit_and_case_is_none)
{
    assert_int_equal(str_edit_distance(STR("replicas"), STR("rpelicas")), 1);
    assert_int_equal(str_edit_distance(STR("hostPID"), STR("hostPid")), 0);
    assert_int_equal(str_edit_distance(STR(""), STR("abc")), 3);
}

TEST(the_first_of_the_nearest_words_is_suggested)
{
    static const char *const cases[][2] = {
        {"chekc", "; did you mean check?"},
        {"expl", "; did you mean explain?"},
        {"lest", "; did you mean test?"},
        {"deploy", ""},
    };
    static const char *const words[] = {"lint", "check", "explain", "test", "list"};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        suggestion nearest = {.typed = str_from(cases[i][0])};
        for (size_t j = 0; j < COUNT_OF(words); j++) {
            suggest_word(&nearest, words[j]);
        }
        assert_str(suggestion_text(test_arena(), &nearest, ""), cases[i][1]);
    }
}

TEST(a_short_field_may_be_only_one_edit_away)
{
    suggestion nearest = {.typed = STR("pxxt")};
    suggest_field(&nearest, STR("port"));
    assert_str(nearest.word, "");
    nearest.typed = STR("pxxts");
    suggest_field(&nearest, STR("ports"));
    assert_str(suggestion_text(test_arena(), &nearest, "'"), "; did you mean 'ports'?");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_swap_is_one_edit_and_case_is_none),
        cmocka_unit_test(the_first_of_the_nearest_words_is_suggested),
        cmocka_unit_test(a_short_field_may_be_only_one_edit_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
