/* The rules that make a schema structural. */
#include "admission/custom/schema_check.h"
#include "shim/regex.h"

#define PROPERTY_PATH(path, name) PATH_KEY(PATH_FIELD(path, "properties"), name)

void require_type(field_errors *errors, const field_path *path, const custom_schema *schema,
                  const char *expected, const char *detail)
{
    str type = value_field_str(schema->source, "type");
    if (!type.len) {
        field_required(errors, PATH_FIELD(path, "type"), detail);
    } else if (!str_is(type, expected)) {
        field_invalid(errors, PATH_FIELD(path, "type"), value_string(type), "%s", detail);
    }
}

static bool is_only_type(const custom_schema *schema, value_kind type)
{
    return schema->type == type && schema->source.len == 1;
}

/* anyOf: [{type: integer}, {type: string}], the one place where a branch may have a type. */
static bool spells_int_or_string(const custom_schema *schema)
{
    const custom_branches *any_of = &schema->junctors->any_of;
    return any_of->count == 2 && is_only_type(any_of->items[0], VALUE_INT) &&
           is_only_type(any_of->items[1], VALUE_STRING);
}

typedef enum nesting { OUTSIDE_BRANCHES, IN_FIRST_ALL_OF, IN_BRANCH } nesting;

static void check_branch(field_errors *errors, const field_path *path, const custom_schema *schema,
                         nesting depth);

static void check_constraints(field_errors *errors, const field_path *path,
                              const custom_schema *schema, nesting depth)
{
    custom_branch next;
    for (size_t i = 0; (next = custom_branch_at(schema, i)).schema; i++) {
        bool first_all_of = !i && depth == OUTSIDE_BRANCHES && schema->junctors->all_of.count;
        if (strcmp(next.keyword, "anyOf") != 0 || depth == IN_BRANCH ||
            !spells_int_or_string(schema)) {
            check_branch(errors, CUSTOM_BRANCH_PATH(path, next), next.schema,
                         first_all_of ? IN_FIRST_ALL_OF : IN_BRANCH);
        }
    }
    if (!custom_has(schema, CUSTOM_PATTERN)) {
        return;
    }
    value pattern = value_field(schema->source, "pattern");
    arena_mark mark = arena_position(errors->mem);
    str problem;
    if (regex_compile(errors->mem, value_str(pattern), &problem)) {
        arena_rewind(errors->mem, mark);
    } else {
        field_invalid(errors, PATH_FIELD(path, "pattern"), pattern,
                      "must be a valid regular expression, but isn't: %.*s", STR_ARG(problem));
    }
}

static void check_branch(field_errors *errors, const field_path *path, const custom_schema *schema,
                         nesting depth)
{
    static const struct {
        const char *keyword;
        const char *must_be;
    } forbidden[] = {
        {"type", "empty"},

        {"default", "undefined"},
        {"title", "empty"},
        {"description", "empty"},
        {"nullable", "false"},
        {"x-kubernetes-preserve-unknown-fields", "false"},
        {"x-kubernetes-embedded-resource", "false"},
        {"x-kubernetes-int-or-string", "false"},
        {"x-kubernetes-list-map-keys", "empty"},
        {"x-kubernetes-list-type", "undefined"},
        {"x-kubernetes-map-type", "undefined"},
        {"x-kubernetes-validations", "empty"},
    };
    check_constraints(errors, path, schema, depth);
    if (schema->additional || custom_has(schema, CUSTOM_ANY_ADDITIONAL)) {
        field_forbidden(errors, PATH_FIELD(path, "additionalProperties"),
                        "must be undefined to be structural");
    }
    if (schema->items) {
        check_branch(errors, PATH_FIELD(path, "items"), schema->items, IN_BRANCH);
    }
    for (size_t i = 0; i < schema->properties.count; i++) {
        custom_property property = schema->properties.items[i];
        check_branch(errors, PROPERTY_PATH(path, property.name), property.schema, IN_BRANCH);
        if (str_is(property.name, "metadata")) {
            field_forbidden(errors, PROPERTY_PATH(path, property.name),
                            "must not be specified in a nested context");
        }
    }
    for (size_t i = 0; i < COUNT_OF(forbidden); i++) {
        value setting = value_field(schema->source, forbidden[i].keyword);
        bool any_value = str_is(str_from(forbidden[i].must_be), "undefined");
        if (any_value ? value_is_set(setting) : keyword_is_given(setting)) {
            field_forbidden(errors, PATH_FIELD(path, forbidden[i].keyword),
                            "must be %s to be structural", forbidden[i].must_be);
        }
    }
}

/* What a branch of the root constrains must also be declared outside it. */
static void check_declared(field_errors *errors, const field_path *path,
                           const custom_schema *declared, const field_path *branch_path,
                           const custom_schema *constraint)
{
    if (!declared) {
        field_error_add(errors, FIELD_REQUIRED, path, value_absent(),
                        STR_CONCAT(errors->mem, STR("because it is defined in "),
                                   field_path_text(errors->mem, branch_path)));
        return;
    }
    custom_branch next;
    for (size_t i = 0; (next = custom_branch_at(constraint, i)).schema; i++) {
        check_declared(errors, path, declared, CUSTOM_BRANCH_PATH(branch_path, next), next.schema);
    }
    if (constraint == declared) {
        return;
    }
    if (constraint->items) {
        check_declared(errors, PATH_FIELD(path, "items"), declared->items,
                       PATH_FIELD(branch_path, "items"), constraint->items);
    }
    for (size_t i = 0; i < constraint->properties.count; i++) {
        custom_property property = constraint->properties.items[i];
        check_declared(errors, PROPERTY_PATH(path, property.name),
                       table_get(&declared->by_name, property.name),
                       PROPERTY_PATH(branch_path, property.name), property.schema);
    }
}

static bool says_only_names(const custom_schema *metadata)
{
    FOR_EACH_MEMBER (keyword, metadata->source) {
        if (!STR_IS_ANY(value_str(keyword->key), "type", "default", "properties", "example",
                        "externalDocs") &&
            keyword_is_given(keyword->value)) {
            return false;
        }
    }
    for (size_t i = 0; i < metadata->properties.count; i++) {
        if (!STR_IS_ANY(metadata->properties.items[i].name, "name", "generateName")) {
            return false;
        }
    }
    return true;
}

static void check_resource_fields(field_errors *errors, const field_path *path,
                                  const custom_schema *schema, bool is_root)
{
    static const char *const types[][2] = {
        {"kind", "string"}, {"apiVersion", "string"}, {"metadata", "object"}};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        str name = str_from(types[i][0]);
        const custom_schema *field = table_get(&schema->by_name, name);
        if (field && !value_is_text(value_field(field->source, "type"), types[i][1])) {
            field_invalid(errors, PATH_FIELD(PROPERTY_PATH(path, name), "type"),
                          value_string(value_field_str(field->source, "type")), "must be %s",
                          types[i][1]);
        }
    }
    const custom_schema *metadata = table_get(&schema->by_name, STR("metadata"));
    if (is_root && metadata && !says_only_names(metadata)) {
        field_forbidden(errors, PROPERTY_PATH(path, STR("metadata")),
                        "must not specify anything other than name and generateName, but metadata "
                        "is implicitly specified");
    }
}

static void check_embedding(field_errors *errors, const field_path *path,
                            const custom_schema *schema)
{
    require_type(errors, path, schema, "object",
                 "must be object if x-kubernetes-embedded-resource is true");
    if (value_has(schema->source, "additionalProperties")) {
        field_forbidden(errors, PATH_FIELD(path, "additionalProperties"),
                        "must not be used if x-kubernetes-embedded-resource is set");
    }
    if (!custom_has(schema, CUSTOM_PRESERVES_UNKNOWN) && !schema->properties.count) {
        field_required(errors, PATH_FIELD(path, "properties"),
                       "must not be empty if x-kubernetes-embedded-resource is true without "
                       "x-kubernetes-preserve-unknown-fields");
    }
    check_resource_fields(errors, path, schema, false);
}

/* `untyped` is the complaint if it has no type. */
static void check_node(field_errors *errors, const field_path *path, const custom_schema *schema,
                       const char *untyped)
{
    static const char *const untyped_field = "must not be empty for specified object fields";
    static const char *const exclusive[] = {"x-kubernetes-preserve-unknown-fields",
                                            "x-kubernetes-embedded-resource"};
    if (schema->items) {
        check_node(errors, PATH_FIELD(path, "items"), schema->items,
                   "must not be empty for specified array items");
    } else if (schema->type == VALUE_LIST) {
        field_required(errors, PATH_FIELD(path, "items"), "must be specified");
    }
    for (size_t i = 0; i < schema->properties.count; i++) {
        custom_property property = schema->properties.items[i];
        check_node(errors, PROPERTY_PATH(path, property.name), property.schema, untyped_field);
    }
    if (schema->additional) {
        check_node(errors, PATH_FIELD(path, "additionalProperties"), schema->additional,
                   untyped_field);
    }
    for (size_t i = 0; custom_has(schema, CUSTOM_INT_OR_STRING) && i < COUNT_OF(exclusive); i++) {
        if (value_is_true(value_field(schema->source, exclusive[i]))) {
            field_invalid(errors, PATH_FIELD(path, exclusive[i]), value_bool(true),
                          "must be false if x-kubernetes-int-or-string is true");
        }
    }
    check_constraints(errors, path, schema, OUTSIDE_BRANCHES);
    if (custom_has(schema, CUSTOM_EMBEDDED)) {
        check_embedding(errors, path, schema);
    } else if (!value_field_str(schema->source, "type").len &&
               !custom_has(schema, CUSTOM_INT_OR_STRING | CUSTOM_PRESERVES_UNKNOWN)) {
        field_required(errors, PATH_FIELD(path, "type"), untyped);
    }
}

void check_structure(field_errors *errors, const field_path *path, const custom_schema *root)
{
    check_node(errors, path, root, "must not be empty at the root");
    if (value_has(root->source, "additionalProperties")) {
        field_forbidden(errors, PATH_FIELD(path, "additionalProperties"),
                        "must not be used at the root");
    }
    if (value_field_str(root->source, "type").len) {
        require_type(errors, path, root, "object", "must be object at the root");
    }
    check_resource_fields(errors, path, root, true);
    check_declared(errors, path, root, path, root);
}
