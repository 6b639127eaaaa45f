#include "admission/custom/schema_check.h"

#include "admission/custom/estimate.h"
#include "admission/custom/rules.h"
#include "kube/custom/decode.h"
#include "kube/custom/validate.h"

static void check_choice(field_errors *errors, const schema_place *at, const char *keyword,
                         const char *const *choices)
{
    field_check_choice(errors, PATH_FIELD(at->path, keyword),
                       value_field(at->schema->source, keyword), choices);
}

static void check_keywords(field_errors *errors, const schema_place *at)
{
    static const char *const types[] = {"array",  "boolean", "integer", "number",
                                        "object", "string",  NULL};
    const custom_schema *schema = at->schema;
    value source = schema->source;
    check_choice(errors, at, "type", types);
    FOR_EACH_MEMBER (keyword, source) {
        str name = value_str(keyword->key);
        if (keyword_is_unsupported(name)) {
            field_forbidden(errors, PATH_NAMED(at->path, name), "%.*s is not supported",
                            STR_ARG(name));
        }
    }
    if (at->defaults_forbidden && value_has(source, "default")) {
        field_forbidden(errors, PATH_FIELD(at->path, "default"), "must not be set %s",
                        at->defaults_forbidden);
    }
    const struct {
        bool applies;
        const char *keyword;
        const char *detail;
    } forbidden[] = {
        {value_field(source, "items").kind == VALUE_LIST, "items",
         "items must be a schema object and not an array"},
        {at->in_metadata && custom_has(schema, CUSTOM_EMBEDDED), "x-kubernetes-embedded-resource",
         "must not be used inside of resource meta"},
        {value_is_true(value_field(source, "uniqueItems")), "uniqueItems",
         "uniqueItems cannot be set to true since the runtime complexity becomes quadratic"},
        {schema->properties.count &&
             (schema->additional || custom_has(schema, CUSTOM_NO_ADDITIONAL)),
         "additionalProperties", "additionalProperties and properties are mutual exclusive"},
        {value_is_false(value_field(source, "x-kubernetes-preserve-unknown-fields")),
         "x-kubernetes-preserve-unknown-fields", "must be true or undefined"},
    };
    for (size_t i = 0; i < COUNT_OF(forbidden); i++) {
        if (forbidden[i].applies) {
            field_forbidden(errors, PATH_FIELD(at->path, forbidden[i].keyword), "%s",
                            forbidden[i].detail);
        }
    }
}

static void check_list_key(field_errors *errors, const schema_place *at, str name)
{
    const custom_schema *items = at->schema->items;
    const custom_schema *key = table_get(&items->by_name, name);
    const field_path *path =
        PATH_KEY(PATH_FIELD(PATH_FIELD(at->path, "items"), "properties"), name);
    if (!key) {
        field_invalid(errors, PATH_FIELD(at->path, "x-kubernetes-list-map-keys"),
                      at->schema->list_keys, "entries must all be names of item properties");
        return;
    }
    if (key->type == VALUE_LIST || key->type == VALUE_MAP) {
        field_invalid(errors, PATH_FIELD(path, "type"), value_field(key->source, "type"),
                      "must be a scalar type if parent array's x-kubernetes-list-type is map");
    }
    if (!value_list_has(items->required, name) && !value_has(key->source, "default")) {
        field_required(errors, PATH_FIELD(path, "default"),
                       "this property is in x-kubernetes-list-map-keys, so it must have a default "
                       "or be a required property");
    }
    if (custom_has(key, CUSTOM_NULLABLE)) {
        field_forbidden(errors, PATH_FIELD(path, "nullable"),
                        "this property is in x-kubernetes-list-map-keys, so it cannot be nullable");
    }
}

static void check_keyed_list(field_errors *errors, const schema_place *at)
{
    const custom_schema *schema = at->schema;
    const field_path *keys = PATH_FIELD(at->path, "x-kubernetes-list-map-keys");
    if (!value_count(schema->list_keys)) {
        field_required(errors, keys, "must not be empty if x-kubernetes-list-type is map");
    }
    if (!schema->items) {
        field_required(errors, PATH_FIELD(at->path, "items"),
                       "must have a schema if x-kubernetes-list-type is map");
        return;
    }
    if (schema->items->type != VALUE_MAP) {
        require_type(errors, PATH_FIELD(at->path, "items"), schema->items, "object",
                     "must be object if parent array's x-kubernetes-list-type is map");
        return;
    }
    table seen = {0};
    FOR_EACH_ITEM (name, schema->list_keys) {
        check_list_key(errors, at, value_str(*name));
        if (!table_add_key(errors->mem, &seen, value_str(*name))) {
            field_invalid(errors, keys, schema->list_keys, "must not contain duplicate entries");
        }
    }
}

static void check_set(field_errors *errors, const field_path *path, const custom_schema *items)
{
    bool is_map = items->type == VALUE_MAP;
    const char *keyword = is_map ? "x-kubernetes-map-type" : "x-kubernetes-list-type";
    value setting = value_field(items->source, keyword);
    if ((is_map || (items->type == VALUE_LIST && value_is_set(setting))) &&
        !value_is_text(setting, "atomic")) {
        field_invalid(errors, PATH_FIELD(path, keyword), setting,
                      "must be atomic as item of a list with x-kubernetes-list-type=set");
    }
}

static void check_merge_keywords(field_errors *errors, const schema_place *at)
{
    static const char *const map_types[] = {"atomic", "granular", NULL};
    static const char *const list_types[] = {"atomic", "set", "map", NULL};
    const custom_schema *schema = at->schema;
    if (value_has(schema->source, "x-kubernetes-map-type")) {
        require_type(errors, at->path, schema, "object",
                     "must be object if x-kubernetes-map-type is specified");
        check_choice(errors, at, "x-kubernetes-map-type", map_types);
    }
    value list_type = value_field(schema->source, "x-kubernetes-list-type");
    if (value_is_set(list_type)) {
        require_type(errors, at->path, schema, "array",
                     "must be array if x-kubernetes-list-type is specified");
        check_choice(errors, at, "x-kubernetes-list-type", list_types);
    }
    if (value_is_text(list_type, "map")) {
        check_keyed_list(errors, at);
    } else if (value_count(value_field(schema->source, "x-kubernetes-list-map-keys"))) {
        field_error_add(errors, value_is_set(list_type) ? FIELD_INVALID : FIELD_REQUIRED,
                        PATH_FIELD(at->path, "x-kubernetes-list-type"), list_type,
                        STR("must be map if x-kubernetes-list-map-keys is non-empty"));
    }
    const field_path *items = PATH_FIELD(at->path, "items");
    if (value_is_text(list_type, "set") && schema->type == VALUE_LIST && schema->items) {
        check_set(errors, items, schema->items);
    }
    if (custom_has(schema, CUSTOM_LIST_TYPE) && custom_has(schema->items, CUSTOM_NULLABLE)) {
        field_forbidden(errors, PATH_FIELD(items, "nullable"),
                        "cannot be nullable when x-kubernetes-list-type is %.*s",
                        STR_ARG(value_str(list_type)));
    }
}

/* A default is checked as written, without the defaults of its own parts. */
static void check_default(schema_check *check, const schema_place *at)
{
    field_errors *errors = check->errors;
    const field_path *path = PATH_FIELD(at->path, "default");
    value given = value_field(at->schema->source, "default");
    size_t count = errors->count;
    field_errors undecodable = {.mem = errors->mem};
    custom_decoder decoder = {&undecodable, check->crd->release, .strict = true};
    custom_decode_value(&decoder, at->schema, given);
    if (undecodable.count && !at->in_metadata) {
        field_invalid(errors, path, given, "must not have unknown fields: %.*s",
                      STR_ARG(field_errors_text(&undecodable)));
        count = errors->count;
    }
    custom_schema resource = *at->schema;
    if (at->is_root) {
        resource.features |= CUSTOM_EMBEDDED;
        resource.within |= CUSTOM_EMBEDDED;
    }
    custom_check_embedded(errors, path, &resource, given);
    if (errors->count == count) {
        custom_check_default(errors, path, check->crd, at->schema, given);
    }
    /* Rules run on it as on an update that changes nothing, and as on a creation. */
    for (int creating = 0; creating < 2 && errors->count == count; creating++) {
        rules_check(errors, path, check->crd, at->schema, given, creating ? value_absent() : given,
                    NULL);
    }
}

/* The place of a property, an item or a map's value. */
static schema_place place_within(const schema_place *at, const field_path *path,
                                 const custom_schema *schema)
{
    schema_place inner = *at;
    inner.path = path;
    inner.schema = schema;
    inner.is_root = false;
    bool is_list = at->schema->type == VALUE_LIST;
    if (at->occurrences != UINT64_MAX &&
        (is_list || value_has(at->schema->source, "additionalProperties"))) {
        value most = value_field(at->schema->source, is_list ? "maxItems" : "maxProperties");
        inner.occurrences =
            most.kind == VALUE_INT
                ? cost_product(at->occurrences, (uint64_t)MAX_OF(most.as.integer, 0))
                : UINT64_MAX;
    }
    value map_type = value_field(at->schema->source, "x-kubernetes-map-type");
    if (!at->uncorrelated && value_is_set(map_type) &&
        !STR_IS_ANY(value_str(map_type), "atomic", "granular")) {
        inner.uncorrelated = at->path;
    }
    if (schema == at->schema->items) {
        if (!at->uncorrelated && !value_is_set(at->schema->list_keys)) {
            inner.uncorrelated = at->path;
        }
    } else if (schema == at->schema->additional) {
        if (at->in_metadata) {
            inner.defaults_forbidden = "inside additionalProperties applying to object metadata";
        }
    } else if ((at->is_root || custom_has(at->schema, CUSTOM_EMBEDDED)) &&
               STR_IS_ANY(path->name, "apiVersion", "kind", "metadata")) {
        inner.in_metadata = true;
        if (at->is_root) {
            inner.defaults_forbidden = "in top-level apiVersion, kind or metadata";
        }
    }
    return inner;
}

typedef void place_visitor(schema_check *check, const schema_place *at);

static void visit_part(schema_check *check, const schema_place *at, const field_path *path,
                       const custom_schema *schema, place_visitor *visit)
{
    if (schema) {
        schema_place inner = place_within(at, path, schema);
        visit(check, &inner);
    }
}

static void visit_fields_and_items(schema_check *check, const schema_place *at,
                                   place_visitor *visit)
{
    for (size_t i = 0; i < at->schema->properties.count; i++) {
        custom_property property = at->schema->properties.items[i];
        visit_part(check, at, PATH_KEY(PATH_FIELD(at->path, "properties"), property.name),
                   property.schema, visit);
    }
    visit_part(check, at, PATH_FIELD(at->path, "items"), at->schema->items, visit);
}

/* The server does not look at defaults under additionalProperties. */
static void check_defaults(schema_check *check, const schema_place *at)
{
    if (value_has(at->schema->source, "default")) {
        check_default(check, at);
    }
    visit_fields_and_items(check, at, check_defaults);
}

/* Rules are compiled only in a sound schema, and only where nothing beneath them is wrong. */
static void check_node(schema_check *check, const schema_place *at)
{
    field_errors *errors = check->errors;
    size_t count = errors->count;
    check_keywords(errors, at);
    visit_part(check, at, PATH_FIELD(at->path, "additionalProperties"), at->schema->additional,
               check_node);
    visit_fields_and_items(check, at, check_node);
    custom_branch branch;
    for (size_t i = 0; (branch = custom_branch_at(at->schema, i)).schema; i++) {
        schema_place inner = *at;
        inner.path = CUSTOM_BRANCH_PATH(at->path, branch);
        inner.schema = branch.schema;
        inner.is_root = false;
        check_node(check, &inner);
    }
    check_merge_keywords(errors, at);
    check_rule_entries(errors, at);
    if (check->sound && errors->count == count && custom_has(at->schema, CUSTOM_RULES)) {
        check_rule_expressions(check, at);
    }
}

/* The status is validated apart from the rest, so nothing at the root may tie the two together. */
static void check_root_for_status(field_errors *errors, const field_path *path,
                                  const custom_schema *root)
{
    FOR_EACH_MEMBER (keyword, root->source) {
        str name = value_str(keyword->key);
        if (STR_IS_ANY(name, "allOf", "anyOf", "oneOf", "not", "enum", "default", "nullable",
                       "maxProperties", "minProperties", "additionalProperties", "$schema",
                       "x-kubernetes-embedded-resource", "x-kubernetes-int-or-string",
                       "x-kubernetes-list-type", "x-kubernetes-list-map-keys",
                       "x-kubernetes-map-type") ||
            keyword_is_unsupported(name)) {
            field_invalid(errors, path, value_absent(),
                          "%.*s is not allowed at the root of the schema if the status subresource "
                          "is enabled",
                          STR_ARG(name));
        }
    }
}

void check_schema(schema_check *check, const field_path *path, const custom_schema *root,
                  bool has_status)
{
    field_errors *errors = check->errors;
    size_t start = errors->count;
    bool readable = !(root->within & CUSTOM_UNSUPPORTED);
    if (has_status) {
        check_root_for_status(errors, path, root);
    }
    if (custom_has(root, CUSTOM_NULLABLE)) {
        field_forbidden(errors, PATH_FIELD(path, "nullable"),
                        "nullable cannot be true at the root");
    }
    schema_place at = {.path = path, .schema = root, .is_root = true, .occurrences = 1};
    size_t count = errors->count;
    if (readable) {
        check_structure(errors, path, root);
        if (errors->count == count) {
            check_defaults(check, &at);
        }
        check->sound = errors->count == count;
    }
    check->rule_errors.mem = errors->mem;
    check_node(check, &at);
    for (size_t i = 0; i < check->rule_errors.count; i++) {
        VECTOR_PUSH(errors->mem, errors, check->rule_errors.items[i]);
    }
    if (!readable && errors->count == start) {
        field_invalid(errors, path, value_text(""), "OpenAPIV3Schema 'schema' is not supported");
    }
    check_total_cost(check, path);
}
