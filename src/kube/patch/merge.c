#include "kube/patch/merge.h"

#include "base/quote.h"
#include "kube/schema.h"
#include "value/double_text.h"
#include "value/index.h"
#include "value/json.h"
#include "value/members.h"

typedef struct merger {
    arena *mem;
    kube_release release;
    bool as_sent;       /* to a webhook, so the object may have fields that are newer than admit */
    bool reading_patch; /* in a patch, the server takes CEL's null for a number of its own */
    str_list problems;
} merger;

/* Where a value stands: under a field `name`, or as the item of `list` with this index and key. */
typedef struct position {
    const struct position *parent;
    str name;
    const kube_schema *list;
    size_t index;
    value identity;
} position;

static bool is_associative(const kube_schema *list)
{
    return schema_type_of(list) == SCHEMA_LIST && list->merge != MERGE_ATOMIC;
}

/* Without a schema, a map is merged key by key and a list is replaced. */
static bool is_atomic(const kube_schema *schema, value data)
{
    if (data.kind == VALUE_LIST) {
        return !is_associative(schema);
    }
    return data.kind == VALUE_MAP && schema && schema->merge == MERGE_ATOMIC &&
           schema->type != SCHEMA_INT_OR_STRING;
}

static const kube_schema *member_schema(const merger *merge, const kube_schema *schema, str key)
{
    const kube_field *field = schema_find_field(schema, merge->release, key);
    return field ? schema_field_schema(field) : schema_element(schema);
}

/* A set's item itself, or a map of the item's keys. */
static value identity_of(const merger *merge, const kube_schema *list, value item)
{
    if (list->merge == MERGE_SET) {
        return item;
    }
    map_builder keys = {0};
    for (size_t i = 0; i < list->count; i++) {
        str name = schema_key(list, i);
        value key = value_get(item, name);
        if (key.kind == VALUE_ABSENT) {
            const kube_field *field = schema_find_field(schema_element(list), merge->release, name);
            key = field ? schema_field_default(field) : key;
        }
        map_add(merge->mem, &keys, name, key);
    }
    return map_finish(&keys);
}

/* As Go's %v, or with `as_source` its %#v. */
static void add_go_value(buffer *out, value data, bool as_source)
{
    const char *separator = "";
    if (as_source && data.kind == VALUE_LIST && !data.len) {
        buffer_add_c(out, "[]interface {}(nil)");
    } else if (data.kind == VALUE_MAP || data.kind == VALUE_LIST) {
        static const char *const openings[2][2] = {{"[", "map["},
                                                   {"[]interface {}{", "map[string]interface {}{"}};
        buffer_add_c(out, openings[as_source][data.kind == VALUE_MAP]);
        value members = data.kind == VALUE_MAP ? value_map_sorted(out->mem, data) : data;
        for (size_t i = 0; i < members.len; i++) {
            buffer_add_c(out, separator);
            separator = as_source ? ", " : " ";
            if (data.kind == VALUE_MAP) {
                add_go_value(out, members.as.members[i].key, as_source);
                buffer_add_byte(out, ':');
            }
            add_go_value(out,
                         data.kind == VALUE_MAP ? members.as.members[i].value : data.as.items[i],
                         as_source);
        }
        buffer_add_byte(out, as_source ? '}' : ']');
    } else if (data.kind == VALUE_STRING) {
        buffer_add(out, as_source ? str_quote(out->mem, value_str(data)) : value_str(data));
    } else if (data.kind == VALUE_DOUBLE) {
        buffer_add(out, double_text(out->mem, data.as.real));
    } else if (data.kind == VALUE_NULL) {
        buffer_add_c(out, as_source ? "0" : "NULL_VALUE");
    } else {
        json_write(out, data);
    }
}

static void add_identity(buffer *out, const kube_schema *list, value identity)
{
    buffer_add_byte(out, '[');
    if (list->merge == MERGE_SET) {
        buffer_add_byte(out, '=');
        add_go_value(out, identity, true);
    }
    const char *separator = "";
    FOR_EACH_MEMBER (key, list->merge == MERGE_SET ? value_absent()
                                                   : value_map_sorted(out->mem, identity)) {
        buffer_add_format(out, "%s%.*s=", separator, STR_ARG(value_str(key->key)));
        add_go_value(out, key->value, true);
        separator = ",";
    }
    buffer_add_byte(out, ']');
}

static void add_position(buffer *out, const position *at)
{
    if (!at) {
        return;
    }
    add_position(out, at->parent);
    if (at->list) {
        add_identity(out, at->list, at->identity);
    } else if (at->name.data) {
        buffer_add_format(out, ".%.*s", STR_ARG(at->name));
    } else {
        buffer_add_format(out, "[%zu]", at->index);
    }
}

/* Adds the position, followed by `problem` if there is one. */
static void report(merger *merge, const position *at, str problem)
{
    buffer line = buffer_make(merge->mem);
    add_position(&line, at);
    buffer_add_c(&line, at && problem.len ? ": " : "");
    buffer_add(&line, problem);
    VECTOR_PUSH(merge->mem, &merge->problems, buffer_str(&line));
}

static const char *go_type_name(value data)
{
    static const char *const names[] = {
        [VALUE_NULL] = "structpb.NullValue",
        [VALUE_BOOL] = "bool",
        [VALUE_STRING] = "string",
        [VALUE_LIST] = "[]interface {}",
        [VALUE_MAP] = "map[string]interface {}",
    };
    return data.kind < COUNT_OF(names) && names[data.kind] ? names[data.kind] : "uint64";
}

/* What the server says that it expected; NULL if `data` will do. */
static const char *expectation(const kube_schema *schema, value data)
{
    bool number = data.kind == VALUE_INT || data.kind == VALUE_DOUBLE;
    bool scalar = number || data.kind == VALUE_BOOL || data.kind == VALUE_STRING;
    switch (schema_type_of(schema)) {
    case SCHEMA_ANY:
    case SCHEMA_INT_OR_STRING:
        return data.kind == VALUE_NULL ? "map" : NULL;
    case SCHEMA_BOOL:
        return data.kind == VALUE_BOOL ? NULL : "boolean";
    case SCHEMA_INT32:
    case SCHEMA_INT64:
    case SCHEMA_DOUBLE:
        return number ? NULL : "numeric (int or float)";
    case SCHEMA_STRING:
    case SCHEMA_BYTES:
        if (schema->open) {
            break;
        }
        return data.kind == VALUE_STRING ? NULL : "string";
    case SCHEMA_LIST:
        return data.kind == VALUE_LIST ? NULL : "list";
    case SCHEMA_MAP:
    case SCHEMA_STRUCT:
        return data.kind == VALUE_MAP ? NULL : "map";
    default:
        break;
    }
    return scalar ? NULL : "any scalar";
}

static void report_wrong_type(merger *merge, const position *at, const char *expected, value data)
{
    buffer problem = buffer_make(merge->mem);
    buffer_add_format(&problem, "expected %s, got ", expected);
    if (str_has_prefix(str_from(expected), STR("numeric"))) {
        buffer_add_c(&problem, go_type_name(data));
    } else {
        bool as_source = str_is(str_from(expected), "string");
        buffer_add_c(&problem, as_source ? "&value.valueUnstructured{Value:" : "&{");
        add_go_value(&problem, data, as_source);
        buffer_add_byte(&problem, '}');
    }
    report(merge, at, buffer_str(&problem));
}

/* Why an item of an associative list has no identity; empty if it has one. */
static str identity_problem(const merger *merge, const kube_schema *list, value item,
                            value identity)
{
    bool null = item.kind == VALUE_NULL && !merge->reading_patch;
    if (list->merge == MERGE_SET) {
        if (item.kind == VALUE_LIST) {
            return STR("not supported: associative list with lists as elements");
        }
        if (item.kind == VALUE_MAP) {
            return STR("associative list without keys has an element that's a map type");
        }
        return null ? STR("associative list without keys has an element that's an explicit null")
                    : STR("");
    }
    if (item.kind != VALUE_MAP) {
        return null ? STR("associative list with keys may not have a null element")
                    : STR("associative list with keys may not have non-map elements");
    }
    /* Since 1.34, one key is enough. */
    if (identity.len == list->count || (identity.len && merge->release >= 34)) {
        return STR("");
    }
    str_list missing = {0};
    for (size_t i = 0; i < list->count; i++) {
        if (value_get(identity, schema_key(list, i)).kind == VALUE_ABSENT) {
            VECTOR_PUSH(merge->mem, &missing, str_quote(merge->mem, schema_key(list, i)));
        }
    }
    bool all = merge->release >= 34;
    str names = str_join(merge->mem, missing.items, all ? missing.count : MIN_OF(missing.count, 1),
                         STR(" "));
    return str_format(merge->mem,
                      all ? "associative list with keys has an element that omits all key fields "
                            "[%.*s] (and doesn't have default values for any key fields)"
                          : "associative list with keys has an element that omits key field %.*s "
                            "(and doesn't have default value)",
                      STR_ARG(names));
}

static void check_types(merger *merge, const position *at, const kube_schema *schema, value data);

static void check_items(merger *merge, const position *at, const kube_schema *list, value items)
{
    bool associative = is_associative(list);
    value_index seen = associative ? value_index_make(merge->mem, items.len) : (value_index){0};
    for (size_t i = 0; i < items.len; i++) {
        value item = value_item(items, i);
        position here = {.parent = at, .index = i};
        if (associative) {
            here.list = list;
            here.identity = identity_of(merge, list, item);
            str problem = identity_problem(merge, list, item, here.identity);
            if (problem.len) {
                report(merge, at, str_format(merge->mem, "element %zu: %.*s", i, STR_ARG(problem)));
                return;
            }
            if (value_index_add(&seen, here.identity) != i) {
                buffer duplicate = buffer_make(merge->mem);
                buffer_add_c(&duplicate, "duplicate entries for key ");
                add_identity(&duplicate, list, here.identity);
                report(merge, at, buffer_str(&duplicate));
            }
        }
        check_types(merge, &here, schema_element(list), item);
    }
}

static void check_types(merger *merge, const position *at, const kube_schema *schema, value data)
{
    if (data.kind == VALUE_NULL && !merge->reading_patch) {
        return;
    }
    const char *expected = expectation(schema, data);
    if (expected) {
        report_wrong_type(merge, at, expected, data);
        return;
    }
    if (data.kind == VALUE_LIST) {
        check_items(merge, at, schema, data);
    }
    bool closed = (merge->reading_patch || !merge->as_sent) &&
                  schema_type_of(schema) == SCHEMA_STRUCT && !schema->open && schema->count;
    FOR_EACH_MEMBER (member, data) {
        position here = {.parent = at, .name = value_str(member->key)};
        const kube_schema *inner = member_schema(merge, schema, here.name);
        if (closed && !inner) {
            report(merge, &here, STR("field not declared in schema"));
            return;
        }
        check_types(merge, &here, inner, member->value);
    }
}

/* Like the server, it looks only under fields that the schema names. */
static void find_atomic(merger *merge, const position *at, const kube_schema *schema, value data)
{
    if (is_atomic(schema, data)) {
        report(merge, at, STR(""));
    }
    for (size_t i = 0; data.kind == VALUE_LIST && i < data.len; i++) {
        const kube_schema *items = schema_element(schema);
        find_atomic(merge, &(position){.parent = at, .index = i},
                    items ? items : schema_scalar(SCHEMA_ANY), data.as.items[i]);
    }
    FOR_EACH_MEMBER (member, data) {
        const kube_field *field = schema_find_field(schema, merge->release, value_str(member->key));
        if (field) {
            find_atomic(merge, &(position){.parent = at, .name = value_str(member->key)},
                        schema_field_schema(field), member->value);
        }
    }
}

static value merge_values(const merger *merge, const kube_schema *schema, value live, value patch);

/* The patch decides the order of the items that it names; the others keep their neighbours. */
static value merge_lists(const merger *merge, const kube_schema *list, value live, value patch)
{
    arena *mem = merge->mem;
    size_t *in_patch = ARENA_ARRAY(mem, size_t, live.len);
    value *counterparts = arena_alloc_zeroed(mem, patch.len, sizeof(value));
    if (!in_patch || !counterparts) {
        return live;
    }
    value_index named = value_index_make(mem, patch.len);
    FOR_EACH_ITEM (item, patch) {
        value_index_add(&named, identity_of(merge, list, *item));
    }
    for (size_t i = 0; i < live.len; i++) {
        in_patch[i] = value_index_find(&named, identity_of(merge, list, live.as.items[i]));
        if (in_patch[i] != VALUE_NOT_INDEXED) {
            counterparts[in_patch[i]] = live.as.items[i];
        }
    }
    list_builder merged = {0};
    size_t taken = 0;       /* items of the patch that have been added */
    size_t next_shared = 0; /* the first of the rest that `live` has too */
    for (size_t i = 0; i <= live.len; i++) {
        while (next_shared < patch.len &&
               (next_shared < taken || counterparts[next_shared].kind == VALUE_ABSENT)) {
            next_shared++;
        }
        if (i < live.len && in_patch[i] == VALUE_NOT_INDEXED) {
            list_add(mem, &merged, live.as.items[i]);
        } else if (i == live.len || in_patch[i] == next_shared) {
            for (; taken < (i == live.len ? patch.len : next_shared + 1); taken++) {
                list_add(mem, &merged,
                         merge_values(merge, schema_element(list), counterparts[taken],
                                      patch.as.items[taken]));
            }
        }
    }
    return list_finish(&merged);
}

static value merge_values(const merger *merge, const kube_schema *schema, value live, value patch)
{
    if (patch.kind == VALUE_ABSENT) {
        return live;
    }
    if (live.kind != patch.kind || !value_count(live) || is_atomic(schema, patch)) {
        return patch;
    }
    if (patch.kind == VALUE_LIST) {
        return patch.len ? merge_lists(merge, schema, live, patch) : live;
    }
    map_builder merged = {0};
    FOR_EACH_MEMBER (member, live) {
        str key = value_str(member->key);
        value change = value_get(patch, key);
        map_add(merge->mem, &merged, key,
                change.kind == VALUE_ABSENT ? member->value
                                            : merge_values(merge, member_schema(merge, schema, key),
                                                           member->value, change));
    }
    FOR_EACH_MEMBER (member, patch) {
        if (!value_find_member(live, member->key)) {
            map_add(merge->mem, &merged, value_str(member->key), member->value);
        }
    }
    return map_finish(&merged);
}

static value refuse_types(const merger *merge, const char *which, str *error)
{
    const str_list *problems = &merge->problems;
    *error =
        str_format(merge->mem, "failed to convert %s object to typed object: %s%.*s", which,
                   problems->count > 1 ? "errors:\n  " : "",
                   STR_ARG(str_join(merge->mem, problems->items, problems->count, STR("\n  "))));
    return value_absent();
}

value merge_apply_configuration(arena *mem, kube_release release, const kube_kind *kind,
                                value object, bool as_sent, value patch, str *error)
{
    merger merge = {.mem = mem, .release = release, .as_sent = as_sent, .reading_patch = true};
    if (!kind->resource.len) {
        report(&merge, NULL,
               STR_CONCAT(mem, STR("no corresponding type for "), kind->group, STR("/"),
                          kind->version, STR(", Kind="), kind->kind));
        return refuse_types(&merge, "patch", error);
    }
    patch = value_without(mem, value_without(mem, patch, "apiVersion"), "kind");
    check_types(&merge, NULL, kind->schema, patch);
    if (merge.problems.count) {
        return refuse_types(&merge, "patch", error);
    }
    find_atomic(&merge, NULL, kind->schema, patch);
    if (merge.problems.count) {
        *error = STR_CONCAT(
            mem, STR("invalid ApplyConfiguration: may not mutate atomic arrays, maps or structs: "),
            str_join(mem, merge.problems.items, merge.problems.count, STR(", ")));
        return value_absent();
    }
    merge.reading_patch = false;
    check_types(&merge, NULL, kind->schema, object);
    if (merge.problems.count) {
        return refuse_types(&merge, "original", error);
    }
    return merge_values(&merge, kind->schema, object, patch);
}

value merge_server_side(arena *mem, kube_release release, const kube_kind *kind, value object,
                        value applied)
{
    return merge_values(&(merger){.mem = mem, .release = release}, kind->schema, object, applied);
}
