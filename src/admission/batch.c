/* Earlier manifests reach later ones in two ways. Those that admission reads (a Namespace, a CRD)
 * are judged in order and join the state. Any object may also come again, as an UPDATE of itself:
 * for that, each admitted manifest is spooled, so that memory does not grow with the stream. Few do
 * come again, so the object that a name's first manifest made is not kept, but decided again. */
#include "admission/batch.h"

#include "admission/engine_parts.h"
#include "admission/object.h"
#include "admission/window/window.h"
#include "base/spool.h"
#include "base/table.h"
#include "value/edit.h"
#include "value/json.h"

#include <pthread.h>
#include <stdlib.h>

/* One manifest that has a name. */
typedef struct batch_entry {
    const struct batch_entry *earlier; /* the last one with that name */
    spool_span
        stored; /* the object afterwards (or nothing) and its manifest, a line each; or empty */
    uint64_t horizon; /* of the state that the name's first manifest met */
    bool settled;
    bool deferred; /* left for batch_judge(), so nothing may wait for it while entering */
} batch_entry;

struct admission_batch {
    const admission_engine *engine;
    const manifest_options *options;
    int64_t now;

    /* For the thread that is entering an item. */
    arena mem;
    kube_state state; /* as the next item will see it */
    table entries;    /* the newest for each identity */

    pthread_mutex_t lock; /* for `objects` and the entries' contents */
    pthread_cond_t entry_settled;
    spool objects;
};

admission_batch *batch_new(const admission_engine *engine, const manifest_options *options,
                           int64_t now)
{
    admission_batch *batch = malloc(sizeof *batch);
    if (batch) {
        *batch = (admission_batch){.engine = engine,
                                   .options = options,
                                   .now = now,
                                   .state = *engine_state(engine),
                                   .lock = PTHREAD_MUTEX_INITIALIZER,
                                   .entry_settled = PTHREAD_COND_INITIALIZER};
    }
    return batch;
}

static void fail(arena *mem, batch_item *item, const char *cause)
{
    str copy = STR_CONCAT(mem, str_from(cause), STR("\0"));
    item->failure = copy.len ? copy.data : arena_failure(mem);
    item->decision.allowed = false;
}

/* Absent on failure. The work has memory of its own, as it had the first time. */
static value decide_again(const admission_batch *batch, arena *mem, const batch_item *later,
                          value manifest, admit_error *err)
{
    kube_state state = later->state;
    state.horizon = later->entry->horizon;
    admission_request request;
    admission_decision decision;
    arena work = arena_make(mem->limit);
    bool decided =
        request_from_manifest(&work, &state, batch->options, manifest, &request, err) &&
        engine_decide(batch->engine, &work, &state, &request, batch->now, &decision, err);
    value object = decided ? value_copy(mem, decision.object) : value_absent();
    arena_free(&work);
    return object;
}

static bool recall_earlier(admission_batch *batch, arena *mem, const batch_item *item,
                           applied_object *stored, admit_error *err)
{
    batch_entry *entry = item->entry;
    if (!entry || !entry->earlier) {
        return true;
    }
    pthread_mutex_lock(&batch->lock);
    while (!entry->earlier->settled) {
        pthread_cond_wait(&batch->entry_settled, &batch->lock);
    }
    entry->stored = entry->earlier->stored;
    str text = {0};
    bool read = !entry->stored.len || spool_read(&batch->objects, mem, entry->stored, &text);
    pthread_mutex_unlock(&batch->lock);
    if (!read) {
        return error_set(err,
                         "cannot read the earlier object of this name back from a temporary file");
    }
    str object;
    str manifest;
    if (!str_cut(text, '\n', &object, &manifest)) {
        return true;
    }
    stored->manifest = json_parse(mem, manifest, err);
    if (value_is_set(stored->manifest)) {
        stored->object = object.len ? json_parse(mem, object, err)
                                    : decide_again(batch, mem, item, stored->manifest, err);
    }
    return value_is_set(stored->object);
}

static bool is_stored(const batch_item *item)
{
    return !item->failure && item->decision.allowed && value_is_set(item->decision.object);
}

static void settle(admission_batch *batch, arena *mem, batch_item *item)
{
    buffer lines = buffer_make(mem);
    if (is_stored(item)) {
        if (item->entry->earlier || batch->engine->options.webhooks.send) {
            json_write(&lines, item->decision.object);
        }
        buffer_add_byte(&lines, '\n');
        json_write(&lines, item->document);
    }
    str text = buffer_str(&lines);
    pthread_mutex_lock(&batch->lock);
    bool kept = !arena_failed(mem) &&
                (!text.len || spool_append(&batch->objects, text, &item->entry->stored));
    item->entry->settled = true;
    pthread_cond_broadcast(&batch->entry_settled);
    pthread_mutex_unlock(&batch->lock);
    if (!kept && !item->failure) {
        fail(mem, item,
             "cannot keep the admitted object: out of memory, or of room for temporary files");
    }
}

static bool make_request(admission_batch *batch, arena *mem, batch_item *item, admit_error *err)
{
    if (document_is_review(item->document)) {
        return request_from_review(mem, &item->state, item->document, &item->request, err);
    }
    applied_object stored = {0};
    return recall_earlier(batch, mem, item, &stored, err) &&
           request_complete_manifest(mem, &item->state, batch->options, stored, &item->request,
                                     err);
}

static bool decides_requests(const kube_kind *kind)
{
    return kind == &change_window_kind || str_is(kind->group, ADMISSION_GROUP);
}

void batch_judge(admission_batch *batch, arena *mem, batch_item *item)
{
    if (item->judged) {
        return;
    }
    item->judged = true;
    admit_error err;
    if (!item->failure && !(make_request(batch, mem, item, &err) &&
                            engine_decide(batch->engine, mem, &item->state, &item->request,
                                          batch->now, &item->decision, &err))) {
        fail(mem, item, err.message);
    }
    if (item->entry && is_stored(item) && decides_requests(item->request.kind)) {
        VECTOR_PUSH(
            mem, &item->decision.notes,
            STR("policies, windows and webhooks among the manifests are validated, but only those "
                "given with -p are enforced"));
    }
    if (item->entry) {
        settle(batch, mem, item);
    }
}

static void join_state(admission_batch *batch, const kube_kind *kind, value object)
{
    object_apply(&batch->mem, &batch->state, kind, value_copy(&batch->mem, object));
}

static bool is_rbac(const kube_kind *kind)
{
    return str_is(kind->group, RBAC_GROUP);
}

static bool is_read(const admission_batch *batch, const kube_kind *kind)
{
    return !decides_requests(kind) && (engine_reads(batch->engine, kind) ||
                                       (is_rbac(kind) && engine_state(batch->engine)->rbac));
}

static bool affects_later_items(const admission_batch *batch, arena *mem,
                                const admission_request *request)
{
    return is_read(batch, request->kind) ||
           value_count(state_list(mem, &batch->state, STATE_TYPE("", "ResourceQuota"),
                                  request->namespace_name));
}

/* To change a policy's parameter would be to change the policy. */
static bool is_given_parameter(const admission_batch *batch, const admission_request *request)
{
    return engine_reads_as_parameter(batch->engine, request->kind) &&
           value_is_set(state_get(engine_state(batch->engine), state_type_of(request->kind),
                                  request->namespace_name, request->name));
}

static void apply_now(admission_batch *batch, arena *mem, batch_item *item)
{
    batch_judge(batch, mem, item);
    if (!is_stored(item)) {
        return;
    }
    const kube_kind *kind = item->request.kind;
    bool changes =
        is_read(batch, kind) && !value_equal(item->decision.object, item->request.old_object);
    if (changes && is_given_parameter(batch, &item->request)) {
        VECTOR_PUSH(mem, &item->decision.notes,
                    STR("as a policy's parameter, this stays as the state has it; give it with -p "
                        "to try the change"));
    } else if (changes) {
        join_state(batch, kind, item->decision.object);
        batch->state.rbac = is_rbac(kind) ? NULL : batch->state.rbac;
    }
    for (size_t i = 0; i < item->decision.side_effects.count; i++) {
        value changed = item->decision.side_effects.items[i];
        const kube_kind *changed_kind = kind_of_manifest(mem, &batch->state, changed);
        if (changed_kind) {
            join_state(batch, changed_kind, changed);
        }
    }
}

static batch_entry *add_entry(admission_batch *batch, const admission_request *request)
{
    batch_entry *entry = ARENA_NEW(&batch->mem, batch_entry);
    if (entry) {
        str key = object_identity(&batch->mem, state_type_of(request->kind),
                                  request->namespace_name, request->name);
        entry->earlier = table_get(&batch->entries, key);
        entry->horizon = entry->earlier ? entry->earlier->horizon : batch->state.horizon;
        table_put(&batch->mem, &batch->entries, key, entry);
    }
    return entry;
}

void batch_enter(admission_batch *batch, arena *mem, value document, batch_item *item)
{
    *item = (batch_item){.state = batch->state, .document = document};
    if (document_is_review(document)) {
        return;
    }
    admit_error err;
    const admission_request *request = &item->request;
    if (!request_address_manifest(mem, &item->state, batch->options, document, &item->request,
                                  &err)) {
        fail(mem, item, err.message);
        return;
    }
    item->entry = request->name.len ? add_entry(batch, request) : NULL;
    bool may_wait = item->entry && item->entry->earlier && item->entry->earlier->deferred;
    if (!may_wait && affects_later_items(batch, mem, request)) {
        apply_now(batch, mem, item);
    } else if (item->entry) {
        item->entry->deferred = true;
    }
    if (arena_failed(&batch->mem)) {
        fail(mem, item, "out of memory");
    }
}

void batch_free(admission_batch *batch)
{
    if (batch) {
        arena_free(&batch->mem);
        spool_free(&batch->objects);
        free(batch);
    }
}
