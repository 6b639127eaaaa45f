/* The one value type for JSON, YAML and CEL: sixteen bytes, passed by value, never changed.
 *
 * A value borrows its text and its elements, usually from an arena. Threads may share values.
 * Every reader here accepts any kind, and gives "absent", zero or nothing for the wrong one, so
 * paths can be followed without checks on the way. value/edit.h makes lists and maps. */
#ifndef ADMIT_VALUE_VALUE_H
#define ADMIT_VALUE_VALUE_H

#include "base/str.h"

typedef enum value_kind {
    VALUE_ABSENT, /* no value: a missing key. Never stored in a list or map. */
    VALUE_NULL,
    VALUE_BOOL,
    VALUE_INT,
    VALUE_DOUBLE,
    VALUE_STRING,
    VALUE_LIST,
    VALUE_MAP,
    /* Only CEL makes the rest; cel/ says what their fields hold. */
    VALUE_UINT,
    VALUE_BYTES,
    VALUE_DURATION,
    VALUE_TIMESTAMP,
    VALUE_TYPE,
    VALUE_OPTIONAL,
    VALUE_OPAQUE,
    VALUE_ERROR,
} value_kind;

typedef struct value value;
typedef struct value_member value_member;

struct value {
    uint16_t kind; /* a value_kind */
    uint16_t aux;  /* for CEL's own use; 0 in data */
    uint32_t len;  /* bytes of text, or number of items or members */
    union {
        int64_t integer; /* also a bool, as 0 or 1 */
        uint64_t natural;
        double real;
        const char *text;
        const value *items;
        const value_member *members;
        const void *pointer;
    } as;
};

/* Keys are unique. In data they are strings; CEL also uses bools, ints and uints. */
struct value_member {
    value key;
    value value;
};

/* A map of up to this many members keeps the order in which it was built, and is searched in order.
 * A larger one is sorted by value_key_compare(). */
enum { VALUE_SMALL_MAP = 32 };

static inline value value_absent(void)
{
    return (value){.kind = VALUE_ABSENT};
}

static inline value value_null(void)
{
    return (value){.kind = VALUE_NULL};
}

static inline value value_bool(bool truth)
{
    return (value){.kind = VALUE_BOOL, .as.integer = truth};
}

static inline value value_int(int64_t number)
{
    return (value){.kind = VALUE_INT, .as.integer = number};
}

static inline value value_uint(uint64_t number)
{
    return (value){.kind = VALUE_UINT, .as.natural = number};
}

static inline value value_double(double number)
{
    return (value){.kind = VALUE_DOUBLE, .as.real = number};
}

static inline value value_string(str text)
{
    return (value){.kind = VALUE_STRING, .len = (uint32_t)text.len, .as.text = text.data};
}

ALWAYS_INLINE value value_text(const char *c_string)
{
    return value_string(str_from(c_string));
}

static inline value value_bytes(str bytes)
{
    return (value){.kind = VALUE_BYTES, .len = (uint32_t)bytes.len, .as.text = bytes.data};
}

/* Borrows `items`. */
static inline value value_list(const value *items, size_t count)
{
    return (value){.kind = VALUE_LIST, .len = (uint32_t)count, .as.items = items};
}

static inline value value_empty_list(void)
{
    return (value){.kind = VALUE_LIST};
}

static inline value value_empty_map(void)
{
    return (value){.kind = VALUE_MAP};
}

/* Neither absent nor null. */
static inline bool value_is_set(value v)
{
    return v.kind > VALUE_NULL;
}

static inline bool value_is_true(value v)
{
    return v.kind == VALUE_BOOL && v.as.integer;
}

static inline bool value_is_false(value v)
{
    return v.kind == VALUE_BOOL && !v.as.integer;
}

static inline int64_t value_integer(value v)
{
    return v.kind == VALUE_INT ? v.as.integer : 0;
}

/* The text of a string or bytes. */
ALWAYS_INLINE str value_str(value v)
{
    return v.kind == VALUE_STRING || v.kind == VALUE_BYTES ? (str){v.as.text, v.len} : STR("");
}

ALWAYS_INLINE bool value_is_text(value v, const char *c_string)
{
    return v.kind == VALUE_STRING && str_is(value_str(v), c_string);
}

/* The number of items or members. */
static inline size_t value_count(value v)
{
    return v.kind == VALUE_LIST || v.kind == VALUE_MAP ? v.len : 0;
}

static inline value value_item(value list, size_t index)
{
    return list.kind == VALUE_LIST && index < list.len ? list.as.items[index] : value_absent();
}

/* Orders keys: bools, then ints and uints together by number, then strings. */
int value_key_compare(value a, value b);

/* The member with a key of any kind, or NULL. */
const value_member *value_find_member(value map, value key);

static inline value value_get(value map, str key)
{
    if (map.kind != VALUE_MAP) {
        return value_absent();
    }
    if (UNLIKELY(map.len > VALUE_SMALL_MAP)) {
        const value_member *found = value_find_member(map, value_string(key));
        return found ? found->value : value_absent();
    }
    for (size_t i = 0; i < map.len; i++) {
        const value_member *member = &map.as.members[i];
        if (member->key.len == key.len && member->key.kind == VALUE_STRING &&
            bytes_equal(member->key.as.text, key.data, key.len)) {
            return member->value;
        }
    }
    return value_absent();
}

ALWAYS_INLINE value value_field(value map, const char *name)
{
    return value_get(map, str_from(name));
}

ALWAYS_INLINE str value_field_str(value map, const char *name)
{
    return value_str(value_field(map, name));
}

ALWAYS_INLINE bool value_has(value map, const char *name)
{
    return value_is_set(value_field(map, name));
}

/* Follows field names joined by dots: "spec.template.metadata". */
value value_at(value root, const char *path);

/* True if the list has this string. */
bool value_list_has(value list, str text);

/* Deep equality of data. Member order is ignored, and 2 equals 2.0. */
bool value_equal(value a, value b);

/* "null", "boolean", "integer", "number", "string", "array" or "object", for messages. */
const char *value_json_type(value v);

static inline const value *value_items_end(value list, const value **first)
{
    *first = list.kind == VALUE_LIST && list.len ? list.as.items : NULL;
    return *first ? *first + list.len : NULL;
}

static inline const value_member *value_members_end(value map, const value_member **first)
{
    *first = map.kind == VALUE_MAP && map.len ? map.as.members : NULL;
    return *first ? *first + map.len : NULL;
}

/* Loops with `name` pointing at each item or member. The container is evaluated once. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `name` is being declared. */
#define FOR_EACH_ITEM(name, list) \
    for (const value *name, *name##_end = value_items_end(list, &name); name != name##_end; name++)
#define FOR_EACH_MEMBER(name, map)                                              \
    for (const value_member *name, *name##_end = value_members_end(map, &name); \
         name != name##_end; name++)
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
