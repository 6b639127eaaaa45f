#include "cel/map_maker.h"

#include "cel/traversal.h"

/* Brings the index up to date with the members. */
static void update_index(cel_map_maker *maker)
{
    if (maker->index_room < maker->members.count) {
        maker->index_room = maker->members.capacity;
        maker->index = value_index_make(maker->mem, maker->index_room);
    }
    while (maker->index.count < maker->members.count) {
        value_index_add(&maker->index, maker->members.items[maker->index.count].key);
    }
}

static size_t place_of(cel_map_maker *maker, value key)
{
    if (maker->members.count > VALUE_SMALL_MAP) {
        update_index(maker);
        return value_index_find(&maker->index, key);
    }
    size_t at = 0;
    while (at < maker->members.count && !value_equal(maker->members.items[at].key, key)) {
        at++;
    }
    return at;
}

bool cel_map_put(cel_map_maker *maker, value key, value item)
{
    if (value_count(key) && !cel_require_traversable(maker->mem, key)) {
        return true;
    }
    size_t at = place_of(maker, key);
    if (at < maker->members.count) {
        maker->members.items[at].value = item;
        return false;
    }
    VECTOR_PUSH(maker->mem, &maker->members, (value_member){key, item});
    return true;
}

value cel_map_finish(cel_map_maker *maker)
{
    value_member *members = maker->members.items;
    size_t kept = 0;
    for (size_t i = 0; i < maker->members.count; i++) {
        if (members[i].value.kind != VALUE_ABSENT) {
            members[kept++] = members[i];
        }
    }
    return value_map(members, kept);
}
