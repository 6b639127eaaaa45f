#include "value/json.h"

#include "base/limits.h"
#include "support/values.h"

#define REPLACED "\xEF\xBF\xBD"

TEST(reads_as_go_does)
{
    static const char *const cases[][2] = {
        {" {\"a\" : [1, -2, true, false, null, \"\", {}, []]}\r\n",
         "{\"a\":[1,-2,true,false,null,\"\",{},[]]}"},
        {"{\"a\":1,\"b\":2,\"a\":3}", "{\"a\":3,\"b\":2}"},
        {"[9223372036854775807,-9223372036854775808]",
         "[9223372036854775807,-9223372036854775808]"},
        {"9223372036854775808", "9223372036854776000"},
        {"[123456789012345678901234567890,2.5,7]", "[1.2345678901234568e+29,2.5,7]"},
        {"[1e-7,1e21,1e-999,-0]", "[1e-7,1e+21,0,0]"},
        {"\"a\xFFz\"", "\"a" REPLACED "z\""},
        {"\"\\ud800 \\udc00 \\ud83d\\ude00\"", "\"" REPLACED " " REPLACED " \xF0\x9F\x98\x80\""},
        {"\"\\u0000\\/\\b\\u001b\\u009b\\u2028\"", "\"\\u0000/\\b\\u001b\\u009b\\u2028\""},
        {"\"more than sixteen bytes, then \\\"\"", "\"more than sixteen bytes, then \\\"\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_str(json_text(test_arena(), test_json(cases[i][0])), cases[i][1]);
    }
    assert_int_equal(test_json("2.0").kind, VALUE_DOUBLE);
}

TEST(says_where_it_is_wrong)
{
    static const struct {
        const char *text;
        uint32_t line, column;
        const char *cause;
    } cases[] = {
        {"", 1, 1, "expected a value, but the text ends"},
        {"{\n \"a\": 1,\n}", 3, 1, "expected a key"},
        {"{\"a\" 1}", 1, 6, "expected ':'"},
        {"[1\n2]", 2, 1, "expected ',' or ']'"},
        {"[01]", 1, 3, "expected ',' or ']'"},
        {"[1.]", 1, 4, "expected a digit"},
        {"[1e999]", 1, 2, "too large"},
        {"\"a\nb\"", 1, 3, "closing quote"},
        {"\"\\x\"", 1, 3, "escape"},
        {"{} x", 1, 4, "after the value"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        admit_error err;
        assert_int_equal(json_parse(test_arena(), str_from(cases[i].text), &err).kind,
                         VALUE_ABSENT);
        assert_str_contains(str_from(err.message), cases[i].cause);
        assert_int_equal(err.line, cases[i].line);
        assert_int_equal(err.column, cases[i].column);
    }
}

TEST(limits_depth)
{
    for (size_t depth = LIMIT_NESTING_DEPTH; depth <= LIMIT_NESTING_DEPTH + 1; depth++) {
        buffer text = buffer_make(test_arena());
        buffer_add_repeated(&text, '[', depth);
        buffer_add_byte(&text, '1');
        buffer_add_repeated(&text, ']', depth);
        admit_error err;
        value data = json_parse(test_arena(), buffer_str(&text), &err);
        assert_int_equal(data.kind, depth > LIMIT_NESTING_DEPTH ? VALUE_ABSENT : VALUE_LIST);
    }
}

TEST(large_maps_keep_the_last_of_a_key)
{
    buffer text = buffer_make(test_arena());
    for (int i = 0; i < 200; i++) {
        buffer_add_format(&text, "%c\"k%d\":%d", i ? ',' : '{', i % 100, i);
    }
    buffer_add_byte(&text, '}');
    value map = test_json(str_to_c(test_arena(), buffer_str(&text)));
    assert_int_equal(value_count(map), 100);
    assert_value(value_field(map, "k7"), "107");
}

TEST(marshals_and_indents)
{
    value data = test_json("{\"b\":[\"<&>\"],\"a\":{}}");
    buffer out = buffer_make(test_arena());
    json_marshal(&out, data);
    assert_str(buffer_str(&out), "{\"a\":{},\"b\":[\"\\u003c\\u0026\\u003e\"]}");
    out.len = 0;
    json_write_pretty(&out, data);
    assert_str(buffer_str(&out), "{\n  \"b\": [\n    \"<&>\"\n  ],\n  \"a\": {}\n}");
}

TEST(escapes_at_every_length_and_place)
{
    for (size_t len = 1; len < 40; len++) {
        for (size_t at = 0; at <= len; at++) {
            char text[] = "abcdefghijklmnopqrstuvwxyz0123456789ABCD";
            text[at] = '\n';
            value data = value_string((str){text, len});
            assert_equal_values(test_json(str_to_c(test_arena(), json_text(test_arena(), data))),
                                data);
            assert_int_equal(json_text(test_arena(), data).len, len + 2 + (at < len));
        }
    }
}

TEST(damaged_text_is_read_or_placed)
{
    static const char original[] = "{\"a\":[1,2.5e3,\"x\\u00e9\\n\",null],\"b\":{\"c\":true}}";
    uint64_t seed = 1;
    for (int round = 0; round < 5000; round++) {
        char text[sizeof original];
        memcpy(text, original, sizeof text);
        text[test_random(&seed, sizeof text - 1)] = (char)test_random(&seed, 256);
        admit_error err = {0};
        value data = json_parse(test_arena(), (str){text, sizeof text - 1}, &err);
        if (data.kind == VALUE_ABSENT) {
            assert_true(err.line > 0);
        } else {
            assert_equal_values(json_parse(test_arena(), json_text(test_arena(), data), &err),
                                data);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_as_go_does),
        cmocka_unit_test(says_where_it_is_wrong),
        cmocka_unit_test(limits_depth),
        cmocka_unit_test(large_maps_keep_the_last_of_a_key),
        cmocka_unit_test(marshals_and_indents),
        cmocka_unit_test(escapes_at_every_length_and_place),
        cmocka_unit_test(damaged_text_is_read_or_placed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
