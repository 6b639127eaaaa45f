#include "cellib/schema_types.h"

#include "kube/kind.h"
#include "support/test.h"

TEST(escapes_names_both_ways)
{
    static const char *const cases[][2] = {
        {"plain_1", "plain_1"},
        {"namespace", "__namespace__"},
        {"a.b/c-d__e", "a__dot__b__slash__c__dash__d__underscores__e"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_str(cel_escape_field(test_arena(), str_from(cases[i][0])), cases[i][1]);
        assert_str(cel_unescape_field(test_arena(), str_from(cases[i][1])), cases[i][0]);
    }
    assert_str(cel_escape_field(test_arena(), STR("1st")), "");
    assert_str(cel_escape_field(test_arena(), STR("a b")), "");
}

/* The type of a Pod's field, or "none". */
static str type_at(kube_release release, const char *path)
{
    const kube_kind *pod = kube_builtin_kind(release, STR("v1"), STR("Pod"));
    const cel_type *type = cel_schema_type(test_arena(), release, pod->schema, STR("Pod"));
    str name;
    for (str rest = str_from(path); type && rest.len;) {
        str_cut(rest, '.', &name, &rest);
        type = type->field(type, test_arena(), name);
    }
    return type ? cel_type_text(test_arena(), type) : STR("none");
}

TEST(types_the_fields_of_a_kind)
{
    assert_str(type_at(34, "spec.containers"), "list(Pod.spec.containers.@idx)");
    assert_str(type_at(34, "metadata.labels"), "map(string, string)");
    assert_str(type_at(34, "metadata.creationTimestamp"), "timestamp");
    assert_str(type_at(34, "spec.overhead"), "none");
    assert_str(type_at(31, "metadata.namespace"), "string");
    assert_str(type_at(30, "metadata.namespace"), "none");
    assert_str(type_at(30, "metadata.__namespace__"), "string");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(escapes_names_both_ways),
        cmocka_unit_test(types_the_fields_of_a_kind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
