#include "value/rewrite.h"

#include "support/values.h"

static value doubled(arena *mem, value found, const void *context)
{
    (void)mem, (void)context;
    return value_int(value_integer(found) * 2);
}

TEST(rewrites_every_match)
{
    value root = test_yaml("{a: [{k: 1}, {m: 2}, 3], b: [{k: 4}], c: [{k: 5}]}");
    value changed = value_rewrite(test_arena(), root, "a|b|z.*.k", doubled, NULL);
    assert_value(changed, "{a: [{k: 2}, {m: 2}, 3], b: [{k: 8}], c: [{k: 5}]}");
    assert_true(value_is_same(value_field(changed, "c"), value_field(root, "c")));
    assert_value(value_rewrite(test_arena(), value_int(2), "", doubled, NULL), "4");
}

TEST(leaves_alone_what_does_not_match)
{
    value root = test_yaml("{a: {b: 1}, list: []}");
    const char *const patterns[] = {"x", "a.x", "a.*", "a.b.c", "list.*", "list.a"};
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        assert_true(value_is_same(value_remove_all(test_arena(), root, patterns[i]), root));
    }
}

TEST(removes_a_list_with_its_last_item)
{
    value root = test_yaml("{a: [1, 2], b: [{c: 1}]}");
    assert_value(value_remove_all(test_arena(), root, "a.*"), "{b: [{c: 1}]}");
    assert_value(value_remove_all(test_arena(), root, "b.*.c"), "{a: [1, 2], b: [{}]}");
}

TEST(adds_only_missing_members)
{
    value fallbacks = test_yaml("{a: 0, b: 0}");
    assert_value(value_with_fallbacks(test_arena(), test_yaml("{m: {a: 1}}"), "m", fallbacks),
                 "{m: {a: 1, b: 0}}");
    assert_value(value_with_fallbacks(test_arena(), test_yaml("{}"), "m", value_absent()), "{}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rewrites_every_match),
        cmocka_unit_test(leaves_alone_what_does_not_match),
        cmocka_unit_test(removes_a_list_with_its_last_item),
        cmocka_unit_test(adds_only_missing_members),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
