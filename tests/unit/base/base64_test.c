#include "base/base64.h"
#include "support/test.h"

TEST(encodes_with_padding)
{
    assert_str(base64_encode(test_arena(), STR("")), "");
    assert_str(base64_encode(test_arena(), STR("a")), "YQ==");
    assert_str(base64_encode(test_arena(), STR("ab")), "YWI=");
    assert_str(base64_encode(test_arena(), STR("\xfb\xff\xfe")), "+//+");
}

TEST(skips_line_breaks)
{
    str bytes;
    assert_true(base64_decode(test_arena(), STR("YW\r\nJjZA=\n=\n"), &bytes, NULL));
    assert_str(bytes, "abcd");
}

TEST(points_at_the_fault)
{
    static const struct {
        const char *text;
        size_t offset;
    } cases[] = {{"Y", 0},   {"YWJjZA", 4}, {"YW J", 2},  {"Y===", 1},
                 {"YQ=", 3}, {"YQ=A", 2},   {"YQ==A", 4}, {"-_==", 0}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        str bytes;
        size_t offset = 0;
        assert_false(base64_decode(test_arena(), str_from(cases[i].text), &bytes, &offset));
        assert_int_equal(offset, cases[i].offset);
    }
}

TEST(decoding_undoes_encoding)
{
    uint64_t seed = 1;
    char data[40];
    for (size_t len = 0; len < sizeof data; len++) {
        data[len] = (char)test_random(&seed, 256);
        str bytes;
        assert_true(base64_decode(test_arena(), base64_encode(test_arena(), (str){data, len}),
                                  &bytes, NULL));
        assert_true(str_equal(bytes, (str){data, len}));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(encodes_with_padding),
        cmocka_unit_test(skips_line_breaks),
        cmocka_unit_test(points_at_the_fault),
        cmocka_unit_test(decoding_undoes_encoding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
