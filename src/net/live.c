#include "net/live.h"

#include "admission/object.h"
#include "base/table.h"
#include "kube/crd.h"
#include "kube/object.h"
#include "net/list.h"
#include "value/edit.h"

#include <pthread.h>

typedef struct answer {
    value data;
    const kube_crd *crd; /* made from `data` when it is first asked for */
    str failure;
} answer;

struct live_cluster {
    state_source source;
    api_client *client;
    kube_release release;
    api_catalog catalog;

    pthread_mutex_t lock; /* for the rest */
    arena mem;
    arena scratch;
    table answers;
};

value live_decode(const live_cluster *cluster, arena *mem, value object)
{
    const kube_kind *kind = kube_builtin_kind(
        cluster->release, value_field_str(object, "apiVersion"), value_field_str(object, "kind"));
    return kind ? object_decode(cluster->release, kind, object, DECODE_LENIENT,
                                &(field_errors){.mem = mem})
                : object;
}

str live_read_failure(arena *mem, api_target target, str cause)
{
    return STR_CONCAT(mem, STR("cannot read "), name_in_group(mem, target.resource, target.group),
                      target.name.len ? STR("/") : STR(""), target.name,
                      target.namespace.len ? STR(" in ") : STR(""), target.namespace, STR(": "),
                      cause);
}

static value keep(live_cluster *cluster, value object)
{
    return value_copy(&cluster->mem, live_decode(cluster, &cluster->scratch, object));
}

static answer fetch(live_cluster *cluster, api_target target)
{
    if (target.name.len) {
        api_reply reply = api_get(cluster->client, &cluster->scratch, target);
        if (reply.code == API_NOT_FOUND) {
            return (answer){0};
        }
        return reply.failure.len ? (answer){.failure = reply.failure}
                                 : (answer){.data = keep(cluster, reply.body)};
    }
    api_pager pager = {cluster->client, {.target = target}, .mem = &cluster->mem};
    list_builder objects = {0};
    for (value page; value_is_set(page = api_next_page(&pager, &cluster->scratch));) {
        FOR_EACH_ITEM (object, page) {
            list_add(&cluster->mem, &objects, keep(cluster, *object));
        }
        arena_reset(&cluster->scratch);
    }
    VECTOR_SORT(&objects, compare_object_names);
    return (answer){list_finish(&objects), .failure = pager.failure};
}

/* Under the lock. NULL when memory has run out. */
static answer *recall(live_cluster *cluster, api_target target)
{
    arena_reset(&cluster->scratch);
    const str parts[] = {target.group, target.version, target.resource, target.namespace,
                         target.name};
    str key = str_join(&cluster->scratch, parts, COUNT_OF(parts), STR("\n"));
    answer *known = table_get(&cluster->answers, key);
    if (!known && (known = ARENA_NEW(&cluster->mem, answer))) {
        table_put(&cluster->mem, &cluster->answers, str_copy(&cluster->mem, key), known);
        *known = fetch(cluster, target);
        if (known->failure.len) {
            *known = (answer){.failure = live_read_failure(&cluster->mem, target, known->failure)};
        }
    }
    return arena_failed(&cluster->mem) ? NULL : known;
}

static answer ask(live_cluster *cluster, api_target target, bool as_crd)
{
    pthread_mutex_lock(&cluster->lock);
    answer *known = recall(cluster, target);
    if (known && as_crd && !known->crd && value_is_set(known->data)) {
        known->crd = crd_load(&cluster->mem, cluster->release, known->data);
    }
    answer copy = known ? *known : (answer){.failure = STR("out of memory")};
    pthread_mutex_unlock(&cluster->lock);
    return copy;
}

/* Kinds that discovery does not show may yet exist in a group whose server is down. */
static str why_undiscovered(const live_cluster *cluster, str group)
{
    for (size_t i = 0; i < cluster->catalog.unavailable.count; i++) {
        if (str_equal(split_api_version(cluster->catalog.unavailable.items[i]).group, group)) {
            return STR("cannot read a kind whose aggregated API server is unavailable");
        }
    }
    return STR("");
}

/* In the version asked for, else in the best that admit has a schema for, else in the best. */
static const api_resource *find_served(const live_cluster *cluster, const state_query *query)
{
    const api_resource *best = NULL;
    int best_rank = -1;
    for (size_t i = 0; i < cluster->catalog.resources.count; i++) {
        const kube_kind *kind = &cluster->catalog.resources.items[i].kind;
        if (str_equal(kind->kind, query->type.kind) && str_equal(kind->group, query->type.group)) {
            bool known = kube_builtin_kind(cluster->release, kind->api_version, kind->kind);
            int rank = str_equal(kind->version, query->version) ? 2 : known;
            best = rank > best_rank ? &cluster->catalog.resources.items[i] : best;
            best_rank = MAX_OF(rank, best_rank);
        }
    }
    return best;
}

static value read_objects(void *context, const state_query *query, str *failure)
{
    live_cluster *cluster = context;
    const api_resource *served = find_served(cluster, query);
    if (!served) {
        *failure = why_undiscovered(cluster, query->type.group);
        return value_absent();
    }
    bool in_scope = query->everywhere || served->kind.namespaced == (query->namespace_name.len > 0);
    if (!in_scope || !served->stored) {
        return value_absent();
    }
    answer found =
        ask(cluster, api_target_of(&served->kind, query->namespace_name, query->name), false);
    *failure = found.failure;
    return found.data;
}

static kind_definition define_kind(void *context, str group, str version, str name, bool is_plural,
                                   str *failure)
{
    live_cluster *cluster = context;
    const kube_kind *served = NULL;
    for (size_t i = 0; i < cluster->catalog.resources.count; i++) {
        const kube_kind *kind = &cluster->catalog.resources.items[i].kind;
        if (str_equal(is_plural ? kind->resource : kind->kind, name) &&
            str_equal(kind->group, group) && (!served || str_equal(kind->version, version))) {
            served = kind;
        }
    }
    if (!served) {
        *failure = why_undiscovered(cluster, group);
        return (kind_definition){0};
    }
    if (kube_builtin_kind(cluster->release, served->api_version, served->kind)) {
        return (kind_definition){0};
    }
    arena names = arena_make(0);
    api_target definition = {STR("apiextensions.k8s.io"), STR("v1"),
                             STR("customresourcedefinitions"),
                             .name = name_in_group(&names, served->resource, group)};
    answer found = ask(cluster, definition, true);
    arena_free(&names);
    *failure = found.failure;
    return (kind_definition){found.crd, found.crd || found.failure.len ? NULL : served};
}

static void release_cluster(void *context)
{
    live_cluster *cluster = context;
    pthread_mutex_destroy(&cluster->lock);
    arena_free(&cluster->mem);
    arena_free(&cluster->scratch);
}

live_cluster *live_open(arena *mem, api_client *client, kube_release release, admit_error *err)
{
    live_cluster opened = {.client = client, .release = release, .lock = PTHREAD_MUTEX_INITIALIZER};
    if (!api_discover(client, mem, &opened.catalog, err)) {
        return NULL;
    }
    live_cluster *cluster = arena_copy(mem, &opened, sizeof opened);
    if (!cluster || !arena_on_release(mem, release_cluster, cluster)) {
        error_set(err, "out of memory");
        return NULL;
    }
    cluster->source = (state_source){cluster, read_objects, define_kind};
    return cluster;
}

const state_source *live_source(const live_cluster *cluster)
{
    return &cluster->source;
}

const live_cluster *live_cluster_of(const state_source *source)
{
    return source->context;
}

const api_catalog *live_catalog(const live_cluster *cluster)
{
    return &cluster->catalog;
}

api_client *live_client(const live_cluster *cluster)
{
    return cluster->client;
}
