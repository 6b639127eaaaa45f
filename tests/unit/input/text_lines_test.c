#include "input/text_lines.h"

#include "support/values.h"

TEST(finds_a_character_however_its_string_is_written)
{
    static const struct {
        const char *text;
        uint32_t line; /* of the Z, in a document that starts on line 10 */
    } cases[] = {
        {"a: 1\ncode: x && Z\n", 11},
        {"code: | # x Z\n  x &&\n\n  Z\n", 13},
        {"code: >-\r\n  x &&\r\n  y && Z\r\n", 12},
        {"code:\n  x\n  && Z\n", 12},
        {"code: 'x == ''y''\n  && Z'\n", 11},
        {"code: \"x\\n&& \\\"y\\\" Z\"\nZ: 1\n", 10},
        {"a: &shared x && Z\ncode: *shared\nx: Z\n", 11},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        document doc = {test_arena(), .line = 10, .text = str_from(cases[i].text)};
        input_object object = document_objects(&doc).items[0];
        str code = value_field_str(object.data, "code");
        const uint32_t *lines = object_text_lines(test_arena(), &object, STR("code"), code);
        assert_int_equal(lines[str_find_byte(code, 'Z')], cases[i].line);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_a_character_however_its_string_is_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
