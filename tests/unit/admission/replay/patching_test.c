#include "admission/replay/patching.h"

#include "kube/scale.h"
#include "support/values.h"
#include "value/edit.h"

enum { RELEASE = 34 };

static const kube_kind *deployment(void)
{
    return kube_builtin_kind(RELEASE, STR("apps/v1"), STR("Deployment"));
}

static patched_object patched(const char *stored, const char *patch, value returned)
{
    audit_event event = {.verb = VERB_PATCH,
                         .resource = deployment(),
                         .kind = deployment(),
                         .query = test_yaml("{fieldValidation: [Strict], fieldManager: [me]}"),
                         .sent = test_yaml(patch),
                         .returned = returned};
    return event_patched(test_arena(), RELEASE, &event, test_yaml(stored));
}

#define PODS(containers) "{spec: {template: {spec: {" containers "}}}}"
#define TWO PODS("containers: [{name: a, image: i}, {name: b}]")

TEST(strategic_directives_are_followed)
{
    static const char *const cases[][3] = {
        {TWO, PODS("containers: [{name: a, $patch: delete}]"), PODS("containers: [{name: b}]")},
        {TWO, PODS("containers: [{$patch: replace}, {name: a}]"), PODS("containers: [{name: a}]")},
        {TWO, PODS("$setElementOrder/containers: [{name: b}, {name: a}]"),
         PODS("containers: [{name: b}, {name: a, image: i}]")},
        {TWO, PODS("$patch: replace, hostPID: true"), PODS("hostPID: true")},
        {TWO, "{spec: {template: {$patch: delete}}}", "{spec: {}}"},
        {"{spec: {strategy: {type: RollingUpdate, rollingUpdate: {}}}}",
         "{spec: {strategy: {$retainKeys: [type], type: Recreate}}}",
         "{spec: {strategy: {type: Recreate}}}"},
        {"{metadata: {finalizers: [a, b]}}",
         "{metadata: {$deleteFromPrimitiveList/finalizers: [a]}}", "{metadata: {finalizers: [b]}}"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        patched_object result = patched(cases[i][0], cases[i][1], value_absent());
        assert_value(result.object, cases[i][2]);
        assert_null(result.note);
    }
}

TEST(the_response_tells_a_json_merge_from_a_strategic_one)
{
    const char *patch = PODS("containers: [{name: b}]");
    assert_value(patched(TWO, patch, test_yaml(patch)).object, patch);
    patched_object unsure = patched(TWO, patch, value_absent());
    assert_value(unsure.object, TWO);
    assert_non_null(unsure.note);
}

TEST(an_apply_removes_only_what_its_manager_alone_owned)
{
    const char *stored =
        "{metadata: {labels: {mine: a, shared: b, theirs: c}, finalizers: [x], managedFields: ["
        "  {manager: me, operation: Apply, fieldsV1: {"
        "    'f:metadata': {'f:labels': {'f:mine': {}, 'f:shared': {}}, 'f:finalizers': "
        "{'v:\"x\"': {}}},"
        "    'f:spec': {'f:template': {'f:spec': {'f:containers': {"
        "      'k:{\"name\":\"a\"}': {.: {}, 'f:name': {}, 'f:image': {}}, 'k:{\"name\":\"b\"}': "
        "{.: {}}}}}}}},"
        "  {manager: me, operation: Update, fieldsV1: {'f:metadata': {'f:labels': {'f:shared': "
        "{}}}}}]},"
        " spec: {template: {spec: {containers: [{name: a, image: i}, {name: b}]}}}}";
    value result = patched(stored,
                           "{apiVersion: apps/v1, kind: Deployment, spec: {template: {spec: "
                           "{containers: [{name: a}]}}}}",
                           value_absent())
                       .object;
    assert_value(value_without(test_arena(), value_field(result, "metadata"), "managedFields"),
                 "{labels: {shared: b, theirs: c}}");
    assert_value(value_at(result, "spec.template.spec.containers"), "[{name: a}]");
}

TEST(a_scale_has_its_selector_as_text)
{
    value stored =
        test_yaml("{spec: {replicas: 2, selector: {matchLabels: {b: x}, matchExpressions: ["
                  "{key: c, operator: DoesNotExist}, {key: a, operator: In, values: [q, p]}]}}}");
    value scale = scale_of(test_arena(), deployment(), stored);
    assert_value(value_field(scale, "status"), "{replicas: 0, selector: 'a in (p,q),b=x,!c'}");
    assert_value(
        value_at(object_with_scale(test_arena(), deployment(), stored, test_yaml("{spec: {}}")),
                 "spec.replicas"),
        "0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strategic_directives_are_followed),
        cmocka_unit_test(the_response_tells_a_json_merge_from_a_strategic_one),
        cmocka_unit_test(an_apply_removes_only_what_its_manager_alone_owned),
        cmocka_unit_test(a_scale_has_its_selector_as_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
