/* What the recorded cases cannot show: incomplete states, later releases and quota bookkeeping. */
#include "kube/object.h"
#include "support/cluster.h"
#include "support/values.h"

#define POD(spec)                                                                    \
    "{apiVersion: v1, kind: Pod, metadata: {name: p, namespace: shop}, spec: {" spec \
    "containers: [{name: c, image: i, resources: {requests: {cpu: 600m}}}]}}"
#define QUOTA(rest) \
    "{apiVersion: v1, kind: ResourceQuota, metadata: {name: q, namespace: shop}, " rest "}"
#define SHOP                                                     \
    "{apiVersion: v1, kind: Namespace, metadata: {name: shop}}," \
    "{apiVersion: v1, kind: ServiceAccount, metadata: {name: default, namespace: shop}}"

/* The answer when what is not in `objects` does not exist. */
static admission_decision decide_completely(kube_release release, const char *objects,
                                            const char *manifest)
{
    const admission_engine *engine = test_engine(objects);
    kube_state state = *engine_state(engine);
    state.release = release;
    state.complete = true;
    admission_request request;
    admission_decision decision;
    admit_error err;
    assert_true(request_from_manifest(test_arena(), &state, &(manifest_options){0},
                                      test_yaml(manifest), &request, &err));
    assert_true(engine_decide(engine, test_arena(), &state, &request, TEST_NOW, &decision, &err));
    return decision;
}

TEST(what_is_named_is_assumed_unless_the_state_is_complete)
{
    static const char *const cases[][3] = {
        {POD("serviceAccountName: a, "), "ServiceAccount \"a\"", "serviceaccount \"a\" not found"},
        {POD("priorityClassName: a, priority: 7, "), "PriorityClass \"a\"",
         "no PriorityClass with name a"},
        {POD("runtimeClassName: a, overhead: {cpu: 1}, "), "RuntimeClass \"a\"",
         "RuntimeClass \"a\" not found"},
    };
    const admission_engine *engine = test_engine("[]");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        admission_decision assumed = test_decide(engine, cases[i][0]);
        assert_true(assumed.allowed);
        assert_int_equal(assumed.notes.count, 1);
        assert_str_contains(assumed.notes.items[0], cases[i][1]);
        assert_str_contains(decide_completely(34, "[" SHOP "]", cases[i][0]).status.message,
                            cases[i][2]);
    }
}

TEST(an_assumed_namespace_is_mentioned_only_for_a_risky_pod)
{
    const admission_engine *engine = test_engine("[]");
    assert_int_equal(test_decide(engine, POD("")).notes.count, 0);
    admission_decision risky = test_decide(engine, POD("hostPID: true, "));
    assert_int_equal(risky.notes.count, 1);
    assert_str_contains(risky.notes.items[0], "Namespace \"shop\"");
}

TEST(a_pod_takes_the_zone_of_its_node_from_1_35)
{
    const char *state = "[" SHOP ", {apiVersion: v1, kind: Node, metadata: {name: one, labels: "
                        "{topology.kubernetes.io/zone: a, other: b}}}]";
    assert_false(
        value_is_set(object_labels(decide_completely(34, state, POD("nodeName: one, ")).object)));
    assert_value(object_labels(decide_completely(35, state, POD("nodeName: one, ")).object),
                 "{topology.kubernetes.io/zone: a}");
}

TEST(an_admitted_pod_is_charged_to_its_quota)
{
    admission_decision decision =
        test_decide(test_engine("[" QUOTA(
                        "status: {hard: {cpu: 2, secrets: 1}, used: {cpu: 1, secrets: 1}}") "]"),
                    POD(""));
    assert_int_equal(decision.side_effects.count, 1);
    assert_value(value_at(decision.side_effects.items[0], "status.used"),
                 "{cpu: 1600m, secrets: '1'}");
}

TEST(a_quota_without_status_starts_unused)
{
    const char *state = "[" SHOP "," QUOTA("spec: {hard: {cpu: 500m}}") "]";
    assert_str(test_decide(test_engine(state), POD("")).status.message,
               "pods \"p\" is forbidden: exceeded quota: q, requested: cpu=600m, used: cpu=0, "
               "limited: cpu=500m");
    admission_decision unseen = decide_completely(34, state, POD(""));
    assert_true(unseen.allowed);
    assert_int_equal(unseen.notes.count, 1);
    assert_str_contains(unseen.notes.items[0], "has no status");
}

TEST(a_stricter_namespace_warns_of_its_pods)
{
    const admission_engine *engine = test_engine(
        "[" SHOP "," POD("hostPID: true, ") ", {apiVersion: v1, kind: Pod, metadata: {name: o, "
                                            "namespace: shop}, spec: {hostIPC: true, containers: "
                                            "[{name: c, image: i}]}}]");
    admission_decision decision =
        test_decide(engine, "{apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: "
                            "{pod-security.kubernetes.io/enforce: baseline}}}");
    assert_int_equal(decision.warnings.count, 2);
    assert_str(decision.warnings.items[0], "existing pods in namespace \"shop\" violate the new "
                                           "PodSecurity enforce level \"baseline:latest\"");
    assert_str(decision.warnings.items[1], "o (and 1 other pod): host namespaces");
}

#define DEBUGGED_POD(more) POD("serviceAccountName: strict, " more)

TEST(a_debug_container_with_a_forbidden_secret_is_a_bare_error)
{
    const admission_engine *engine = test_engine(
        "[{apiVersion: v1, kind: ServiceAccount, metadata: {name: strict, namespace: shop, "
        "annotations: {kubernetes.io/enforce-mountable-secrets: 'true'}}}]");
    admission_decision decision = test_decide(
        engine,
        "{apiVersion: admission.k8s.io/v1, kind: AdmissionReview, request: {uid: u, name: p, "
        "namespace: shop, operation: UPDATE, kind: {version: v1, kind: Pod}, "
        "resource: {version: v1, resource: pods}, subResource: ephemeralcontainers, "
        "oldObject: " DEBUGGED_POD("") ", object: " DEBUGGED_POD(
            "ephemeralContainers: [{name: d, image: i, envFrom: [{secretRef: {name: s}}]}], ") "}"
                                                                                               "}");
    assert_int_equal(decision.status.code, 500);
    assert_str(decision.status.reason, "");
    assert_str(decision.status.message,
               "ephemeral container d with envFrom referencing secret.secretName=\"s\" is not "
               "allowed because service account strict does not reference that secret");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_named_is_assumed_unless_the_state_is_complete),
        cmocka_unit_test(an_assumed_namespace_is_mentioned_only_for_a_risky_pod),
        cmocka_unit_test(a_pod_takes_the_zone_of_its_node_from_1_35),
        cmocka_unit_test(an_admitted_pod_is_charged_to_its_quota),
        cmocka_unit_test(a_quota_without_status_starts_unused),
        cmocka_unit_test(a_stricter_namespace_warns_of_its_pods),
        cmocka_unit_test(a_debug_container_with_a_forbidden_secret_is_a_bare_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
