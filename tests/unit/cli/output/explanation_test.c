#include "cli/output/explanation.h"
#include "support/cluster.h"
#include "support/test.h"

static const char pod[] = "apiVersion: v1\n"
                          "kind: Pod\n"
                          "metadata: {name: web, labels: {app: web}}\n"
                          "spec:\n"
                          "  containers:\n"
                          "  - {name: a, image: 'good/a:1'}\n"
                          "  - name: b\n"
                          "    image: bad/b\n";

#define RULE(extra)                                                                          \
    "resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: " \
    "[pods, secrets], " extra "}]"
#define MATCH(extra) "matchConstraints: {" RULE("") ", " extra "}, "
#define TESTING(expression) "validations: [{expression: \"" expression "\"}]"

static str explained(const char *policy, const char *binding, const char *manifest)
{
    arena *mem = test_arena();
    str state =
        str_format(mem,
                   "[{apiVersion: admissionregistration.k8s.io/v1, kind: "
                   "ValidatingAdmissionPolicy, metadata: {name: p}, spec: {%s}},"
                   " {apiVersion: admissionregistration.k8s.io/v1, kind: "
                   "ValidatingAdmissionPolicyBinding, metadata: {name: b},"
                   "  spec: {policyName: p, validationActions: [Deny], %s}},"
                   " {apiVersion: v1, kind: ConfigMap, metadata: {name: limits, namespace: ops}}]",
                   policy, binding);
    const admission_engine *engine = test_traced_engine(str_to_c(mem, state));
    document doc = {.mem = mem, .file = STR("m.yaml"), .line = 1, .text = str_from(manifest)};
    input_objects objects = document_objects(&doc);
    assert_int_equal(objects.count, 1);
    static const manifest_options defaults;
    admission_request request;
    admission_decision decision;
    admit_error err;
    assert_true(request_from_manifest(mem, engine_state(engine), &defaults, objects.items[0].data,
                                      &request, &err));
    assert_true(
        engine_decide(engine, mem, engine_state(engine), &request, TEST_NOW, &decision, &err));
    buffer out = buffer_make(mem);
    explanation_write(
        &out,
        &(judged_request){
            .scratch = mem, .source = objects.items, .request = &request, .decision = &decision},
        (explanation_options){0});
    return buffer_str(&out);
}

TEST(each_cause_is_named)
{
    static const struct {
        const char *policy, *binding, *says;
    } cases[] = {
        {MATCH("") TESTING("true"), "", "  Decoding\n"},
        {MATCH("") TESTING("true"), "", "+ spec.serviceAccountName: default"},
        {MATCH("") TESTING("true"), "", "validations[0]: true (cost 0)"},
        {"matchConstraints: {" RULE("resourceNames: [db]") "}, " TESTING("true"), "",
         "p: skipped: rule 0 has resourceNames [\"db\"], and the request has \"web\""},
        {MATCH("excludeResourceRules: [{apiGroups: ['*'], apiVersions: ['*'], operations: ['*'], "
               "resources: ['*']}]") TESTING("true"),
         "", "excludeResourceRules[0] names it"},
        {MATCH("") TESTING("true"), "matchResources: {objectSelector: {matchLabels: {app: db}}}",
         "p, binding b: skipped: objectSelector wants the label app in [\"db\"], but it is "
         "\"web\""},
        {MATCH("namespaceSelector: {matchExpressions: [{key: tier, operator: Exists}]}")
             TESTING("true"),
         "", "wants the label tier to be set, but it is not set on Namespace default"},
        {MATCH("") "matchConditions: [{name: c, expression: 'request.dryRun'}], " TESTING("true"),
         "", "matchConditions[0]: false, so the policy is skipped"},
        {MATCH("") "paramKind: {apiVersion: v1, kind: ConfigMap}, " TESTING("true"),
         "paramRef: {name: limits, parameterNotFoundAction: Deny}",
         "named limits in namespace default (the request's, as paramRef names none): found 0; the "
         "state has ops/limits"},
        {MATCH("") TESTING("object.spec.containers.all(c, c.image.startsWith('good/'))"), "",
         "^^^^^^^^^^^^^^^^^^^^^^^^^^^ false\n"
         "          c is spec.containers[1] (m.yaml:7)\n"
         "          c.image is \"bad/b\" (m.yaml:8)\n"},
        {MATCH("") "variables: [{name: bad, expression: \"object.spec.containers.filter(c, c.name "
                   "!= 'a').exists(c, has(c.image))\"}], " TESTING("true && !variables.bad"),
         "", "c is spec.containers[1] (m.yaml:7)\n          c.image is set (m.yaml:8)"},
        {MATCH("") "variables: [{name: v, expression: object.spec.none}], " TESTING(
             "variables.v.x == 1"),
         "",
         "in spec.variables[0].expression:\n          object.spec.none\n          ^^^^^^^^^^^^^^^^ "
         "error: no such key: none"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_str_contains(explained(cases[i].policy, cases[i].binding, pod), cases[i].says);
    }
}

TEST(nothing_worked_out_from_a_secret_is_shown)
{
    str text = explained(
        MATCH("") "validations: [{expression: \"object.data.all(k, object.data[k].substring(1) == "
                  "'x')\"},"
                  " {expression: 'int(object.data.k.substring(2)) == size(object.data)'}]",
        "", "{apiVersion: v1, kind: Secret, metadata: {name: s}, stringData: {k: hunter2hunter2}}");
    assert_str_contains(text, "is ***");
    assert_false(str_contains(text, STR("hunter")) || str_contains(text, STR("dGVy")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_cause_is_named),
        cmocka_unit_test(nothing_worked_out_from_a_secret_is_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
