#include "base/printable.h"

#include "support/test.h"

TEST(escapes_what_a_terminal_or_a_log_would_obey)
{
    static const char *const cases[][2] = {
        {"caf\xC3\xA9 a::b\t#1", "caf\xC3\xA9 a::b\t#1"},
        {"\x1B[2J\r\x7F", "\\x1b[2J\\x0d\\x7f"},
        {"\xC2\x9B \xE2\x80\x8B \xFF", "\\u009b \\u200b \\ufffd"},
        {"a\n ::error::b\n", "a\n   \\x3a:error::b"},
        {"x ##[error] ##vso[task]", "x \\x23#[error] \\x23#vso[task]"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        buffer out = buffer_make(test_arena());
        buffer_add_printable_lines(&out, str_from(cases[i][0]), 2);
        assert_str(buffer_str(&out), cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(escapes_what_a_terminal_or_a_log_would_obey)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
