#include "base/integer.h"
#include "base/quote.h"
#include "base/table.h"
#include "base/utf8.h"
#include "support/test.h"

TEST(quoting_uses_go_escapes)
{
    assert_str(str_quote(test_arena(), STR("a\"\\\n\x01\x7f é\xff\xe2\x80\xa8")),
               "\"a\\\"\\\\\\n\\x01\\x7f é\\xff\\u2028\"");
}

TEST(integers_parse_to_their_limits_and_no_further)
{
    int64_t number = 0;
    assert_true(int_parse(STR("-9223372036854775808"), 10, &number) && number == INT64_MIN);
    assert_str(int_text(test_arena(), number), "-9223372036854775808");
    assert_false(int_parse(STR("9223372036854775808"), 10, &number));
    assert_false(int_parse(STR("-"), 10, &number));
    assert_false(int_parse(STR("1 "), 10, &number));
}

TEST(code_points_survive_encoding)
{
    uint64_t seed = 7;
    for (int round = 0; round < 5000; round++) {
        uint32_t code_point = (uint32_t)test_random(&seed, 0x110000) >> test_random(&seed, 16);
        buffer text = buffer_make(test_arena());
        buffer_add_code_point(&text, code_point);
        size_t at = 0;
        bool surrogate = code_point >= 0xD800 && code_point <= 0xDFFF;
        assert_int_equal(utf8_next(buffer_str(&text), &at),
                         surrogate ? UTF8_REPLACEMENT : code_point);
        assert_int_equal(at, text.len);
    }
}

TEST(bad_utf8_counts_a_byte_at_a_time)
{
    assert_int_equal(utf8_count(STR("\xc0\x80\xe2\x82")), 4);
    assert_false(utf8_is_valid(STR("\xed\xa0\x80")));
    assert_str(utf8_truncate(STR("aé"), 2), "a");
    assert_str(utf8_trim(STR("\xc2\xa0 é\t\xe3\x80\x80")), "é");
}

TEST(one_high_byte_anywhere_is_not_ascii)
{
    for (size_t len = 1; len <= 40; len++) {
        for (size_t at = 0; at <= len; at++) {
            char text[41];
            memset(text, 'a', sizeof text);
            text[at] = '\x80';
            assert_int_equal(utf8_is_ascii((str){text, len}), at == len);
        }
    }
}

TEST(a_table_finds_what_was_put_in_it)
{
    arena *mem = test_arena();
    table keys = {0};
    for (int i = 0; i < 1000; i++) {
        assert_int_equal(table_add_key(mem, &keys, int_text(mem, i % 700)), i < 700);
    }
    assert_non_null(table_get(&keys, STR("699")));
    assert_null(table_get(&keys, STR("700")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quoting_uses_go_escapes),
        cmocka_unit_test(integers_parse_to_their_limits_and_no_further),
        cmocka_unit_test(code_points_survive_encoding),
        cmocka_unit_test(bad_utf8_counts_a_byte_at_a_time),
        cmocka_unit_test(one_high_byte_anywhere_is_not_ascii),
        cmocka_unit_test(a_table_finds_what_was_put_in_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
