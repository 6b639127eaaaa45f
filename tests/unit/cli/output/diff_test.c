#include "cli/output/diff.h"

#include "support/values.h"

static str diff_of(const char *kind_name, const char *before, const char *after)
{
    kube_kind kind = {.kind = str_from(kind_name)};
    admission_request request = {.kind = &kind, .object = test_yaml(before)};
    secret_list secrets = secrets_of(test_arena(), &request, &(admission_decision){0});
    buffer out = buffer_make(test_arena());
    diff_write(&out, request.object, test_yaml(after), (diff_options){.secrets = &secrets});
    return buffer_str(&out);
}

TEST(names_each_changed_field)
{
    static const char *const cases[][3] = {
        {"{a: 1}", "{a: 1, status: {}}", ""},
        {"{a: {b: 1, c: 2}}", "{a: {b: 5}}", "  - a.c: 2\n  - a.b: 1\n  + a.b: 5\n"},
        {"{a: {}}", "{a: {x.y/z: {k: [1]}}}", "  + a[x.y/z]:\n  +   k:\n  +   - 1\n"},
        {"{a: [1, 2]}", "{a: [1, 2, 3]}", "  + a[2]: 3\n"},
        {"{a: [{name: b}]}", "{a: [{name: a}, {name: b, x: 1}]}",
         "  + a[0]:\n  +   name: a\n  + a[1].x: 1\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_str(diff_of("Pod", cases[i][0], cases[i][1]), cases[i][2]);
    }
}

TEST(masks_a_secret_wherever_it_goes)
{
    assert_str(
        diff_of("Secret", "{data: {a: aHVudGVyMg==}}", "{data: {a: eA==}, type: is hunter2}"),
        "  - data.a: '***'\n  + data.a: '***'\n  + type: is ***\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_each_changed_field),
        cmocka_unit_test(masks_a_secret_wherever_it_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
