#include "kube/patch/apply.h"

#include "kube/object.h"
#include "support/values.h"
#include "value/edit.h"

static const kube_kind custom = {.kind = STR_INIT("Widget")};

static value with_spec(const char *spec)
{
    return spec ? VALUE_OBJECT(test_arena(), {"spec", test_yaml(spec)}) : value_absent();
}

TEST(three_specs_become_one)
{
    const kube_kind *pod = kube_builtin_kind(34, STR("v1"), STR("Pod"));
    const kube_kind *service = kube_builtin_kind(34, STR("v1"), STR("Service"));
    const kube_kind *deployment = kube_builtin_kind(34, STR("apps/v1"), STR("Deployment"));
    const kube_kind *budget = kube_builtin_kind(34, STR("policy/v1"), STR("PodDisruptionBudget"));
    const struct {
        const kube_kind *kind;
        const char *stored, *previous, *wanted, *expected;
    } cases[] = {
        {&custom, "{a: 1, b: 1, c: 1, d: 1}", "{a: 1, b: 1}", "{a: 2, c: null}", "{a: 2, d: 1}"},
        {&custom, "{a: 1}", NULL, "{b: {c: null}}", "{a: 1, b: {}}"},
        {&custom, "{l: [{name: a}]}", NULL, "{l: [{name: b}]}", "{l: [{name: b}]}"},
        {pod, "{tolerations: [{key: a}]}", NULL, "{tolerations: []}", "{tolerations: []}"},
        {pod, "{containers: [{name: x}, {name: a, tty: true, stdin: true}, {name: b}, {name: w}]}",
         "{containers: [{name: a, tty: true}, {name: b}]}", "{containers: [{name: m}, {name: a}]}",
         "{containers: [{name: x}, {name: w}, {name: m}, {name: a, stdin: true}]}"},
        {pod, "{containers: [{name: x}, {name: a}, {name: z}]}", NULL,
         "{containers: [{name: m}, {name: a}]}",
         "{containers: [{name: m}, {name: x}, {name: a}, {name: z}]}"},
        {pod, "{volumes: [{name: v, emptyDir: {}}]}", NULL, "{volumes: [{name: v, nfs: {}}]}",
         "{volumes: [{name: v, nfs: {}}]}"},
        {pod, "{containers: [{name: a}]}", NULL, "{containers: [3, {}]}",
         "{containers: [3, {}, {name: a}]}"},
        {service, "{ports: [{port: 53, nodePort: 1}, {port: 53, nodePort: 2}]}", NULL,
         "{ports: [{port: 53}, {port: 53}]}",
         "{ports: [{port: 53, nodePort: 1}, {port: 53, nodePort: 2}]}"},
        {deployment, "{strategy: {type: RollingUpdate, rollingUpdate: {}}}", NULL,
         "{strategy: {type: Recreate}}", "{strategy: {type: Recreate}}"},
        {deployment, "{template: {metadata: {finalizers: [a, b]}}}",
         "{template: {metadata: {finalizers: [a]}}}", "{template: {metadata: {finalizers: [c]}}}",
         "{template: {metadata: {finalizers: [c, b]}}}"},
        {budget, "{selector: {matchLabels: {a: b}}}", NULL, "{selector: {}}", "{selector: {}}"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        value applied = kubectl_apply(test_arena(), 34, cases[i].kind, with_spec(cases[i].stored),
                                      with_spec(cases[i].previous), with_spec(cases[i].wanted));
        assert_value(value_field(applied, "spec"), cases[i].expected);
    }
}

TEST(the_annotation_is_read_and_brought_up_to_date)
{
    value stored =
        test_yaml("{a: 1, b: 1, metadata: {uid: u, namespace: shop, annotations: {theirs: x, " //
                  LAST_APPLIED_ANNOTATION ": '{\"a\": 1, \"metadata\": {\"annotations\": {}}}'}}}");
    value applied =
        kubectl_apply(test_arena(), 34, &custom, stored, value_absent(), test_yaml("{c: 1}"));
    assert_value(value_without(test_arena(), applied, "metadata"), "{b: 1, c: 1}");
    assert_value(object_metadata(applied, "uid"), "u");
    assert_value(object_annotation(applied, "theirs"), "x");
    assert_str(value_str(object_annotation(applied, LAST_APPLIED_ANNOTATION)),
               "{\"c\":1,\"metadata\":{\"annotations\":{},\"namespace\":\"shop\"}}\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_specs_become_one),
        cmocka_unit_test(the_annotation_is_read_and_brought_up_to_date),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
