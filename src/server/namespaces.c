#include "server/namespaces.h"

#include "kube/object.h"
#include "value/edit.h"
#include "value/json.h"

#include <search.h>
#include <stdlib.h>

/* One allocation. */
typedef struct record {
    str name;
    str json;
} record;

namespace_cache namespaces_make(void)
{
    return (namespace_cache){.lock = PTHREAD_MUTEX_INITIALIZER};
}

void namespaces_clear(namespace_cache *cache)
{
    tdestroy(cache->tree, free);
    tdestroy(cache->draft, free);
    cache->tree = cache->draft = NULL;
}

static int compare_records(const void *a, const void *b)
{
    return str_compare(((const record *)a)->name, ((const record *)b)->name);
}

static record *find(void *const *tree, str name)
{
    record **node = tfind(&(record){.name = name}, tree, compare_records);
    return node ? *node : NULL;
}

/* NULL when memory has run out: the Namespace is then fetched when it is needed. */
static record *make_record(value object)
{
    arena mem = arena_make(0);
    str name = object_name(object);
    str json =
        json_text(&mem, value_with_at(&mem, object, "metadata.managedFields", value_absent()));
    record *made = arena_failed(&mem) ? NULL : malloc(sizeof *made + name.len + json.len);
    if (made) {
        char *text = (char *)(made + 1);
        made->name = (str){memcpy(text, name.data, name.len), name.len};
        made->json = (str){memcpy(text + name.len, json.data, json.len), json.len};
    }
    arena_free(&mem);
    return made;
}

/* `fresh` may be NULL. */
static void replace(namespace_cache *cache, str name, record *fresh)
{
    void **tree = cache->listing ? &cache->draft : &cache->tree;
    pthread_mutex_lock(&cache->lock);
    record *former = find(tree, name);
    if (former) {
        tdelete(former, tree, compare_records);
    }
    bool kept = fresh && tsearch(fresh, tree, compare_records);
    pthread_mutex_unlock(&cache->lock);
    free(former);
    free(kept ? NULL : fresh);
}

void namespaces_apply(namespace_cache *cache, const watch_event *event)
{
    if (event->type == WATCH_PUT || event->type == WATCH_DELETED) {
        replace(cache, object_name(event->object),
                event->type == WATCH_PUT ? make_record(event->object) : NULL);
        return;
    }
    void *unwanted = cache->draft;
    if (event->type == WATCH_LIST_ENDED) {
        pthread_mutex_lock(&cache->lock);
        unwanted = cache->tree;
        cache->tree = cache->draft;
        pthread_mutex_unlock(&cache->lock);
        cache->listed = true;
    }
    tdestroy(unwanted, free);
    cache->draft = NULL;
    cache->listing = event->type == WATCH_LIST_STARTED;
}

value namespaces_get(namespace_cache *cache, arena *mem, str name)
{
    pthread_mutex_lock(&cache->lock);
    const record *found = find(&cache->tree, name);
    str json = found ? str_copy(mem, found->json) : STR("");
    pthread_mutex_unlock(&cache->lock);
    admit_error err;
    return json.len ? json_parse(mem, json, &err) : value_absent();
}
