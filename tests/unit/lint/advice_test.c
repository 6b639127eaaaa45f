#include "lint/lint.h"
#include "support/cluster.h"
#include "support/values.h"

#define GROUP "admissionregistration.k8s.io/"
#define RULE(groups, resources, operations)                                     \
    "{apiGroups: [" groups "], apiVersions: [v1], resources: [" resources "], " \
    "operations: [" operations "]}"
#define PODS RULE("''", "pods", "CREATE")
#define DEPLOYMENTS RULE("apps", "deployments", "CREATE")
#define KITES RULE("lint.example", "kites", "CREATE")
#define UNBOUND(rule, spec)                                                                  \
    "{apiVersion: " GROUP "v1, kind: ValidatingAdmissionPolicy, metadata: {name: p}, spec: " \
    "{matchConstraints: {resourceRules: [" rule "]}, " spec "}},"
#define BINDING(spec)                                                                        \
    "{apiVersion: " GROUP "v1, kind: ValidatingAdmissionPolicyBinding, metadata: {name: b}," \
    " spec: {policyName: p, validationActions: [Deny], " spec "}},"
#define POLICY(rule, spec) UNBOUND(rule, spec) BINDING("")
#define TESTS(text) "validations: [{expression: \"" text "\"}], "
#define CONDITION(text) "matchConditions: [{name: c, expression: \"" text "\"}], "
#define VARIABLE(text) "variables: [{name: v, expression: \"" text "\"}], "
#define MESSAGE(text) "validations: [{expression: 'true', message: \"" text "\"}]"
#define ON(rule, text) POLICY(rule, TESTS(text))
#define EACH_CONTAINER(text)                                                             \
    ON(PODS, "object.spec.containers.all(c, " text ") && [object.spec.?initContainers, " \
             "object.spec.?ephemeralContainers] != []")
#define WITH_PARAMS(rule, ref)                                                                   \
    UNBOUND(rule, "paramKind: {apiVersion: v1, kind: ConfigMap}, " TESTS("params.data.a == ''")) \
    BINDING(ref)
#define NAMED "paramRef: {name: a, namespace: shop, parameterNotFoundAction: Deny}"
#define CONFIG(home) "{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: " home "}},"
#define MUTATION(text)                                                                          \
    "{apiVersion: " GROUP "v1beta1, kind: MutatingAdmissionPolicy, metadata: {name: m, "        \
    "annotations: {admit/lint-ignore: 'lockout, unbound-policy'}}, spec: {reinvocationPolicy: " \
    "Never, matchConstraints: {resourceRules: [" PODS "]}, mutations: [{patchType: "            \
    "ApplyConfiguration, applyConfiguration: {expression: \"" text "\"}}]}},"
#define WEBHOOK(rest)                                                                             \
    "{apiVersion: " GROUP "v1, kind: ValidatingWebhookConfiguration, metadata: {name: w}, "       \
    "webhooks: [{name: a.lint.example, sideEffects: None, admissionReviewVersions: [v1], rules: " \
    "[" PODS "], clientConfig: {service: {namespace: hooks, name: a}}, " rest "}]},"
#define KITE_DEFINITION                                                                          \
    "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: "    \
    "kites.lint.example}, spec: {group: lint.example, scope: Namespaced, names: {kind: Kite, "   \
    "plural: kites}, versions: [{name: v1, served: true, storage: true, schema: "                \
    "{openAPIV3Schema: {type: object, properties: {spec: {type: object, required: [size], "      \
    "properties: {size: {type: integer}, tail: {type: integer}, sides: {type: integer, default:" \
    " 4}}}}}}}]}},"

typedef struct advice_case {
    const char *objects;
    const char *advice; /* "id: part of the message"; NULL for none at all */
} advice_case;

static void expect(const advice_case *cases, size_t count)
{
    arena *mem = test_arena();
    for (size_t i = 0; i < count; i++) {
        str list = STR_CONCAT(mem, STR("["), str_from(cases[i].objects), STR("]"));
        engine_problems elsewhere = {0};
        lint_reports reports =
            lint_engine(mem, test_linted_engine(str_to_c(mem, list)), &(str_list){0}, &elsewhere);
        assert_int_equal(elsewhere.count, 0);
        str said = STR("");
        size_t found = 0;
        for (size_t j = 0; j < reports.count; j++) {
            for (size_t k = 0; k < reports.items[j].findings.count; k++) {
                const lint_finding *finding = &reports.items[j].findings.items[k];
                if (finding->severity != LINT_TYPE_WARNING) {
                    said = STR_CONCAT(mem, said, finding->rule, STR(": "), finding->message);
                    found++;
                }
            }
        }
        str id;
        str part;
        str_cut(str_from(cases[i].advice ? cases[i].advice : ""), ':', &id, &part);
        if (found != (id.len > 0) || !str_has_prefix(said, id) || !str_contains(said, part)) {
            fail_msg("case %zu: wanted \"%.*s\", got \"%.*s\"", i, STR_ARG(id), STR_ARG(said));
        }
    }
}

#define EXPECT(...)                                   \
    static const advice_case cases[] = {__VA_ARGS__}; \
    expect(cases, COUNT_OF(cases))

TEST(policies_bindings_and_parameters_must_meet)
{
    EXPECT({UNBOUND(PODS, TESTS("true")), "unbound-policy"},
           {BINDING(""), "dangling-binding: policy \"p\""},
           {WITH_PARAMS(PODS, NAMED) CONFIG("shop"), NULL},
           {WITH_PARAMS(PODS, NAMED) CONFIG("other"), "missing-params: named a in namespace shop"},
           {WITH_PARAMS(PODS, ""), "missing-params: params is null"},
           {POLICY(PODS, "paramKind: {apiVersion: a.example/v1, kind: A}, " TESTS("true")),
            "missing-params: no kind A"});
}

TEST(a_rule_must_be_able_to_match)
{
    EXPECT({ON(RULE("apps", "deployment", "CREATE"), "true"), "dead-rule: is \"deployments\""},
           {ON(RULE("''", "deployments", "CREATE"), "true"), "dead-rule: group \"apps\""},
           {ON(RULE("''", "pods/exec", "CREATE"), "true"), "dead-rule: is a CONNECT"},
           {ON(RULE("''", "pods/exec", "CONNECT"), "true"), NULL},
           {ON(RULE("'', apps", "pods, deployments", "CREATE"), "true"), NULL},
           {ON(RULE("lint.example", "services", "CREATE"), "true"), NULL});
}

TEST(optional_fields_need_a_guard)
{
    EXPECT({ON(PODS, "!object.spec.hostNetwork"), "optional-field: object.spec.hostNetwork"},
           {ON(PODS, "!has(object.spec.hostNetwork) || !object.spec.hostNetwork"), NULL},
           {ON(PODS, "!object.spec.hostNetwork || !has(object.spec.hostNetwork)"), NULL},
           {ON(PODS, "has(object.spec.hostPID) || !object.spec.hostPID"), "optional-field"},
           {ON(PODS, "has(object.spec.hostPID) ? !object.spec.hostPID : true"), NULL},
           {ON(PODS, "!object.spec.?hostPID.orValue(false)"), NULL},
           {ON(PODS, "object.spec.?os.name.hasValue() && object.spec.os.name == 'linux'"), NULL},
           {ON(PODS, "object.spec.dnsPolicy != 'None' && object.metadata.name != ''"), NULL},
           {EACH_CONTAINER("!has(c.livenessProbe.exec)"), "optional-field: may be absent"},
           {EACH_CONTAINER("has(c.livenessProbe) && has(c.livenessProbe.exec)"), NULL},
           {ON(PODS, "has(object.metadata.labels) && object.metadata.labels['a/b'] == ''"),
            "optional-field: object.metadata.labels['a/b']"},
           {ON(PODS, "has(object.metadata.labels) && 'a' in object.metadata.labels && "
                     "object.metadata.labels.a == 'b'"),
            NULL},
           {ON(PODS, "has(object.metadata.labels) && object.metadata.labels.exists(k, k == 'a') && "
                     "object.metadata.labels.a == 'b'"),
            NULL},
           {POLICY(PODS, CONDITION("has(object.spec.os)") TESTS("object.spec.os != {}")), NULL},
           {POLICY(PODS, VARIABLE("object.spec.os") TESTS("variables.v != {}")), "optional-field"},
           {POLICY(PODS,
                   VARIABLE("has(object.spec.os)") TESTS("!variables.v || object.spec.os != {}")),
            NULL},
           {ON(PODS, "request.subResource != 'a'"), "optional-field: request.subResource"},
           {KITE_DEFINITION ON(KITES, "object.spec.size > object.spec.sides"), NULL},
           {KITE_DEFINITION ON(KITES, "object.spec.tail > 1"), "optional-field"});
}

TEST(an_object_is_null_on_some_operations)
{
#define ANY RULE("''", "pods", "'*'")
    EXPECT({ON(ANY, "object.metadata.name != ''"), "null-object: DELETE"},
           {ON(PODS, "oldObject.metadata.name != ''"), "null-object: CREATE"},
           {ON(ANY, "oldObject == null || oldObject.metadata.name != ''"), NULL},
           {ON(ANY, "request.operation != 'UPDATE' || object.spec == oldObject.spec"), NULL},
           {ON(ANY, "(request.operation == 'DELETE' ? oldObject : object).kind != ''"), NULL},
           {UNBOUND(ANY, TESTS("object.spec == oldObject.spec"))
                BINDING("matchResources: {resourceRules: [" RULE("''", "pods", "UPDATE") "]}"),
            NULL});
}

TEST(defaulting_and_quantities_defeat_some_tests)
{
    EXPECT(
        {ON(DEPLOYMENTS, "has(object.spec.replicas)"), "defaulted-value: always true"},
        {ON(DEPLOYMENTS, "has(object.spec.replicas) && object.spec.replicas != 3"), NULL},
        {EACH_CONTAINER("has(c.resources)"), "defaulted-value"},
        {EACH_CONTAINER("has(c.resources) && has(c.resources.limits)"), NULL},
        {ON(PODS, "has(object.spec.hostPID) && object.spec.hostPID == false"),
         "defaulted-value: drops that value"},
        {ON(PODS, "!has(object.spec.hostPID) || object.spec.hostPID == false"), NULL},
        {EACH_CONTAINER("c.resources.?limits.cpu.orValue('') == '0.5'"),
         "defaulted-value: makes that \"500m\""},
        {KITE_DEFINITION ON(KITES, "has(object.spec.sides)"), "defaulted-value"},
        {EACH_CONTAINER("int(c.resources.?limits.cpu.orValue('0')) < 2"), "quantity-as-number"},
        {EACH_CONTAINER("c.resources.?limits.cpu.orValue('0') < '2'"), "quantity-as-number: sort"},
        {EACH_CONTAINER("quantity(c.resources.?limits.cpu.orValue('0')).isInteger()"), NULL});
}

TEST(some_things_stand_in_the_wrong_place)
{
    EXPECT(
        {POLICY(PODS, MESSAGE("'bad name ' + object.metadata.name")), "cel-in-message"},
        {POLICY(PODS, MESSAGE("bad name {{ object.metadata.name }}")), "cel-in-message"},
        {POLICY(PODS, MESSAGE("object.spec.a + b must be 'small'")), NULL},
        {POLICY(PODS, CONDITION("namespaceObject.metadata.name == 'a'") TESTS("true")),
         "namespace-in-condition"},
        {ON(PODS, "namespaceObject.metadata.name == 'a'"), NULL},
        {POLICY(PODS, TESTS("true") "variables: [{name: a, expression: '1'}, "
                                    "{name: a, expression: '2'}]"),
         "duplicate-variable"},
        {MUTATION("Object{spec: Object.spec{volumes: [{'name': 'a'}]}}"), "nested-literal"},
        {MUTATION("Object{spec: Object.spec{volumes: [Object.spec.volumes{name: 'a'}]}}"), NULL});
}

TEST(a_rule_can_have_a_way_around_it)
{
#define ALL_CONTAINERS                                                     \
    "(object.spec.containers + object.spec.?initContainers.orValue([]) + " \
    "object.spec.?ephemeralContainers.orValue([])).all(c, c.image != 'a')"
    EXPECT(
        {ON(PODS, "object.spec.containers.all(c, c.image != 'a')"),
         "other-containers: initContainers"},
        {ON(PODS, "object.spec.containers.all(c, has(c.readinessProbe))"), NULL},
        {ON(PODS, ALL_CONTAINERS), "other-containers: pods/ephemeralcontainers"},
        {ON(RULE("''", "pods, pods/ephemeralcontainers", "CREATE, UPDATE"), ALL_CONTAINERS), NULL},
        {ON(DEPLOYMENTS, "object.spec.replicas < 5"), "missing-scale: deployments/scale"},
        {ON(RULE("apps", "deployments, deployments/scale", "UPDATE"),
            "object.spec.?replicas.orValue(0) < 5"),
         NULL});
}

TEST(only_loops_that_multiply_are_dear)
{
#define PAIRS \
    "object.spec.containers.all(a, object.spec.containers.exists_one(b, a.name == b.name))"
    EXPECT({ON(PODS, PAIRS), "cost-limit: denies the request"},
           {ON(PODS, "size(object.spec.containers) <= 50 && " PAIRS), NULL},
           {POLICY(PODS, VARIABLE(PAIRS) TESTS("variables.v")), "cost-limit"},
           {EACH_CONTAINER("c.?env.orValue([]).all(e, ['A', 'B'].all(n, e.name != n))"), NULL});
}

TEST(failing_closed_can_lock_a_cluster_out)
{
#define EVERYTHING RULE("'*'", "'*'", "CREATE, UPDATE")
#define NOT_SYSTEM                                                                        \
    "namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator:" \
    " NotIn, values: [kube-system, hooks]}]}"
    EXPECT({ON(EVERYTHING, "true"), "lockout: Leases"},
           {POLICY(EVERYTHING, TESTS("true") "failurePolicy: Ignore"), NULL},
           {UNBOUND(EVERYTHING, TESTS("true")) BINDING("matchResources: {" NOT_SYSTEM "}"), NULL},
           {WITH_PARAMS(RULE("''", "configmaps", "CREATE"), NAMED) CONFIG("shop"),
            "lockout: denies its creation"},
           {WEBHOOK(""), "lockout: in hooks"}, {WEBHOOK(NOT_SYSTEM), NULL});
}

TEST(variables_that_double_are_followed_only_so_far)
{
    buffer text = buffer_make(test_arena());
    buffer_add_c(&text, "[{name: v0, expression: 'has(object.spec.os)'}");
    for (int i = 1; i <= 60; i++) {
        buffer_add_format(&text, ", {name: v%d, expression: 'variables.v%d && variables.v%d'}", i,
                          i - 1, i - 1);
    }
    str objects = str_format(test_arena(), POLICY(PODS, TESTS("variables.v60") "variables: %.*s]"),
                             STR_ARG(buffer_str(&text)));
    expect(&(advice_case){str_to_c(test_arena(), objects), NULL}, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(policies_bindings_and_parameters_must_meet),
        cmocka_unit_test(a_rule_must_be_able_to_match),
        cmocka_unit_test(optional_fields_need_a_guard),
        cmocka_unit_test(an_object_is_null_on_some_operations),
        cmocka_unit_test(defaulting_and_quantities_defeat_some_tests),
        cmocka_unit_test(some_things_stand_in_the_wrong_place),
        cmocka_unit_test(a_rule_can_have_a_way_around_it),
        cmocka_unit_test(only_loops_that_multiply_are_dear),
        cmocka_unit_test(failing_closed_can_lock_a_cluster_out),
        cmocka_unit_test(variables_that_double_are_followed_only_so_far),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
