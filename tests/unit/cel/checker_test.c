#include "support/language.h"

static const char *const refusals[][2] = {
    {"nothing", "1:1: undeclared reference to 'nothing' (in container '')"},
    {"nothing(1)", "1:8: undeclared reference to 'nothing' (in container '')"},
    {"1 + 1u", "1:3: found no matching overload for '_+_' applied to '(int, uint)'"},
    {"'a' != null", "1:5: found no matching overload for '_!=_' applied to '(string, null)'"},
    {"1.size()", "1:7: found no matching overload for 'size' applied to 'int.()'"},
    {"1 && true", "1:1: expected type 'bool' but found 'int'"},
    {"1 ? 2 : 3", "1:3: found no matching overload for '_?_:_' applied to '(int, int, int)'"},
    {"true ? 1 : 'a'",
     "1:6: found no matching overload for '_?_:_' applied to '(bool, int, string)'"},
    {"'a'.b", "1:4: type 'string' does not support field selection"},
    {"['a', object.x]", "1:13: expected type 'string' but found 'dyn'"},
    {"{'a': 1, 2: 1}", "1:10: expected type 'string' but found 'int'"},
    {"[?1]", "1:3: expected type 'optional_type(int)' but found 'int'"},
    {"1.all(x, true)", "1:1: expression of type 'int' cannot be range of a comprehension (must be "
                       "list, map, or dynamic)"},
    {"[1].all(x, x)", "1:12: expected type 'bool' but found 'int'"},
    {"[1].filter(x, x)",
     "1:11: found no matching overload for '_?_:_' applied to '(int, list(int), list(int))'"},
    {"[1].exists_one(x, 'a')",
     "1:15: found no matching overload for '_?_:_' applied to '(string, int, int)'"},
    {"[1].transformMapEntry(i, x, x)",
     "1:22: found no matching overload for 'cel.@mapInsert' applied to '(map(dyn, dyn), int)'"},
    {"[1].all(x, true) && x", "1:21: undeclared reference to 'x' (in container '')"},
    {"int{}", "1:4: 'int' is not a message type"},
    {"google.protobuf.Duration{minutes: 1}", "1:33: undefined field 'minutes'"},
    {"google.protobuf.Duration{seconds: 'a'}",
     "1:33: expected type of field 'seconds' is 'int' but provided type is 'string'"},
    {"int('x')", "type conversion error from 'string' to 'int'"},
    {"object[null]", "invalid qualifier type: types.Null"},
    {"[int].all(t, t == int)", "reference to undefined type: t"},
    {"[?object.a]", "1:9: expected type 'optional_type(dyn)' but found 'dyn'"},
};

static const char *const types[][2] = {
    {"[]", "list(dyn)"},
    {"[[], [1]]", "list(list(int))"},
    {"{}", "map(dyn, dyn)"},
    {"[1].map(x, {x: [x]})", "list(map(int, list(int)))"},
    {"object.a + 1", "int"},
    {"object.a + object.b", "dyn"},
    {"object.?a", "optional_type(dyn)"},
    {"{'a': 1}[?'a']", "optional_type(int)"},
    {"[[1]][?0][0]", "optional_type(int)"},
    {"optional.none().orValue('a')", "string"},
    {"optional.of(1).optMap(x, [x])", "optional_type(list(int))"},
    {"true ? [] : [1u]", "list(uint)"},
    {"type(1)", "type(int)"},
    {"google.protobuf.BoolValue{}", "wrapper(bool)"},
};

TEST(refusals_have_the_servers_words)
{
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        assert_str_contains(test_language_refusal(refusals[i][0]), refusals[i][1]);
    }
}

TEST(types_are_inferred)
{
    cel_env env = test_language_env();
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        cel_compilation compiled = cel_compile(test_arena(), &env, str_from(types[i][0]));
        assert_str(cel_type_text(test_arena(), compiled.type), types[i][1]);
    }
}

TEST(issues_are_shown_in_order_under_their_lines)
{
    assert_str(test_language_refusal("'é'.f(a) +\n\tb"),
               "ERROR: <input>:1:6: undeclared reference to 'f' (in container '')\n"
               " | 'é'.f(a) +\n"
               " | .．...^\n"
               "ERROR: <input>:1:7: undeclared reference to 'a' (in container '')\n"
               " | 'é'.f(a) +\n"
               " | .．....^\n"
               "ERROR: <input>:2:2: undeclared reference to 'b' (in container '')\n"
               " |  b\n"
               " | .^");
    assert_str_contains(test_language_refusal(test_nested("", "a", " || a", 102)),
                        "\n3 more errors were truncated");
}

TEST(a_type_cannot_double_for_ever)
{
    assert_str_contains(test_language_refusal(test_nested("", "[1]", ".map(a, {a: a})", 60)),
                        "more than 1024 parts");
}

static const cel_type *find_point(const void *context, arena *mem, str name)
{
    (void)mem;
    return str_is(name, "shapes.Point") ? context : NULL;
}

TEST(the_environment_supplies_object_types)
{
    static const cel_field fields[] = {{"x", &cel_int}, {NULL, NULL}};
    static const cel_type point = CEL_OBJECT_INIT("shapes.Point", fields);
    cel_env env = test_language_env();
    env.find_type = find_point;
    env.context = &point;
    cel_run run = test_language_run();
    assert_ptr_equal(cel_type_of(cel_eval(test_language_compile(&env, "shapes.Point{x: 1}"), &run)),
                     &point);
    assert_str(test_language_result(test_language_compile(&env, "shapes.Point{x: 1}.x + 1"), &run),
               "2");
    assert_str_contains(cel_check(test_arena(), &env, STR("shapes.Point{}.y")).error,
                        "1:15: undefined field 'y'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(refusals_have_the_servers_words),
        cmocka_unit_test(types_are_inferred),
        cmocka_unit_test(issues_are_shown_in_order_under_their_lines),
        cmocka_unit_test(a_type_cannot_double_for_ever),
        cmocka_unit_test(the_environment_supplies_object_types),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
