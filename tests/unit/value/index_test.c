#include "value/index.h"

#include "support/values.h"

TEST(numbers_the_first_of_equal_values)
{
    value items =
        test_json("[1, \"1\", true, {\"a\":1,\"b\":[]}, 1.0, {\"b\":[],\"a\":1}, 0, -0.0, null]");
    static const size_t first[] = {0, 1, 2, 3, 0, 3, 6, 6, 8};
    value_index index = value_index_make(test_arena(), items.len);
    for (size_t i = 0; i < COUNT_OF(first); i++) {
        assert_int_equal(value_index_add(&index, value_item(items, i)), first[i]);
        assert_int_equal(value_index_find(&index, value_item(items, i)), first[i]);
    }
    assert_int_equal(value_index_find(&index, value_int(2)), VALUE_NOT_INDEXED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_the_first_of_equal_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
