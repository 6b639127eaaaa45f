/* What no recording can show: other releases, secrecy, and what is not modelled. The rules
 * themselves are held to the server's answers in tests/cases. */
#include "kube/decode/decode.h"
#include "kube/validation/validate.h"
#include "support/values.h"

#define HEAD(version, kind) \
    "{apiVersion: " version ", kind: " kind ", metadata: {name: a, namespace: b}, "
#define POD(container) HEAD("v1", "Pod") "spec: {containers: [{name: a, image: b, " container "}]}}"

typedef struct outcome {
    str errors;
    bool modelled;
} outcome;

static outcome validate(kube_release release, const char *yaml, const char *old_yaml)
{
    field_errors errors = {.mem = test_arena()};
    value sent = test_yaml(yaml);
    const kube_kind *kind = kube_builtin_kind(release, value_field_str(sent, "apiVersion"),
                                              value_field_str(sent, "kind"));
    value object = kube_decode(release, kind, sent, DECODE_STRICT, &errors);
    value old = old_yaml ? kube_decode(release, kind, test_yaml(old_yaml), DECODE_STRICT, &errors)
                         : value_absent();
    assert_int_equal(errors.count, 0);
    bool modelled = validate_object(&errors, release, kind, STR(""), object, old);
    return (outcome){field_errors_text(&errors), modelled};
}

TEST(follows_the_release)
{
    static const struct {
        const char *object;
        kube_release valid_in;
        kube_release refused_in;
        const char *field;
    } cases[] = {
        {POD("env: [{name: 1a}]"), 32, 31, "spec.containers[0].env[0].name: "},
        {POD("lifecycle: {preStop: {sleep: {seconds: 0}}}"), 33, 32, "preStop.sleep: "},
        {POD("restartPolicy: Never"), 35, 34, "spec.containers[0].restartPolicy: "},
        {HEAD("v1", "Endpoints") "subsets: [{addresses: [{ip: 010.0.0.1}]}]}", 35, 36,
         "addresses[0].ip: "},
        {"{apiVersion: v1, kind: Service, metadata: {name: 1a, namespace: b}, spec: {ports: "
         "[{port: 1}]}}",
         36, 35, "metadata.name: "},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_str(validate(cases[i].valid_in, cases[i].object, NULL).errors, "");
        assert_str_contains(validate(cases[i].refused_in, cases[i].object, NULL).errors,
                            cases[i].field);
    }
}

TEST(an_update_may_keep_what_an_older_release_allowed)
{
    const char *object = HEAD("v1", "Endpoints") "subsets: [{addresses: [{ip: 010.0.0.1}]}]}";
    assert_str(validate(36, object, object).errors, "");
}

TEST(an_amount_spelled_anew_is_no_change)
{
    const char *old = POD("resources: {limits: {memory: 1Ki}}");
    assert_str(validate(34, POD("resources: {limits: {memory: 1024}}"), old).errors, "");
    assert_str_contains(validate(34, POD("resources: {limits: {memory: 1025}}"), old).errors,
                        "spec: Forbidden: pod updates may not change");
}

TEST(shows_no_secret)
{
    outcome result = validate(
        34,
        HEAD(
            "v1",
            "Secret") "type: kubernetes.io/dockercfg, data: {.dockercfg: c2VjcmV0, a b: c2VjcmV0}}",
        HEAD("v1", "Secret") "immutable: true}");
    assert_str_contains(result.errors, "data[.dockercfg]: Invalid value: must be a JSON object");
    assert_false(str_contains(result.errors, STR("c2VjcmV0")));
    assert_false(str_contains(result.errors, STR("secret")));
}

TEST(says_when_only_the_metadata_was_checked)
{
    outcome result =
        validate(34, "{apiVersion: storage.k8s.io/v1, kind: CSINode, metadata: {name: A}}", NULL);
    assert_false(result.modelled);
    assert_str_contains(result.errors, "metadata.name: Invalid value: \"A\"");
    assert_true(validate(34, POD(""), NULL).modelled);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(follows_the_release),
        cmocka_unit_test(an_update_may_keep_what_an_older_release_allowed),
        cmocka_unit_test(an_amount_spelled_anew_is_no_change),
        cmocka_unit_test(shows_no_secret),
        cmocka_unit_test(says_when_only_the_metadata_was_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
