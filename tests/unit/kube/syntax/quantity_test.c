#include "kube/syntax/quantity.h"
#include "support/test.h"

static quantity parsed(const char *text)
{
    quantity amount;
    assert_null(quantity_parse(test_arena(), str_from(text), &amount));
    return amount;
}

#define assert_quantity(amount, expected) assert_str(quantity_text(test_arena(), amount), expected)

TEST(spells_as_the_server_does)
{
    static const char *const cases[][2] = {
        {"0.5", "500m"},
        {"1024Mi", "1Gi"},
        {"1.5Gi", "1536Mi"},
        {"0.5Ki", "512"},
        {"1000", "1k"},
        {"1.500", "1.500"},
        {"+1", "+1"},
        {"007", "007"},
        {"1E3", "1E3"},
        {"1e4", "10e3"},
        {"-0.0", "0"},
        {"Ki", "0"},
        {"0.1n", "1n"},
        {"1e-10", "1e-9"},
        {"1000E", "1"},
        {"1.1Ki", "1126400m"},
        {"9Ei", "9223372036854775807"},
        {"12345678901234567890123", "12345678901234567890123"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_quantity(parsed(cases[i][0]), cases[i][1]);
    }
}

TEST(refuses_with_the_right_message)
{
    static const char *const cases[][2] = {
        {"", "must match"}, {"1 ", "must match"}, {"1MB", "must match"},
        {"1K", "suffix"},   {"1e", "suffix"},     {"Pi", "numeric part"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        quantity amount;
        const char *problem = quantity_parse(test_arena(), str_from(cases[i][0]), &amount);
        assert_str_contains(str_from(problem ? problem : ""), cases[i][1]);
    }
}

TEST(sums_keep_the_first_format_and_do_not_overflow)
{
    arena *mem = test_arena();
    assert_quantity(quantity_add(mem, parsed("1Gi"), parsed("512Mi")), "1536Mi");
    assert_quantity(quantity_add(mem, parsed("0"), parsed("1Ki")), "1Ki");
    assert_quantity(quantity_add(mem, parsed("9E"), parsed("9E")), "18E");
    assert_quantity(quantity_subtract(mem, parsed("1n"), parsed("1E")),
                    "-999999999999999999999999999n");
}

TEST(rounds_away_from_zero)
{
    assert_quantity(quantity_round_up(test_arena(), parsed("-1500u"), QUANTITY_MILLI), "-2m");
    assert_quantity(quantity_round_up(test_arena(), parsed("0.0009999999999"), QUANTITY_MILLI),
                    "1m");
    assert_int_equal(quantity_value(parsed("1001m")), 2);
    assert_int_equal(quantity_milli_value(parsed("1.5Ki")), 1536000);
}

TEST(compares_huge_exponents_without_writing_them_out)
{
    assert_int_equal(quantity_compare(parsed("1e2000000000"), parsed("9e1999999999")), 1);
    assert_int_equal(quantity_compare(parsed("-1e2000000000"), parsed("-1n")), -1);
}

TEST(a_sum_of_too_many_digits_fails_the_arena)
{
    arena mem = arena_make(0);
    quantity_add(&mem, parsed("1e2000000000"), parsed("1"));
    assert_true(arena_failed(&mem));
    arena_free(&mem);
}

static quantity random_quantity(uint64_t *seed)
{
    static const char *const suffixes[] = {"", "n", "m", "k", "E", "Ki", "Gi", "e7", "e-4", "e25"};
    str text =
        str_format(test_arena(), "%d.%d%s", (int)test_random(seed, 4000) - 2000,
                   (int)test_random(seed, 100), suffixes[test_random(seed, COUNT_OF(suffixes))]);
    return parsed(str_to_c(test_arena(), text));
}

TEST(subtraction_undoes_addition_and_agrees_with_order)
{
    arena *mem = test_arena();
    uint64_t seed = 3;
    for (int round = 0; round < 2000; round++) {
        quantity a = random_quantity(&seed);
        quantity b = random_quantity(&seed);
        assert_int_equal(quantity_compare(quantity_subtract(mem, quantity_add(mem, a, b), b), a),
                         0);
        assert_int_equal(quantity_sign(quantity_subtract(mem, a, b)), quantity_compare(a, b));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spells_as_the_server_does),
        cmocka_unit_test(refuses_with_the_right_message),
        cmocka_unit_test(sums_keep_the_first_format_and_do_not_overflow),
        cmocka_unit_test(rounds_away_from_zero),
        cmocka_unit_test(compares_huge_exponents_without_writing_them_out),
        cmocka_unit_test(a_sum_of_too_many_digits_fails_the_arena),
        cmocka_unit_test(subtraction_undoes_addition_and_agrees_with_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
