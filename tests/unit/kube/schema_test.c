#include "kube/schema.h"

#include "kube/kind.h"
#include "support/values.h"

/* Follows fields, and steps into every list on the way. */
static const kube_schema *in_pod(const char *path)
{
    const kube_schema *schema = kube_builtin_kind(34, STR("v1"), STR("Pod"))->schema;
    for (str rest = str_from(path), name; rest.len;) {
        str_cut(rest, '.', &name, &rest);
        schema = schema->type == SCHEMA_LIST ? schema_element(schema) : schema;
        schema = schema_field_schema(schema_find_field(schema, 34, name));
    }
    return schema;
}

TEST(knows_how_fields_merge)
{
    assert_int_equal(in_pod("spec.containers")->merge, MERGE_BY_KEYS);
    assert_int_equal(in_pod("spec.containers.args")->merge, MERGE_ATOMIC);
    assert_int_equal(in_pod("spec.nodeSelector")->merge, MERGE_ATOMIC);
    assert_int_equal(in_pod("spec.containers.env.valueFrom.secretKeyRef")->merge, MERGE_ATOMIC);
    assert_int_equal(in_pod("metadata.finalizers")->merge, MERGE_SET);
    assert_int_equal(in_pod("metadata.labels")->merge, MERGE_GRANULAR);
    assert_ptr_equal(in_pod("metadata"), schema_object_meta());
}

TEST(knows_list_keys_and_their_defaults)
{
    const kube_schema *ports = in_pod("spec.containers.ports");
    assert_int_equal(ports->count, 2);
    assert_str(schema_key(ports, 0), "containerPort");
    assert_value(
        schema_field_default(schema_find_field(schema_element(ports), 34, schema_key(ports, 0))),
        "0");
    assert_value(
        schema_field_default(schema_find_field(schema_element(ports), 34, schema_key(ports, 1))),
        "TCP");
}

TEST(has_a_field_only_in_its_releases)
{
    assert_null(schema_find_field(in_pod("spec"), 31, STR("resources")));
    assert_non_null(schema_find_field(in_pod("spec"), 32, STR("resources")));
    assert_null(schema_find_field(in_pod("spec"), 34, STR("")));
    assert_null(schema_find_field(NULL, 34, STR("spec")));
    for (kube_release release = KUBE_OLDEST; release <= KUBE_NEWEST; release++) {
        const kube_field *created =
            schema_find_field(schema_object_meta(), release, STR("creationTimestamp"));
        assert_int_equal(!!(created->flags & SCHEMA_FIELD_OMITEMPTY), release >= 34);
    }
}

TEST(builds_schemas_at_run_time)
{
    arena *mem = test_arena();
    schema_property properties[200];
    for (size_t i = 0; i < COUNT_OF(properties); i++) {
        properties[i] =
            (schema_property){i ? str_format(mem, "%s%zu", i % 2 ? "f" : "é", i) : STR(""),
                              schema_scalar(SCHEMA_INT64), value_int((int64_t)i)};
    }
    const kube_schema *item =
        schema_make_struct(mem, properties, COUNT_OF(properties), MERGE_GRANULAR, false);
    for (size_t i = 0; i < COUNT_OF(properties); i++) {
        const kube_field *field = schema_find_field(item, 34, properties[i].name);
        assert_int_equal(value_integer(schema_field_default(field)), i);
        assert_int_equal(schema_type_of(schema_field_schema(field)), SCHEMA_INT64);
    }
    const kube_schema *list = schema_make_list(mem, item, MERGE_BY_KEYS, test_yaml("[f3, f1]"));
    assert_str(schema_key(list, 1), "f1");
    assert_ptr_equal(schema_element(schema_make_map(mem, list, MERGE_ATOMIC)), list);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(knows_how_fields_merge),
        cmocka_unit_test(knows_list_keys_and_their_defaults),
        cmocka_unit_test(has_a_field_only_in_its_releases),
        cmocka_unit_test(builds_schemas_at_run_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
