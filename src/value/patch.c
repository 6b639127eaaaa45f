#include "value/patch.h"

#include "base/integer.h"
#include "base/limits.h"
#include "base/quote.h"
#include "value/edit.h"
#include "value/json.h"

/* The server's limit on what the `copy` operations of one patch may add. */
#define MAX_COPIED_BYTES MEBIBYTES(3)

typedef struct patcher {
    arena *mem;
    value document;
    size_t copied_bytes;
    patch_outcome outcome;
    str error;
} patcher;

/* A key of a list or map, with the way back to the root. */
typedef struct place {
    const struct place *parent;
    value container;
    str key;
    size_t depth;
} place;

static str unescape(arena *mem, str step)
{
    if (str_find_byte(step, '~') == STR_NOT_FOUND) {
        return step;
    }
    buffer out = buffer_make(mem);
    for (size_t i = 0; i < step.len; i++) {
        bool escape = step.data[i] == '~' && i + 1 < step.len &&
                      (step.data[i + 1] == '0' || step.data[i + 1] == '1');
        if (escape) {
            buffer_add_byte(&out, step.data[++i] == '0' ? '~' : '/');
        } else {
            buffer_add_byte(&out, step.data[i]);
        }
    }
    return buffer_str(&out);
}

str json_pointer_escape(arena *mem, str key)
{
    buffer out = buffer_make(mem);
    for (size_t i = 0; i < key.len; i++) {
        if (key.data[i] == '~' || key.data[i] == '/') {
            buffer_add_c(&out, key.data[i] == '~' ? "~0" : "~1");
        } else {
            buffer_add_byte(&out, key.data[i]);
        }
    }
    return buffer_str(&out);
}

/* One of `count` positions, counted from the end if negative. */
static bool position_of(str key, size_t count, size_t *index)
{
    int64_t number = 0;
    if (!int_parse(key, 10, &number) || number >= (int64_t)count || number < -(int64_t)count) {
        return false;
    }
    *index = (size_t)(number < 0 ? number + (int64_t)count : number);
    return true;
}

static value child_of(value container, str key)
{
    size_t index = 0;
    if (container.kind == VALUE_LIST && position_of(key, container.len, &index)) {
        return value_item(container, index);
    }
    return value_get(container, key);
}

/* NULL when a parent is missing. Like the server, it ignores what precedes the first slash. */
static const place *locate(arena *mem, value document, str pointer)
{
    str step;
    const place *at = NULL;
    for (bool more = str_cut(pointer, '/', &step, &pointer); more;) {
        more = str_cut(pointer, '/', &step, &pointer);
        value container = at ? child_of(at->container, at->key) : document;
        place *next = ARENA_NEW(mem, place);
        if (!next || (container.kind != VALUE_LIST && container.kind != VALUE_MAP)) {
            return NULL;
        }
        *next = (place){at, container, unescape(mem, step), at ? at->depth + 1 : 1};
        at = next;
    }
    return at;
}

value json_pointer_get(arena *mem, value document, str pointer)
{
    if (!pointer.len) {
        return document;
    }
    const place *at = locate(mem, document, pointer);
    return at ? child_of(at->container, at->key) : value_absent();
}

static value with_child(arena *mem, const place *at, value child)
{
    size_t index = 0;
    if (at->container.kind == VALUE_LIST && position_of(at->key, at->container.len, &index)) {
        return value_with_item(mem, at->container, index, child);
    }
    return value_with(mem, at->container, at->key, child);
}

static void replace_container(patcher *patch, const place *at, value container)
{
    for (at = at->parent; at; at = at->parent) {
        container = with_child(patch->mem, at, container);
    }
    patch->document = container;
}

PRINTF_LIKE(2, 3) static bool fail(patcher *patch, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    patch->error = str_vformat(patch->mem, format, arguments);
    va_end(arguments);
    patch->outcome = PATCH_FAILED;
    return false;
}

/* Puts `context: 'subject'` before the cause of a failure. */
static bool explain(patcher *patch, const char *context, str subject)
{
    return fail(patch, "%s: '%.*s': %.*s", context, STR_ARG(subject), STR_ARG(patch->error));
}

static bool fail_at_index(patcher *patch, str key)
{
    int64_t number = 0;
    if (int_parse(key, 10, &number)) {
        return fail(patch, "Unable to access invalid index: %lld: invalid index referenced",
                    (long long)number);
    }
    return fail(patch, "strconv.Atoi: parsing %.*s: %s", STR_ARG(str_quote(patch->mem, key)),
                int_parse_cause(key));
}

/* A map's missing key reads as null. */
static bool read_at(patcher *patch, const place *at, value *found)
{
    *found = child_of(at->container, at->key);
    if (found->kind != VALUE_ABSENT) {
        return true;
    }
    *found = value_null();
    return at->container.kind == VALUE_MAP || fail_at_index(patch, at->key);
}

static bool nests_within(value data, size_t levels)
{
    bool fits = levels || !value_count(data);
    FOR_EACH_ITEM (item, data) {
        fits = fits && nests_within(*item, levels - 1);
    }
    FOR_EACH_MEMBER (member, data) {
        fits = fits && nests_within(member->value, levels - 1);
    }
    return fits;
}

static bool has_room(patcher *patch, const place *at, value item)
{
    if (at->depth > LIMIT_NESTING_DEPTH || !nests_within(item, LIMIT_NESTING_DEPTH - at->depth)) {
        /* The server would go on, so this must not pass for a failure that a policy may ignore. */
        arena_abandon(patch->mem, "a patch makes an object nested more than 500 levels deep");
        return fail(patch, "nested too deeply");
    }
    return true;
}

static bool insert_at(patcher *patch, const place *at, value item)
{
    if (!has_room(patch, at, item)) {
        return false;
    }
    if (at->container.kind == VALUE_MAP) {
        replace_container(patch, at, with_child(patch->mem, at, item));
        return true;
    }
    size_t index = at->container.len;
    int64_t number = 0;
    if (!str_is(at->key, "-") && !position_of(at->key, index + 1, &index)) {
        fail_at_index(patch, at->key);
        return !int_parse(at->key, 10, &number) &&
               explain(patch, "value was not a proper array index", at->key);
    }
    replace_container(patch, at, value_splice(patch->mem, at->container, index, 0, item));
    return true;
}

static bool remove_at(patcher *patch, const place *at)
{
    if (child_of(at->container, at->key).kind != VALUE_ABSENT) {
        replace_container(patch, at, with_child(patch->mem, at, value_absent()));
        return true;
    }
    if (at->container.kind == VALUE_LIST) {
        return fail_at_index(patch, at->key);
    }
    return fail(patch, "Unable to remove nonexistent key: %.*s: missing value", STR_ARG(at->key));
}

typedef struct operation {
    str name;
    str path;
    value from;
    value operand; /* absent when none is given */
} operation;

/* `missing` holds the server's words, which differ for each operation. */
static const place *find(patcher *patch, const operation *op, str pointer, const char *missing)
{
    const place *at = locate(patch->mem, patch->document, pointer);
    if (!at) {
        const char *quote = STR_IS_ANY(op->name, "add", "remove") ? "\"" : "";
        fail(patch, "%.*s operation does not apply: %s: %s%.*s%s: missing value", STR_ARG(op->name),
             missing, quote, STR_ARG(pointer), quote);
    }
    return at;
}

static const place *find_source(patcher *patch, const operation *op)
{
    if (op->from.kind != VALUE_STRING) {
        fail(patch,
             "%.*s operation failed to decode from: operation, missing from field: missing value",
             STR_ARG(op->name));
        return NULL;
    }
    return find(patch, op, value_str(op->from), "doc is missing from path");
}

static bool apply_add(patcher *patch, const operation *op)
{
    const place *at = find(patch, op, op->path, "doc is missing path");
    return at && (insert_at(patch, at, value_or_null(op->operand)) ||
                  explain(patch, "error in add for path", op->path));
}

static bool apply_remove(patcher *patch, const operation *op)
{
    const place *at = find(patch, op, op->path, "doc is missing path");
    return at && (remove_at(patch, at) || explain(patch, "error in remove for path", op->path));
}

static bool apply_replace(patcher *patch, const operation *op)
{
    if (!op->path.len) {
        if (op->operand.kind == VALUE_MAP || op->operand.kind == VALUE_LIST) {
            patch->document = op->operand;
        }
        return true;
    }
    const place *at = find(patch, op, op->path, "doc is missing path");
    value old;
    if (!at || !has_room(patch, at, op->operand)) {
        return false;
    }
    if (!read_at(patch, at, &old)) {
        return fail(patch,
                    "replace operation does not apply: doc is missing key: %.*s: missing value",
                    STR_ARG(op->path));
    }
    replace_container(patch, at, with_child(patch->mem, at, value_or_null(op->operand)));
    return true;
}

static bool apply_move(patcher *patch, const operation *op)
{
    const place *source = find_source(patch, op);
    if (!source) {
        return false;
    }
    value moved = child_of(source->container, source->key);
    if (!remove_at(patch, source)) {
        return explain(patch, "error in move for path", source->key);
    }
    const place *at = find(patch, op, op->path, "doc is missing destination path");
    return at &&
           (insert_at(patch, at, moved) || explain(patch, "error in move for path", op->path));
}

static bool apply_copy(patcher *patch, const operation *op)
{
    const place *source = find_source(patch, op);
    value copied;
    if (!source) {
        return false;
    }
    if (!read_at(patch, source, &copied)) {
        return explain(patch, "error in copy for from", value_str(op->from));
    }
    const place *at = find(patch, op, op->path, "doc is missing destination path");
    if (!at) {
        return false;
    }
    buffer text = buffer_make(patch->mem);
    json_write(&text, copied);
    patch->copied_bytes += text.len;
    if (patch->copied_bytes > MAX_COPIED_BYTES) {
        return fail(patch,
                    "Unable to complete the copy, the accumulated size increase of copy is %zu, "
                    "exceeding the limit %zu",
                    patch->copied_bytes, MAX_COPIED_BYTES);
    }
    return insert_at(patch, at, copied) ||
           fail(patch, "error while adding value during copy: %.*s", STR_ARG(patch->error));
}

static bool apply_test(patcher *patch, const operation *op)
{
    value found = patch->document;
    if (op->path.len) {
        const place *at = find(patch, op, op->path, "is missing path");
        if (!at) {
            return false;
        }
        if (!read_at(patch, at, &found)) {
            return explain(patch, "error in test for path", op->path);
        }
    }
    if (value_is_set(found) ? value_equal(found, op->operand) : op->operand.kind == VALUE_ABSENT) {
        return true;
    }
    fail(patch, "testing value %.*s failed: test failed", STR_ARG(op->path));
    patch->outcome = PATCH_TEST_FAILED;
    return false;
}

static const struct {
    const char *name;
    bool (*apply)(patcher *patch, const operation *op);
} operations_by_name[] = {
    {"add", apply_add},   {"remove", apply_remove}, {"replace", apply_replace},
    {"move", apply_move}, {"copy", apply_copy},     {"test", apply_test},
};

static bool apply_operation(patcher *patch, value given)
{
    value name = value_field(given, "op");
    value path = value_field(given, "path");
    operation op = {name.kind == VALUE_STRING ? value_str(name) : STR("unknown"), value_str(path),
                    value_field(given, "from"), value_field(given, "value")};
    for (size_t i = 0; i < COUNT_OF(operations_by_name); i++) {
        if (!str_is(op.name, operations_by_name[i].name)) {
            continue;
        }
        if (path.kind != VALUE_STRING) {
            return fail(patch, "%.*s operation failed to decode path: missing value",
                        STR_ARG(op.name));
        }
        return operations_by_name[i].apply(patch, &op);
    }
    return fail(patch, "Unexpected kind: %.*s", STR_ARG(op.name));
}

patch_result json_patch_apply(arena *mem, value document, value operations)
{
    patcher patch = {.mem = mem, .document = document};
    FOR_EACH_ITEM (given, operations) {
        if (!apply_operation(&patch, *given)) {
            return (patch_result){patch.outcome, document, patch.error};
        }
    }
    return (patch_result){.outcome = PATCH_APPLIED, .document = patch.document};
}

static void add_difference(arena *mem, list_builder *operations, str pointer, value before,
                           value after);

static void add_step_difference(arena *mem, list_builder *operations, str pointer, str key,
                                value before, value after)
{
    if (!value_equal(before, after)) {
        str child = STR_CONCAT(mem, pointer, STR("/"), json_pointer_escape(mem, key));
        add_difference(mem, operations, child, before, after);
    }
}

/* Items that both lists end with are left alone, so an insertion is one operation. */
static void add_list_difference(arena *mem, list_builder *operations, str pointer, value before,
                                value after)
{
    size_t old_count = before.len;
    size_t new_count = after.len;
    while (old_count && new_count &&
           value_equal(value_item(before, old_count - 1), value_item(after, new_count - 1))) {
        old_count--;
        new_count--;
    }
    for (size_t i = 0; i < MAX_OF(old_count, new_count); i++) {
        add_step_difference(mem, operations, pointer, int_text(mem, (int64_t)MIN_OF(i, new_count)),
                            i < old_count ? value_item(before, i) : value_absent(),
                            i < new_count ? value_item(after, i) : value_absent());
    }
}

static void add_difference(arena *mem, list_builder *operations, str pointer, value before,
                           value after)
{
    if (before.kind == VALUE_LIST && after.kind == VALUE_LIST) {
        add_list_difference(mem, operations, pointer, before, after);
    } else if (before.kind == VALUE_MAP && after.kind == VALUE_MAP) {
        FOR_EACH_MEMBER (member, before) {
            str key = value_str(member->key);
            add_step_difference(mem, operations, pointer, key, member->value,
                                value_get(after, key));
        }
        FOR_EACH_MEMBER (member, after) {
            if (!value_find_member(before, member->key)) {
                add_step_difference(mem, operations, pointer, value_str(member->key),
                                    value_absent(), member->value);
            }
        }
    } else if (!value_equal(before, after)) {
        const char *name = before.kind == VALUE_ABSENT ? "add" : "replace";
        list_add(mem, operations,
                 VALUE_OBJECT(mem, {"op", value_text(after.kind == VALUE_ABSENT ? "remove" : name)},
                              {"path", value_string(pointer)}, {"value", after}));
    }
}

value json_patch_diff(arena *mem, value before, value after)
{
    list_builder operations = {0};
    add_difference(mem, &operations, STR(""), before, after);
    return list_finish(&operations);
}

value merge_patch_apply(arena *mem, value document, value patch)
{
    if (patch.kind != VALUE_MAP) {
        return patch.kind == VALUE_ABSENT ? document : patch;
    }
    map_builder merged = {0};
    FOR_EACH_MEMBER (member, document) {
        value change = value_get(patch, value_str(member->key));
        if (change.kind != VALUE_NULL) {
            map_add(mem, &merged, value_str(member->key),
                    merge_patch_apply(mem, member->value, change));
        }
    }
    FOR_EACH_MEMBER (member, patch) {
        if (member->value.kind != VALUE_NULL && !value_find_member(document, member->key)) {
            map_add(mem, &merged, value_str(member->key),
                    merge_patch_apply(mem, value_absent(), member->value));
        }
    }
    return map_finish(&merged);
}
