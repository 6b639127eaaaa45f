/* The validation of a custom resource, step by step in the server's order. */
#include "admission/custom/custom.h"
#include "admission/custom/rules.h"
#include "base/quote.h"
#include "kube/custom/validate.h"
#include "kube/object.h"
#include "kube/validation/meta.h"

static void check_type_field(field_errors *errors, value object, const char *name, str expected)
{
    str found = value_field_str(object, name);
    if (!str_equal(found, expected)) {
        field_invalid(errors, PATH_FIELD(NULL, name), value_string(found), "must be %.*s",
                      STR_ARG(expected));
    }
}

/* Checks the field that one of the scale subresource's paths names, if the object has it. */
static void check_scale_field(field_errors *errors, value object, str path, value_kind expected)
{
    value found = path.len ? object : value_absent();
    str name;
    for (str rest = str_skip(path, MIN_OF(path.len, 1)); rest.len && found.kind == VALUE_MAP;) {
        str_cut(rest, '.', &name, &rest);
        found = value_get(found, name);
        if (rest.len && found.kind != VALUE_MAP) {
            expected = VALUE_MAP;
            found = value_is_set(found) ? found : value_absent();
        }
    }
    const field_path *field = PATH_NAMED(NULL, path);
    if (found.kind != VALUE_ABSENT && found.kind != expected) {
        field_invalid(errors, field, found, "should be %s",
                      expected == VALUE_INT   ? "an integer"
                      : expected == VALUE_MAP ? "within an object"
                                              : "a string");
    } else if (value_integer(found) < 0) {
        field_invalid(errors, field, found, "should be a non-negative integer");
    } else if (value_integer(found) > INT32_MAX) {
        field_invalid(errors, field, found, "should be less than or equal to %d", INT32_MAX);
    }
}

static bool ratchets(const kube_kind *kind, bool status_only)
{
    return !status_only || kind->custom->crd->release >= 33;
}

static void check_fields(field_errors *errors, const kube_kind *kind, bool status_only,
                         value object, value old_object)
{
    const kube_custom *custom = kind->custom;
    const field_path *metadata = PATH_FIELD(NULL, "metadata");
    if (value_is_set(old_object)) {
        validate_metadata_update(errors, metadata, value_field(object, "metadata"),
                                 value_field(old_object, "metadata"));
    } else {
        validate_metadata(errors, metadata, value_field(object, "metadata"), kind->namespaced,
                          NAME_DNS_SUBDOMAIN);
    }
    value status = value_field(object, "status");
    if (!status_only) {
        custom_check_values(errors, NULL, custom->crd, custom->schema, object, old_object);
        check_scale_field(errors, object, value_field_str(custom->scale, "specReplicasPath"),
                          VALUE_INT);
    } else if (status.kind != VALUE_ABSENT) {
        custom_check_values(
            errors, custom->crd->release >= 31 ? PATH_FIELD(NULL, "status") : NULL, custom->crd,
            custom_member_schema(custom->schema, STR("status")), status,
            ratchets(kind, true) ? value_field(old_object, "status") : value_absent());
    }
    check_scale_field(errors, object, value_field_str(custom->scale, "statusReplicasPath"),
                      VALUE_INT);
    check_scale_field(errors, object, value_field_str(custom->scale, "labelSelectorPath"),
                      VALUE_STRING);
}

/* One repeat anywhere in the stored object turns the whole check off. */
static void check_lists(field_errors *errors, const custom_schema *schema, value object,
                        value old_object)
{
    size_t count = errors->count;
    custom_check_lists(errors, NULL, schema, object);
    if (errors->count > count) {
        field_errors old_errors = {.mem = errors->mem};
        custom_check_lists(&old_errors, NULL, schema, old_object);
        errors->count = old_errors.count ? count : errors->count;
    }
}

/* Rules may rely on types, required fields and sizes, so faults in those keep them from running. */
static bool blocks_rules(const field_errors *errors, size_t first)
{
    for (size_t i = first; i < errors->count; i++) {
        field_fault fault = errors->items[i].fault;
        if (fault == FIELD_NOT_SUPPORTED || fault == FIELD_REQUIRED || fault == FIELD_TOO_LONG ||
            fault == FIELD_TOO_MANY || fault == FIELD_TYPE_INVALID) {
            return true;
        }
    }
    return false;
}

static void warn_of_finalizers(arena *mem, kube_release release, value object, value old_object,
                               str_list *warnings)
{
    table seen = {0};
    FOR_EACH_ITEM (finalizer, object_metadata(old_object, "finalizers")) {
        table_add_key(mem, &seen, value_str(*finalizer));
    }
    FOR_EACH_ITEM (finalizer, object_metadata(object, "finalizers")) {
        str name = value_str(*finalizer);
        if (!str_contains(name, STR("/")) &&
            !STR_IS_ANY(name, "orphan", "foregroundDeletion", "kubernetes") &&
            table_add_key(mem, &seen, name)) {
            str warning = str_format(
                mem,
                "metadata.finalizers: %.*s: prefer a domain-qualified finalizer "
                "name %sto avoid accidental conflicts with other finalizer writers",
                STR_ARG(str_quote(mem, name)),
                release >= 32 && str_contains(name, STR(".")) ? "including a path (/) " : "");
            VECTOR_PUSH(mem, warnings, warning);
        }
    }
}

void custom_validate(const kube_kind *kind, str subresource, value object, value old_object,
                     field_errors *errors, str_list *warnings)
{
    const custom_schema *schema = kind->custom->schema;
    bool status_only = subresource.len;
    old_object = value_is_set(old_object) ? old_object : value_absent();
    if (value_is_set(old_object)) {
        validate_metadata(errors, PATH_FIELD(NULL, "metadata"), value_field(object, "metadata"),
                          kind->namespaced, NAME_PATH_SEGMENT);
    }
    size_t count = errors->count;
    check_type_field(errors, object, "kind", kind->kind);
    check_type_field(errors, object, "apiVersion", kind->api_version);
    if (errors->count == count) {
        check_fields(errors, kind, status_only, object, old_object);
    }
    if (!status_only) {
        custom_check_embedded(errors, NULL, schema, object);
    }
    check_lists(errors, schema, object, old_object);
    if ((schema->within & CUSTOM_RULES) && blocks_rules(errors, count)) {
        field_invalid(errors, NULL, value_null(),
                      "some validation rules were not checked because the object was invalid; "
                      "correct the existing errors to complete validation");
    } else {
        rules_check(errors, NULL, kind->custom->crd, schema, object, old_object,
                    ratchets(kind, status_only) ? warnings : NULL);
    }
    if (!errors->count && !status_only) {
        warn_of_finalizers(errors->mem, kind->custom->crd->release, object, old_object, warnings);
    }
}
