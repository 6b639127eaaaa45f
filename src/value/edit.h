/* Makes lists and maps, and changed copies of them. A copy shares all that it leaves alone.
 * Keys and values are borrowed. When the arena has run out, results are incomplete but safe. */
#ifndef ADMIT_VALUE_EDIT_H
#define ADMIT_VALUE_EDIT_H

#include "value/value.h"

/* Zeroed builders are empty. */
typedef VECTOR(value) list_builder;
typedef VECTOR(value_member) map_builder;

/* Both skip an absent value. */
static inline void list_add(arena *mem, list_builder *list, value item)
{
    if (item.kind != VALUE_ABSENT) {
        VECTOR_PUSH(mem, list, item);
    }
}

static inline void map_add(arena *mem, map_builder *map, str key, value item)
{
    if (item.kind != VALUE_ABSENT) {
        VECTOR_PUSH(mem, map, (value_member){value_string(key), item});
    }
}

static inline value list_finish(const list_builder *list)
{
    return value_list(list->items, list->count);
}

void value_sort_members(value_member *members, size_t count);

/* A map over `members`, whose keys must be unique. A large one is sorted in place. */
static inline value value_map(value_member *members, size_t count)
{
    if (UNLIKELY(count > VALUE_SMALL_MAP)) {
        value_sort_members(members, count);
    }
    return (value){.kind = VALUE_MAP, .len = (uint32_t)count, .as.members = members};
}

static inline value map_finish(map_builder *map)
{
    return value_map(map->items, map->count);
}

/* Literals, with absent values left out:
 *     VALUE_OBJECT(mem, {"name", value_string(name)}, {"readOnly", value_bool(true)})
 *     VALUE_ARRAY(mem, value_text("a"), value_text("b")) */
typedef struct value_entry {
    const char *name;
    value value;
} value_entry;

value value_object(arena *mem, const value_entry *entries, size_t count);
value value_array(arena *mem, const value *items, size_t count);

#define VALUE_OBJECT(mem, ...)                            \
    value_object(mem, (const value_entry[]){__VA_ARGS__}, \
                 COUNT_OF(((const value_entry[]){__VA_ARGS__})))
#define VALUE_ARRAY(mem, ...) \
    value_array(mem, (const value[]){__VA_ARGS__}, COUNT_OF(((const value[]){__VA_ARGS__})))

/* A string, or absent for an empty one: Go's omitempty. */
static inline value value_string_or_absent(str text)
{
    return text.len ? value_string(text) : value_absent();
}

/* Likewise for a list or map. */
static inline value value_unless_empty(value collection)
{
    return value_count(collection) ? collection : value_absent();
}

static inline value value_or_null(value v)
{
    return v.kind == VALUE_ABSENT ? value_null() : v;
}

value value_string_list(arena *mem, const str *texts, size_t count);

/* `map` with `key` set, or removed if `item` is absent. Anything but a map counts as an empty one.
 * Each call copies the members: use a builder for many keys. */
value value_with(arena *mem, value map, str key, value item);

static inline value value_with_field(arena *mem, value map, const char *name, value item)
{
    return value_with(mem, map, str_from(name), item);
}

static inline value value_without(arena *mem, value map, const char *name)
{
    return value_with_field(mem, map, name, value_absent());
}

/* The same at the end of a dotted path, whose text is borrowed. Missing parents are made, except
 * for a removal. */
value value_with_at(arena *mem, value root, const char *path, value item);

/* `root`, with `fallback` at a dotted path if nothing is set there. */
static inline value value_with_default(arena *mem, value root, const char *path, value fallback)
{
    return value_is_set(value_at(root, path)) ? root : value_with_at(mem, root, path, fallback);
}

/* `list` with `removed` items taken out at `index`, and `item` put there unless it is absent.
 * Anything but a list counts as an empty one; the range must lie within it. */
value value_splice(arena *mem, value list, size_t index, size_t removed, value item);

static inline value value_with_item(arena *mem, value list, size_t index, value item)
{
    return value_splice(mem, list, index, 1, item);
}

static inline value value_append(arena *mem, value list, value item)
{
    return value_splice(mem, list, list.kind == VALUE_LIST ? list.len : 0, 0, item);
}

/* A deep copy of data, which no longer depends on the original's memory. */
value value_copy(arena *mem, value original);

#endif
