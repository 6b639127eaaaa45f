#include "value/value.h"

static int key_rank(value key)
{
    switch (key.kind) {
    case VALUE_BOOL:
        return 0;
    case VALUE_INT:
        return key.as.integer < 0 ? 1 : 2;
    case VALUE_UINT:
        return 2;
    default:
        return 3 + key.kind;
    }
}

int value_key_compare(value a, value b)
{
    if (a.kind == VALUE_STRING && b.kind == VALUE_STRING) {
        return str_compare(value_str(a), value_str(b));
    }
    int order = key_rank(a) - key_rank(b);
    return order ? order : (a.as.natural > b.as.natural) - (a.as.natural < b.as.natural);
}

static const value_member *search_sorted(value map, value key)
{
    for (size_t low = 0, high = map.len; low < high;) {
        size_t middle = low + (high - low) / 2;
        int order = value_key_compare(key, map.as.members[middle].key);
        if (!order) {
            return &map.as.members[middle];
        }
        low = order > 0 ? middle + 1 : low;
        high = order > 0 ? high : middle;
    }
    return NULL;
}

static bool keys_equal(value a, value b)
{
    return a.kind == VALUE_STRING && b.kind == VALUE_STRING ? str_equal(value_str(a), value_str(b))
                                                            : !value_key_compare(a, b);
}

const value_member *value_find_member(value map, value key)
{
    if (map.kind == VALUE_MAP && map.len > VALUE_SMALL_MAP) {
        return search_sorted(map, key);
    }
    FOR_EACH_MEMBER (member, map) {
        if (member->key.len == key.len && keys_equal(member->key, key)) {
            return member;
        }
    }
    return NULL;
}

value value_at(value root, const char *path)
{
    while (root.kind == VALUE_MAP) {
        const char *end = strchrnul(path, '.');
        root = value_get(root, (str){path, (size_t)(end - path)});
        if (!*end) {
            return root;
        }
        path = end + 1;
    }
    return value_absent();
}

bool value_list_has(value list, str text)
{
    FOR_EACH_ITEM (item, list) {
        if (item->kind == VALUE_STRING && str_equal(value_str(*item), text)) {
            return true;
        }
    }
    return false;
}

static bool lists_equal(value a, value b)
{
    for (size_t i = 0; i < a.len; i++) {
        if (!value_equal(a.as.items[i], b.as.items[i])) {
            return false;
        }
    }
    return true;
}

static bool maps_equal(value a, value b)
{
    FOR_EACH_MEMBER (member, a) {
        const value_member *other = value_find_member(b, member->key);
        if (!other || !value_equal(member->value, other->value)) {
            return false;
        }
    }
    return true;
}

bool value_equal(value a, value b)
{
    if (a.kind == VALUE_INT && b.kind == VALUE_DOUBLE) {
        return (double)a.as.integer == b.as.real;
    }
    if (a.kind != b.kind || a.len != b.len) {
        return a.kind == VALUE_DOUBLE && b.kind == VALUE_INT && value_equal(b, a);
    }
    switch (a.kind) {
    case VALUE_DOUBLE:
        return a.as.real == b.as.real;
    case VALUE_STRING:
    case VALUE_BYTES:
        return str_equal(value_str(a), value_str(b));
    case VALUE_LIST:
        return a.as.items == b.as.items || lists_equal(a, b);
    case VALUE_MAP:
        return a.as.members == b.as.members || maps_equal(a, b);
    default:
        return a.as.natural == b.as.natural;
    }
}

const char *value_json_type(value v)
{
    switch (v.kind) {
    case VALUE_BOOL:
        return "boolean";
    case VALUE_INT:
    case VALUE_UINT:
        return "integer";
    case VALUE_DOUBLE:
        return "number";
    case VALUE_STRING:
        return "string";
    case VALUE_LIST:
        return "array";
    case VALUE_MAP:
        return "object";
    default:
        return "null";
    }
}
