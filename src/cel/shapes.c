#include "cel/shapes.h"

#include "cel/traversal.h"
#include "value/edit.h"
#include "value/index.h"

/* A copy of a list or map, with `note` just before its elements. */
static value with_note(arena *mem, value container, cel_shape shape, value note)
{
    size_t count = (size_t)container.len * (container.kind == VALUE_MAP ? 2 : 1);
    value *copy = ARENA_ARRAY(mem, value, count + 2);
    if (!copy) {
        return container;
    }
    copy[0] = copy[1] = note;
    if (count) {
        memcpy(copy + 2, container.as.items, count * sizeof *copy);
    }
    container.aux = (uint16_t)shape;
    container.as.items = copy + 2;
    return container;
}

value cel_typed_object(arena *mem, const cel_type *type, value map)
{
    return with_note(mem, map, CEL_TYPED_OBJECT, cel_type_value(type));
}

value cel_keyed_list(arena *mem, value key_names, value list)
{
    return with_note(mem, list, CEL_KEYED_LIST, key_names);
}

value cel_set_list(arena *mem, value stored, value list)
{
    return with_note(mem, list, CEL_SET_LIST, stored);
}

/* What makes `item` the same item as another, in the eyes of `list`. */
static value identity(arena *mem, value list, value item)
{
    list_builder keys = {0};
    if (list.aux == CEL_SET_LIST) {
        list_add(mem, &keys, value_int(item.kind));
        list_add(mem, &keys, item);
        return list_finish(&keys);
    }
    FOR_EACH_ITEM (name, list.as.items[-1]) {
        value key = value_get(item, value_str(*name));
        list_add(mem, &keys, value_or_null(key));
    }
    return list_finish(&keys);
}

static value_index index_items(arena *mem, value list, size_t spare_room)
{
    value_index index = value_index_make(mem, list.len + spare_room);
    FOR_EACH_ITEM (item, list.aux == CEL_SET_LIST ? list.as.items[-1] : list) {
        value_index_add(&index, identity(mem, list, *item));
    }
    return index;
}

bool cel_unordered_equal(arena *mem, value a, value b)
{
    if (a.len != b.len || !cel_require_traversable(mem, b)) {
        return false;
    }
    value_index index = index_items(mem, a, 0);
    FOR_EACH_ITEM (item, b) {
        size_t at = value_index_find(&index, identity(mem, a, *item));
        if (at >= a.len || !value_is_true(cel_equal(mem, a.as.items[at], *item))) {
            return false;
        }
    }
    return true;
}

value cel_unordered_add(arena *mem, value a, value b)
{
    if (!cel_require_traversable(mem, b)) {
        return cel_out_of_memory();
    }
    bool is_set = a.aux == CEL_SET_LIST;
    list_builder items = {0};
    list_builder stored = {0};
    FOR_EACH_ITEM (item, a) {
        list_add(mem, &items, *item);
    }
    FOR_EACH_ITEM (item, is_set ? a.as.items[-1] : value_absent()) {
        list_add(mem, &stored, *item);
    }
    value_index index = index_items(mem, a, b.len);
    FOR_EACH_ITEM (item, b) {
        value key = identity(mem, a, *item);
        size_t at = value_index_find(&index, key);
        if (at < items.count) {
            items.items[at] = *item;
            continue;
        }
        list_add(mem, &items, *item);
        if (is_set) {
            list_add(mem, &stored, *item);
            value_index_add(&index, key);
        }
    }
    value sum = list_finish(&items);
    return is_set ? cel_set_list(mem, list_finish(&stored), sum)
                  : cel_keyed_list(mem, a.as.items[-1], sum);
}
