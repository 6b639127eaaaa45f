#include "admit/admit.h"
#include "support/values.h"

#include <pthread.h>

static const char policies[] =
    "apiVersion: admissionregistration.k8s.io/v1\n"
    "kind: ValidatingAdmissionPolicy\n"
    "metadata: {name: p}\n"
    "spec:\n"
    "  matchConstraints:\n"
    "    resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: "
    "['*']}]\n"
    "  validations: [{expression: \"object.metadata.name.matches('^ok')\", message: bad name}]\n"
    "---\n"
    "apiVersion: admissionregistration.k8s.io/v1\n"
    "kind: ValidatingAdmissionPolicyBinding\n"
    "metadata: {name: b}\n"
    "spec: {policyName: p, validationActions: [Deny]}\n";

#define SECRET(name) "{apiVersion: v1, kind: Secret, metadata: {name: " name "}}"

static admit_cluster *cluster_of(const char *text, bool sound)
{
    admit_cluster *cluster = admit_cluster_new(34, 0);
    admit_cluster_add_text(cluster, "state.yaml", text, strlen(text));
    assert_int_equal(admit_cluster_finish(cluster), sound);
    return cluster;
}

static admit_verdict decide(const admit_cluster *cluster, const char *text, admit_answer *answer)
{
    return admit_decide(cluster, text, strlen(text), 0, answer);
}

TEST(an_answer_has_the_verdict_and_its_details)
{
    admit_cluster *cluster = cluster_of(policies, true);
    admit_answer *answer = admit_answer_new();
    assert_int_equal(decide(cluster, SECRET("bad"), answer), ADMIT_DENIED);
    assert_int_equal(admit_answer_code(answer), 422);
    assert_str_contains(str_from(admit_answer_message(answer)), "denied request: bad name");
    assert_int_equal(decide(cluster, "# a comment\n---\n" SECRET("ok") "\n---\n", answer),
                     ADMIT_ALLOWED);
    assert_string_equal(admit_answer_message(answer), "");
    assert_value(value_at(test_json(admit_answer_json(answer)), "object.type"), "Opaque");
    static const char *const unjudged[] = {"", "a: [", "kind: Secret",
                                           SECRET("ok") "\n---\n" SECRET("bad")};
    for (size_t i = 0; i < COUNT_OF(unjudged); i++) {
        assert_int_equal(decide(cluster, unjudged[i], answer), ADMIT_NO_VERDICT);
        assert_true(*admit_answer_message(answer) && !*admit_answer_json(answer));
    }
    admit_answer_free(answer);
    admit_cluster_free(cluster);
}

TEST(a_broken_state_decides_nothing)
{
    assert_null(admit_cluster_new(12, 0));
    admit_cluster *cluster = cluster_of("\nkind: [", false);
    assert_str_contains(str_from(admit_cluster_report(cluster)), "state.yaml:");
    admit_answer *answer = admit_answer_new();
    assert_int_equal(decide(cluster, SECRET("ok"), answer), ADMIT_NO_VERDICT);
    admit_answer_free(answer);
    admit_cluster_free(cluster);
}

/* Returns the cluster if every verdict was right. */
static void *decide_many(void *cluster)
{
    admit_answer *answer = admit_answer_new();
    bool right = true;
    for (int i = 0; i < 200; i++) {
        right &= decide(cluster, i % 2 ? SECRET("ok") : SECRET("bad"), answer) ==
                 (i % 2 ? ADMIT_ALLOWED : ADMIT_DENIED);
    }
    admit_answer_free(answer);
    return right ? cluster : NULL;
}

TEST(threads_share_a_cluster)
{
    admit_cluster *cluster = cluster_of(policies, true);
    pthread_t threads[4];
    for (size_t i = 0; i < COUNT_OF(threads); i++) {
        assert_int_equal(pthread_create(&threads[i], NULL, decide_many, cluster), 0);
    }
    for (size_t i = 0; i < COUNT_OF(threads); i++) {
        void *result = NULL;
        pthread_join(threads[i], &result);
        assert_ptr_equal(result, cluster);
    }
    admit_cluster_free(cluster);
}

TEST(an_expression_is_compiled_once_and_evaluated_often)
{
    admit_answer *answer = admit_answer_new();
    const char *names[] = {"x"};
    assert_null(admit_expression_compile(0, "y", names, 1, answer));
    assert_str_contains(str_from(admit_answer_message(answer)), "undeclared reference to 'y'");
    admit_expression *compiled = admit_expression_compile(
        0, "{1: [dyn(x.a + 1), dyn(2u), dyn(duration('90s')), dyn(x.?b)]}", names, 1, answer);
    assert_true(admit_evaluate(compiled, (const char *[]){"{\"a\": 2}"}, answer));
    assert_string_equal(admit_answer_json(answer), "{\"1\":[3,2,\"1m30s\",null]}");
    assert_true(admit_answer_cost(answer) > 40);
    assert_false(admit_evaluate(compiled, (const char *[]){"{}"}, answer));
    assert_string_equal(admit_answer_message(answer), "no such key: a");
    assert_false(admit_evaluate(compiled, (const char *[]){"{"}, answer));
    admit_expression_free(compiled);
    admit_answer_free(answer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_answer_has_the_verdict_and_its_details),
        cmocka_unit_test(a_broken_state_decides_nothing),
        cmocka_unit_test(threads_share_a_cluster),
        cmocka_unit_test(an_expression_is_compiled_once_and_evaluated_often),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
