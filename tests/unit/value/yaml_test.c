#include "value/yaml.h"

#include "base/limits.h"
#include "support/values.h"
#include "value/edit.h"
#include "value/json.h"

static admit_error refusal(str text)
{
    admit_error err;
    assert_int_equal(yaml_parse(test_arena(), text, &err).kind, VALUE_ABSENT);
    return err;
}

static void assert_refused(str text, const char *cause)
{
    admit_error err = refusal(text);
    assert_str_contains(str_from(err.message), cause);
}

TEST(means_what_it_means_to_kubectl)
{
    static const char *const cases[][2] = {
        {"# nothing", "null"},
        {"[y, Yes, ON, n, NO, off, True, yEs, oN, 'yes']",
         "[true,true,true,false,false,false,true,\"yEs\",\"oN\",\"yes\"]"},
        {"{a: ~, b: , c: Null, d: nULL}", "{\"a\":null,\"b\":null,\"c\":null,\"d\":\"nULL\"}"},
        {"[0644, 0o17, 0x1F, -0b11, 1_000, +5, 089, 0x]", "[420,15,31,-3,1000,5,89,\"0x\"]"},
        {"[1.0, 1e3, .5, 1.10, -0.0, 1e21, 1e999]", "[1,1000,0.5,1.1,0,1e+21,\"1e999\"]"},
        {"[18446744073709551615, -9223372036854775808]",
         "[18446744073709552000,-9223372036854775808]"},
        {"[2030-01-02, 12:30, 1.2.3, -inf, 0x1p3, -, <<]",
         "[\"2030-01-02\",\"12:30\",\"1.2.3\",\"-inf\",\"0x1p3\",\"-\",\"<<\"]"},
        {"{on: a, 010: b, 1.50: c, 1e6: d, .inf: e}",
         "{\"true\":\"a\",\"8\":\"b\",\"1.5\":\"c\",\"1e+06\":\"d\",\".inf\":\"e\"}"},
        {"[!!str 1, !!int '2', !!float 3, !x 4, ! 5, !!binary aGk=]",
         "[\"1\",2,3,\"4\",\"5\",\"hi\"]"},
        {"{a: 1, b: 2, a: 3}", "{\"a\":3,\"b\":2}"},
        {"[&a {x: 1}, *a, &a 2, *a]", "[{\"x\":1},{\"x\":1},2,2]"},
        {"{a: 0, <<: {a: 1, b: 1}, b: 2}", "{\"a\":1,\"b\":2}"},
        {"{<<: [{a: 1}, {a: 2, b: 2}], '<<': 3}", "{\"a\":1,\"b\":2,\"<<\":3}"},
        {"[\"\xC3\xA9\\'s \\'\", a\\']", "[\"\xC3\xA9's '\",\"a\\\\'\"]"},
        {"a: |\r\n  x\r\n  y\r\n", "{\"a\":\"x\\ny\\n\"}"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_str(json_text(test_arena(), test_yaml(cases[i][0])), cases[i][1]);
    }
    assert_int_equal(test_yaml("2.0").kind, VALUE_INT);
}

TEST(says_where_it_is_wrong)
{
    static const struct {
        const char *text;
        uint32_t line;
        const char *cause;
    } cases[] = {
        {"a: 1\n b: 2", 2, "mapping values are not allowed"},
        {"a: 1\nb: 'open\nc: 3\n", 2, "unexpected end"},
        {"a: 1\nb\nc: 3", 2, "expected ':'"},
        {"a: 1\nb: \xFF", 2, "UTF-8"},
        {"a:\n  - *missing", 2, "unknown anchor"},
        {"&a [*a]", 1, "its own anchor"},
        {"a: .nan", 1, "NaN"},
        {"a: !!int x", 1, "tag"},
        {"~: 1", 1, "a key must be"},
        {"a: 1\nb: {{ .Values.b }}", 2, "a key must be"},
        {"<<: 1", 1, "<< takes"},
        {"a: 1\n---\nb: 2", 2, "only one"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(str_from(cases[i].text), cases[i].cause);
        assert_int_equal(refusal(str_from(cases[i].text)).line, cases[i].line);
    }
}

static void add_nested(buffer *text, size_t depth, const char *inner)
{
    buffer_add_repeated(text, '[', depth);
    buffer_add_c(text, inner);
    buffer_add_repeated(text, ']', depth);
}

TEST(limits_depth_even_through_aliases)
{
    buffer deep = buffer_make(test_arena());
    add_nested(&deep, 100000, "");
    assert_refused(buffer_str(&deep), "levels deep");

    buffer aliased = buffer_make(test_arena());
    buffer_add_c(&aliased, "a: &a ");
    add_nested(&aliased, LIMIT_NESTING_DEPTH / 2, "");
    buffer_add_c(&aliased, "\nb: ");
    add_nested(&aliased, LIMIT_NESTING_DEPTH / 2, "*a");
    assert_refused(buffer_str(&aliased), "levels deep");
}

TEST(limits_what_aliases_add)
{
    static const struct {
        size_t scalar_bytes;
        int doublings;
    } cases[] = {{1, 40}, {100000, 12}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        buffer text = buffer_make(test_arena());
        buffer_add_c(&text, "- &a0 ");
        buffer_add_repeated(&text, 'x', cases[i].scalar_bytes);
        for (int level = 0; level < cases[i].doublings; level++) {
            buffer_add_format(&text, "\n- &a%d [*a%d, *a%d]", level + 1, level, level);
        }
        assert_refused(buffer_str(&text), "aliases add more");
    }
}

static const char *written(value data)
{
    buffer out = buffer_make(test_arena());
    yaml_write(&out, data);
    return str_to_c(test_arena(), buffer_str(&out));
}

TEST(writes_block_style)
{
    assert_string_equal(
        written(test_yaml("{b: [1, 'no', {}], a: \"x\\ny\\n\", c: '12:30', d: \"\\e\"}")),
        "a: |\n  x\n  y\nb:\n- 1\n- \"no\"\n- {}\nc: \"12:30\"\nd: \"\\e\"\n");
}

TEST(what_is_written_reads_back)
{
    static const char *const pieces[] = {" ",
                                         "\n",
                                         "\t",
                                         "\r",
                                         ":",
                                         "#",
                                         "-",
                                         "---",
                                         "'",
                                         "\"",
                                         "\\",
                                         "no",
                                         "1",
                                         ".",
                                         "e",
                                         "~",
                                         "<<",
                                         "*",
                                         "{",
                                         "|",
                                         "\xC2\x85",
                                         "\xC3\xA9",
                                         "\xE2\x80\xA8",
                                         "\xEF\xBB\xBF"};
    uint64_t seed = 1;
    for (int round = 0; round < 2000; round++) {
        buffer text = buffer_make(test_arena());
        for (uint64_t count = test_random(&seed, 5); count > 0; count--) {
            buffer_add_c(&text, pieces[test_random(&seed, COUNT_OF(pieces))]);
        }
        value string = value_string(buffer_str(&text));
        value data = value_with(test_arena(), value_empty_map(), value_str(string),
                                VALUE_ARRAY(test_arena(), value_double(round * 1e-9), string));
        assert_equal_values(test_yaml(written(data)), data);
    }
}

TEST(survives_any_memory_limit)
{
    buffer text = buffer_make(test_arena());
    for (int i = 0; i < 2000; i++) {
        buffer_add_format(&text, "k%d: &a {x: [1_0, 2.5, text], <<: {z: 1}}\n", i);
    }
    for (size_t limit = 1; limit < MEBIBYTES(1) / 2; limit *= 4) {
        arena mem = arena_make(limit);
        admit_error err;
        assert_int_equal(yaml_parse(&mem, buffer_str(&text), &err).kind, VALUE_ABSENT);
        assert_str_contains(str_from(err.message), "memory");
        arena_free(&mem);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(means_what_it_means_to_kubectl),
        cmocka_unit_test(says_where_it_is_wrong),
        cmocka_unit_test(limits_depth_even_through_aliases),
        cmocka_unit_test(limits_what_aliases_add),
        cmocka_unit_test(writes_block_style),
        cmocka_unit_test(what_is_written_reads_back),
        cmocka_unit_test(survives_any_memory_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
