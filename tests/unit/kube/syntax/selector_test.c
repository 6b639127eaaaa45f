#include "kube/syntax/selector.h"
#include "support/values.h"

#define LABELS "{app: web, size: '7', blank: ''}"

typedef struct match_case {
    const char *selector;
    bool matches;
} match_case;

static void assert_matches(kube_selector selector, bool expected)
{
    assert_str(selector.error, "");
    assert_int_equal(selector_matches(&selector, test_yaml(LABELS)), expected);
}

TEST(matches_label_selectors)
{
    static const match_case cases[] = {
        {"{}", true},
        {"null", false},
        {"{matchLabels: {app: web, blank: ''}}", true},
        {"{matchLabels: {missing: ''}}", false},
        {"{matchExpressions: [{key: app, operator: In, values: [db, web]}]}", true},
        {"{matchExpressions: [{key: app, operator: NotIn, values: [web]}]}", false},
        {"{matchExpressions: [{key: missing, operator: NotIn, values: [web]}]}", true},
        {"{matchExpressions: [{key: blank, operator: Exists}]}", true},
        {"{matchExpressions: [{key: blank, operator: DoesNotExist}]}", false},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_matches(selector_compile(test_arena(), test_yaml(cases[i].selector)),
                       cases[i].matches);
    }
}

TEST(matches_selectors_written_as_text)
{
    static const match_case cases[] = {
        {"", true},
        {" app == web , !other", true},
        {"app!=web", false},
        {"blank=", true},
        {"blank in (a,)", true},
        {"app notin (web)", false},
        {"size>6,size<8", true},
        {"app>1", false},
        {"in", false},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_matches(selector_parse_labels(test_arena(), str_from(cases[i].selector)),
                       cases[i].matches);
    }
}

TEST(says_what_is_wrong)
{
    static const char *const cases[][2] = {
        {"a,", "found '', expected: identifier after ','"},
        {"=a", "found '=', expected: !, identifier, or 'end of string'"},
        {"a=b c", "found 'c', expected: ',' or 'end of string'"},
        {"a in b", "unable to parse requirement: found 'b' expected: '('"},
        {"a in (b", "unable to parse requirement: found '', expected: ',' or ')'"},
        {"a b", "unable to parse requirement: found 'b', expected: in, notin, =, ==, !=, gt, lt"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_str(selector_parse_labels(test_arena(), str_from(cases[i][0])).error, cases[i][1]);
    }
    kube_selector selector =
        selector_compile(test_arena(), test_yaml("{matchExpressions: [{key: a, operator: Is}]}"));
    assert_str(selector.error, "\"Is\" is not a valid label selector operator");
    assert_false(selector_matches(&selector, value_absent()));
}

TEST(any_text_gives_a_selector_or_a_reason)
{
    uint64_t seed = 2;
    for (int round = 0; round < 5000; round++) {
        char text[10];
        size_t len = test_random(&seed, sizeof text + 1);
        for (size_t i = 0; i < len; i++) {
            text[i] = "ain =!(),<\\"[test_random(&seed, 12)];
        }
        kube_selector labels = selector_parse_labels(test_arena(), (str){text, len});
        assert_int_equal(labels.matches_nothing, labels.error.len > 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(matches_label_selectors),
        cmocka_unit_test(matches_selectors_written_as_text),
        cmocka_unit_test(says_what_is_wrong),
        cmocka_unit_test(any_text_gives_a_selector_or_a_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
