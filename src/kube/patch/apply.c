/* kubectl works out a patch from three objects, and the server applies it. Here that is one step: a
 * strategic merge for a built-in kind, and for any other a JSON merge, which replaces lists. */
#include "kube/patch/apply.h"

#include "kube/gen/types.h"
#include "kube/object.h"
#include "kube/schema.h"
#include "value/edit.h"
#include "value/index.h"
#include "value/json.h"

/* One place in each of the three objects. */
typedef struct three_ways {
    value stored;
    value previous;
    value wanted;
} three_ways;

typedef struct merger {
    arena *mem;
    kube_release release;
    bool is_patch; /* `wanted` is a strategic merge patch, and there is no previous manifest */
} merger;

/* The fields whose patch strategy does not follow from their schema. */
static const struct {
    uint16_t owner;
    const char *name;
} replaced_fields[] = {
    {GO_CORE_RESOURCE_REQUIREMENTS, "claims"},
    {GO_POLICY_POD_DISRUPTION_BUDGET_SPEC, "selector"},
};

static bool is_replaced(const kube_schema *owner, str name)
{
    for (size_t i = 0; owner && i < COUNT_OF(replaced_fields); i++) {
        if (owner->go_type == replaced_fields[i].owner && str_is(name, replaced_fields[i].name)) {
            return true;
        }
    }
    return false;
}

/* In these unions, choosing one member drops the others: the strategy "retainKeys". */
static bool is_union(const kube_schema *schema)
{
    return schema &&
           (schema->go_type == GO_APPS_DEPLOYMENT_STRATEGY || schema->go_type == GO_CORE_VOLUME ||
            schema->go_type == GO_CORE_POD_RESOURCE_CLAIM);
}

static bool merges_items(const kube_schema *list, str name)
{
    return schema_type_of(list) == SCHEMA_LIST &&
           (list->merge == MERGE_BY_KEYS ||
            (list->merge == MERGE_SET && STR_IS_ANY(name, "finalizers", "podCIDRs")));
}

static value merge_map(const merger *run, const kube_schema *schema, three_ways maps);

/* Each item's identity: its first key alone, as kubectl has it, and how often that came before. */
static value identities(arena *mem, const kube_schema *schema, value items)
{
    value_index keys = value_index_make(mem, value_count(items));
    int64_t *repeats = arena_alloc_zeroed(mem, value_count(items), sizeof *repeats);
    list_builder found = {0};
    FOR_EACH_ITEM (item, items) {
        value key = schema->count ? value_get(*item, schema_key(schema, 0)) : *item;
        key = value_or_null(key);
        size_t first = value_index_add(&keys, key);
        if (repeats && first < items.len) {
            list_add(mem, &found, VALUE_ARRAY(mem, key, value_int(repeats[first]++)));
        }
    }
    return list_finish(&found);
}

static value_index index_of(arena *mem, value identities)
{
    value_index index = value_index_make(mem, value_count(identities));
    FOR_EACH_ITEM (identity, identities) {
        value_index_add(&index, *identity);
    }
    return index;
}

static bool has(const value_index *index, value identity)
{
    return value_index_find(index, identity) != VALUE_NOT_INDEXED;
}

/* The manifest's items keep their order. One that someone else added goes before the first of them
 * that it came before in the stored list, or else at the end. If structs are removed by a patch
 * that sets the order, as kubectl's do, the server takes the first new one to have stood at the end
 * of the stored list. */
static value merge_list(const merger *run, const kube_schema *schema, three_ways lists,
                        bool sets_order)
{
    arena *mem = run->mem;
    value stored_ids = identities(mem, schema, lists.stored);
    value wanted_ids = identities(mem, schema, lists.wanted);
    value_index stored = index_of(mem, stored_ids);
    value_index wanted = index_of(mem, wanted_ids);
    value_index previous = index_of(mem, identities(mem, schema, lists.previous));
    bool removes = false;
    FOR_EACH_ITEM (id, stored_ids) {
        removes |= sets_order && schema->count && has(&previous, *id) && !has(&wanted, *id);
    }
    list_builder merged = {0};
    size_t passed = 0;
    for (size_t i = 0; i <= value_count(wanted_ids); i++) {
        value id = value_item(wanted_ids, i);
        size_t place = value_is_set(id) ? value_index_find(&stored, id) : value_count(stored_ids);
        if (place == VALUE_NOT_INDEXED && removes) {
            place = value_count(stored_ids);
        }
        for (; place != VALUE_NOT_INDEXED && passed < place; passed++) {
            value other = value_item(stored_ids, passed);
            if (!has(&wanted, other) && !has(&previous, other)) {
                list_add(mem, &merged, value_item(lists.stored, passed));
            }
        }
        value item = value_item(lists.wanted, i);
        if (item.kind == VALUE_MAP) {
            three_ways items = {value_item(lists.stored, place),
                                value_item(lists.previous, value_index_find(&previous, id)), item};
            item = merge_map(run, schema_element(schema), items);
        }
        list_add(mem, &merged, item);
    }
    return list_finish(&merged);
}

static bool has_directive(value item, const char *directive)
{
    return value_is_text(value_field(item, "$patch"), directive);
}

/* A patch's directives for a list, in the terms of three ways: what it deletes was in the previous
 * manifest, and what it only puts in order is wanted as it is. */
static three_ways follow_list_directives(arena *mem, const kube_schema *schema, three_ways lists,
                                         value order)
{
    list_builder deleted = {0};
    list_builder given = {0};
    FOR_EACH_ITEM (item, lists.previous) {
        list_add(mem, &deleted, *item);
    }
    FOR_EACH_ITEM (item, lists.wanted) {
        if (has_directive(*item, "replace")) {
            lists.stored = value_absent();
        } else {
            list_add(mem, has_directive(*item, "delete") ? &deleted : &given, *item);
        }
    }
    lists = (three_ways){lists.stored, list_finish(&deleted), list_finish(&given)};
    value order_ids = identities(mem, schema, order);
    value_index changed = index_of(mem, identities(mem, schema, lists.wanted));
    value_index stored = index_of(mem, identities(mem, schema, lists.stored));
    list_builder ordered = {0};
    for (size_t i = 0; i < value_count(order_ids); i++) {
        value id = value_item(order_ids, i);
        value change = value_item(lists.wanted, value_index_find(&changed, id));
        list_add(mem, &ordered,
                 value_is_set(change) || !has(&stored, id) ? change : value_item(order, i));
    }
    lists.wanted = value_count(order) ? list_finish(&ordered) : lists.wanted;
    return lists;
}

static value patch_member(const merger *run, const kube_schema *schema, three_ways member,
                          value patch, str name)
{
    value retained = value_field(patch, "$retainKeys");
    if (member.wanted.kind == VALUE_NULL || str_has_prefix(name, STR("$")) ||
        has_directive(member.wanted, "delete") ||
        (value_is_set(retained) && !value_list_has(retained, name))) {
        return value_absent();
    }
    if (member.wanted.kind == VALUE_MAP) {
        member.stored = has_directive(member.wanted, "replace") ? value_absent() : member.stored;
        return merge_map(run, schema, member);
    }
    value result = value_is_set(member.wanted) ? member.wanted : member.stored;
    if (result.kind != VALUE_LIST || !merges_items(schema, name)) {
        return result;
    }
    value deleted = value_get(patch, STR_CONCAT(run->mem, STR("$deleteFromPrimitiveList/"), name));
    value order = value_get(patch, STR_CONCAT(run->mem, STR("$setElementOrder/"), name));
    member.previous = deleted;
    return merge_list(run, schema, follow_list_directives(run->mem, schema, member, order),
                      value_count(order));
}

static value merge_member(const merger *run, const kube_schema *owner, three_ways maps, str name)
{
    three_ways member = {value_get(maps.stored, name), value_get(maps.previous, name),
                         value_get(maps.wanted, name)};
    const kube_field *field = schema_find_field(owner, run->release, name);
    const kube_schema *schema = field ? schema_field_schema(field) : schema_element(owner);
    if (run->is_patch) {
        bool is_whole = is_replaced(owner, name) && value_is_set(member.wanted);
        member.stored = is_whole ? value_absent() : member.stored;
        return patch_member(run, schema, member, maps.wanted, name);
    }
    if (!value_is_set(member.wanted)) {
        bool dropped = member.wanted.kind == VALUE_NULL || member.previous.kind != VALUE_ABSENT ||
                       (is_union(owner) && value_count(maps.wanted));
        return dropped ? value_absent() : member.stored;
    }
    if (is_replaced(owner, name)) {
        return member.wanted;
    }
    if (member.wanted.kind == VALUE_MAP) {
        return merge_map(run, schema, member);
    }
    bool by_item = member.wanted.kind == VALUE_LIST && merges_items(schema, name);
    return by_item ? merge_list(run, schema, member, true) : member.wanted;
}

static value merge_map(const merger *run, const kube_schema *schema, three_ways maps)
{
    map_builder merged = {0};
    FOR_EACH_MEMBER (member, maps.wanted) {
        str name = value_str(member->key);
        map_add(run->mem, &merged, name, merge_member(run, schema, maps, name));
    }
    FOR_EACH_MEMBER (member, maps.stored) {
        str name = value_str(member->key);
        if (value_get(maps.wanted, name).kind == VALUE_ABSENT) {
            map_add(run->mem, &merged, name, merge_member(run, schema, maps, name));
        }
    }
    return map_finish(&merged);
}

/* The manifest as kubectl sends it: with a namespace, and annotations that record the rest. */
static value with_record(arena *mem, value manifest, value stored)
{
    value annotations = object_metadata(manifest, "annotations");
    if (value_is_set(annotations) && annotations.kind != VALUE_MAP) {
        return manifest;
    }
    annotations = value_is_set(annotations) ? annotations : value_empty_map();
    annotations = value_without(mem, annotations, LAST_APPLIED_ANNOTATION);
    manifest = value_with_at(mem, manifest, "metadata.annotations", annotations);
    manifest =
        value_with_at(mem, manifest, "metadata.namespace", object_metadata(stored, "namespace"));
    if (!value_is_set(object_annotation(stored, LAST_APPLIED_ANNOTATION))) {
        return manifest;
    }
    buffer record = buffer_make(mem);
    json_marshal(&record, manifest);
    buffer_add_byte(&record, '\n');
    annotations = value_with_field(mem, annotations, LAST_APPLIED_ANNOTATION,
                                   value_string(buffer_str(&record)));
    return value_with_at(mem, manifest, "metadata.annotations", annotations);
}

value kubectl_apply(arena *mem, kube_release release, const kube_kind *kind, value stored,
                    value previous, value manifest)
{
    str record = value_str(object_annotation(stored, LAST_APPLIED_ANNOTATION));
    if (!value_is_set(previous) && record.len) {
        previous = json_parse(mem, record, &(admit_error){0});
    }
    value applied = merge_map(&(merger){.mem = mem, .release = release},
                              kube_kind_is_builtin(kind) ? kind->schema : NULL,
                              (three_ways){stored, previous, with_record(mem, manifest, stored)});
    static const char *const servers_own[] = {"metadata.uid", "metadata.resourceVersion",
                                              "metadata.creationTimestamp"};
    for (size_t i = 0; i < COUNT_OF(servers_own); i++) {
        applied = value_with_at(mem, applied, servers_own[i], value_at(stored, servers_own[i]));
    }
    return value_with_at(mem, applied, "metadata.managedFields", value_absent());
}

value strategic_patch_apply(arena *mem, kube_release release, const kube_kind *kind, value stored,
                            value patch)
{
    stored = has_directive(patch, "replace") ? value_absent() : stored;
    return merge_map(&(merger){mem, release, .is_patch = true}, kind->schema,
                     (three_ways){.stored = stored, .wanted = patch});
}
