/* The checks that Kubernetes adds to OpenAPI: list types and embedded resources. */
#include "kube/custom/correlation.h"
#include "kube/custom/validate.h"
#include "kube/validation/meta.h"
#include "value/edit.h"

typedef void value_check(field_errors *errors, const field_path *path, const custom_schema *schema,
                         value data);

/* Calls `check` on every value whose schema has `feature`. */
static void visit(field_errors *errors, const field_path *path, const custom_schema *schema,
                  value data, unsigned feature, value_check *check)
{
    if (!schema || !(schema->within & feature)) {
        return;
    }
    if (custom_has(schema, feature)) {
        check(errors, path, schema, data);
    }
    FOR_EACH_ITEM (item, data) {
        visit(errors, PATH_INDEX(path, (size_t)(item - data.as.items)), schema->items, *item,
              feature, check);
    }
    FOR_EACH_MEMBER (member, data) {
        field_path step = custom_member_path(path, schema, value_str(member->key));
        visit(errors, &step, custom_member_schema(schema, step.name), member->value, feature,
              check);
    }
}

/* Of several equal items, only the second is reported. */
static void check_list(field_errors *errors, const field_path *path, const custom_schema *schema,
                       value list)
{
    size_t count = list.kind == VALUE_LIST ? list.len : 0;
    bool keyed = value_is_set(schema->list_keys);
    for (size_t i = 0; keyed && i < count; i++) {
        if (value_is_set(list.as.items[i]) && list.as.items[i].kind != VALUE_MAP) {
            field_invalid(errors, PATH_INDEX(path, i), list.as.items[i],
                          "must be an object for an array of list-type map");
            return;
        }
    }
    bool *reported = count > 1 ? arena_alloc_zeroed(errors->mem, count, sizeof(bool)) : NULL;
    if (!reported) {
        return;
    }
    value_index seen = value_index_make(errors->mem, count);
    for (size_t i = 0; i < count; i++) {
        value item = list.as.items[i];
        value identity = keyed ? custom_item_keys(errors->mem, schema, item) : item;
        size_t first = value_index_add(&seen, identity);
        if (first != i && !reported[first]) {
            reported[first] = true;
            field_duplicate(errors, PATH_INDEX(path, i), identity);
        }
    }
}

void custom_check_lists(field_errors *errors, const field_path *path, const custom_schema *schema,
                        value data)
{
    visit(errors, path, schema, data, CUSTOM_LIST_TYPE, check_list);
}

void custom_check_kind_name(field_errors *errors, const field_path *path, str text)
{
    arena *mem = errors->mem;
    str_list problems = name_problems(mem, NAME_DNS_1035_LABEL, str_to_lower(mem, text));
    if (problems.count) {
        field_invalid(errors, path, value_string(text),
                      "may have mixed case, but should otherwise match: %.*s",
                      STR_ARG(str_join(mem, problems.items, problems.count, STR(","))));
    }
}

/* The text of apiVersion or kind; empty if that has been reported. */
static str type_field(field_errors *errors, const field_path *path, value resource,
                      const char *name)
{
    value field = value_field(resource, name);
    if (field.kind == VALUE_ABSENT) {
        field_required(errors, PATH_FIELD(path, name), "");
    } else if (!value_str(field).len) {
        field_invalid(errors, PATH_FIELD(path, name), field, "must not be empty");
    }
    return value_str(field);
}

static void check_resource(field_errors *errors, const field_path *path,
                           const custom_schema *schema, value resource)
{
    (void)schema;
    if (resource.kind != VALUE_MAP) {
        return;
    }
    str api_version = type_field(errors, path, resource, "apiVersion");
    if (str_find_byte(api_version, '/') != str_find_last_byte(api_version, '/')) {
        field_invalid(errors, PATH_FIELD(path, "apiVersion"), value_string(api_version),
                      "unexpected GroupVersion string: %.*s", STR_ARG(api_version));
    }
    str kind = type_field(errors, path, resource, "kind");
    if (kind.len) {
        custom_check_kind_name(errors, PATH_FIELD(path, "kind"), kind);
    }
    value metadata = value_field(resource, "metadata");
    if (!value_is_set(metadata)) {
        return;
    }
    if (!value_field_str(metadata, "name").len) {
        metadata = value_with_field(errors->mem, metadata, "name", value_text("optional"));
    }
    validate_metadata(errors, PATH_FIELD(path, "metadata"), metadata,
                      value_field_str(metadata, "namespace").len, NAME_PATH_SEGMENT);
}

void custom_check_embedded(field_errors *errors, const field_path *path,
                           const custom_schema *schema, value data)
{
    visit(errors, path, schema, data, CUSTOM_EMBEDDED, check_resource);
}
