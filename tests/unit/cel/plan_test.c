#include "support/language.h"
#include "support/values.h"

/* Results and costs are those of cel-go 0.26. */
static const struct {
    const char *source;
    const char *result;
    unsigned cost;
} cases[] = {
    {"1 + 2 * 3 - -4 % 3", "8", 4},
    {"7 / -2", "-3", 1},
    {"9223372036854775807 + 1", "error: integer overflow", 1},
    {"-9223372036854775808 / -1", "error: integer overflow", 1},
    {"-(-9223372036854775808)", "error: integer overflow", 1},
    {"1 % 0", "error: modulus by zero", 1},
    {"1u - 2u", "error: unsigned integer overflow", 1},
    {"18446744073709551615u / 2u", "9223372036854775807", 1},
    {"1.0 / 0.0", "+Inf", 1},
    {"0x1F == 31 && .5e1 == 5.0", "true", 2},
    {"'a' + \"b\" + '''c''' + r'\\n'", "abc\\n", 3},
    {"'\\x41\\101\\u00e9' == 'AAé'", "true", 1},
    {"size(b'\\xff\\377é')", "4", 1},
    {"size(object.accents) + object.text.size()", "41", 7},
    {"object.text + '!'", "thirty characters of some text!", 6},
    {"object.text + object.text", "thirty characters of some textthirty characters of some text",
     5},
    {"[1] + [2] + []", "[1, 2]", 2},
    {"object.none + 1", "error: no such overload: _+_", 3},
    {"object.text - 1", "error: no such overload", 3},
    {"1 < 1.5 && 2u > 1 && 'a' <= 'b' && false < true", "true", 4},
    {"dyn(-1) < 18446744073709551615u", "true", 1},
    {"0.0 / 0.0 < 1.0", "error: NaN values cannot be ordered", 2},
    {"object.ints < 1", "error: no such overload: _<_", 3},
    {"object.text == object.text", "true", 7},
    {"object.accents != object.text", "true", 6},
    {"object.text != ''", "true", 2},
    {"dyn(1) == 1.0 && dyn([1u]) == [1] && dyn({1: 'a'}) == {1u: 'a'}", "true", 3},
    {"object.none == null", "true", 3},
    {"type(object.ints) == list && type(type(1)) == type", "true", 5},
    {"timestamp('2020-01-01T00:00:00.5Z') - duration('0.75s') == "
     "timestamp('2019-12-31T23:59:59.75Z')",
     "true", 2},
    {"timestamp('9999-12-31T23:59:59Z') + duration('1s')", "error: timestamp overflow", 1},
    {"timestamp('9999-01-01T00:00:00Z') - timestamp('0001-01-01T00:00:00Z')",
     "error: integer overflow", 1},
    {"object.missing || true", "true", 2},
    {"object.missing && true", "error: no such key: missing", 2},
    {"object.text || object.missing", "error: no such overload", 4},
    {"!!object.yes && !object.no", "true", 5},
    {"object.yes ? object.map.a : 0", "1", 4},
    {"object.text ? 1 : 2", "error: no such overload", 2},
    {"(object.yes ? object.map : object).a", "1", 4},
    {"has((object.yes ? object.map : object).a)", "true", 3},
    {"object.map['a']", "1", 3},
    {"object.map[object.key]", "1", 4},
    {"object.map.b", "error: no such key: b", 3},
    {"object.ints[3]", "error: index out of bounds: 3", 3},
    {"object.ints[dyn(1.0)]", "2", 3},
    {"object.ints[dyn(0.5)]", "error: unsupported index value 0.5 in list", 3},
    {"object.ints.a", "error: unsupported index type 'string' in list", 3},
    {"object.map[object.ints]", "error: invalid qualifier type: []interface {}", 4},
    {"object.text.a", "error: no such key: a", 3},
    {"has(object.map.a) && !has(object.map.b) && !has(object.text.a)", "true", 8},
    {"has(object.missing.a)", "error: no such key: missing", 1},
    {"has(object.?missing.a)", "false", 0},
    {"object.yes ? has(object.?map.a) : false", "optional(1)", 4},
    {"object.?map.a.orValue(0)", "1", 3},
    {"object.?missing.a.b.orValue(0)", "0", 1},
    {"object.ints[?9].or(object.ints[?0])", "optional(1)", 5},
    {"object.?map.optMap(m, m.a + m.a)", "optional(2)", 12},
    {"object.?map.optMap(m, 0)", "optional(0)", 4},
    {"object.?map.optMap(m, m.?a)", "optional(1)", 9},
    {"object.?missing.optFlatMap(m, m.?a)", "optional.none()", 3},
    {"object.map.optMap(m, m)", "error: no such overload: hasValue(map)", 3},
    {"[?object.?key, ?object.?missing]", "[a]", 13},
    {"{'a': object.key, ?'b': object.?missing, 'a': object.yes}", "{a: true}", 35},
    {"[object.missing, object.key]", "error: no such key: missing", 12},
    {"object.key in ['a', 'b']", "true", 2},
    {"object.missing in []", "false", 0},
    {"2 in object.ints", "true", 3},
    {"2 in object.ints + [4]", "true", 7},
    {"object.key in object.map", "true", 5},
    {"1 in object.key", "error: no such overload", 3},
    {"object.ints.all(x, x > 0)", "true", 18},
    {"object.ints.all(x, x < 2)", "false", 15},
    {"object.ints.exists(x, 2 / (x - 1) == 1)", "true", 27},
    {"object.ints.all(x, 2 / (x - 1) > 0)", "error: division by zero", 24},
    {"object.ints.exists_one(x, x == 2)", "true", 12},
    {"object.ints.filter(x, x > 1)", "[2, 3]", 35},
    {"object.ints.map(x, 0)", "[0, 0, 0]", 9},
    {"object.ints.map(x, x > 1, x * x)", "[4, 9]", 39},
    {"object.ints.map(x, x.a)", "error: no such key: a", 45},
    {"object.ints.map(x, object.ints.map(x, x).size() + x)", "[4, 5, 6]", 174},
    {"object.map.map(k, k)", "[a]", 16},
    {"object.key.all(x, true)", "error: got 'types.String', expected iterable type", 2},
    {"object.ints.all(i, x, i < x)", "true", 21},
    {"object.ints.transformList(i, x, i > 0, x)", "[2, 3]", 35},
    {"object.ints.transformMap(i, x, x * 2)", "{0: 2, 1: 4, 2: 6}", 18},
    {"object.ints.transformMapEntry(i, x, {x: i})", "{1: 0, 2: 1, 3: 2}", 105},
    {"object.ints.transformMapEntry(i, x, {'k': i})", "error: insert failed: key k already exists",
     102},
    {"int(object.ints)", "error: no such overload: int(list)", 3},
    {"object.missing.replace(object.text, 'b')", "error: no such key: missing", 2},
    {"google.protobuf.Int64Value{value: 1} + google.protobuf.Int64Value{}", "1", 81},
    {"google.protobuf.Int32Value{value: 4294967296}",
     "error: field type conversion error for google.protobuf.Int32Value.value value type: integer "
     "overflow",
     40},
    {"google.protobuf.Duration{seconds: 90} == duration('90s')", "true", 41},
};

static void check_cases(const cel_env *env)
{
    const cel_program *programs[COUNT_OF(cases)];
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        programs[i] = test_language_compile(env, cases[i].source);
    }
    cel_run run = test_language_run();
    run.memos = env->sharing ? cel_memos_make(test_arena(), env->sharing) : NULL;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        str result = test_language_result(programs[i], &run);
        if (!str_is(result, cases[i].result) || run.cost != cases[i].cost) {
            fail_msg("%s gave %.*s for %u", cases[i].source, STR_ARG(result), (unsigned)run.cost);
        }
    }
}

TEST(results_and_costs_are_the_servers)
{
    cel_env env = test_language_env();
    check_cases(&env);
}

TEST(tracing_changes_no_result_or_cost)
{
    cel_env env = test_language_env();
    env.traced = true;
    check_cases(&env);
}

TEST(sharing_changes_no_result_or_cost)
{
    cel_sharing sharing = {.slots = 1 << TEST_SLOT_OBJECT};
    cel_env env = test_language_env();
    env.sharing = &sharing;
    check_cases(&env);
    assert_true(sharing.memo_count > 10);
    check_cases(&env);
}

TEST(only_parts_that_stand_alone_are_shared)
{
    cel_sharing sharing = {.slots = 1 << TEST_SLOT_OBJECT};
    cel_env env = test_language_env();
    env.sharing = &sharing;
    test_language_compile(&env, "object.ints.map(x, x * 2)[0] + lazy.value.a");
    const cel_program *program = test_language_compile(
        &env, "[5].map(x, object.ints.map(x, x * 2)[0] + x * 2 + lazy.value.a)");
    test_language_compile(&env, "[quantity('1')] == [quantity('1')]");
    assert_int_equal(sharing.memo_count, 1);
    cel_run run = test_language_run();
    run.memos = cel_memos_make(test_arena(), &sharing);
    run.slots[TEST_SLOT_LAZY] = test_yaml("{a: 100}");
    assert_str(test_language_result(program, &run), "[112]");
    run.slots[TEST_SLOT_LAZY] = test_yaml("{a: 200}");
    assert_str(test_language_result(program, &run), "[212]");
}

TEST(large_maps_and_constant_lists_find_every_key)
{
    buffer numbers = buffer_make(test_arena());
    for (int i = 99; i >= 0; i--) {
        buffer_add_format(&numbers, "%d,", i * 2);
    }
    str source = str_format(
        test_arena(),
        "[[%.*s].transformMapEntry(i, n, {n: i})].all(m, m.size() == 100 && m[dyn(198.0)] == 0 && "
        "m.all(n, n in m && !(n + 1 in m) && dyn(uint(n)) in [%.*s]))",
        STR_ARG(buffer_str(&numbers)), STR_ARG(buffer_str(&numbers)));
    cel_env env = test_language_env();
    cel_run run = test_language_run();
    assert_str(
        test_language_result(test_language_compile(&env, str_to_c(test_arena(), source)), &run),
        "true");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(results_and_costs_are_the_servers),
        cmocka_unit_test(tracing_changes_no_result_or_cost),
        cmocka_unit_test(sharing_changes_no_result_or_cost),
        cmocka_unit_test(only_parts_that_stand_alone_are_shared),
        cmocka_unit_test(large_maps_and_constant_lists_find_every_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
