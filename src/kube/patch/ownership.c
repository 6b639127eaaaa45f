/* A set of fields is a tree of maps whose keys are "f:NAME" for a member, "k:{KEYS}" for an item of
 * a list, "v:VALUE" for an item of a set, and "." for the place itself. */
#include "kube/patch/ownership.h"

#include "base/table.h"
#include "kube/object.h"
#include "value/edit.h"
#include "value/json.h"

/* One place in the object, in what is applied now, and in the managers' sets. */
typedef struct place {
    value stored;
    value applied;
    value own;
    value others; /* a list of sets */
} place;

static value pruned(arena *mem, place at);

/* Absent if the thing under `key` goes. */
static value pruned_child(arena *mem, const place *at, str key, value stored, value applied)
{
    value own = value_get(at->own, key);
    if (!value_is_set(own)) {
        return stored;
    }
    /* Owning something within a field keeps the field, but not so for an item. */
    bool is_kept = value_is_set(applied);
    list_builder others = {0};
    FOR_EACH_ITEM (set, at->others) {
        value theirs = value_get(*set, key);
        list_add(mem, &others, theirs);
        is_kept |= value_is_set(theirs) &&
                   (at->stored.kind == VALUE_MAP || !value_count(theirs) || value_has(theirs, "."));
    }
    value rest =
        is_kept ? pruned(mem, (place){stored, applied, own, list_finish(&others)}) : value_absent();
    return value_count(stored) && !value_count(rest) ? value_absent() : rest;
}

/* The keys of the items of one list are all made of the same fields. Those that an applied item
 * leaves out, such as a port's protocol, are taken from `sample`. */
static str item_key(arena *mem, value sample, value item)
{
    map_builder keys = {0};
    FOR_EACH_MEMBER (field, sample) {
        value given = value_get(item, value_str(field->key));
        map_add(mem, &keys, value_str(field->key), value_is_set(given) ? given : field->value);
    }
    buffer key = buffer_make(mem);
    buffer_add_c(&key, item.kind == VALUE_MAP ? "k:" : "v:");
    json_marshal(&key, item.kind == VALUE_MAP ? map_finish(&keys) : item);
    return buffer_str(&key);
}

static value pruned_list(arena *mem, const place *at)
{
    value sample = value_absent();
    FOR_EACH_MEMBER (member, at->own) {
        str key = value_str(member->key);
        if (!value_is_set(sample) && str_take_prefix(&key, STR("k:"))) {
            sample = json_parse(mem, key, &(admit_error){0});
        }
    }
    table applied = {0};
    FOR_EACH_ITEM (item, at->applied) {
        table_put(mem, &applied, item_key(mem, sample, *item), (void *)item);
    }
    list_builder kept = {0};
    FOR_EACH_ITEM (item, at->stored) {
        str key = item_key(mem, sample, *item);
        const value *again = table_get(&applied, key);
        list_add(mem, &kept, pruned_child(mem, at, key, *item, again ? *again : value_absent()));
    }
    return list_finish(&kept);
}

static value pruned(arena *mem, place at)
{
    if (!value_count(at.own) || !value_count(at.stored)) {
        return at.stored;
    }
    if (at.stored.kind == VALUE_LIST) {
        return pruned_list(mem, &at);
    }
    map_builder kept = {0};
    FOR_EACH_MEMBER (member, at.stored) {
        str name = value_str(member->key);
        map_add(mem, &kept, name,
                pruned_child(mem, &at, STR_CONCAT(mem, STR("f:"), name), member->value,
                             value_get(at.applied, name)));
    }
    return map_finish(&kept);
}

value without_abandoned_fields(arena *mem, value object, value applied, str manager,
                               str subresource)
{
    value own = value_absent();
    list_builder others = {0};
    FOR_EACH_ITEM (entry, object_metadata(object, "managedFields")) {
        value fields = value_field(*entry, "fieldsV1");
        if (str_equal(value_field_str(*entry, "manager"), manager) &&
            value_is_text(value_field(*entry, "operation"), "Apply") &&
            str_equal(value_field_str(*entry, "subresource"), subresource)) {
            own = fields;
        } else {
            list_add(mem, &others, fields);
        }
    }
    return pruned(mem, (place){object, applied, own, list_finish(&others)});
}
