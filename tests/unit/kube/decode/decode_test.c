#include "kube/decode/decode.h"

#include "kube/registry/registry.h"
#include "kube/schema.h"
#include "support/objects.h"
#include "value/edit.h"

#define POD(spec) "{apiVersion: v1, kind: Pod, spec: " spec "}"
#define SECRET(fields) "{apiVersion: v1, kind: Secret, " fields "}"
#define METADATA(fields) "{apiVersion: v1, kind: ConfigMap, metadata: {" fields "}}"

TEST(gives_the_canonical_form)
{
    static const struct {
        kube_release release;
        const char *object, *path, *expected;
    } cases[] = {
        {34, POD("{hostNetwork: false}"), "spec.hostNetwork", "absent"},
        {34, POD("{hostUsers: false}"), "spec.hostUsers", "false"},
        {34, POD("{volumes: []}"), "spec.volumes", "absent"},
        {34, POD("{}"), "spec.containers", "null"},
        {34, POD("{nodeSelector: {a: null}}"), "spec.nodeSelector", "{a: ''}"},
        {34, POD("{volumes: [null]}"), "spec.volumes", "[{name: '', emptyDir: {}}]"},
        {34, POD("{overhead: {a: 0.5, b: 1024Mi, c: 100u}}"), "spec.overhead",
         "{a: 500m, b: 1Gi, c: 1m}"},
        {34, POD("{serviceAccount: a}"), "spec.serviceAccountName", "a"},
        {34, POD("{serviceAccount: a, serviceAccountName: b}"), "spec.serviceAccount", "b"},
        {34, POD("{resources: {limits: {cpu: 1}}}"), "spec.resources.requests", "{cpu: '1'}"},
        {33, POD("{resources: {limits: {cpu: 1}}}"), "spec.resources.requests", "absent"},
        {34, SECRET("data: {a: YQ==, b: [98]}, stringData: {a: x}"), "data", "{a: eA==, b: Yg==}"},
        {34, METADATA("deletionTimestamp: '2030-01-01T01:00:00.5+01:00'"), "metadata",
         "{deletionTimestamp: '2030-01-01T00:00:00Z'}"},
        {33, METADATA(""), "metadata", "{creationTimestamp: null}"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_value_at(test_decoded(cases[i].release, cases[i].object), cases[i].path,
                        cases[i].expected);
    }
}

TEST(explains_what_cannot_be_decoded)
{
    static const char *const cases[][3] = {
        {POD("{hostnetwork: true}"),
         "unknown field \"spec.hostnetwork\"; did you mean \"hostNetwork\"?",
         "strict decoding error: unknown field \"spec.hostnetwork\""},
        {POD("{schedulingGroup: {}}"), "it needs Kubernetes 1.36",
         "strict decoding error: unknown field \"spec.schedulingGroup\""},
        {POD("{a: 1, containers: [{env: [{value: 1}]}]}"),
         "\"spec.containers[0].env[0].value\": must be a string, not this integer; put it in "
         "quotes",
         "json: cannot unmarshal number into Go struct field EnvVar.spec.containers.env.value of "
         "type string"},
        {POD("{priority: 2147483648}"), "must be a 32-bit integer",
         "json: cannot unmarshal number 2147483648 into Go struct field PodSpec.spec.priority of "
         "type int32"},
        {POD("{volumes: {}}"), "must be a list",
         "json: cannot unmarshal object into Go struct field PodSpec.spec.volumes of type "
         "[]v1.Volume"},
        {POD("{overhead: {cpu: 1ki}}"), "unable to parse quantity's suffix",
         "unable to parse quantity's suffix"},
        {SECRET("data: {a: 'hunter2!'}"), "must be base64 text",
         "illegal base64 data at input byte 7"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        value given = test_yaml(cases[i][0]);
        const kube_kind *kind = test_kind_of(34, given);
        field_errors errors = {.mem = test_arena()};
        kube_decode(34, kind, given, DECODE_STRICT, &errors);
        assert_str_contains(kube_decode_message(kind, &errors), cases[i][1]);
        assert_false(str_contains(field_errors_text(&errors), STR("hunter2")));
        assert_str(kube_decode_cause(test_arena(), 34, kind, given), cases[i][2]);
    }
}

TEST(drops_unknown_fields_when_lenient)
{
    field_errors errors = {.mem = test_arena()};
    assert_value(
        kube_decode_metadata(34, test_yaml("{name: a, later: 1}"), NULL, DECODE_LENIENT, &errors),
        "{name: a}");
    assert_int_equal(errors.count, 0);
}

/* A value of the schema's type, with about a third of its fields. */
static value random_value(uint64_t *seed, kube_release release, const kube_schema *schema,
                          int depth)
{
    static const char *const samples[] = {[SCHEMA_ANY] = "{a: [1]}",
                                          [SCHEMA_BOOL] = "true",
                                          [SCHEMA_INT32] = "1",
                                          [SCHEMA_INT64] = "-2",
                                          [SCHEMA_DOUBLE] = "0.5",
                                          [SCHEMA_STRING] = "\"a\"",
                                          [SCHEMA_BYTES] = "YQ==",
                                          [SCHEMA_TIME] = "'2030-01-01T00:00:00Z'",
                                          [SCHEMA_MICRO_TIME] = "'2030-01-01T00:00:00.000001Z'",
                                          [SCHEMA_QUANTITY] = "1024Mi",
                                          [SCHEMA_INT_OR_STRING] = "5%"};
    arena *mem = test_arena();
    if (depth > 9 || (depth && !test_random(seed, 10))) {
        return value_null();
    }
    if (schema->type < SCHEMA_LIST) {
        return test_yaml(samples[schema->type]);
    }
    if (schema->type != SCHEMA_STRUCT) {
        value element = random_value(seed, release, schema_element(schema), depth + 1);
        return schema->type == SCHEMA_LIST ? VALUE_ARRAY(mem, element)
                                           : VALUE_OBJECT(mem, {"cpu", element});
    }
    map_builder members = {0};
    for (size_t i = 0; i < schema->count; i++) {
        const kube_field *field = &schema_fields(schema)[i];
        if (schema_field_exists(field, release) && (depth < 1 || !test_random(seed, 3))) {
            map_add(mem, &members, schema_field_name(field),
                    random_value(seed, release, schema_field_schema(field), depth + 1));
        }
    }
    return map_finish(&members);
}

static value decode_cleanly(kube_release release, const kube_kind *kind, value object)
{
    field_errors errors = {.mem = test_arena()};
    value decoded = kube_decode(release, kind, object, DECODE_STRICT, &errors);
    assert_str(field_errors_text(&errors), "");
    return decoded;
}

TEST(any_object_decodes_to_a_fixed_point_and_stays_decodable)
{
    uint64_t seed = 1;
    size_t count = 0;
    const kube_kind *kinds = kube_builtin_kinds(&count);
    for (const kube_kind *kind = kinds; kind < kinds + count; kind++) {
        for (kube_release release = kind->first; release <= kind->last; release++) {
            value decoded =
                decode_cleanly(release, kind, random_value(&seed, release, kind->schema, 0));
            assert_equal_values(decode_cleanly(release, kind, decoded), decoded);
            const registry_write write = {release, kind, .user = &(kube_user){.name = STR("jane")}};
            if (kind->resource.len) {
                decode_cleanly(release, kind, registry_prepare(test_arena(), &write, decoded));
            }
        }
    }
}

TEST(survives_running_out_of_memory)
{
    uint64_t seed = 2;
    const kube_kind *kind = kube_builtin_kind(34, STR("v1"), STR("Pod"));
    value pod = random_value(&seed, 34, kind->schema, 0);
    const registry_write write = {34, kind, .user = &(kube_user){.name = STR("jane")}};
    size_t failures = 0;
    for (size_t limit = 1; limit < 20000; limit += 40) {
        arena mem = arena_make(limit);
        field_errors errors = {.mem = &mem};
        registry_prepare(&mem, &write, kube_decode(34, kind, pod, DECODE_STRICT, &errors));
        failures += arena_failed(&mem);
        arena_free(&mem);
    }
    assert_true(failures > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gives_the_canonical_form),
        cmocka_unit_test(explains_what_cannot_be_decoded),
        cmocka_unit_test(drops_unknown_fields_when_lenient),
        cmocka_unit_test(any_object_decodes_to_a_fixed_point_and_stays_decodable),
        cmocka_unit_test(survives_running_out_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
