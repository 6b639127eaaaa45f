#include "kube/state/state.h"

#include "base/table.h"
#include "kube/crd.h"
#include "kube/object.h"
#include "kube/state/state_source.h"
#include "value/edit.h"

#include <pthread.h>

typedef struct stored_object {
    str name;
    value data;
    uint64_t sequence;
    const struct stored_object *older; /* what it replaced */
    value manifest;
} stored_object;

/* The objects of one type in one namespace. */
typedef struct shelf {
    str namespace_name;
    table by_name;
    VECTOR(stored_object *) objects; /* by name in a growing store, which is listed as it grows */
    value sorted;                    /* once sealed */
} shelf;

typedef struct collection {
    str group;
    struct collection *next; /* the same kind name in another group */
    table by_namespace;
    VECTOR(shelf *) shelves;
} collection;

/* A CRD, or a single kind. */
typedef struct definition {
    const kube_crd *crd;
    const kube_kind *kind;
    uint64_t sequence;
    const struct definition *older; /* in the same group */
} definition;

struct kube_store {
    arena *mem;
    table collections; /* by kind name */
    table definitions; /* by group, newest first */
    VECTOR(shelf *) shelves;
    pthread_rwlock_t *lock; /* only while growing */
};

static void destroy_lock(void *lock)
{
    pthread_rwlock_destroy(lock);
}

kube_store *store_new(arena *mem, bool growing)
{
    kube_store *store = ARENA_NEW(mem, kube_store);
    if (!store) {
        return NULL;
    }
    store->mem = mem;
    if (growing) {
        store->lock = ARENA_NEW(mem, pthread_rwlock_t);
        if (!store->lock || pthread_rwlock_init(store->lock, NULL) ||
            !arena_on_release(mem, destroy_lock, store->lock)) {
            return NULL;
        }
    }
    return store;
}

static void lock_store(const kube_store *store, int (*lock)(pthread_rwlock_t *))
{
    if (store->lock) {
        lock(store->lock);
    }
}

static collection *find_collection(const kube_store *store, state_type type)
{
    collection *found = table_get(&store->collections, type.kind);
    while (found && !str_equal(found->group, type.group)) {
        found = found->next;
    }
    return found;
}

static shelf *find_shelf(const kube_store *store, state_type type, str namespace_name)
{
    const collection *objects = find_collection(store, type);
    return objects ? table_get(&objects->by_namespace, namespace_name) : NULL;
}

static shelf *make_shelf(kube_store *store, state_type type, str namespace_name)
{
    arena *mem = store->mem;
    collection *objects = find_collection(store, type);
    if (!objects && (objects = ARENA_NEW(mem, collection))) {
        objects->group = str_copy(mem, type.group);
        objects->next = table_get(&store->collections, type.kind);
        table_put(mem, &store->collections, str_copy(mem, type.kind), objects);
    }
    shelf *place = objects ? table_get(&objects->by_namespace, namespace_name) : NULL;
    if (objects && !place && (place = ARENA_NEW(mem, shelf))) {
        place->namespace_name = namespace_name;
        table_put(mem, &objects->by_namespace, namespace_name, place);
        VECTOR_PUSH(mem, &objects->shelves, place);
        VECTOR_PUSH(mem, &store->shelves, place);
    }
    return place;
}

/* Moves the last object to its place among the others. */
static void keep_in_order(shelf *place)
{
    stored_object **objects = place->objects.items;
    size_t last = place->objects.count - 1;
    stored_object *added = objects[last];
    size_t low = 0;
    for (size_t high = last; low < high;) {
        size_t middle = (low + high) / 2;
        if (str_compare(objects[middle]->name, added->name) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    memmove(&objects[low + 1], &objects[low], (last - low) * sizeof(stored_object *));
    objects[low] = added;
}

void store_add_object(kube_store *store, const kube_kind *kind, value object, uint64_t sequence)
{
    value metadata = value_field(object, "metadata");
    str name = value_field_str(metadata, "name");
    lock_store(store, pthread_rwlock_wrlock);
    shelf *place = make_shelf(store, state_type_of(kind), value_field_str(metadata, "namespace"));
    stored_object *fresh = ARENA_NEW(store->mem, stored_object);
    stored_object *newest = place ? table_get(&place->by_name, name) : NULL;
    if (fresh && newest) {
        *fresh = *newest;
        *newest = (stored_object){name, object, sequence, .older = fresh};
    } else if (fresh && place) {
        *fresh = (stored_object){name, object, sequence, .older = NULL};
        table_put(store->mem, &place->by_name, name, fresh);
        VECTOR_PUSH(store->mem, &place->objects, fresh);
        if (store->lock && place->objects.count) {
            keep_in_order(place);
        }
    }
    lock_store(store, pthread_rwlock_unlock);
}

static stored_object *find_object(const kube_store *store, state_type type, str namespace_name,
                                  str name)
{
    const shelf *place = find_shelf(store, type, namespace_name);
    return place ? table_get(&place->by_name, name) : NULL;
}

void store_note_manifest(kube_store *store, const kube_kind *kind, value object, value manifest)
{
    stored_object *added =
        find_object(store, state_type_of(kind), object_namespace(object), object_name(object));
    if (added && !value_is_set(object_metadata(manifest, "uid"))) {
        added->manifest = manifest;
    }
}

value state_manifest(const kube_state *state, state_type type, str namespace_name, str name)
{
    const stored_object *found = find_object(state->loaded, type, namespace_name, name);
    return found ? found->manifest : value_absent();
}

static void add_definition(kube_store *store, str group, definition added)
{
    lock_store(store, pthread_rwlock_wrlock);
    added.older = table_get(&store->definitions, group);
    definition *copy = arena_copy(store->mem, &added, sizeof added);
    if (copy) {
        table_put(store->mem, &store->definitions, group, copy);
    }
    lock_store(store, pthread_rwlock_unlock);
}

void store_add_crd(kube_store *store, const kube_crd *crd, uint64_t sequence)
{
    add_definition(store, crd->group, (definition){.crd = crd, .sequence = sequence});
}

void store_add_kind(kube_store *store, const kube_kind *kind)
{
    add_definition(store, kind->group, (definition){.kind = kind});
}

void store_seal(kube_store *store)
{
    for (size_t i = 0; i < store->shelves.count; i++) {
        shelf *place = store->shelves.items[i];
        list_builder objects = {0};
        for (size_t j = 0; j < place->objects.count; j++) {
            list_add(store->mem, &objects, place->objects.items[j]->data);
        }
        VECTOR_SORT(&objects, compare_object_names);
        place->sorted = list_finish(&objects);
    }
}

static const definition *search_definitions(const kube_store *store, uint64_t horizon, str group,
                                            str name, bool by_resource)
{
    lock_store(store, pthread_rwlock_rdlock);
    const definition *found = table_get(&store->definitions, group);
    lock_store(store, pthread_rwlock_unlock);
    for (; found; found = found->older) {
        str kind = found->crd ? found->crd->kind : found->kind->kind;
        str resource = found->crd ? found->crd->resource : found->kind->resource;
        if (found->sequence < horizon && str_equal(by_resource ? resource : kind, name)) {
            break;
        }
    }
    return found;
}

static void note_unread(const kube_state *state, str failure)
{
    if (state->unread && !state->unread->len) {
        *state->unread = failure;
    }
}

static kind_definition find_definition(const kube_state *state, str group, str version, str name,
                                       bool by_resource)
{
    const definition *given = state->applied ? search_definitions(state->applied, state->horizon,
                                                                  group, name, by_resource)
                                             : NULL;
    given = given ? given : search_definitions(state->loaded, 1, group, name, by_resource);
    if (given || !state->source) {
        return given ? (kind_definition){given->crd, given->kind} : (kind_definition){0};
    }
    str failure = {0};
    kind_definition found =
        state->source->define(state->source->context, group, version, name, by_resource, &failure);
    note_unread(state, failure);
    return found;
}

static const kube_kind *defined_kind(kind_definition found, str version)
{
    if (found.crd) {
        return crd_kind(found.crd, version);
    }
    return found.kind && str_equal(found.kind->version, version) ? found.kind : NULL;
}

const kube_kind *state_kind(const kube_state *state, str api_version, str kind)
{
    const kube_kind *builtin = kube_builtin_kind(state->release, api_version, kind);
    str group;
    str version;
    if (builtin || !str_cut(api_version, '/', &group, &version)) {
        return builtin;
    }
    return defined_kind(find_definition(state, group, version, kind, false), version);
}

const kube_kind *state_resource(const kube_state *state, str group, str version, str resource)
{
    const kube_kind *builtin = kube_builtin_resource(state->release, group, version, resource);
    return builtin ? builtin
                   : defined_kind(find_definition(state, group, version, resource, true), version);
}

const kube_crd *state_crd(const kube_state *state, str group, str kind)
{
    return find_definition(state, group, STR(""), kind, false).crd;
}

static value version_before(const stored_object *object, uint64_t horizon)
{
    while (object && object->sequence >= horizon) {
        object = object->older;
    }
    return object ? object->data : value_absent();
}

static value get_object(const kube_store *store, uint64_t horizon, state_type type,
                        str namespace_name, str name)
{
    return version_before(find_object(store, type, namespace_name, name), horizon);
}

static value get_given(const kube_state *state, state_type type, str namespace_name, str name)
{
    if (state->applied) {
        lock_store(state->applied, pthread_rwlock_rdlock);
        value applied = get_object(state->applied, state->horizon, type, namespace_name, name);
        lock_store(state->applied, pthread_rwlock_unlock);
        if (value_is_set(applied)) {
            return applied;
        }
    }
    return get_object(state->loaded, 1, type, namespace_name, name);
}

static void add_applied(arena *mem, const kube_state *state, const shelf *place,
                        list_builder *found)
{
    for (size_t i = 0; i < place->objects.count; i++) {
        list_add(mem, found, version_before(place->objects.items[i], state->horizon));
    }
}

/* Adds the loaded objects that the batch has not replaced. */
static void add_loaded(arena *mem, const kube_state *state, state_type type, const shelf *place,
                       list_builder *found)
{
    for (size_t i = 0; i < place->objects.count; i++) {
        const stored_object *object = place->objects.items[i];
        if (!state->applied || !value_is_set(get_object(state->applied, state->horizon, type,
                                                        place->namespace_name, object->name))) {
            list_add(mem, found, object->data);
        }
    }
}

static value list_given(arena *mem, const kube_state *state, state_type type, str namespace_name)
{
    const shelf *loaded = find_shelf(state->loaded, type, namespace_name);
    list_builder found = {0};
    if (state->applied) {
        lock_store(state->applied, pthread_rwlock_rdlock);
        const shelf *applied = find_shelf(state->applied, type, namespace_name);
        if (applied) {
            add_applied(mem, state, applied, &found);
        }
        if (found.count && loaded) {
            add_loaded(mem, state, type, loaded, &found);
        }
        lock_store(state->applied, pthread_rwlock_unlock);
    }
    if (loaded) {
        VECTOR_SORT(&found, compare_object_names);
    }
    return loaded && !found.count ? loaded->sorted : list_finish(&found);
}

static value list_all_given(arena *mem, const kube_state *state, state_type type)
{
    list_builder found = {0};
    const kube_store *newest = state->applied ? state->applied : state->loaded;
    lock_store(newest, pthread_rwlock_rdlock);
    const collection *applied = state->applied ? find_collection(state->applied, type) : NULL;
    for (size_t i = 0; applied && i < applied->shelves.count; i++) {
        add_applied(mem, state, applied->shelves.items[i], &found);
    }
    const collection *loaded = find_collection(state->loaded, type);
    for (size_t i = 0; loaded && i < loaded->shelves.count; i++) {
        add_loaded(mem, state, type, loaded->shelves.items[i], &found);
    }
    lock_store(newest, pthread_rwlock_unlock);
    VECTOR_SORT(&found, compare_object_names);
    return list_finish(&found);
}

static value ask_source(const kube_state *state, const state_query *query)
{
    str failure = {0};
    value found = state->source->read(state->source->context, query, &failure);
    note_unread(state, failure);
    return found;
}

static value get_any(const kube_state *state, state_type type, str version, str namespace_name,
                     str name)
{
    value given = get_given(state, type, namespace_name, name);
    if (value_is_set(given) || !state->source || !name.len) {
        return given;
    }
    return ask_source(state, &(state_query){type, version, namespace_name, .name = name});
}

/* `given`, and those of the source's objects that it does not replace. */
static value with_source(arena *mem, const kube_state *state, value given, const state_query *query)
{
    value theirs = ask_source(state, query);
    if (!value_count(theirs) || !value_count(given)) {
        return value_count(theirs) ? theirs : given;
    }
    list_builder found = {0};
    FOR_EACH_ITEM (object, given) {
        list_add(mem, &found, *object);
    }
    FOR_EACH_ITEM (object, theirs) {
        str home = object_namespace(*object);
        if (!value_is_set(get_given(state, query->type, home, object_name(*object)))) {
            list_add(mem, &found, *object);
        }
    }
    VECTOR_SORT(&found, compare_object_names);
    return list_finish(&found);
}

static value list_any(arena *mem, const kube_state *state, state_type type, str version,
                      str namespace_name)
{
    value given = list_given(mem, state, type, namespace_name);
    return state->source
               ? with_source(mem, state, given,
                             &(state_query){type, version, .namespace_name = namespace_name})
               : given;
}

value state_get(const kube_state *state, state_type type, str namespace_name, str name)
{
    return get_any(state, type, STR(""), namespace_name, name);
}

value state_get_as(const kube_state *state, const kube_kind *kind, str namespace_name, str name)
{
    return get_any(state, state_type_of(kind), kind->version, namespace_name, name);
}

value state_list(arena *mem, const kube_state *state, state_type type, str namespace_name)
{
    return list_any(mem, state, type, STR(""), namespace_name);
}

value state_list_as(arena *mem, const kube_state *state, const kube_kind *kind, str namespace_name)
{
    return list_any(mem, state, state_type_of(kind), kind->version, namespace_name);
}

value state_list_all(arena *mem, const kube_state *state, state_type type)
{
    value given = list_all_given(mem, state, type);
    return state->source ? with_source(mem, state, given, &(state_query){type, .everywhere = true})
                         : given;
}
