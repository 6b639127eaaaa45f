/* What the recorded suite cel-libraries cannot show: releases, costs, limits and threads. */
#include "cel/program.h"
#include "cellib/environment.h"
#include "support/test.h"

#include <pthread.h>

enum { COST_LIMIT = 1000000 };

static cel_compilation compile(kube_release release, unsigned flags, const char *source)
{
    cel_env env = {.functions = cellib_functions(test_arena(), release, flags)};
    return cel_compile(test_arena(), &env, str_from(source));
}

static str answer(kube_release release, unsigned flags, const char *source, uint64_t *cost)
{
    cel_compilation compiled = compile(release, flags, source);
    assert_str(compiled.error, "");
    cel_run run = {.mem = test_arena(), .cost_limit = COST_LIMIT};
    value result = cel_eval(compiled.program, &run);
    *cost = run.cost;
    return cel_is_error(result) ? cel_error_text(run.mem, result) : cel_value_text(run.mem, result);
}

TEST(new_expressions_wait_a_release_for_a_library)
{
    static const struct {
        const char *source;
        kube_release stored;
        kube_release created;
    } cases[] = {
        {"isIP('')", 30, 31},      {"format.uri()", 31, 32}, {"[1].all(i, v, i < v)", 32, 33},
        {"[1].first()", 33, 33},   {"isSemver('')", 33, 34}, {"[1].sortBy(x, x)", 34, 35},
        {"1.includes(1)", 37, 38},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        for (kube_release release = KUBE_OLDEST; release <= KUBE_NEWEST; release++) {
            assert_int_equal(!compile(release, 0, cases[i].source).program,
                             release < cases[i].stored);
            assert_int_equal(!compile(release, CELLIB_NEW, cases[i].source).program,
                             release < cases[i].created);
        }
    }
}

TEST(only_mutations_escape_keys)
{
    uint64_t cost = 0;
    assert_null(compile(34, 0, "jsonpatch.escapeKey('a')").program);
    assert_str(answer(34, CELLIB_MUTATION, "jsonpatch.escapeKey('a/~')", &cost), "a~1~0");
}

TEST(policies_pay_by_size_from_1_32)
{
    const char *source = "'0123456789012345678901234'.split('5')";
    uint64_t cost = 0;
    answer(31, 0, source, &cost);
    assert_int_equal(cost, 1);
    answer(31, CELLIB_SCHEMA_RULE, source, &cost);
    assert_int_equal(cost, 5);
    answer(32, 0, source, &cost);
    assert_int_equal(cost, 5);
}

TEST(list_functions_answer_and_charge)
{
    static const struct {
        const char *source;
        const char *answer;
        uint64_t cost;
    } cases[] = {
        {"[1, 2, 3].slice(1, 3)", "[2, 3]", 13},
        {"[1].slice(0, 2)", "cannot slice(0, 2), list is length 1", 12},
        {"[[1], [2, 3]].flatten()", "[1, 2, 3]", 13},
        {"[[[1]], [[2]]].flatten(2)", "[1, 2]", 15},
        {"['b', 'a', 'c', 'a'].sort()", "[a, a, b, c]", 44},
        {"[3, 1, 3].distinct()", "[3, 1]", 29},
        {"lists.range(3).reverse()", "[2, 1, 0]", 28},
        {"[1, 2].includes(2)", "true", 2},
        {"sets.equivalent([1, 2], [2, 1, 1])", "true", 13},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        uint64_t cost = 0;
        assert_str(answer(37, 0, cases[i].source, &cost), cases[i].answer);
        assert_int_equal(cost, cases[i].cost);
    }
}

TEST(unaffordable_work_is_not_done)
{
    static const char *const sources[] = {
        "lists.range(9223372036854775807)",
        "lists.range(300000).distinct()",
        "sets.contains(lists.range(300000), lists.range(300000))",
    };
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        uint64_t cost = 0;
        assert_str_contains(answer(35, 0, sources[i], &cost), "cost limit exceeded");
    }
}

static void *evaluate_to_true(void *program)
{
    arena mem = arena_make(0);
    bool truth =
        value_is_true(cel_eval(program, &(cel_run){.mem = &mem, .cost_limit = COST_LIMIT}));
    arena_free(&mem);
    return truth ? program : NULL;
}

TEST(threads_share_more_patterns_than_are_cached)
{
    const cel_program *program = compile(35, 0,
                                         "lists.range(300).all(n, ['7', '299'].all(s, "
                                         "s.matches('^' + string(n) + '$') == (int(s) == n)))")
                                     .program;
    assert_non_null(program);
    pthread_t threads[3];
    for (size_t i = 0; i < COUNT_OF(threads); i++) {
        assert_int_equal(pthread_create(&threads[i], NULL, evaluate_to_true, (void *)program), 0);
    }
    for (size_t i = 0; i < COUNT_OF(threads); i++) {
        void *result = NULL;
        pthread_join(threads[i], &result);
        assert_non_null(result);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(new_expressions_wait_a_release_for_a_library),
        cmocka_unit_test(only_mutations_escape_keys),
        cmocka_unit_test(policies_pay_by_size_from_1_32),
        cmocka_unit_test(list_functions_answer_and_charge),
        cmocka_unit_test(unaffordable_work_is_not_done),
        cmocka_unit_test(threads_share_more_patterns_than_are_cached),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
