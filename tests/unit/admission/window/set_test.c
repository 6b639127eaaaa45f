#include "admission/window/window.h"

#include "admission/chain/memo.h"
#include "support/cluster.h"
#include "support/values.h"

static str window_text(const char *name, const char *cron, const char *namespaces,
                       const char *target)
{
    return str_format(test_arena(),
                      "{apiVersion: addons.projectcapsule.dev/v1alpha1, kind: ChangeWindow, "
                      "metadata: {name: %s}, spec: {namespaceSelectors: [%s], "
                      "schedules: [{name: s, cron: '%s', duration: 1h}], targets: [{name: t, %s}], "
                      "admission: [{name: e, targets: [t], operations: [CREATE], message: m}]}}",
                      name, namespaces, cron, target);
}

static const char *object_text(const char *kind, const char *home, const char *labels)
{
    arena *mem = test_arena();
    return str_to_c(
        mem, str_format(
                 mem, "{apiVersion: v1, kind: %s, metadata: {name: a, namespace: %s, labels: %s}}",
                 kind, home, labels));
}

/* The status code from a set of one window, as a server in the namespace `own` holds it. */
static int code_from(str window_yaml, const char *document, bool complete)
{
    arena *mem = test_arena();
    field_errors errors = {.mem = mem};
    const change_window *window =
        window_compile(34, test_yaml(str_to_c(mem, window_yaml)), &errors);
    const window_set *set =
        window_set_build(mem, &window, 1, (window_set_options){.own_namespace = STR("own")});
    const admission_engine *engine = test_engine("[]");
    kube_state state = *engine_state(engine);
    state.complete = complete;
    admission_request request;
    admit_error err;
    assert_true(request_from_manifest(mem, &state, &(manifest_options){0}, test_yaml(document),
                                      &request, &err));
    admission_decision decision = {.allowed = true};
    admission_memo memo = {0};
    admission_pass pass = {mem, engine, &state, set, &request, &decision, TEST_NOW, .memo = &memo};
    window_set_judge(set, &pass, request.object);
    return decision.allowed ? 200 : decision.status.code;
}

TEST(its_own_namespace_is_never_touched)
{
    str window = window_text("w", "0 12 * * *", "{}", "kind: Secret");
    assert_int_equal(code_from(window, object_text("Secret", "shop", "{}"), false), 403);
    assert_int_equal(code_from(window, object_text("Secret", "own", "{}"), false), 200);
}

TEST(a_namespace_that_cannot_be_read_refuses)
{
    const char *secret = object_text("Secret", "shop", "{}");
    assert_int_equal(
        code_from(window_text("w", "0 12 * * *", "{matchLabels: {a: b}}", "kind: Secret"), secret,
                  true),
        503);
    assert_int_equal(
        code_from(window_text("w", "0 13 * * *", "{matchLabels: {a: b}}", "kind: Secret"), secret,
                  true),
        200);
}

TEST(a_broken_window_refuses_what_it_could_cover)
{
    const char *secret = object_text("Secret", "shop", "{}");
    static const struct {
        const char *namespaces;
        const char *target;
        int code;
    } cases[] = {
        {"{}", "kind: Secret", 503},
        {"{}", "kind: Pod", 200},
        {"{}", "kind: Secret, selector: {matchLabels: {a: b}}", 200},
        {"{matchLabels: {a: b}}", "kind: Secret", 200},
        {"{}", "kind: 'Pod, Secret'", 503},
        {"{matchLabel: {a: b}}", "kind: Secret", 503},
        {"", "kind: Secret", 503},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        str window = window_text("w", "soon", cases[i].namespaces, cases[i].target);
        assert_int_equal(code_from(window, secret, false), cases[i].code);
    }
}

#define PICK(seed, choices) (choices)[test_random(seed, COUNT_OF(choices))]

/* A traced engine matches every window, without the index. */
TEST(the_index_loses_no_window)
{
    static const char *const namespaces[] = {
        "{}", "{matchLabels: {kubernetes.io/metadata.name: a}}",
        "{matchLabels: {x: z}}, {matchLabels: {kubernetes.io/metadata.name: b}}",
        "{matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [a]}]}"};
    static const char *const kinds[] = {"kind: Secret", "kind: '*'", "kind: 'C*Map'",
                                        "apiVersion: '*1', kind: '*e*'",
                                        "apiVersion: apps, kind: '*'"};
    static const char *const selectors[] = {
        "{}", "{matchLabels: {p: a}}", "{matchLabels: {p: a, q: b}}",
        "{matchExpressions: [{key: q, operator: In, values: [a, b]}]}",
        "{matchExpressions: [{key: p, operator: DoesNotExist}]}"};
    static const char *const labels[] = {"{}", "{p: a}", "{p: a, q: b}", "{q: a}", "{p: b}"};
    static const char *const homes[] = {"a", "b", "c"};
    arena *mem = test_arena();
    uint64_t seed = 9;
    buffer state = buffer_make(mem);
    for (int i = 0; i < 150; i++) {
        const char *kind = PICK(&seed, kinds);
        str target = str_format(mem, "%s, selector: %s", kind, PICK(&seed, selectors));
        buffer_add_c(&state, "\n- ");
        buffer_add(&state, window_text(str_to_c(mem, str_format(mem, "w%d", i)), "0 12 * * *",
                                       PICK(&seed, namespaces), str_to_c(mem, target)));
    }
    const admission_engine *indexed = test_engine(str_to_c(mem, buffer_str(&state)));
    const admission_engine *traced = test_traced_engine(str_to_c(mem, buffer_str(&state)));
    for (size_t i = 0; i < 30; i++) {
        const char *document =
            object_text(i % 2 ? "Secret" : "ConfigMap", homes[i % 3], labels[i % 5]);
        admission_decision expected = test_decide(traced, document);
        admission_decision actual = test_decide(indexed, document);
        assert_in_range(expected.findings.count, 1, 149);
        assert_int_equal(actual.findings.count, expected.findings.count);
        for (size_t k = 0; k < expected.findings.count; k++) {
            assert_true(
                str_equal(actual.findings.items[k].policy, expected.findings.items[k].policy));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_own_namespace_is_never_touched),
        cmocka_unit_test(a_namespace_that_cannot_be_read_refuses),
        cmocka_unit_test(a_broken_window_refuses_what_it_could_cover),
        cmocka_unit_test(the_index_loses_no_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
