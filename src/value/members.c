#include "value/members.h"

#include "base/table.h"

static size_t drop_repeats(arena *mem, value_member *members, size_t count)
{
    table seen = {0};
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        value_member *earlier = table_get(&seen, value_str(members[i].key));
        if (earlier) {
            earlier->value = members[i].value;
        } else {
            members[kept] = members[i];
            table_put(mem, &seen, value_str(members[kept].key), &members[kept]);
            kept++;
        }
    }
    return kept;
}

/* Keys are compared only when their lengths and last bytes suggest a repeat. */
static bool has_repeats(const value_member *members, size_t count)
{
    uint64_t seen = 0;
    for (size_t i = 0; i < count; i++) {
        str key = {members[i].key.as.text, members[i].key.len};
        size_t hash = key.len ? key.len * 7 + (unsigned char)key.data[key.len - 1] : 0;
        uint64_t bit = (uint64_t)1 << (hash % 64);
        for (size_t j = 0; UNLIKELY(seen & bit) && j < i; j++) {
            if (str_equal(key, value_str(members[j].key))) {
                return true;
            }
        }
        seen |= bit;
    }
    return false;
}

value value_map_last_wins(arena *mem, value_member *members, size_t count)
{
    if (count > VALUE_SMALL_MAP || (count > 1 && has_repeats(members, count))) {
        count = drop_repeats(mem, members, count);
    }
    return value_map(members, count);
}

value stack_pop_list(arena *mem, map_builder *stack, size_t first)
{
    size_t count = stack->count - first;
    value *items = ARENA_ARRAY(mem, value, count);
    for (size_t i = 0; items && i < count; i++) {
        items[i] = stack->items[first + i].value;
    }
    stack->count = first;
    return value_list(items, items ? count : 0);
}

value stack_pop_map(arena *mem, map_builder *stack, size_t first)
{
    size_t count = stack->count - first;
    value_member *members =
        count ? arena_copy(mem, stack->items + first, count * sizeof *members) : NULL;
    stack->count = first;
    return value_map_last_wins(mem, members, members ? count : 0);
}

value value_map_sorted(arena *mem, value map)
{
    if (map.kind != VALUE_MAP || map.len < 2 || map.len > VALUE_SMALL_MAP) {
        return map;
    }
    value_member *members = arena_copy(mem, map.as.members, map.len * sizeof *members);
    if (members) {
        value_sort_members(members, map.len);
        map.as.members = members;
    }
    return map;
}
