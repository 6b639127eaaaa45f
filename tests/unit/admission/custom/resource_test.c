/* What a recording cannot hold: stored objects that their schema refuses, and later releases. */
#include "admission/custom/custom.h"

#include "support/values.h"
#include "value/edit.h"

typedef struct change {
    kube_release release;
    const char *subresource;
    const char *schema; /* of `status` */
    const char *before; /* NULL for a CREATE */
    const char *after;
    const char *fields; /* of the errors, each followed by a space */
    size_t warnings;
} change;

static value thing(const char *status)
{
    value object = test_yaml("{apiVersion: example.com/v1, kind: Thing, metadata: {name: a}}");
    return status ? value_with_field(test_arena(), object, "status", test_yaml(status))
                  : value_null();
}

static field_errors validate(change given, str_list *warnings)
{
    arena *mem = test_arena();
    str definition =
        str_format(mem,
                   "spec: {group: example.com, scope: Cluster, names: {kind: Thing}, versions: [{"
                   "name: v1, served: true, schema: {openAPIV3Schema: {type: object, properties: "
                   "{status: %s}}}}]}",
                   given.schema);
    const kube_crd *crd = crd_load(mem, given.release, test_yaml(str_to_c(mem, definition)));
    field_errors errors = {.mem = mem};
    custom_validate(crd_kind(crd, STR("v1")), str_from(given.subresource), thing(given.after),
                    thing(given.before), &errors, warnings);
    return errors;
}

static void check_all(const change *cases, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        str_list warnings = {0};
        field_errors errors = validate(cases[i], &warnings);
        buffer fields = buffer_make(test_arena());
        for (size_t at = 0; at < errors.count; at++) {
            buffer_add_format(&fields, "%.*s ", STR_ARG(errors.items[at].field));
        }
        assert_str(buffer_str(&fields), cases[i].fields);
        assert_int_equal(warnings.count, cases[i].warnings);
    }
}

#define SMALL "{type: integer, maximum: 5}"
#define RULED "{type: integer, x-kubernetes-validations: [{rule: self <= 5}]}"
#define MAP_OF(schema) "{type: object, additionalProperties: " schema "}"
#define LIST_OF(schema) "{type: array, items: " schema "}"
#define KEYED(schema)                                                                     \
    "{type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [k], items: " \
    "{type: object, properties: {k: {type: integer}, v: " schema "}}}"

TEST(forgives_only_what_is_unchanged)
{
    static const change cases[] = {
        {34, "", MAP_OF(SMALL), "{a: 9, b: 9}", "{a: 9, b: 8}", "status.b ", 0},
        {34, "", MAP_OF(RULED), "{a: 9, b: 9}", "{a: 9, b: 8}", "status[b] ", 1},
        {34, "", LIST_OF(SMALL), "[9]", "[9]", "", 0},
        {34, "",
         "{type: object, additionalProperties: {}, allOf: [{properties: {a: {maximum: 5}}}]}",
         "{a: 9}", "{a: 9, b: 1}", "status.a <nil> ", 0},
        {34, "",
         "{type: object, properties: {a: {type: integer}}, x-kubernetes-validations: [{rule: "
         "has(self.a)}]}",
         "{a: x}", "{a: x}", "status ", 0},
        {34, "", LIST_OF(SMALL), "[9]", "[9, 1]", "status[0] ", 0},
        {34, "", LIST_OF(RULED), "[9]", "[9]", "", 1},
        {34, "", LIST_OF(RULED), "[9]", "[9, 1]", "status[0] ", 0},
        {34, "", KEYED(SMALL), "[{k: 1, v: 9}]", "[{k: 2, v: 9}, {k: 1, v: 9}]", "status[0].v ", 0},
        {34, "", KEYED(SMALL), "[{k: 1}, {k: 1}]", "[{k: 2}, {k: 2}]", "", 0},
        {34, "", "{type: integer, x-kubernetes-validations: [{rule: self > oldSelf}]}", "1", "1",
         "status ", 0},
    };
    check_all(cases, COUNT_OF(cases));
}

TEST(follows_the_release)
{
    static const change cases[] = {
        {30, "status", MAP_OF(SMALL), "{a: 9}", "{a: 9}", "a ", 0},
        {32, "status", MAP_OF(SMALL), "{a: 9}", "{a: 9}", "status.a ", 0},
        {33, "status", MAP_OF(SMALL), "{a: 9}", "{a: 9}", "", 0},
        {35, "", "{type: integer, format: int32}", NULL, "2147483648", "", 0},
        {36, "", "{type: integer, format: int32}", NULL, "2147483648", "<nil> ", 0},
        {36, "", "{type: integer, format: int32}", NULL, "2147483647", "", 0},
    };
    check_all(cases, COUNT_OF(cases));
}

TEST(stops_when_rules_cost_too_much)
{
    static const struct {
        int side; /* a rule costs about five times its square */
        const char *cause;
    } cases[] = {{1000, "call cost exceeds limit"}, {400, "running out of cost budget"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        str schema =
            str_format(test_arena(),
                       LIST_OF("{type: integer, x-kubernetes-validations: [{rule: "
                               "'[lists.range(%d)].all(r, r.all(a, r.all(b, a >= 0)))'}]}"),
                       cases[i].side);
        change given = {34, "", str_to_c(test_arena(), schema),
                        .after = "[1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]"};
        field_errors errors = validate(given, &(str_list){0});
        assert_int_equal(errors.count, 1);
        assert_str_contains(errors.items[0].detail, cases[i].cause);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(forgives_only_what_is_unchanged),
        cmocka_unit_test(follows_the_release),
        cmocka_unit_test(stops_when_rules_cost_too_much),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
