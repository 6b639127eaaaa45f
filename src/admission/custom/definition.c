/* The validation of a CustomResourceDefinition, apart from the inside of its schemas. */
#include "admission/custom/custom.h"
#include "admission/custom/schema_check.h"
#include "base/quote.h"
#include "base/url.h"
#include "base/utf8.h"
#include "kube/custom/validate.h"
#include "kube/object.h"
#include "kube/validation/meta.h"
#include "kube/validation/webhook_client.h"
#include "value/edit.h"

enum { LONGEST_WARNING = 256, MOST_SELECTABLE_FIELDS = 8 };

typedef struct definition_check {
    field_errors *errors;
    const kube_crd *crd;
    value versions;
    value old_versions;
    table stored_expressions;
} definition_check;

/* False, with an error, if the field is empty. */
static bool require(field_errors *errors, const field_path *path, value text)
{
    if (!text.len) {
        field_required(errors, path, "");
    }
    return text.len;
}

static void check_names(field_errors *errors, const field_path *path, value names)
{
    static const char *const single[] = {"plural", "singular", "kind", "listKind"};
    static const char *const lists[] = {"shortNames", "categories"};
    for (size_t i = 0; i < COUNT_OF(single); i++) {
        const field_path *field = PATH_FIELD(path, single[i]);
        value name = value_field(names, single[i]);
        if (!require(errors, field, name)) {
            continue;
        }
        if (STR_IS_ANY(field->name, "kind", "listKind")) {
            custom_check_kind_name(errors, field, value_str(name));
        } else {
            name_check(errors, field, NAME_DNS_1035_LABEL, value_str(name));
        }
    }
    value kind = value_field(names, "kind");
    if (kind.len && value_equal(kind, value_field(names, "listKind"))) {
        field_invalid(errors, PATH_FIELD(path, "listKind"), kind,
                      "kind and listKind may not be the same");
    }
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        value list = value_field(names, lists[i]);
        for (size_t at = 0; at < value_count(list); at++) {
            name_check(errors, PATH_INDEX(PATH_FIELD(path, lists[i]), at), NAME_DNS_1035_LABEL,
                       value_str(value_item(list, at)));
        }
    }
}

static void check_deprecation(field_errors *errors, const field_path *path, value version)
{
    value warning = value_field(version, "deprecationWarning");
    bool printable = true;
    for (size_t at = 0; printable && at < value_str(warning).len;) {
        printable = code_point_is_printable(utf8_next(value_str(warning), &at));
    }
    const field_path *field = PATH_FIELD(path, "deprecationWarning");
    if (value_is_set(warning) && !value_is_true(value_field(version, "deprecated"))) {
        field_invalid(errors, field, warning, "can only be set for deprecated versions");
    } else if (value_is_set(warning) &&
               (!warning.len || warning.len > LONGEST_WARNING || !printable)) {
        field_invalid(errors, field, warning, "must be 1 to %d bytes of printable text",
                      LONGEST_WARNING);
    }
}

static void check_scale(field_errors *errors, const field_path *path, value scale)
{
    static const struct {
        const char *name;
        bool in_spec;
        bool in_status;
        const char *place;
    } paths[] = {
        {"specReplicasPath", true, false, ".spec"},
        {"statusReplicasPath", false, true, ".status"},
        {"labelSelectorPath", true, true, "either .spec or .status"},
    };
    for (size_t i = 0; value_is_set(scale) && i < COUNT_OF(paths); i++) {
        const field_path *field = PATH_FIELD(path, paths[i].name);
        value given = value_field(scale, paths[i].name);
        bool optional = paths[i].in_spec && paths[i].in_status;
        if ((optional ? given.len : require(errors, field, given)) &&
            !(paths[i].in_spec && str_has_prefix(value_str(given), STR(".spec."))) &&
            !(paths[i].in_status && str_has_prefix(value_str(given), STR(".status.")))) {
            field_invalid(errors, field, given, "should be a json path under %s", paths[i].place);
        }
    }
}

static void check_column(field_errors *errors, const field_path *path, value column)
{
    static const char *const types[] = {"boolean", "date", "integer", "number", "string", NULL};
    static const char *const formats[] = {"byte",  "date",  "date-time", "double", "float",
                                          "int32", "int64", "password",  NULL};
    require(errors, PATH_FIELD(path, "name"), value_field(column, "name"));
    field_require_choice(errors, PATH_FIELD(path, "type"), value_field(column, "type"), types);
    if (value_field(column, "format").len) {
        field_require_choice(errors, PATH_FIELD(path, "format"), value_field(column, "format"),
                             formats);
    }
    value json_path = value_field(column, "jsonPath");
    if (require(errors, PATH_FIELD(path, "JSONPath"), json_path) &&
        !str_has_prefix(value_str(json_path), STR("."))) {
        field_invalid(errors, PATH_FIELD(path, "JSONPath"), json_path,
                      "must be a simple json path starting with .");
    }
}

static void check_selectable_fields(field_errors *errors, const field_path *path, value fields,
                                    const custom_schema *schema)
{
    table seen = {0};
    for (size_t i = 0; i < value_count(fields); i++) {
        const field_path *field = PATH_FIELD(PATH_INDEX(path, i), "jsonPath");
        value given = value_field(value_item(fields, i), "jsonPath");
        if (!require(errors, field, given)) {
            continue;
        }
        custom_target target =
            str_contains(value_str(given), STR("["))
                ? (custom_target){.problem = STR("array notation is not allowed")}
                : custom_follow_path(errors->mem, schema, value_str(given));
        value_kind type = target.schema ? target.schema->type : VALUE_ABSENT;
        if (target.problem.len) {
            field_invalid(errors, field, given, "is an invalid path: %.*s",
                          STR_ARG(target.problem));
        } else if (str_has_prefix(target.field, STR("metadata."))) {
            field_invalid(errors, field, given, "must not point to fields in metadata");
        } else if (type != VALUE_STRING && type != VALUE_BOOL && type != VALUE_INT) {
            field_invalid(errors, field, given,
                          "must point to a field of type string, boolean or integer");
        }
        if (!target.problem.len && !table_add_key(errors->mem, &seen, target.field)) {
            field_duplicate(errors, field, given);
        }
    }
    if (seen.count > MOST_SELECTABLE_FIELDS) {
        field_too_many(errors, path, seen.count, MOST_SELECTABLE_FIELDS);
    }
}

static bool has_stored_schema(const definition_check *check, value version)
{
    FOR_EACH_ITEM (old, check->old_versions) {
        if (value_equal(value_field(*old, "name"), value_field(version, "name"))) {
            return value_equal(value_field(*old, "schema"), value_field(version, "schema"));
        }
    }
    return false;
}

/* The parts of `version`, which may also be the parts that all versions share. */
static void check_parts(const definition_check *check, const field_path *path,
                        const char *schema_name, value version, bool has_status)
{
    field_errors *errors = check->errors;
    value source = value_at(version, "schema.openAPIV3Schema");
    const custom_schema *schema =
        value_is_set(source) ? custom_schema_read(errors->mem, check->crd->release, source) : NULL;
    if (schema) {
        schema_check inner = {errors, check->crd, &check->stored_expressions,
                              .unchanged = has_stored_schema(check, version)};
        check_schema(&inner, PATH_FIELD(PATH_FIELD(path, schema_name), "openAPIV3Schema"), schema,
                     has_status);
    }
    check_scale(errors, PATH_FIELD(path, "subresources.scale"),
                value_at(version, "subresources.scale"));
    value columns = value_field(version, "additionalPrinterColumns");
    for (size_t i = 0; i < value_count(columns); i++) {
        check_column(errors, PATH_INDEX(PATH_FIELD(path, "additionalPrinterColumns"), i),
                     value_item(columns, i));
    }
    value selectable = value_field(version, "selectableFields");
    if (schema) {
        check_selectable_fields(errors, PATH_FIELD(path, "selectableFields"), selectable, schema);
    } else if (value_count(selectable)) {
        field_invalid(errors, PATH_FIELD(path, "selectableFields"), value_absent(),
                      "needs a schema, and must be the same in all versions exactly if that is");
    }
}

/* The first version, with only the parts that are the same in all. The server moves those up into
 * the spec, and its errors name them there: spec.validation.openAPIV3Schema. */
static value shared_parts(arena *mem, value versions)
{
    map_builder shared = {0};
    FOR_EACH_MEMBER (part, value_item(versions, 0)) {
        bool same = STR_IS_ANY(value_str(part->key), "schema", "subresources",
                               "additionalPrinterColumns", "selectableFields");
        FOR_EACH_ITEM (version, versions) {
            same = same && value_equal(part->value, value_get(*version, value_str(part->key)));
        }
        map_add(mem, &shared, value_str(part->key), same ? part->value : value_absent());
    }
    return map_finish(&shared);
}

static void check_versions(const definition_check *check, const field_path *spec)
{
    field_errors *errors = check->errors;
    const field_path *list = PATH_FIELD(spec, "versions");
    value shared = shared_parts(errors->mem, check->versions);
    table names = {0};
    size_t stored = 0;
    bool any_status = false;
    for (size_t i = 0; i < value_count(check->versions); i++) {
        const field_path *path = PATH_INDEX(list, i);
        value version = value_item(check->versions, i);
        bool has_status = value_is_set(value_at(version, "subresources.status"));
        any_status = any_status || has_status;
        stored += value_is_true(value_field(version, "storage"));
        if (!value_is_set(value_at(version, "schema.openAPIV3Schema"))) {
            field_required(errors, PATH_FIELD(path, "schema.openAPIV3Schema"),
                           "schemas are required");
        }
        table_add_key(errors->mem, &names, value_field_str(version, "name"));
        name_check(errors, PATH_FIELD(path, "name"), NAME_DNS_1035_LABEL,
                   value_field_str(version, "name"));
        check_deprecation(errors, path, version);
        FOR_EACH_MEMBER (part, shared) {
            version = value_with(errors->mem, version, value_str(part->key), value_absent());
        }
        check_parts(check, path, "schema", version, has_status);
    }
    if (names.count < value_count(check->versions)) {
        field_invalid(errors, list, value_absent(), "must contain unique version names");
    }
    if (stored != 1) {
        field_invalid(errors, list, value_absent(),
                      "must have exactly one version marked as storage version");
    }
    value first = value_field(value_item(check->versions, 0), "name");
    if (first.len) {
        name_check(errors, PATH_FIELD(spec, "version"), NAME_DNS_1035_LABEL, value_str(first));
    }
    check_parts(check, spec, "validation", value_with_field(errors->mem, shared, "name", first),
                any_status);
}

/* The first storage version joins the stored ones, and none of those may be dropped. */
static void check_stored_versions(field_errors *errors, value versions, value stored)
{
    const field_path *path = PATH_FIELD(NULL, "status.storedVersions");
    table names = {0};
    bool has_storage = false;
    FOR_EACH_ITEM (version, versions) {
        str name = value_field_str(*version, "name");
        bool is_new = !table_add_key(errors->mem, &names, name) || !value_list_has(stored, name);
        if (value_is_true(value_field(*version, "storage"))) {
            if (has_storage && is_new) {
                field_invalid(errors, path, stored, "must have the storage version %.*s",
                              STR_ARG(name));
            }
            has_storage = true;
        }
    }
    if (!has_storage && !value_count(stored)) {
        field_invalid(errors, path, value_null(), "must have at least one stored version");
    }
    for (size_t i = 0; i < value_count(stored); i++) {
        if (!table_get(&names, value_str(value_item(stored, i)))) {
            field_invalid(
                errors, PATH_INDEX(path, i), value_item(stored, i),
                "missing from spec.versions, where it must stay until no object is stored in it");
        }
    }
}

static void check_review_versions(field_errors *errors, const field_path *path, value versions)
{
    table seen = {0};
    for (size_t i = 0; i < value_count(versions); i++) {
        value version = value_item(versions, i);
        if (table_add_key(errors->mem, &seen, value_str(version))) {
            name_check(errors, PATH_INDEX(path, i), NAME_DNS_1035_LABEL, value_str(version));
        } else {
            field_invalid(errors, PATH_INDEX(path, i), version, "duplicate version");
        }
    }
    if (require(errors, path, versions) && !table_get(&seen, STR("v1")) &&
        !table_get(&seen, STR("v1beta1"))) {
        field_invalid(errors, path, versions, "must include at least one of v1, v1beta1");
    }
}

static void check_conversion(field_errors *errors, const field_path *path, value conversion)
{
    static const char *const strategies[] = {"None", "Webhook", NULL};
    static const char *const only_for_webhook =
        "should not be set when strategy is not set to Webhook";
    const field_path *client_path = PATH_FIELD(path, "webhookClientConfig");
    const field_path *versions_path = PATH_FIELD(path, "conversionReviewVersions");
    value client = value_at(conversion, "webhook.clientConfig");
    value versions = value_at(conversion, "webhook.conversionReviewVersions");
    field_require_choice(errors, PATH_FIELD(path, "strategy"), value_field(conversion, "strategy"),
                         strategies);
    if (value_is_text(value_field(conversion, "strategy"), "Webhook")) {
        validate_webhook_client(errors, client_path, client);
        check_review_versions(errors, versions_path, versions);
        return;
    }
    if (value_is_set(client)) {
        field_forbidden(errors, client_path, "%s", only_for_webhook);
    }
    if (value_count(versions)) {
        field_forbidden(errors, versions_path, "%s", only_for_webhook);
    }
}

static const char approval_key[] = "api-approved.kubernetes.io";

typedef enum approval { APPROVAL_MISSING, APPROVAL_INVALID, APPROVAL_GIVEN } approval;

static approval approval_of(arena *mem, value definition)
{
    str text = value_str(object_annotation(definition, approval_key));
    url link;
    str problem;
    if (str_has_prefix(text, STR("unapproved")) ||
        (url_parse_request(mem, text, &link, &problem) && link.host.len && link.scheme.len)) {
        return APPROVAL_GIVEN;
    }
    return text.len ? APPROVAL_INVALID : APPROVAL_MISSING;
}

static void check_group(field_errors *errors, value object, value old_object)
{
    const field_path *path = PATH_FIELD(NULL, "spec.group");
    value group = value_at(object, "spec.group");
    if (require(errors, path, group) &&
        name_check(errors, path, NAME_DNS_SUBDOMAIN, value_str(group)) &&
        !str_contains(value_str(group), STR("."))) {
        field_invalid(errors, path, group, "should be a domain with at least one dot");
    }
    str dotted = STR_CONCAT(errors->mem, STR("."), value_str(group));
    approval state = approval_of(errors->mem, object);
    if ((str_has_suffix(dotted, STR(".k8s.io")) || str_has_suffix(dotted, STR(".kubernetes.io"))) &&
        state != APPROVAL_GIVEN &&
        !(value_is_set(old_object) && state == approval_of(errors->mem, old_object))) {
        field_error_add(errors, state == APPROVAL_MISSING ? FIELD_REQUIRED : FIELD_INVALID,
                        PATH_KEY(PATH_FIELD(NULL, "metadata.annotations"), str_from(approval_key)),
                        object_annotation(object, approval_key),
                        STR("protected groups must have this annotation, with a URL or a reason "
                            "starting with \"unapproved\""));
    }
}

static void check_identity(field_errors *errors, const kube_crd *crd, value object,
                           value old_object)
{
    static const char *const immutable[] = {"spec.scope", "spec.names.kind", "spec.group",
                                            "spec.names.plural"};
    const field_path *path = PATH_FIELD(NULL, "metadata");
    value metadata = value_field(object, "metadata");
    validate_metadata(errors, path, metadata, false, NAME_DNS_SUBDOMAIN);
    if (!value_is_set(old_object)) {
        static const char *const names[] = {"name", "generateName"};
        str expected = STR_CONCAT(errors->mem, crd->resource, STR("."), crd->group);
        for (size_t i = 0; i < COUNT_OF(names); i++) {
            value name = value_field(metadata, names[i]);
            if (name.len && !str_equal(value_str(name), expected)) {
                field_invalid(errors, PATH_FIELD(path, names[i]), name,
                              "must be spec.names.plural+\".\"+spec.group");
            }
        }
        return;
    }
    validate_metadata_update(errors, path, metadata, value_field(old_object, "metadata"));
    for (size_t i = 0; i < COUNT_OF(immutable); i++) {
        if (!value_equal(value_at(object, immutable[i]), value_at(old_object, immutable[i]))) {
            field_invalid(errors, PATH_FIELD(NULL, immutable[i]), value_at(object, immutable[i]),
                          "field is immutable");
        }
    }
}

static void collect_expressions(arena *mem, table *expressions, value data)
{
    FOR_EACH_ITEM (item, data) {
        collect_expressions(mem, expressions, *item);
    }
    FOR_EACH_MEMBER (member, data) {
        if (member->value.kind == VALUE_STRING &&
            STR_IS_ANY(value_str(member->key), "rule", "messageExpression")) {
            table_add_key(mem, expressions, value_str(member->value));
        }
        collect_expressions(mem, expressions, member->value);
    }
}

void crd_validate(kube_release release, value object, value old_object, field_errors *errors)
{
    static const char *const scopes[] = {"Cluster", "Namespaced", NULL};
    const field_path *path = PATH_FIELD(NULL, "spec");
    value spec = value_field(object, "spec");
    definition_check check = {errors, crd_load(errors->mem, release, object),
                              value_field(spec, "versions"),
                              .old_versions = value_at(old_object, "spec.versions")};
    if (!check.crd) {
        return;
    }
    collect_expressions(errors->mem, &check.stored_expressions, check.old_versions);
    check_identity(errors, check.crd, object, old_object);
    check_group(errors, object, old_object);
    field_require_choice(errors, PATH_FIELD(path, "scope"), value_field(spec, "scope"), scopes);
    check_names(errors, PATH_FIELD(path, "names"), value_field(spec, "names"));
    check_versions(&check, path);
    if (value_has(spec, "conversion")) {
        check_conversion(errors, PATH_FIELD(path, "conversion"), value_field(spec, "conversion"));
    }
    check_stored_versions(errors, check.versions, value_at(old_object, "status.storedVersions"));
    if (value_is_true(value_field(spec, "preserveUnknownFields")) &&
        !value_is_true(value_at(old_object, "spec.preserveUnknownFields"))) {
        field_invalid(errors, PATH_FIELD(path, "preserveUnknownFields"), value_bool(true),
                      "cannot set to true, set x-kubernetes-preserve-unknown-fields to true in "
                      "spec.versions[*].schema instead");
    }
}
