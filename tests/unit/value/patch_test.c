#include "value/patch.h"

#include "base/limits.h"
#include "support/values.h"
#include "value/edit.h"

static const char document[] = "{a: [1, 2], m: {k: 1, a/b: 2}, z: null}";

static patch_result patched(const char *operations)
{
    return json_patch_apply(test_arena(), test_yaml(document), test_yaml(operations));
}

TEST(applies_each_operation)
{
    static const char *const cases[][3] = {
        {"[{op: add, path: /a/1, value: 9}]", "/a", "[1, 9, 2]"},
        {"[{op: add, path: /a/-, value: 9}]", "/a", "[1, 2, 9]"},
        {"[{op: add, path: /a/-1, value: 9}]", "/a", "[1, 2, 9]"},
        {"[{op: remove, path: /a/-2}]", "/a", "[2]"},
        {"[{op: remove, path: /m/a~1b}]", "/m", "{k: 1}"},
        {"[{op: replace, path: /new, value: 1}]", "/new", "1"},
        {"[{op: replace, path: '', value: {b: 1}}]", "", "{b: 1}"},
        {"[{op: move, from: /a/0, path: /a/1}]", "/a", "[2, 1]"},
        {"[{op: copy, from: /a, path: /z}]", "/z", "[1, 2]"},
        {"[{op: copy, from: /missing, path: /a/0}]", "/a", "[null, 1, 2]"},
        {"[{op: test, path: /m/k, value: 1}, {op: test, path: /missing}]", "", document},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        patch_result result = patched(cases[i][0]);
        assert_int_equal(result.outcome, PATCH_APPLIED);
        assert_value(json_pointer_get(test_arena(), result.document, str_from(cases[i][1])),
                     cases[i][2]);
    }
}

TEST(fails_in_the_servers_words)
{
    static const char *const cases[][2] = {
        {"[{op: add, path: /z/x, value: 1}]",
         "add operation does not apply: doc is missing path: \"/z/x\": missing value"},
        {"[{op: add, path: /a/3, value: 1}]", "error in add for path: '/a/3': Unable to access "
                                              "invalid index: 3: invalid index referenced"},
        {"[{op: remove, path: /a}, {op: remove, path: /a}]",
         "error in remove for path: '/a': Unable to remove nonexistent key: a: missing value"},
        {"[{op: replace, path: /a/2, value: 1}]",
         "replace operation does not apply: doc is missing key: /a/2: missing value"},
        {"[{op: test, path: /a/x, value: 1}]",
         "error in test for path: '/a/x': strconv.Atoi: parsing \"x\": invalid syntax"},
        {"[{op: swap, path: /a}]", "Unexpected kind: swap"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        patch_result result = patched(cases[i][0]);
        assert_int_equal(result.outcome, PATCH_FAILED);
        assert_str(result.error, cases[i][1]);
        assert_value(result.document, document);
    }
    assert_int_equal(patched("[{op: test, path: /m/k, value: 2}]").outcome, PATCH_TEST_FAILED);
    assert_int_equal(patched("[{op: test, path: /z, value: null}]").outcome, PATCH_TEST_FAILED);
}

static str error_of_repeating(arena *mem, const char *operations)
{
    list_builder all = {0};
    value each = test_yaml(operations);
    for (size_t i = 0; i < LIMIT_NESTING_DEPTH; i++) {
        FOR_EACH_ITEM (operation, each) {
            list_add(test_arena(), &all, *operation);
        }
    }
    return json_patch_apply(mem, test_yaml(document), list_finish(&all)).error;
}

TEST(bounds_what_a_patch_can_build)
{
    assert_str_contains(error_of_repeating(test_arena(), "[{op: copy, from: /a, path: /a/-}]"),
                        "exceeding the limit");
    arena mem = arena_make(0);
    error_of_repeating(&mem, "[{op: copy, from: /m, path: /m/k}]");
    assert_str_contains(str_from(arena_failure(&mem)), "levels deep");
    arena_free(&mem);
}

static value random_value(uint64_t *seed, int depth)
{
    static const char *const keys[] = {"a", "~1", "/", ""};
    uint64_t sort = test_random(seed, depth ? 4 : 2);
    if (sort < 2) {
        return sort ? value_int((int64_t)test_random(seed, 3)) : value_null();
    }
    value made = sort == 2 ? value_empty_list() : value_empty_map();
    for (uint64_t count = test_random(seed, 5); count; count--) {
        value part = random_value(seed, depth - 1);
        made = sort == 2 ? value_append(test_arena(), made, part)
                         : value_with_field(test_arena(), made,
                                            keys[test_random(seed, COUNT_OF(keys))], part);
    }
    return made;
}

TEST(a_diff_leads_from_one_to_the_other)
{
    uint64_t seed = 1;
    for (int i = 0; i < 2000; i++) {
        value before = VALUE_OBJECT(test_arena(), {"x", random_value(&seed, 3)});
        value after = VALUE_OBJECT(test_arena(), {"x", random_value(&seed, 3)});
        value diff = json_patch_diff(test_arena(), before, after);
        assert_equal_values(json_patch_apply(test_arena(), before, diff).document, after);
    }
    assert_value(json_patch_diff(test_arena(), test_yaml("[1, 2]"), test_yaml("[0, 1, 2]")),
                 "[{op: add, path: /0, value: 0}]");
}

TEST(merge_patches_replace_lists_and_remove_nulls)
{
    assert_value(merge_patch_apply(test_arena(), test_yaml(document),
                                   test_yaml("{a: [3], m: {k: null}, new: {b: null, c: 1}}")),
                 "{a: [3], m: {a/b: 2}, z: null, new: {c: 1}}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(applies_each_operation),
        cmocka_unit_test(fails_in_the_servers_words),
        cmocka_unit_test(bounds_what_a_patch_can_build),
        cmocka_unit_test(a_diff_leads_from_one_to_the_other),
        cmocka_unit_test(merge_patches_replace_lists_and_remove_nulls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
