/* The expected shapes are those that kube-controller-manager 1.34 makes. */
#include "admission/expand.h"
#include "support/cluster.h"
#include "support/values.h"

#define TEMPLATE(spec)                                                                         \
    "template: {metadata: {labels: {app: web}}, spec: {" spec "containers: [{name: c, image: " \
    "i}]}}"
#define OBJECT(version, kind, spec)         \
    "{apiVersion: " version ", kind: " kind \
    ", metadata: {name: web, namespace: shop}, spec: {" spec "}}"
#define APP(kind, spec, pod) \
    OBJECT("apps/v1", kind, spec "selector: {matchLabels: {app: web}}, " TEMPLATE(pod))
#define JOB_SPEC(spec) spec TEMPLATE("restartPolicy: Never, ")
#define CLAIM(name)                                                                            \
    "{metadata: {name: " name "}, spec: {accessModes: [ReadWriteOnce], resources: {requests: " \
    "{storage: 1Gi}}}}"

/* Adds all that follows from `request`, each of which must be admitted. */
static void follow(const admission_engine *engine, const admission_request *request,
                   request_list *made)
{
    admission_decision decision;
    admit_error err;
    const kube_state *state = engine_state(engine);
    assert_true(engine_decide(engine, test_arena(), state, request, TEST_NOW, &decision, &err));
    assert_str(decision.status.message, "");
    request_list children =
        expand_workload(test_arena(), state, request, decision.object, TEST_NOW);
    for (size_t i = 0; i < children.count; i++) {
        VECTOR_PUSH(test_arena(), made, children.items[i]);
        follow(engine, &children.items[i], made);
    }
}

static request_list expand(const char *objects, const char *manifest)
{
    const admission_engine *engine = test_engine(objects);
    admission_request request;
    admit_error err;
    assert_true(request_from_manifest(test_arena(), engine_state(engine), &(manifest_options){0},
                                      test_yaml(manifest), &request, &err));
    request_list made = {0};
    follow(engine, &request, &made);
    return made;
}

static value manifest_at(const request_list *made, size_t index)
{
    return index < made->count ? made->items[index].object : value_absent();
}

TEST(each_workload_ends_in_its_controllers_pod)
{
    static const struct {
        const char *manifest;
        size_t requests;
        const char *account;
        const char *path;
        const char *expected;
    } cases[] = {
        {APP("Deployment", "", ""), 2, "replicaset-controller", "metadata.labels",
         "{app: web, pod-template-hash: 5d8f7c9b64}"},
        {OBJECT("v1", "ReplicationController", TEMPLATE("")), 1, "replication-controller",
         "metadata.generateName", "web-"},
        {APP("StatefulSet", "ordinals: {start: 3}, ", ""), 1, "statefulset-controller",
         "spec.hostname", "web-3"},
        {APP("DaemonSet", "", "hostNetwork: true, "), 1, "daemon-set-controller",
         "spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution",
         "nodeSelectorTerms: [matchFields: [{key: metadata.name, operator: In, values: [node]}]]"},
        {OBJECT("batch/v1", "Job", JOB_SPEC("completionMode: Indexed, completions: 2, ")), 1,
         "job-controller", "metadata.annotations", "batch.kubernetes.io/job-completion-index: '0'"},
        {OBJECT("batch/v1", "CronJob",
                "schedule: '@daily', jobTemplate: {spec: {" JOB_SPEC("") "}}"),
         2, "job-controller", "metadata.generateName", "web-31562640-"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        request_list made = expand("[]", cases[i].manifest);
        assert_int_equal(made.count, cases[i].requests);
        admission_request last = made.count ? made.items[made.count - 1] : (admission_request){0};
        assert_str(value_field_str(last.object, "kind"), "Pod");
        assert_str(last.namespace_name, "shop");
        assert_str_contains(last.user.name, cases[i].account);
        assert_true(value_list_has(last.user.groups, STR("system:serviceaccounts:kube-system")));
        assert_value(value_at(last.object, cases[i].path), cases[i].expected);
    }
}

TEST(a_stateful_set_asks_for_the_claims_that_it_lacks)
{
    request_list made =
        expand("[{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: old-web-0, "
               "namespace: shop}}]",
               APP("StatefulSet", "volumeClaimTemplates: [" CLAIM("old") ", " CLAIM("new") "], ",
                   "volumes: [{name: tmp}, {name: new}], "));
    assert_int_equal(made.count, 2);
    assert_value(value_field(manifest_at(&made, 0), "metadata"),
                 "{name: new-web-0, namespace: shop, labels: {app: web}}");
    assert_value(value_at(manifest_at(&made, 1), "spec.volumes"),
                 "[{name: old, persistentVolumeClaim: {claimName: old-web-0}},"
                 " {name: new, persistentVolumeClaim: {claimName: new-web-0}},"
                 " {name: tmp, emptyDir: {}}]");
}

TEST(a_job_of_another_controller_makes_nothing)
{
    assert_int_equal(
        expand("[]", OBJECT("batch/v1", "Job", JOB_SPEC("managedBy: example.com/queue, "))).count,
        0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_workload_ends_in_its_controllers_pod),
        cmocka_unit_test(a_stateful_set_asks_for_the_claims_that_it_lacks),
        cmocka_unit_test(a_job_of_another_controller_makes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
