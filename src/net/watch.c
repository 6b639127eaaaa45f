#include "net/watch.h"

#include "base/clock.h"
#include "base/url.h"
#include "kube/object.h"
#include "net/list.h"
#include "value/json.h"

#include <stdlib.h>

enum {
    FIRST_DELAY_MS = 200,
    LONGEST_DELAY_MS = 10000,
    STEADY_MS = 5000,    /* a watch that lasts this long shows that the server is well */
    WATCH_SECONDS = 300, /* and up to as much again, so that replicas spread out */
    GRACE_SECONDS = 30,  /* for the server to end the watch itself */
};

typedef struct watcher {
    api_client *client;
    api_request request;
    watch_handler *handle;
    void *context;
    arena call_memory;
    arena event_memory;
    str version; /* where to go on from; empty when a list is needed */
    char version_text[128];
} watcher;

static void emit(const watcher *watch, watch_event event)
{
    if (!is_cancelled(watch->request.cancel)) {
        watch->handle(watch->context, &event);
    }
}

static void emit_failure(const watcher *watch, int code, str failure)
{
    emit(watch, (watch_event){WATCH_FAILED, .code = code, .failure = failure});
}

static void keep_version(watcher *watch, str version)
{
    watch->version = (str){watch->version_text, 0};
    if (version.len && version.len <= sizeof watch->version_text) {
        memcpy(watch->version_text, version.data, version.len);
        watch->version.len = version.len;
    }
}

static void list(watcher *watch)
{
    api_pager pager = {watch->client, watch->request, .mem = &watch->call_memory};
    emit(watch, (watch_event){.type = WATCH_LIST_STARTED});
    for (value page; value_is_set(page = api_next_page(&pager, &watch->event_memory));) {
        FOR_EACH_ITEM (object, page) {
            emit(watch, (watch_event){WATCH_PUT, .object = *object});
        }
        arena_reset(&watch->event_memory);
    }
    if (pager.failure.len) {
        emit_failure(watch, pager.code, pager.failure);
    } else {
        keep_version(watch, pager.resource_version);
        emit(watch, (watch_event){.type = WATCH_LIST_ENDED});
    }
}

/* The server has refused to go on from `version`. That it is too old is routine. */
static void lose_place(watcher *watch, int code, str failure)
{
    watch->version.len = 0;
    if (code != API_GONE) {
        emit_failure(watch, code, failure);
    }
}

static bool take_line(void *context, str line)
{
    watcher *watch = context;
    if (!line.len) {
        emit(watch, (watch_event){.type = WATCH_CONNECTED});
        return true;
    }
    arena_reset(&watch->event_memory);
    admit_error err;
    value event = json_parse(&watch->event_memory, line, &err);
    str type = value_field_str(event, "type");
    value object = value_field(event, "object");
    if (STR_IS_ANY(type, "ADDED", "MODIFIED", "DELETED")) {
        emit(watch,
             (watch_event){str_is(type, "DELETED") ? WATCH_DELETED : WATCH_PUT, .object = object});
    } else if (!str_is(type, "BOOKMARK")) {
        str message = value_field_str(object, "message");
        lose_place(watch, (int)value_integer(value_field(object, "code")),
                   message.len ? message : STR("the server sent an event that cannot be read"));
        return false;
    }
    keep_version(watch, value_str(object_metadata(object, "resourceVersion")));
    return true;
}

static void follow(watcher *watch)
{
    unsigned seconds = WATCH_SECONDS + arc4random_uniform(WATCH_SECONDS);
    buffer query = buffer_make(&watch->call_memory);
    buffer_add_format(&query, "watch=true&allowWatchBookmarks=true&timeoutSeconds=%u", seconds);
    buffer_add_c(&query, "&resourceVersion=");
    buffer_add_url_escaped(&query, watch->version);
    api_request request = watch->request;
    request.query = buffer_str(&query);
    request.timeout_ms = (seconds + GRACE_SECONDS) * INT64_C(1000);
    api_reply reply = api_stream(watch->client, &watch->call_memory, &request, take_line, watch);
    if (reply.failure.len && reply.code) {
        lose_place(watch, reply.code, reply.failure);
    } else if (reply.failure.len) {
        emit_failure(watch, 0, reply.failure);
    }
}

void api_watch(api_client *client, api_target target, watch_handler *handle, void *context,
               const atomic_bool *stop)
{
    watcher watch = {client, {.target = target, .cancel = stop}, handle, .context = context};
    for (unsigned delay = 0; sleep_ms(delay / 2 + arc4random_uniform(delay / 2 + 1), stop);) {
        if (!watch.version.len) {
            list(&watch);
        }
        int64_t started = monotonic_ms();
        if (watch.version.len) {
            follow(&watch);
        }
        bool steady = monotonic_ms() - started >= STEADY_MS;
        delay = steady ? 0 : MIN_OF(MAX_OF(delay * 2, FIRST_DELAY_MS), LONGEST_DELAY_MS);
        arena_free(&watch.call_memory);
        arena_free(&watch.event_memory);
    }
}
