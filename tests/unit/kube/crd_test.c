#include "kube/crd.h"

#include "support/values.h"
#include "value/edit.h"

static const char definition[] =
    "spec:\n"
    "  group: example.com\n"
    "  names: {kind: Thing, plural: things}\n"
    "  versions:\n"
    "  - {name: v1beta1, served: true, deprecated: true, schema: {openAPIV3Schema: {properties: {\n"
    "      size: {type: integer, default: 1}, colour: {type: string}, note: {nullable: true},\n"
    "      list: {items: {default: {}, properties: {a: {default: 2}}}}}}}}\n"
    "  - {name: v1alpha9, served: true}\n"
    "  - {name: v1, served: true, subresources: {status: {}}}\n"
    "  - {name: v2, storage: true, schema: {openAPIV3Schema: {properties: {colour: {default: "
    "red}}}}}\n";

static const kube_kind *kind_in(const char *version, const char *strategy)
{
    value given = value_with_at(test_arena(), test_yaml(definition), "spec.conversion.strategy",
                                value_text(strategy));
    return crd_kind(crd_load(test_arena(), 34, given), str_from(version));
}

TEST(has_a_kind_for_each_served_version)
{
    const kube_kind *kind = kind_in("v1", "None");
    assert_str(kind->api_version, "example.com/v1");
    assert_int_equal(kind->subresources, SUBRESOURCE_STATUS);
    assert_ptr_equal(crd_kind(kind->custom->crd, STR("v1")), kind);
    assert_null(kind_in("v2", "None"));
    assert_str(kind_in("v1beta1", "None")->custom->deprecation_warning,
               "example.com/v1beta1 Thing is deprecated; use example.com/v1 Thing");
}

TEST(decodes_with_pruning_and_defaults)
{
    const kube_kind *kind = kind_in("v1beta1", "None");
    value sent = test_yaml("{size: null, colour: null, note: null, list: [null], color: blue}");
    field_errors errors = {.mem = test_arena()};
    assert_value(custom_decode(kind, sent, false, &errors),
                 "{size: 1, note: null, list: [{a: 2}]}");
    assert_int_equal(errors.count, 0);
    custom_decode(kind, sent, true, &errors);
    assert_str(field_errors_text(&errors),
               "color: Forbidden: unknown field; did you mean \"colour\"?");
}

TEST(converts_only_without_a_webhook)
{
    value object = test_yaml("{apiVersion: example.com/v1, size: 3}");
    const kube_kind *plain = kind_in("v1beta1", "None");
    const kube_kind *hooked = kind_in("v1beta1", "Webhook");
    assert_value(custom_convert(test_arena(), object, plain),
                 "{apiVersion: example.com/v1beta1, size: 3}");
    assert_false(value_is_set(custom_convert(test_arena(), object, hooked)));
    assert_value(custom_as_stored(test_arena(), plain, test_yaml("{size: 3}")), "{colour: red}");
    assert_value(custom_as_stored(test_arena(), hooked, test_yaml("{size: 3}")), "{size: 3}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(has_a_kind_for_each_served_version),
        cmocka_unit_test(decodes_with_pruning_and_defaults),
        cmocka_unit_test(converts_only_without_a_webhook),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
