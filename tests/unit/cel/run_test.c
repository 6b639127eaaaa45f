#include "support/language.h"
#include "support/values.h"

#define CANCELLED "error: operation cancelled: actual cost limit exceeded"

static str evaluate(const char *source, cel_run *run)
{
    cel_env env = test_language_env();
    return test_language_result(test_language_compile(&env, source), run);
}

TEST(the_limit_stops_at_the_first_step_past_it)
{
    cel_run run = test_language_run();
    run.cost_limit = 3;
    assert_str(evaluate("object.map.a", &run), "1");
    assert_str(evaluate("object.ints.all(x, x > 0) || true", &run), CANCELLED);
    assert_int_equal(run.cost, 4);
    assert_str(evaluate("[object.key].size() + object.map.a", &run), CANCELLED);
    assert_int_equal(run.cost, 12);
}

TEST(the_limit_ends_nested_loops)
{
    cel_run run = test_language_run();
    assert_str(evaluate(test_nested("object.ints.all(x, ", "true", ")", 40), &run), CANCELLED);
}

TEST(a_full_arena_is_an_error_that_logic_cannot_hide)
{
    arena small = arena_make(100000);
    cel_run run = test_language_run();
    run.mem = &small;
    str source = str_format(test_arena(), "%s.size() > 0 || true",
                            test_nested("", "[object.ints]", ".map(l, l + l)", 40));
    assert_str(evaluate(str_to_c(test_arena(), source), &run),
               "error: the request's memory limit was exceeded");
    arena_free(&small);
}

TEST(compiling_survives_running_out_at_any_point)
{
    cel_env env = test_language_env();
    env.traced = true;
    str source =
        STR("object.?map.optMap(m, {'a': [m.a]}).hasValue() && [2, 1].sortBy(x, -x)[0] in [1, 2]");
    size_t failures = 0;
    for (size_t used = 0; used < 16000; used += 40) {
        arena small = arena_make(16384);
        arena_alloc(&small, used);
        cel_compilation compiled = cel_compile(&small, &env, source);
        assert_true(!compiled.program == arena_failed(&small));
        failures += !compiled.program;
        arena_free(&small);
    }
    assert_true(failures > 50);
}

static value count_calls(cel_run *run, size_t slot)
{
    assert_int_equal(slot, TEST_SLOT_LAZY);
    return value_int(++*(int *)run->host);
}

TEST(an_absent_slot_is_asked_for_once)
{
    cel_env env = test_language_env();
    assert_int_equal(cel_check(test_arena(), &env, STR("lazy.value")).slots_used,
                     1 << TEST_SLOT_LAZY);
    cel_run run = test_language_run();
    assert_str(evaluate("lazy.value", &run), "error: no such attribute(s): lazy.value");
    int calls = 0;
    run.host = &calls;
    run.resolve = count_calls;
    assert_str(evaluate("lazy.value + lazy.value", &run), "2");
}

/* Evaluates `source` with variables named a, b, c and so on. */
static str with_definitions(const char *const *sources, const char *source, cel_run *run)
{
    cel_definition *definitions = arena_alloc_zeroed(test_arena(), 3, sizeof *definitions);
    cel_env env = test_language_env();
    env.has_definitions = true;
    env.definitions = definitions;
    for (size_t i = 0; sources[i]; i++) {
        cel_compilation compiled = cel_compile(test_arena(), &env, str_from(sources[i]));
        definitions[env.definition_count++] =
            (cel_definition){{&"abc"[i], 1}, compiled.program, compiled.error};
    }
    run->definitions = definitions;
    run->definition_count = env.definition_count;
    run->definition_values = arena_alloc_zeroed(test_arena(), 3, sizeof(value));
    return test_language_result(test_language_compile(&env, source), run);
}

#define SOURCES(...) ((const char *const[]){__VA_ARGS__, NULL})

TEST(definitions_are_lazy_and_charged_once_and_apart)
{
    cel_run run = test_language_run();
    assert_str(with_definitions(SOURCES("object.map.a", "variables.a + 1", "object.ints.map(x, x)"),
                                "variables.b + variables.b", &run),
               "4");
    assert_int_equal(run.cost, 5);
    assert_int_equal(run.definitions_cost, 6);
    run.cost_limit = 2;
    assert_str(with_definitions(SOURCES("object.map.a == 1"), "variables.a || true", &run), "true");
}

TEST(definitions_can_fail_or_be_used_whole)
{
    cel_run run = test_language_run();
    assert_str(with_definitions(SOURCES("object.b"), "has(variables.a)", &run),
               "error: composited variable \"a\" fails to evaluate: no such key: b");
    assert_str_contains(with_definitions(SOURCES("("), "variables.a", &run),
                        "\"a\" fails to compile: ERROR");
    assert_str_contains(with_definitions(SOURCES("dyn(variables).a"), "variables.a", &run),
                        "depends on itself");
    assert_str(with_definitions(SOURCES("dyn(variables).b", "2"), "dyn(variables).map(v, v)", &run),
               "[2, 2]");
}

static void record(cel_run *run, const cel_expr *expr, value result)
{
    buffer_add_format(run->host, "%u-%u=%.*s ", expr->start, expr->end,
                      STR_ARG(cel_value_text(run->mem, result)));
}

TEST(a_trace_reports_what_was_evaluated)
{
    cel_env env = test_language_env();
    env.traced = true;
    buffer seen = buffer_make(test_arena());
    cel_run run = test_language_run();
    run.host = &seen;
    run.trace = record;
    cel_eval(test_language_compile(&env, "object.key == 'a' || object.no"), &run);
    assert_str(buffer_str(&seen), "0-10=a 0-17=true 0-30=true ");
}

TEST(sets_and_keyed_lists_ignore_order)
{
    cel_run run = test_language_run();
    run.slots[TEST_SLOT_OBJECT] =
        cel_set_list(test_arena(), test_yaml("[1, 2]"), test_yaml("[1, 2]"));
    assert_str(evaluate("[object == [2, 1], object == [1, 3], [2, 1] == object]", &run),
               "[true, false, false]");
    assert_str(evaluate("object + [3, 2, 3]", &run), "[1, 2, 3]");
    assert_str(evaluate("object == [2.0, 1.0]", &run), "false");
    run.slots[TEST_SLOT_OBJECT] =
        cel_keyed_list(test_arena(), test_yaml("[k]"), test_yaml("[{k: 1, v: 1}, {k: 2, v: 2}]"));
    assert_str(evaluate("object == [object[1], object[0]]", &run), "true");
    assert_str(evaluate("(object + [{'k': 3, 'v': 3}, {'k': 1, 'v': 4}]).map(i, i.v)", &run),
               "[4, 2, 3]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_limit_stops_at_the_first_step_past_it),
        cmocka_unit_test(the_limit_ends_nested_loops),
        cmocka_unit_test(a_full_arena_is_an_error_that_logic_cannot_hide),
        cmocka_unit_test(compiling_survives_running_out_at_any_point),
        cmocka_unit_test(an_absent_slot_is_asked_for_once),
        cmocka_unit_test(definitions_are_lazy_and_charged_once_and_apart),
        cmocka_unit_test(definitions_can_fail_or_be_used_whole),
        cmocka_unit_test(a_trace_reports_what_was_evaluated),
        cmocka_unit_test(sets_and_keyed_lists_ignore_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
