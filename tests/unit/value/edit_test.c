#include "base/integer.h"
#include "support/values.h"
#include "value/edit.h"

TEST(a_map_agrees_with_an_array_as_it_grows_and_shrinks)
{
    enum { KEYS = 2 * VALUE_SMALL_MAP };
    arena *mem = test_arena();
    int64_t model[KEYS] = {0};
    value map = value_absent();
    uint64_t seed = 3;
    for (int64_t round = 1; round < 1500; round++) {
        size_t key = test_random(&seed, KEYS);
        model[key] = test_random(&seed, 2) ? round : 0;
        map = value_with(mem, map, int_text(mem, (int64_t)key),
                         model[key] ? value_int(round) : value_absent());
        for (int64_t i = 0; i < KEYS; i++) {
            assert_int_equal(value_integer(value_get(map, int_text(mem, i))), model[i]);
        }
    }
}

TEST(an_edit_leaves_the_original_alone)
{
    arena *mem = test_arena();
    value original = test_yaml("{a: {b: 1}, list: [1, 2]}");
    assert_value(value_with_at(mem, original, "a.c.d", value_int(2)),
                 "{a: {b: 1, c: {d: 2}}, list: [1, 2]}");
    assert_value(value_with_at(mem, original, "x.z", value_absent()), "{a: {b: 1}, list: [1, 2]}");
    assert_value(value_splice(mem, value_field(original, "list"), 0, 1, value_absent()), "[2]");
    assert_value(value_append(mem, value_absent(), value_int(1)), "[1]");
    assert_value(original, "{list: [1, 2], a: {b: 1}}");
}

TEST(a_copy_outlives_its_source)
{
    arena source = arena_make(0);
    value original = VALUE_OBJECT(
        &source, {"k", VALUE_ARRAY(&source, value_string(str_copy(&source, STR("text"))))});
    value copy = value_copy(test_arena(), original);
    arena_free(&source);
    assert_value(copy, "{k: [text]}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_agrees_with_an_array_as_it_grows_and_shrinks),
        cmocka_unit_test(an_edit_leaves_the_original_alone),
        cmocka_unit_test(a_copy_outlives_its_source),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
