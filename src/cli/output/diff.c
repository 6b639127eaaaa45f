#include "cli/output/diff.h"

#include "cli/console.h"
#include "kube/field_error.h"
#include "value/members.h"
#include "value/yaml.h"

typedef struct differ {
    buffer *out;
    diff_options options;
} differ;

/* `data` with its scalars masked if `wholly`, else the known secrets in its strings. */
static value masked(const differ *diff, value data, bool wholly)
{
    arena *mem = diff->out->mem;
    list_builder items = {0};
    map_builder members = {0};
    switch (data.kind) {
    case VALUE_STRING:
        return value_string(wholly ? STR(SECRET_MASK)
                                   : secrets_masked(mem, diff->options.secrets, value_str(data)));
    case VALUE_LIST:
        FOR_EACH_ITEM (item, data) {
            list_add(mem, &items, masked(diff, *item, wholly));
        }
        return list_finish(&items);
    case VALUE_MAP:
        FOR_EACH_MEMBER (member, data) {
            map_add(mem, &members, value_str(member->key), masked(diff, member->value, wholly));
        }
        return map_finish(&members);
    default:
        return wholly && value_is_set(data) ? value_text(SECRET_MASK) : data;
    }
}

static bool holds_secret_values(const field_path *path)
{
    if (!path || str_has_suffix(path->step == PATH_STEP_INDEX ? STR("") : path->name,
                                STR("/last-applied-configuration"))) {
        return path != NULL;
    }
    return path->parent ? holds_secret_values(path->parent)
                        : STR_IS_ANY(path->name, "data", "stringData");
}

static void add_change(const differ *diff, bool added, const field_path *path, value data)
{
    if (data.kind == VALUE_ABSENT) {
        return;
    }
    arena *mem = diff->out->mem;
    data = masked(diff, data, diff->options.secrets->is_secret && holds_secret_values(path));
    /* Written under a short key, which the path then replaces: YAML limits the length of a key. */
    buffer yaml = buffer_make(mem);
    yaml_write(&yaml, VALUE_OBJECT(mem, {"k", data}));
    str text = buffer_str(&yaml);
    str_take_prefix(&text, STR("k"));
    for (str lead = field_path_text(mem, path); text.len; lead = STR("")) {
        str line;
        str_cut(text, '\n', &line, &text);
        buffer_add(diff->out, STR("  "));
        buffer_add_styled(diff->out, diff->options.colour, added ? STYLE_GREEN : STYLE_RED,
                          STR_CONCAT(mem, added ? STR("+ ") : STR("- "), lead, line));
        buffer_add_byte(diff->out, '\n');
    }
}

static void compare(const differ *diff, const field_path *path, value before, value after);

static void compare_member(const differ *diff, const field_path *path, str key, value before,
                           value after)
{
    bool dotted = str_find_byte(key, '.') != STR_NOT_FOUND;
    compare(diff, dotted ? PATH_KEY(path, key) : PATH_NAMED(path, key), before, after);
}

static void compare_maps(const differ *diff, const field_path *path, value before, value after)
{
    FOR_EACH_MEMBER (member, value_map_sorted(diff->out->mem, before)) {
        str key = value_str(member->key);
        if (value_get(after, key).kind == VALUE_ABSENT) {
            compare_member(diff, path, key, member->value, value_absent());
        }
    }
    FOR_EACH_MEMBER (member, value_map_sorted(diff->out->mem, after)) {
        str key = value_str(member->key);
        compare_member(diff, path, key, value_get(before, key), member->value);
    }
}

/* Items are paired by `name` if they have one, else by equality. Those that pair up from the end
 * are set aside first, so that an item put in front does not show as a change to all the others. */
static void compare_lists(const differ *diff, const field_path *path, value before, value after)
{
    size_t tail = 0;
    while (tail < MIN_OF(before.len, after.len)) {
        value was = value_item(before, before.len - 1 - tail);
        value now = value_item(after, after.len - 1 - tail);
        bool named = value_has(was, "name");
        if (!value_equal(named ? value_field(was, "name") : was,
                         named ? value_field(now, "name") : now)) {
            break;
        }
        tail++;
    }
    value was_front = value_list(before.as.items, before.len - tail);
    value now_front = value_list(after.as.items, after.len - tail);
    for (size_t i = 0; i < MAX_OF(was_front.len, now_front.len); i++) {
        compare(diff, PATH_INDEX(path, i), value_item(was_front, i), value_item(now_front, i));
    }
    for (size_t i = 0; i < tail; i++) {
        compare(diff, PATH_INDEX(path, now_front.len + i), value_item(before, was_front.len + i),
                value_item(after, now_front.len + i));
    }
}

static void compare(const differ *diff, const field_path *path, value before, value after)
{
    if (before.kind == VALUE_MAP && after.kind == VALUE_MAP) {
        compare_maps(diff, path, before, after);
    } else if (before.kind == VALUE_LIST && after.kind == VALUE_LIST) {
        compare_lists(diff, path, before, after);
    } else if (!value_equal(before, after)) {
        add_change(diff, false, path, before);
        add_change(diff, true, path, after);
    }
}

static value without_bookkeeping(arena *mem, value object)
{
    static const char *const paths[] = {"metadata.uid", "metadata.creationTimestamp",
                                        "metadata.generation", "metadata.resourceVersion",
                                        "status"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        object = value_with_at(mem, object, paths[i], value_absent());
    }
    return object;
}

bool objects_differ(arena *mem, value before, value after)
{
    return before.kind == VALUE_MAP && after.kind == VALUE_MAP &&
           !value_equal(without_bookkeeping(mem, before), without_bookkeeping(mem, after));
}

void diff_write(buffer *out, value before, value after, diff_options options)
{
    if (before.kind == VALUE_MAP && after.kind == VALUE_MAP) {
        compare_maps(&(differ){out, options}, NULL, without_bookkeeping(out->mem, before),
                     without_bookkeeping(out->mem, after));
    }
}
