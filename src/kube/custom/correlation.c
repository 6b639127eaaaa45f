#include "kube/custom/correlation.h"

#include "value/edit.h"

value custom_item_keys(arena *mem, const custom_schema *list, value item)
{
    map_builder keys = {0};
    FOR_EACH_ITEM (name, list->list_keys) {
        map_add(mem, &keys, value_str(*name), value_get(item, value_str(*name)));
    }
    return map_finish(&keys);
}

correlation correlate_member(const correlation *map, const value_member *member)
{
    const custom_schema *schema = custom_member_schema(map->schema, value_str(member->key));
    return (correlation){
        .schema = schema,
        .now = member->value,
        .before = schema ? value_get(map->before, value_str(member->key)) : value_absent(),
    };
}

static bool is_keyed(const custom_schema *schema)
{
    return schema && value_count(schema->list_keys);
}

correlation correlate_item(arena *mem, correlation *list, size_t index)
{
    correlation item = {.schema = list->schema ? list->schema->items : NULL,
                        .now = value_item(list->now, index)};
    if (list->before.kind != VALUE_LIST || !is_keyed(list->schema)) {
        return item;
    }
    if (!list->old_items.slots) {
        list->old_items = value_index_make(mem, list->before.len);
        FOR_EACH_ITEM (old, list->before) {
            value_index_add(&list->old_items, custom_item_keys(mem, list->schema, *old));
        }
    }
    value keys = custom_item_keys(mem, list->schema, item.now);
    bool complete = keys.len == list->schema->list_keys.len;
    FOR_EACH_MEMBER (key, keys) {
        complete = complete && key->value.kind > VALUE_NULL && key->value.kind < VALUE_LIST;
    }
    if (complete) {
        item.before = value_item(list->before, value_index_find(&list->old_items, keys));
    }
    return item;
}

/* As in the server, a map with a member that the schema does not know always counts as changed. */
static bool compare(arena *mem, correlation *pair)
{
    value now = pair->now;
    if (now.kind != VALUE_MAP && !(now.kind == VALUE_LIST && is_keyed(pair->schema))) {
        return value_equal(now, pair->before);
    }
    bool same = now.kind == pair->before.kind && now.len == pair->before.len;
    for (size_t i = 0; same && i < now.len; i++) {
        correlation part = now.kind == VALUE_MAP ? correlate_member(pair, &now.as.members[i])
                                                 : correlate_item(mem, pair, i);
        same = compare(mem, &part);
    }
    return same;
}

bool correlation_is_unchanged(arena *mem, correlation *pair)
{
    if (pair && pair->change == CHANGE_UNKNOWN) {
        pair->change = compare(mem, pair) ? UNCHANGED : CHANGED;
    }
    return pair && pair->change == UNCHANGED;
}
