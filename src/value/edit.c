#include "value/edit.h"

static int compare_members(const void *a, const void *b)
{
    return value_key_compare(((const value_member *)a)->key, ((const value_member *)b)->key);
}

void value_sort_members(value_member *members, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        if (compare_members(&members[i - 1], &members[i]) > 0) {
            array_sort(members, count, sizeof *members, compare_members);
            return;
        }
    }
}

value value_object(arena *mem, const value_entry *entries, size_t count)
{
    value_member *members = ARENA_ARRAY(mem, value_member, count);
    size_t kept = 0;
    for (size_t i = 0; members && i < count; i++) {
        if (entries[i].value.kind != VALUE_ABSENT) {
            members[kept++] = (value_member){value_text(entries[i].name), entries[i].value};
        }
    }
    return value_map(members, kept);
}

value value_array(arena *mem, const value *items, size_t count)
{
    value *copies = ARENA_ARRAY(mem, value, count);
    size_t kept = 0;
    for (size_t i = 0; copies && i < count; i++) {
        if (items[i].kind != VALUE_ABSENT) {
            copies[kept++] = items[i];
        }
    }
    return value_list(copies, kept);
}

value value_string_list(arena *mem, const str *texts, size_t count)
{
    value *items = ARENA_ARRAY(mem, value, count);
    if (!items) {
        return value_empty_list();
    }
    for (size_t i = 0; i < count; i++) {
        items[i] = value_string(texts[i]);
    }
    return value_list(items, count);
}

/* Copies `count` elements, leaving out `removed` at `index` and putting `added` there, if any. */
static void *spliced(arena *mem, const void *elements, size_t count, size_t size, size_t index,
                     size_t removed, const void *added)
{
    char *copy = arena_alloc_array(mem, count - removed + (added != NULL), size);
    if (!copy) {
        return NULL;
    }
    size_t rest = index + removed;
    char *end = index ? mempcpy(copy, elements, index * size) : copy;
    end = added ? mempcpy(end, added, size) : end;
    if (rest < count) {
        memcpy(end, (const char *)elements + rest * size, (count - rest) * size);
    }
    return copy;
}

value value_with(arena *mem, value map, str key, value item)
{
    bool adds = item.kind != VALUE_ABSENT;
    const value_member *old = value_find_member(map, value_string(key));
    if (!old && !adds) {
        return map;
    }
    map = map.kind == VALUE_MAP ? map : value_empty_map();
    value_member member = {value_string(key), item};
    size_t index = old ? (size_t)(old - map.as.members) : map.len;
    while (!old && map.len > VALUE_SMALL_MAP && index &&
           value_key_compare(map.as.members[index - 1].key, member.key) > 0) {
        index--;
    }
    value_member *members = spliced(mem, map.as.members, map.len, sizeof member, index, old != NULL,
                                    adds ? &member : NULL);
    return members ? value_map(members, map.len - (old != NULL) + adds) : map;
}

value value_with_at(arena *mem, value root, const char *path, value item)
{
    const char *end = strchrnul(path, '.');
    str key = {path, (size_t)(end - path)};
    return value_with(mem, root, key,
                      *end ? value_with_at(mem, value_get(root, key), end + 1, item) : item);
}

value value_splice(arena *mem, value list, size_t index, size_t removed, value item)
{
    list = list.kind == VALUE_LIST ? list : value_empty_list();
    if (index + removed > list.len) {
        return list;
    }
    bool adds = item.kind != VALUE_ABSENT;
    value *items =
        spliced(mem, list.as.items, list.len, sizeof item, index, removed, adds ? &item : NULL);
    return items ? value_list(items, list.len - removed + adds) : list;
}

static value copy_list(arena *mem, value list)
{
    value *items = ARENA_ARRAY(mem, value, list.len);
    if (!items) {
        return value_empty_list();
    }
    for (size_t i = 0; i < list.len; i++) {
        items[i] = value_copy(mem, list.as.items[i]);
    }
    return value_list(items, list.len);
}

static value copy_map(arena *mem, value map)
{
    value_member *members = ARENA_ARRAY(mem, value_member, map.len);
    if (!members) {
        return value_empty_map();
    }
    for (size_t i = 0; i < map.len; i++) {
        members[i].key = value_copy(mem, map.as.members[i].key);
        members[i].value = value_copy(mem, map.as.members[i].value);
    }
    map.as.members = members;
    return map;
}

value value_copy(arena *mem, value original)
{
    switch (original.kind) {
    case VALUE_STRING:
        return value_string(str_copy(mem, value_str(original)));
    case VALUE_BYTES:
        return value_bytes(str_copy(mem, value_str(original)));
    case VALUE_LIST:
        return copy_list(mem, original);
    case VALUE_MAP:
        return copy_map(mem, original);
    default:
        return original;
    }
}
