#include "admission/batch.h"
#include "support/cluster.h"
#include "support/test.h"
#include "support/values.h"
#include "value/edit.h"

#define POLICY_HEAD "apiVersion: admissionregistration.k8s.io/v1, "

/* Refuses a ConfigMap whose `n` does not rise, and any in a namespace labelled frozen. */
static const char state[] =
    "[{" POLICY_HEAD "kind: ValidatingAdmissionPolicy, metadata: {name: p}, spec: {"
    "  matchConstraints: {resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: ['*'],"
    "                                      resources: [configmaps]}]},"
    "  validations: [{expression: 'oldObject == null || int(object.data.k) > "
    "int(oldObject.data.k)'},"
    "                {expression: '!has(namespaceObject.metadata.labels.frozen)'}]}},"
    " {" POLICY_HEAD "kind: ValidatingAdmissionPolicyBinding, metadata: {name: b},"
    "  spec: {policyName: p, validationActions: [Deny]}}]";

static void free_batch(void *batch)
{
    batch_free(batch);
}

/* All are entered before any is judged, as a parallel run may do. */
static const batch_item *judged(const char *objects, value documents)
{
    static const manifest_options defaults;
    arena *mem = test_arena();
    admission_batch *batch = batch_new(test_engine(objects), &defaults, TEST_NOW);
    batch_item *items = ARENA_ARRAY(mem, batch_item, documents.len);
    for (size_t i = 0; i < documents.len; i++) {
        batch_enter(batch, mem, value_item(documents, i), &items[i]);
    }
    for (size_t i = 0; i < documents.len; i++) {
        batch_judge(batch, mem, &items[i]);
    }
    arena_on_release(mem, free_batch, batch); /* the items borrow from it */
    return items;
}

/* A letter for each document: c or u if it is admitted as a CREATE or an UPDATE, - if refused, and
 * ! if there is no answer. */
static str outcomes_in(const char *objects, value documents)
{
    const batch_item *items = judged(objects, documents);
    buffer letters = buffer_make(test_arena());
    for (size_t i = 0; i < documents.len; i++) {
        const char *admitted = items[i].request.operation == OPERATION_CREATE ? "c" : "u";
        buffer_add_c(&letters, items[i].failure ? "!" : items[i].decision.allowed ? admitted : "-");
    }
    return buffer_str(&letters);
}

static str outcomes(value documents)
{
    return outcomes_in(state, documents);
}

#define CONFIG(k) \
    "{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: shop}, data: {k: '" k "'}},"
#define SHOP(labels) \
    "{apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {" labels "}}},"
#define POD(name)                                        \
    "{apiVersion: v1, kind: Pod, metadata: {name: " name \
    "}, spec: {containers: [{name: c, image: i}]}},"

TEST(an_object_that_comes_again_updates_the_last_admitted_one)
{
    assert_str(outcomes(test_yaml("[" CONFIG("5") CONFIG("1") CONFIG("3") CONFIG("6") "]")),
               "c--u");
}

#define LIMITS(cpu)                                                                              \
    "{apiVersion: v1, kind: LimitRange, metadata: {name: l}, spec: {limits: [{type: Container, " \
    "default: {cpu: " cpu "}}]}},"

TEST(the_old_object_is_what_the_earlier_state_made)
{
    const batch_item *items =
        judged(state, test_yaml("[" LIMITS("1") POD("a") LIMITS("2") POD("a") "]"));
    value old = items[3].request.old_object;
    assert_true(value_equal(old, items[1].decision.object));
    assert_value(value_at(value_item(value_at(old, "spec.containers"), 0), "resources.limits"),
                 "{cpu: '1'}");
}

TEST(a_namespace_counts_from_its_place_on)
{
    assert_str(
        outcomes(test_yaml("[" CONFIG("1") SHOP("frozen: x") CONFIG("2") SHOP("") CONFIG("2") "]")),
        "cc-uu");
}

TEST(a_refused_namespace_changes_nothing)
{
    assert_str(outcomes(test_yaml("[" SHOP("frozen: 'not a label'") CONFIG("1") "]")), "-c");
}

TEST(manifests_cannot_replace_a_binding)
{
    assert_str(
        outcomes(test_yaml(
            "[{" POLICY_HEAD "kind: ValidatingAdmissionPolicyBinding, metadata: {name: b},"
            "  spec: {policyName: p, validationActions: [Audit]}}," CONFIG("2") CONFIG("1") "]")),
        "uc-");
}

TEST(manifests_add_parameters_but_do_not_change_given_ones)
{
#define LIMIT(name, open) \
    "{apiVersion: v1, kind: Secret, metadata: {name: " name ", labels: {open: '" open "'}}},"
    const char *with_parameters = "[" LIMIT(
        "given",
        "no") " {" POLICY_HEAD "kind: ValidatingAdmissionPolicy, metadata: {name: p}, spec: {"
              "  paramKind: {apiVersion: v1, kind: Secret},"
              "  matchConstraints: {resourceRules: [{apiGroups: [''], apiVersions: [v1],"
              "                                      operations: ['*'], resources: [pods]}]},"
              "  validations: [{expression: \"params.metadata.name != object.metadata.name ||"
              "                               params.metadata.labels.open == 'yes'\"}]}},"
              " {" POLICY_HEAD "kind: ValidatingAdmissionPolicyBinding, metadata: {name: b},"
              "  spec: {policyName: p, validationActions: [Deny],"
              "         paramRef: {selector: {}, parameterNotFoundAction: Deny}}}]";
    assert_str(outcomes_in(with_parameters, test_yaml("[" LIMIT("given", "yes") POD("given") LIMIT(
                                                "new", "no") POD("new") POD("other") "]")),
               "u-c-c");
}

TEST(a_definition_gives_later_resources_their_schema)
{
    assert_str(
        outcomes(test_yaml(
            "[&w {apiVersion: example.com/v1, kind: Widget, metadata: {generateName: w-}, size: "
            "big},"
            " {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition,"
            "  metadata: {name: widgets.example.com}, spec: {group: example.com, scope: Namespaced,"
            "  names: {kind: Widget, plural: widgets}, versions: [{name: v1, served: true, "
            "storage: true,"
            "  schema: {openAPIV3Schema: {type: object, properties: {size: {type: integer}}}}}]}}, "
            "*w]")),
        "cc-");
}

TEST(quota_usage_adds_up)
{
    assert_str(outcomes(test_yaml("[{apiVersion: v1, kind: ResourceQuota, metadata: {name: q}, "
                                  "spec: {hard: {pods: 2}}}," POD("a") POD("b") POD("c") "]")),
               "ccc-");
}

TEST(a_document_that_is_no_object_has_no_answer)
{
    assert_str(outcomes(test_yaml("[{kind: Pod}, text, " CONFIG("1") "]")), "!!c");
}

TEST(objects_past_the_spools_memory_are_still_recalled)
{
    enum { OBJECTS = 12, BYTES = 600000 };
    arena *mem = test_arena();
    buffer filler = buffer_make(mem);
    buffer_add_repeated(&filler, 'x', BYTES);
    list_builder documents = {0};
    for (int i = 0; i < 2 * OBJECTS; i++) {
        value config = value_item(test_yaml("[" CONFIG("1") "]"), 0);
        config = value_with_at(mem, config, "metadata.name",
                               value_string(str_format(mem, "c%d", i % OBJECTS)));
        config = value_with_at(mem, config, "data.k",
                               value_string(str_format(mem, "%d", i < OBJECTS ? i : 6)));
        list_add(mem, &documents,
                 value_with_at(mem, config, "data.filler", value_string(buffer_str(&filler))));
    }
    assert_str(outcomes(list_finish(&documents)), "ccccccccccccuuuuuu------");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_object_that_comes_again_updates_the_last_admitted_one),
        cmocka_unit_test(the_old_object_is_what_the_earlier_state_made),
        cmocka_unit_test(a_namespace_counts_from_its_place_on),
        cmocka_unit_test(a_refused_namespace_changes_nothing),
        cmocka_unit_test(manifests_cannot_replace_a_binding),
        cmocka_unit_test(manifests_add_parameters_but_do_not_change_given_ones),
        cmocka_unit_test(a_definition_gives_later_resources_their_schema),
        cmocka_unit_test(quota_usage_adds_up),
        cmocka_unit_test(a_document_that_is_no_object_has_no_answer),
        cmocka_unit_test(objects_past_the_spools_memory_are_still_recalled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
