#include "support/language.h"

TEST(faults_are_reported_where_they_are)
{
    static const char *const cases[][2] = {
        {"", "1:1: Syntax error: mismatched input '<EOF>' expecting an expression"},
        {"(true", "1:6: Syntax error: mismatched input '<EOF>' expecting ')'"},
        {"1 = 1", "1:3: Syntax error: token recognition error at: '='"},
        {"true true", "1:6: Syntax error: mismatched input 'true' expecting <EOF>"},
        {"object.in", "1:8: Syntax error: mismatched input 'in' expecting IDENTIFIER"},
        {"[1,,2]", "1:4: Syntax error"},
        {"size(1,)", "1:8: Syntax error"},
        {"!-object", "1:2: Syntax error"},
        {"true ? true ? 1 : 2 : 3", "1:13: Syntax error"},
        {"'a\nb'", "1:1: Syntax error: the string has no closing quote"},
        {"'\\q'", "1:1: Syntax error: token recognition error at: ''\\q'"},
        {"'\\ud800'", "1:1: invalid unicode code point"},
        {"b'\\u0041'", "1:1: unable to unescape string"},
        {"9223372036854775808", "1:1: invalid int literal"},
        {"18446744073709551616u", "1:1: invalid uint literal"},
        {"1e999", "1:1: invalid double literal"},
        {"namespace", "1:1: reserved identifier: namespace"},
        {"has(object['a'])", "1:11: invalid argument to has() macro"},
        {"[].all(1, true)", "1:8: argument must be a simple name"},
        {"[].all(a, a, true)", "1:11: duplicate variable name: a"},
        {"[].map(__result__, 1)", "1:8: iteration variable overwrites accumulator variable"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_str_contains(test_language_refusal(cases[i][0]), cases[i][1]);
    }
}

TEST(unusual_syntax_is_accepted)
{
    static const char *const sources[] = {
        "[,]",
        "{1: 2,}",
        "// note\ntrue // note",
        ".object.namespace",
        "- 1",
        "!-1.0.size() || true",
        "bR'\\'",
        "\"\"\"a\r\n\"b\"\"\"",
    };
    cel_env env = test_language_env();
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        assert_int_not_equal(cel_check(test_arena(), &env, str_from(sources[i])).stage,
                             CEL_STAGE_PARSE);
    }
}

TEST(limits_are_the_servers)
{
    assert_str(test_language_refusal(test_nested("(", "1", ")", 249)), "");
    assert_str(test_language_refusal(test_nested("(", "1", ")", 250)),
               "ERROR: <input>:-1:0: expression recursion limit exceeded: 250");
    assert_str(test_language_refusal(test_nested("", "object", ".a", 250)), "");
    assert_str_contains(test_language_refusal(test_nested("", "object", ".a", 251)),
                        "max recursion depth exceeded");
    assert_str_contains(test_language_refusal(test_nested("[", "", "", 90000)), "recursion limit");
    assert_str(test_language_refusal(test_nested("", "true", "||true", 5000)), "");
    assert_str_contains(test_language_refusal(test_nested(" ", "1", "", 100000)),
                        "size: 100001, limit 100000");
}

TEST(nodes_know_their_source)
{
    cel_env env = test_language_env();
    str source = STR(" has(object.a) && [1].all(x, x > 0) ");
    const cel_expr *tree = cel_check(test_arena(), &env, source).tree;
    const cel_expr *body = tree->args[1]->args[CEL_LOOP_BODY];
    assert_str(str_slice(source, tree->args[0]->start, tree->args[0]->end), "has(object.a)");
    assert_str(str_slice(source, body->start, body->end), "x > 0");
    assert_int_equal(source.data[body->at], '>');
}

TEST(random_tokens_compile_or_are_refused_with_a_reason)
{
    static const char *const tokens[] = {
        "object", "x",       ".a",         ".?a",        "[",   "]", "(",  ")",    "{",  "}",
        ",",      ":",       "?",          "1",          "'a'", "-", "!",  "&&",   "==", " in ",
        "has(",   ".map(x,", ".optMap(x,", ".sortBy(x,", "[]",  "'", "\\", "\xff",
    };
    cel_env env = test_language_env();
    cel_run run = test_language_run();
    uint64_t seed = 1;
    size_t programs = 0;
    for (int round = 0; round < 20000; round++) {
        buffer source = buffer_make(test_arena());
        for (uint64_t left = test_random(&seed, 7); left; left--) {
            buffer_add_c(&source, tokens[test_random(&seed, COUNT_OF(tokens))]);
        }
        cel_compilation compiled = cel_compile(test_arena(), &env, buffer_str(&source));
        assert_true(!compiled.program == !!compiled.error.len);
        programs += compiled.program && cel_eval(compiled.program, &run).kind != VALUE_ABSENT;
    }
    assert_true(programs > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(faults_are_reported_where_they_are),
        cmocka_unit_test(unusual_syntax_is_accepted),
        cmocka_unit_test(limits_are_the_servers),
        cmocka_unit_test(nodes_know_their_source),
        cmocka_unit_test(random_tokens_compile_or_are_refused_with_a_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
