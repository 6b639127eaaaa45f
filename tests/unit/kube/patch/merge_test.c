#include "kube/patch/merge.h"

#include "support/values.h"
#include "value/edit.h"

static value merged_spec(const char *live, const char *patch, str *error)
{
    arena *mem = test_arena();
    value merged = merge_apply_configuration(mem, 34, kube_builtin_kind(34, STR("v1"), STR("Pod")),
                                             VALUE_OBJECT(mem, {"spec", test_yaml(live)}), false,
                                             VALUE_OBJECT(mem, {"spec", test_yaml(patch)}), error);
    return value_field(merged, "spec");
}

TEST(merges_by_key_in_the_servers_order)
{
    static const char *const cases[][3] = {
        {"{volumes: [{name: a}]}", "{volumes: [{name: b}]}", "{volumes: [{name: a}, {name: b}]}"},
        {"{volumes: [{name: a}]}", "{volumes: [{name: b}, {name: a}]}",
         "{volumes: [{name: b}, {name: a}]}"},
        {"{volumes: [{name: a}, {name: b}, {name: c}]}", "{volumes: [{name: c}, {name: a}]}",
         "{volumes: [{name: b}, {name: c}, {name: a}]}"},
        {"{volumes: [{name: a}]}", "{volumes: []}", "{volumes: [{name: a}]}"},
        {"{containers: [{name: c, ports: [{containerPort: 80, protocol: TCP}]}]}",
         "{containers: [{name: c, ports: [{containerPort: 80, name: web}]}]}",
         "{containers: [{name: c, ports: [{containerPort: 80, protocol: TCP, name: web}]}]}"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        str error;
        assert_value(merged_spec(cases[i][0], cases[i][1], &error), cases[i][2]);
    }
}

TEST(refuses_what_the_server_refuses)
{
    static const char *const cases[][3] = {
        {"{}", "{containers: [{name: c, args: []}]}",
         "atomic arrays, maps or structs: .spec.containers[0].args"},
        {"{}", "{colour: red}",
         "patch object to typed object: .spec.colour: field not declared in schema"},
        {"{}", "{priority: null}", "expected numeric (int or float), got structpb.NullValue"},
        {"{}", "{hostname: {a: [1]}}",
         "expected string, got &value.valueUnstructured{Value:map[string]interface "
         "{}{\"a\":[]interface {}{1}}}"},
        {"{}", "{hostPID: 1, volumes: x}",
         "errors:\n  .spec.hostPID: expected boolean, got &{1}\n  .spec.volumes: expected list, "
         "got &{x}"},
        {"{}", "{volumes: [x]}",
         "element 0: associative list with keys may not have non-map elements"},
        {"{volumes: [{name: a}, {name: a}]}", "{}",
         "original object to typed object: .spec.volumes: duplicate entries for key [name=\"a\"]"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        str error;
        assert_false(value_is_set(merged_spec(cases[i][0], cases[i][1], &error)));
        assert_str_contains(error, cases[i][2]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(merges_by_key_in_the_servers_order),
        cmocka_unit_test(refuses_what_the_server_refuses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
