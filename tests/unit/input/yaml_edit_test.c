#include "input/yaml_edit.h"

#include "support/values.h"
#include "value/edit.h"
#include "value/json.h"
#include "value/yaml.h"

static bool edit(const char *text, value after, str *edited)
{
    return yaml_edit(test_arena(), str_from(text), test_yaml(text), after, edited);
}

TEST(changes_only_what_differs)
{
    static const char *const cases[][2] = {
        {"a: 1  # one\nb: 'é'\n", "a: 2  # one\nb: 'é'\n"},
        {"é: 😀\r\nb: 1\r\n", "é: 😀\r\nb: 2\r\nc: 3\r\n"},
        {"a: 1\n# why\nb: 2 # gone\nc: 3\n", "a: 1\n# why\nc: 3\n"},
        {"a: {b: 1,   c: 2} # x\n", "a: {b: 1,   c: \"p, q\", d: [1]} # x\n"},
        {"a: {b: 1, c: 2}\n", "a: {c: 2}\n"},
        {"a: # later\nb: 1\n", "a: # later\n  c: 1\nb: 1\n"},
        {"a: # list\n- 1\nb: 1\n", "a: [] # list\nb: 1\n"},
        {"- a: |\n    x\n\n# next\n- b: 1",
         "- a: |\n    x\n  c: \"true\"\n\n# next\n- b: 1\n  d: 2"},
        {"a: &x [1]\nb: *x\nc: [1,  2]\n", "a: &x [1]\nb: *x\nc: [1,  3]\n"},
        {"a: &x {b: 1}\nc:\n  <<: *x\n", "a: &x {b: 1}\nc:\n  <<: *x\n  b: 2\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        str edited;
        assert_true(edit(cases[i][0], test_yaml(cases[i][1]), &edited));
        assert_str(edited, cases[i][1]);
    }
}

TEST(refuses_to_change_what_an_alias_shares)
{
    str edited;
    assert_false(edit("a: &x {b: 1}\nc: *x\n", test_yaml("{a: {b: 2}, c: {b: 1}}"), &edited));
}

static value random_value(uint64_t *seed, int depth)
{
    static const char *const texts[] = {"a", "", "a: b", "x\ny\n", "é #", "no", "[", "- 1", "1"};
    arena *mem = test_arena();
    uint64_t sort = test_random(seed, depth ? 6 : 2);
    if (sort < 2) {
        return sort ? value_text(texts[test_random(seed, COUNT_OF(texts))])
                    : value_int((int64_t)test_random(seed, 2));
    }
    value made = sort == 2 ? value_empty_list() : value_empty_map();
    for (size_t i = 0; i < 3; i++) {
        if (test_random(seed, 3)) {
            value part = random_value(seed, depth - 1);
            made = sort == 2 ? value_append(mem, made, part)
                             : value_with(mem, made, (str){&"pqr"[i], 1}, part);
        }
    }
    return made;
}

TEST(turns_any_data_into_any_other)
{
    arena *mem = test_arena();
    uint64_t seed = 1;
    for (int i = 0; i < 2000; i++) {
        value before = VALUE_OBJECT(mem, {"k", random_value(&seed, 3)});
        value after = VALUE_OBJECT(mem, {"k", random_value(&seed, 3)});
        buffer text = buffer_make(mem);
        (i % 2 ? yaml_write : json_write_pretty)(&text, before);
        str edited;
        if (!yaml_edit(mem, buffer_str(&text), before, after, &edited)) {
            fail_msg("%.*s\nbecame\n%.*s\nnot %s", STR_ARG(buffer_str(&text)), STR_ARG(edited),
                     str_to_c(mem, json_text(mem, after)));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(changes_only_what_differs),
        cmocka_unit_test(refuses_to_change_what_an_alias_shares),
        cmocka_unit_test(turns_any_data_into_any_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
