#include "value/double_text.h"

#include "support/test.h"

#include <math.h>

static str formatted(double number, char format, int precision)
{
    buffer out = buffer_make(test_arena());
    buffer_add_double(&out, number, format, precision);
    return buffer_str(&out);
}

TEST(formats_as_go_does)
{
    static const struct {
        double number;
        char format;
        int precision;
        const char *text;
    } cases[] = {
        {0, 'g', DOUBLE_SHORTEST, "0"},
        {-0.0, 'g', DOUBLE_SHORTEST, "-0"},
        {100000, 'g', DOUBLE_SHORTEST, "100000"},
        {1e6, 'g', DOUBLE_SHORTEST, "1e+06"},
        {0.00012, 'g', DOUBLE_SHORTEST, "0.00012"},
        {0.000012, 'g', DOUBLE_SHORTEST, "1.2e-05"},
        {-12.5, 'e', DOUBLE_SHORTEST, "-1.25e+01"},
        {1e23, 'f', DOUBLE_SHORTEST, "100000000000000000000000"},
        {0.1234567891, 'g', DOUBLE_SHORTEST_AS_FLOAT, "0.12345679"},
        {2.5, 'f', 0, "2"},
        {1234.5678, 'e', 2, "1.23e+03"},
        {NAN, 'f', 2, "NaN"},
        {-INFINITY, 'g', DOUBLE_SHORTEST, "-Inf"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_str(formatted(cases[i].number, cases[i].format, cases[i].precision), cases[i].text);
    }
}

TEST(parses_as_go_does)
{
    static const char *const accepted[][2] = {
        {"+1.5", "1.5"},  {".5", "0.5"},        {"5.", "5"},      {"1_000.5", "1000.5"},
        {"0x1.8p1", "3"}, {"1e-999", "0"},      {"-inf", "-Inf"}, {"Infinity", "+Inf"},
        {"NaN", "NaN"},   {"5e-324", "5e-324"},
    };
    static const char *const refused[] = {"",   ".",  "1e", "1e999", "0x10", "--1",
                                          " 1", "1_", "_1", "1__0",  "+nan"};
    double number = 0;
    for (size_t i = 0; i < COUNT_OF(accepted); i++) {
        assert_true(double_parse(str_from(accepted[i][0]), &number));
        assert_str(double_text(test_arena(), number), accepted[i][1]);
    }
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_false(double_parse(str_from(refused[i]), &number));
    }
}

TEST(shortest_text_reads_back)
{
    uint64_t seed = 1;
    for (int round = 0; round < 5000; round++) {
        double number =
            ldexp((double)test_random(&seed, UINT64_MAX), (int)test_random(&seed, 400) - 250);
        double read = 0;
        assert_true(double_parse(formatted(number, "efg"[round % 3], DOUBLE_SHORTEST), &read));
        assert_memory_equal(&read, &number, sizeof number);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(formats_as_go_does),
        cmocka_unit_test(parses_as_go_does),
        cmocka_unit_test(shortest_text_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
