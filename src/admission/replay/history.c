/* A tree of names: group, resource, namespace, and then an object with its versions. */
#include "admission/replay/history.h"

#include "admission/object.h"
#include "base/table.h"
#include "kube/object.h"
#include "value/edit.h"
#include "value/json.h"

#include <pthread.h>
#include <search.h>
#include <stdlib.h>

/* A deletion is remembered for this many points, against an earlier write that is logged later. */
enum { DELETION_MEMORY = 1024, DEPTH = 4 };

typedef struct node {
    str name; /* first, so that a str can be searched for */
    struct node *parent;
    void *children;
    struct kept_version *newest;
    char name_bytes[];
} node;

typedef struct kept_version {
    object_version is;
    uint64_t point;
    node *object;
    struct kept_version *older;
    struct kept_version *next_to_settle;
    char json_bytes[];
} kept_version;

struct object_history {
    pthread_rwlock_t lock;
    node *root;
    kept_version *to_settle; /* those that replace or delete something, oldest first */
    kept_version **to_settle_end;
    arena mem;
    table resources; /* a str for each "Kind.group" */
};

static int compare_names(const void *a, const void *b)
{
    return str_compare(*(const str *)a, *(const str *)b);
}

static node *child_of(const node *parent, str name)
{
    node *const *found = parent ? tfind(&name, &parent->children, compare_names) : NULL;
    return found ? *found : NULL;
}

static node *make_child(node *parent, str name)
{
    node *child = child_of(parent, name);
    if (child || !parent || !(child = malloc(sizeof *child + name.len))) {
        return child;
    }
    *child = (node){.name = {child->name_bytes, name.len}, .parent = parent};
    memcpy(child->name_bytes, name.len ? name.data : "", name.len);
    if (!tsearch(child, &parent->children, compare_names)) {
        free(child);
        return NULL;
    }
    return child;
}

static node *shelf_at(const object_history *history, object_address address)
{
    return child_of(child_of(child_of(history->root, address.group), address.resource),
                    address.namespace_name);
}

static void free_node(void *resource)
{
    node *doomed = resource;
    tdestroy(doomed->children, free_node);
    for (kept_version *version = doomed->newest, *older = NULL; version; version = older) {
        older = version->older;
        free(version);
    }
    free(doomed);
}

object_history *history_new(void)
{
    object_history *history = calloc(1, sizeof *history);
    if (!history || !(history->root = calloc(1, sizeof *history->root))) {
        free(history);
        return NULL;
    }
    history->lock = (pthread_rwlock_t)PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP;
    history->to_settle_end = &history->to_settle;
    return history;
}

static bool is_outdated(const object_version *version, const object_version *newest)
{
    if (newest->knowledge == OBJECT_DELETED && version->uid_hash &&
        version->uid_hash == newest->uid_hash) {
        return true;
    }
    if (version->knowledge != OBJECT_LOGGED || !version->resource_version) {
        return false;
    }
    /* What was rebuilt or lost came after the resourceVersion that it carries. */
    return version->resource_version <= newest->resource_version;
}

static void learn_kind(object_history *history, object_address address, str kind)
{
    arena *mem = &history->mem;
    arena_mark start = arena_position(mem);
    str key = name_in_group(mem, kind, address.group);
    if (!kind.len || table_get(&history->resources, key)) {
        arena_rewind(mem, start);
        return;
    }
    str resource = str_copy(mem, address.resource);
    str *kept = arena_copy(mem, &resource, sizeof resource);
    if (kept) {
        table_put(mem, &history->resources, str_copy(mem, key), kept);
    }
}

static bool add_version(object_history *history, node *object, uint64_t point,
                        object_version version)
{
    kept_version *older = object->newest;
    if (older && is_outdated(&version, &older->is)) {
        return true;
    }
    kept_version *kept = malloc(sizeof *kept + version.json.len);
    if (!kept) {
        return false;
    }
    *kept = (kept_version){version, point, object, .older = older};
    kept->is.json.data =
        memcpy(kept->json_bytes, version.json.len ? version.json.data : "", version.json.len);
    if (older) {
        kept->is.resource_version = MAX_OF(version.resource_version, older->is.resource_version);
        kept->is.uid_hash = version.uid_hash ? version.uid_hash : older->is.uid_hash;
    }
    object->newest = kept;
    if (older || version.knowledge == OBJECT_DELETED) {
        *history->to_settle_end = kept;
        history->to_settle_end = &kept->next_to_settle;
    }
    return true;
}

bool history_put(object_history *history, uint64_t point, object_address address, str kind,
                 object_version version)
{
    const str path[DEPTH] = {address.group, address.resource, address.namespace_name, address.name};
    pthread_rwlock_wrlock(&history->lock);
    node *object = history->root;
    for (size_t i = 0; i < DEPTH; i++) {
        object = make_child(object, path[i]);
    }
    learn_kind(history, address, kind);
    bool kept =
        object && add_version(history, object, point, version) && !arena_failed(&history->mem);
    pthread_rwlock_unlock(&history->lock);
    return kept;
}

static void remove_object(node *doomed)
{
    do {
        node *parent = doomed->parent;
        tdelete(doomed, &parent->children, compare_names);
        free_node(doomed);
        doomed = parent;
    } while (doomed->parent && !doomed->children);
}

void history_release(object_history *history, uint64_t point)
{
    while (history->to_settle && history->to_settle->point + DELETION_MEMORY <= point) {
        kept_version *version = history->to_settle;
        history->to_settle = version->next_to_settle;
        history->to_settle_end = history->to_settle ? history->to_settle_end : &history->to_settle;
        pthread_rwlock_wrlock(&history->lock);
        free(version->older);
        version->older = NULL;
        if (version->is.knowledge == OBJECT_DELETED && version->object->newest == version) {
            remove_object(version->object);
        }
        pthread_rwlock_unlock(&history->lock);
    }
}

/* The text stays valid without the lock: the reader's point has not been released. */
static object_version version_seen(const history_view *view, const node *object)
{
    const kept_version *version = object ? object->newest : NULL;
    while (version && version->point >= view->point) {
        version = version->older;
    }
    return version ? version->is : (object_version){0};
}

static value parsed(const history_view *view, str json)
{
    admit_error err;
    return json.len ? json_parse(view->mem, json, &err) : value_absent();
}

static object_version look_up(const history_view *view, object_address address)
{
    pthread_rwlock_rdlock(&view->history->lock);
    object_version version =
        version_seen(view, child_of(shelf_at(view->history, address), address.name));
    pthread_rwlock_unlock(&view->history->lock);
    return version;
}

object_knowledge history_get(const history_view *view, object_address address, value *object)
{
    object_version version = look_up(view, address);
    *object = parsed(view, version.json);
    return version.knowledge;
}

typedef struct gathering {
    const history_view *view;
    str_list texts;
} gathering;

static void gather(const void *slot, VISIT order, void *context)
{
    gathering *found = context;
    const node *at = *(node *const *)slot;
    if (order != postorder && order != leaf) {
        return;
    }
    twalk_r(at->children, gather, found);
    str json = version_seen(found->view, at).json;
    if (json.len) {
        VECTOR_PUSH(found->view->mem, &found->texts, json);
    }
}

static list_builder list_objects(const history_view *view, object_address address, bool everywhere)
{
    gathering found = {.view = view};
    pthread_rwlock_rdlock(&view->history->lock);
    const node *top = everywhere
                          ? child_of(child_of(view->history->root, address.group), address.resource)
                          : shelf_at(view->history, address);
    twalk_r(top ? top->children : NULL, gather, &found);
    pthread_rwlock_unlock(&view->history->lock);
    list_builder objects = {0};
    for (size_t i = 0; i < found.texts.count; i++) {
        list_add(view->mem, &objects, parsed(view, found.texts.items[i]));
    }
    return objects;
}

value history_list(const history_view *view, object_address address)
{
    list_builder objects = list_objects(view, address, false);
    return list_finish(&objects);
}

static value read_fallback(const history_view *view, const state_query *query, str *failure)
{
    return view->fallback ? view->fallback->read(view->fallback->context, query, failure)
                          : value_absent();
}

static value read_objects(void *context, const state_query *query, str *failure)
{
    const history_view *view = context;
    str key = name_in_group(view->mem, query->type.kind, query->type.group);
    pthread_rwlock_rdlock(&view->history->lock);
    const str *resource = table_get(&view->history->resources, key);
    pthread_rwlock_unlock(&view->history->lock);
    if (!resource) {
        return read_fallback(view, query, failure);
    }
    object_address address = {query->type.group, *resource, query->namespace_name, query->name};
    if (query->name.len) {
        value object;
        object_knowledge knowledge = history_get(view, address, &object);
        return value_is_set(object) || knowledge == OBJECT_DELETED
                   ? object
                   : read_fallback(view, query, failure);
    }
    list_builder objects = list_objects(view, address, query->everywhere);
    FOR_EACH_ITEM (object, read_fallback(view, query, failure)) {
        address.namespace_name = object_namespace(*object);
        address.name = object_name(*object);
        object_knowledge knowledge = look_up(view, address).knowledge;
        if (knowledge == OBJECT_UNSEEN || knowledge == OBJECT_LOST) {
            list_add(view->mem, &objects, *object);
        }
    }
    VECTOR_SORT(&objects, compare_object_names);
    return list_finish(&objects);
}

static kind_definition define_kind(void *context, str group, str version, str name, bool is_plural,
                                   str *failure)
{
    const state_source *fallback = ((const history_view *)context)->fallback;
    return fallback ? fallback->define(fallback->context, group, version, name, is_plural, failure)
                    : (kind_definition){0};
}

state_source history_source(history_view *view)
{
    return (state_source){view, read_objects, define_kind};
}

void history_free(object_history *history)
{
    if (history) {
        free_node(history->root);
        arena_free(&history->mem);
        free(history);
    }
}
