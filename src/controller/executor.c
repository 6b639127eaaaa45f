#include "controller/executor.h"

#include "admission/object.h"
#include "base/url.h"
#include "controller/capture.h"
#include "kube/object.h"
#include "net/list.h"
#include "net/live.h"

/* Tries at an object that others change between its reading and its writing. */
enum { MOST_RACES = 4 };

typedef struct executor_session {
    leader_lease *lease;
    arena *mem;
    kube_user user;
    const change_window *window; /* when capturing */
    str_list namespaces;
} executor_session;

static executor_session open_session(leader_lease *lease, arena *mem, const action_journal *journal)
{
    value extra =
        VALUE_OBJECT(mem, {EXECUTION_EXTRA, VALUE_ARRAY(mem, value_string(journal->uid))});
    return (executor_session){lease, mem, .user = {journal->executor, .extra = extra}};
}

static api_target target_of(const action_entry *entry, str subresource)
{
    group_version api = split_api_version(entry->api_version);
    return (api_target){api.group,        api.version, entry->resource,
                        entry->namespace, entry->name, subresource};
}

static api_target namespace_target(str name)
{
    return (api_target){.version = STR("v1"), .resource = STR("namespaces"), .name = name};
}

static api_reply get(const executor_session *session, api_target target, const kube_user *as)
{
    return lease_call(session->lease, session->mem, &(api_request){.target = target, .as = as});
}

static bool has_uid(value object, str uid)
{
    return str_equal(value_str(object_metadata(object, "uid")), uid);
}

static str list_namespaces(executor_session *session)
{
    arena *mem = session->mem;
    arena page_memory = arena_make(0);
    api_pager pager = {.request = {.target = namespace_target(STR(""))},
                       .mem = mem,
                       .call = lease_call,
                       .context = session->lease};
    for (value page; value_is_set(page = api_next_page(&pager, &page_memory));) {
        FOR_EACH_ITEM (item, page) {
            if (capture_enters(session->window, session->lease->host->namespace, *item)) {
                VECTOR_PUSH(mem, &session->namespaces, str_copy(mem, object_name(*item)));
            }
        }
        arena_reset(&page_memory);
    }
    arena_free(&page_memory);
    return pager.failure.len ? live_read_failure(mem, pager.request.target, pager.failure)
                             : STR("");
}

static str find_resource(const executor_session *session, kind_pattern pattern, str *resource)
{
    arena *mem = session->mem;
    str root = str_is(pattern.api_version, "v1") ? STR("/api/") : STR("/apis/");
    api_reply reply = lease_call(
        session->lease, mem, &(api_request){.path = STR_CONCAT(mem, root, pattern.api_version)});
    FOR_EACH_ITEM (served, value_field(reply.body, "resources")) {
        *resource = value_field_str(*served, "name");
        if (str_equal(value_field_str(*served, "kind"), pattern.kind) &&
            value_is_true(value_field(*served, "namespaced")) &&
            !str_contains(*resource, STR("/"))) {
            return STR("");
        }
    }
    return STR_CONCAT(mem, STR("cannot find the kind "), pattern.kind, STR(" in "),
                      pattern.api_version, STR(": "),
                      reply.failure.len ? reply.failure : STR("it has no such namespaced kind"));
}

/* One Namespace at a time, so that a RoleBinding in each is enough for the executor. */
static str select_objects(void *context, const window_target *target, str *resource,
                          list_builder *objects)
{
    const executor_session *session = context;
    arena *mem = session->mem;
    group_version api = split_api_version(target->pattern.api_version);
    str failure = find_resource(session, target->pattern, resource);
    arena page_memory = arena_make(0);
    for (size_t i = 0; !failure.len && i < session->namespaces.count; i++) {
        api_target place = {api.group, api.version, *resource,
                            .namespace = session->namespaces.items[i]};
        api_pager pager = {.request = {.target = place, .as = &session->user},
                           .mem = mem,
                           .call = lease_call,
                           .context = session->lease};
        for (value page; objects->count <= MAX_CAPTURED_OBJECTS &&
                         value_is_set(page = api_next_page(&pager, &page_memory));) {
            FOR_EACH_ITEM (item, page) {
                if (capture_selects(target, *item)) {
                    list_add(mem, objects, value_copy(mem, *item));
                }
            }
            arena_reset(&page_memory);
        }
        failure = pager.failure.len ? live_read_failure(mem, place, pager.failure) : failure;
    }
    arena_free(&page_memory);
    return failure;
}

static str read_subresource(void *context, const action_entry *entry, value object, str subresource,
                            value *read)
{
    (void)object;
    const executor_session *session = context;
    api_reply reply = get(session, target_of(entry, subresource), &session->user);
    *read = reply.body;
    return reply.failure.len || has_uid(reply.body, entry->uid)
               ? reply.failure
               : STR("it was replaced while it was being read");
}

str executor_capture(leader_lease *lease, arena *mem, const change_window *window,
                     action_journal *journal)
{
    executor_session session = open_session(lease, mem, journal);
    session.window = window;
    str failure = list_namespaces(&session);
    capture_source source = {&session, select_objects, read_subresource};
    return failure.len ? failure : capture_entries(mem, window, &source, journal);
}

/* A 404 that does not name the object is about its API, which may come back. And the executor's
 * rights go with a Namespace, so it cannot see that one has been deleted. */
static bool is_gone(const executor_session *session, const action_entry *entry,
                    const api_reply *found)
{
    if (found->code == API_FORBIDDEN) {
        return get(session, namespace_target(entry->namespace), NULL).code == API_NOT_FOUND;
    }
    if (found->code == API_NOT_FOUND) {
        return str_equal(value_str(value_at(found->body, "details.name")), entry->name);
    }
    return !found->failure.len && !has_uid(found->body, entry->uid);
}

static bool is_field_conflict(const api_reply *reply)
{
    value cause = value_item(value_at(reply->body, "details.causes"), 0);
    return value_is_text(value_field(cause, "reason"), "FieldManagerConflict");
}

/* The server's own words may quote the patch or the object, unless they are about a conflict. */
static write_result failed(arena *mem, const action_entry *entry, const api_reply *reply)
{
    bool conflict = is_field_conflict(reply);
    str cause = reply->failure;
    if (entry_is_secret(entry) && reply->code && !conflict) {
        cause = str_format(mem, "the server answered with HTTP %d", reply->code);
    }
    return (write_result){WRITE_FAILED, {conflict ? "FieldConflict" : "WriteFailed", cause}};
}

static api_reply apply(const executor_session *session, const action_entry *entry,
                       const action_patch *patch, value version, bool dry_run)
{
    arena *mem = session->mem;
    value body = patch_document(mem, entry, patch);
    body = value_with_at(mem, body, "metadata.uid", value_string(entry->uid));
    body = value_with_at(mem, body, "metadata.resourceVersion", version);
    buffer query = buffer_make(mem);
    buffer_add_c(&query, "fieldManager=");
    buffer_add_url_escaped(&query, entry->field_manager);
    buffer_add_c(&query, patch->force ? "&force=true" : "");
    buffer_add_c(&query, dry_run ? "&dryRun=All" : "");
    return lease_call(session->lease, mem,
                      &(api_request){API_APPLY, target_of(entry, patch->subresource),
                                     .query = buffer_str(&query), .body = body,
                                     .as = &session->user});
}

write_result executor_write(leader_lease *lease, arena *mem, const action_journal *journal,
                            const action_entry *entry, const action_patch *patch, bool dry_run)
{
    executor_session session = open_session(lease, mem, journal);
    for (int races = 1;; races++) {
        api_reply found = get(&session, target_of(entry, STR("")), &session.user);
        if (is_gone(&session, entry, &found)) {
            return (write_result){.outcome = WRITE_GONE};
        }
        if (found.failure.len) {
            return failed(mem, entry, &found);
        }
        value version = object_metadata(found.body, "resourceVersion");
        api_reply reply = apply(&session, entry, patch, version, dry_run);
        if (!reply.failure.len) {
            bool same = value_equal(version, object_metadata(reply.body, "resourceVersion"));
            return (write_result){.outcome = same ? WRITE_UNCHANGED : WRITE_CHANGED};
        }
        if (reply.code != API_CONFLICT || is_field_conflict(&reply) || races == MOST_RACES) {
            return failed(mem, entry, &reply);
        }
    }
}
