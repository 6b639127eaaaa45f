#include "admission/engine.h"
#include "support/cluster.h"
#include "support/test.h"
#include "support/values.h"

#define POLICY(version, spec)                                                                 \
    "{apiVersion: admissionregistration.k8s.io/" version ", kind: ValidatingAdmissionPolicy," \
    " metadata: {name: p}, spec: {matchConstraints: {resourceRules: [{apiGroups: ['*'],"      \
    " apiVersions: ['*'], operations: ['*'], resources: ['*']}]}, " spec "}},"
#define CHECKING(expression) POLICY("v1", "validations: [{expression: \"" expression "\"}]")
#define BINDING(spec)                                                                       \
    "{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding," \
    " metadata: {name: b}, spec: {policyName: p, validationActions: [Deny], " spec "}},"
#define CONFIG(rest) "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, " rest "}"

TEST(problems_of_the_state_are_named)
{
    static const struct {
        const char *state;
        bool fatal;
        const char *message;
    } cases[] = {
        {"[" CHECKING("1 +") "]", true, "compilation failed"},
        {"[" CHECKING("1") "]", true, "must evaluate to bool but got int"},
        {"[" POLICY("v1", "validation: []") "]", true, "validations"},
        {"[" POLICY("v9", "validations: []") "]", true, "v9"},
        {"[" CHECKING("true") CHECKING("true") "]", true,
         "has the same name as the one at state.yaml:1"},
        {"[{kind: Namespace}]", true, "it has no apiVersion"},
        {"[" CONFIG("data: []") "]", true, ""},
        {"[" CHECKING("true") "]", false, "has no binding"},
        {"[" BINDING("") "]", false, "names the policy \"p\""},
        {"[" CONFIG("date: {}") "]", false, "data"},
        {"[" CONFIG("") "," CONFIG("data: {a: b}") "]", false, "replaces the one at state.yaml:1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        admission_engine *engine = test_engine_unfinished(cases[i].state);
        assert_int_equal(engine_finish(engine), !cases[i].fatal);
        const engine_problems *problems = engine_list_problems(engine);
        assert_int_equal(problems->count, 1);
        assert_str_contains(problems->items[0].message, cases[i].message);
    }
}

TEST(plugins_must_be_known_and_not_both_on_and_off)
{
    str names[] = {STR("PodSecurity"), STR("NodeRestriction")};
    admit_error err;
    assert_null(engine_new(&(engine_options){.enabled_plugins = {names, 2, 2}}, &err));
    assert_str_contains(str_from(err.message), "no admission plugin \"NodeRestriction\"");
    assert_null(engine_new(
        &(engine_options){.enabled_plugins = {names, 1, 1}, .disabled_plugins = {names, 1, 1}},
        &err));
    assert_str_contains(str_from(err.message), "both enabled and disabled");
}

TEST(every_failure_is_a_finding_and_the_first_is_the_status)
{
    const admission_engine *engine = test_engine("[" POLICY(
        "v1",
        "validations: [{expression: 'false', message: one}, {expression: 'false', message: two}]")
                                                     BINDING("") "]");
    admission_decision decision = test_decide(engine, CONFIG(""));
    assert_str(decision.status.message, "configmaps \"a\" is forbidden: ValidatingAdmissionPolicy "
                                        "'p' with binding 'b' denied request: one");
    assert_int_equal(decision.findings.count, 2);
    assert_str(decision.findings.items[1].message, "two");
}

TEST(a_manifest_of_a_stored_object_is_an_update)
{
    const admission_engine *engine = test_engine("[" CHECKING(
        "request.operation == 'UPDATE' && oldObject.data.a == 'old' && "
        "object.metadata.uid == oldObject.metadata.uid") BINDING("") CONFIG("data: {a: old}") "]");
    assert_true(test_decide(engine, CONFIG("data: {a: new}")).allowed);
}

TEST(an_unknown_kind_is_judged_as_it_stands_with_a_note)
{
    const admission_engine *engine = test_engine("[" CHECKING(
        "request.resource.resource == 'proxies' && object.on == false") BINDING("") "]");
    admission_decision decision = test_decide(
        engine, "{apiVersion: example.com/v1, kind: Proxy, metadata: {name: a}, 'on': false}");
    assert_true(decision.allowed && decision.policies_applied == 1);
    assert_str_contains(decision.notes.items[0], "no schema is known");
}

TEST(a_kind_that_the_release_lacks_is_refused)
{
    admission_decision decision = test_decide(
        test_engine("[]"), "{apiVersion: batch/v1beta1, kind: CronJob, metadata: {name: a}}");
    assert_int_equal(decision.status.code, 404);
}

TEST(an_assumed_namespace_is_noted_only_where_it_matters)
{
    const admission_engine *by_label = test_engine("[" CHECKING("false") BINDING(
        "matchResources: {namespaceSelector: {matchLabels: {tier: gold}}}") "]");
    admission_decision decision = test_decide(by_label, CONFIG(""));
    assert_true(decision.allowed && !decision.policies_applied && decision.notes.count == 1);
    const admission_engine *by_name = test_engine(
        "[" CHECKING("false") BINDING("matchResources: {namespaceSelector: {matchLabels: "
                                      "{kubernetes.io/metadata.name: default}}}") "]");
    decision = test_decide(by_name, CONFIG(""));
    assert_true(!decision.allowed && !decision.notes.count);
}

TEST(a_parameter_needs_no_definition_but_is_never_assumed)
{
#define WITH_PARAMS                                                                     \
    POLICY("v1", "paramKind: {apiVersion: example.com/v1, kind: Limits}, validations: " \
                 "[{expression: 'params.most == 2'}]")                                  \
    BINDING("paramRef: {name: l, parameterNotFoundAction: Deny}")
    const admission_engine *given =
        test_engine("[" WITH_PARAMS
                    "{apiVersion: example.com/v1, kind: Limits, metadata: {name: l}, most: 2}]");
    assert_true(test_decide(given, CONFIG("")).allowed);
    assert_str_contains(test_decide(test_engine("[" WITH_PARAMS "]"), CONFIG("")).status.message,
                        "paramKind");
}

TEST(running_out_of_memory_is_never_an_answer)
{
    const admission_engine *engine = test_engine(
        "[" CHECKING("object.data.map(k, object.data[k] + k).size() == 0") BINDING("") "]");
    buffer manifest = buffer_make(test_arena());
    buffer_add_c(&manifest, "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {a: ");
    buffer_add_repeated(&manifest, 'x', 100000);
    buffer_add_c(&manifest, "}}");
    admission_request request;
    admission_decision decision;
    admit_error err;
    static const manifest_options defaults;
    assert_true(request_from_manifest(test_arena(), engine_state(engine), &defaults,
                                      test_yaml(str_to_c(test_arena(), buffer_str(&manifest))),
                                      &request, &err));
    arena small = arena_make(50000);
    assert_false(
        engine_decide(engine, &small, engine_state(engine), &request, TEST_NOW, &decision, &err));
    assert_false(decision.allowed);
    arena_free(&small);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(problems_of_the_state_are_named),
        cmocka_unit_test(plugins_must_be_known_and_not_both_on_and_off),
        cmocka_unit_test(every_failure_is_a_finding_and_the_first_is_the_status),
        cmocka_unit_test(a_manifest_of_a_stored_object_is_an_update),
        cmocka_unit_test(an_unknown_kind_is_judged_as_it_stands_with_a_note),
        cmocka_unit_test(a_kind_that_the_release_lacks_is_refused),
        cmocka_unit_test(an_assumed_namespace_is_noted_only_where_it_matters),
        cmocka_unit_test(a_parameter_needs_no_definition_but_is_never_assumed),
        cmocka_unit_test(running_out_of_memory_is_never_an_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
