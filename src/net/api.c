#include "net/api.h"

#include "base/clock.h"
#include "base/integer.h"
#include "base/limits.h"
#include "base/url.h"
#include "net/credentials.h"
#include "value/json.h"

#include <stdlib.h>

enum { DEFAULT_TIMEOUT_MS = 60000, MAX_ATTEMPTS = 10, UNAUTHORIZED = 401, TOO_MANY_REQUESTS = 429 };

struct api_client {
    arena mem;
    api_config config;
    credential_cache credentials;
    http_client *http;
};

static const struct {
    const char *method;
    const char *content_type;
} verbs[] = {
    [API_GET] = {"GET", "json"},
    [API_CREATE] = {"POST", "json"},
    [API_UPDATE] = {"PUT", "json"},
    [API_MERGE_PATCH] = {"PATCH", "merge-patch+json"},
    [API_JSON_PATCH] = {"PATCH", "json-patch+json"},
    [API_APPLY] = {"PATCH", "apply-patch+yaml"},
    [API_DELETE] = {"DELETE", "json"},
};

api_client *api_open(str kubeconfig, str context, admit_error *err)
{
    api_client *client = calloc(1, sizeof *client);
    if (!client) {
        error_set(err, "out of memory");
        return NULL;
    }
    credential_cache_init(&client->credentials, &client->config);
    if (api_config_load(&client->mem, kubeconfig, context, &client->config, err)) {
        client->http = http_client_new(err);
    }
    if (!client->http) {
        api_close(client);
        return NULL;
    }
    return client;
}

void api_close(api_client *client)
{
    if (client) {
        http_client_free(client->http);
        credential_cache_free(&client->credentials);
        arena_free(&client->mem);
        free(client);
    }
}

api_target api_target_of(const kube_kind *kind, str namespace, str name)
{
    return (api_target){kind->group, kind->version, kind->resource,
                        kind->namespaced ? namespace : STR(""), .name = name};
}

/* False for a part that would lead to another path, which no object's name can. */
static bool add_target(buffer *out, const api_target *target)
{
    const str parts[] = {target->group.len ? STR("apis") : STR("api"),
                         target->group,
                         target->version,
                         target->namespace.len ? STR("namespaces") : STR(""),
                         target->namespace,
                         target->resource,
                         target->name,
                         target->subresource};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (STR_IS_ANY(parts[i], ".", "..") || str_contains(parts[i], STR("/"))) {
            return false;
        }
        if (parts[i].len) {
            buffer_add_byte(out, '/');
            buffer_add_url_escaped(out, parts[i]);
        }
    }
    return true;
}

static bool add_url(buffer *out, const api_client *client, const api_request *request)
{
    buffer_add(out, client->config.server);
    buffer_add(out, request->path);
    if (!request->path.len && !add_target(out, &request->target)) {
        return false;
    }
    if (request->query.len) {
        buffer_add_byte(out, '?');
        buffer_add(out, request->query);
    }
    return true;
}

static void add_header(arena *mem, str_list *headers, str name, str text)
{
    if (text.len) {
        VECTOR_PUSH(mem, headers, STR_CONCAT(mem, name, STR(": "), text));
    }
}

static void add_impersonation(arena *mem, str_list *headers, const kube_user *user)
{
    add_header(mem, headers, STR("Impersonate-User"), user->name);
    add_header(mem, headers, STR("Impersonate-Uid"), user->uid);
    FOR_EACH_ITEM (group, user->groups) {
        add_header(mem, headers, STR("Impersonate-Group"), value_str(*group));
    }
    FOR_EACH_MEMBER (extra, user->extra) {
        buffer name = buffer_make(mem);
        buffer_add_c(&name, "Impersonate-Extra-");
        buffer_add_url_escaped(&name, value_str(extra->key));
        FOR_EACH_ITEM (item, extra->value) {
            add_header(mem, headers, buffer_str(&name), value_str(*item));
        }
    }
}

static str_list request_headers(const api_client *client, arena *mem, const api_request *request,
                                str authorization)
{
    str_list headers = {0};
    add_header(mem, &headers, STR("Authorization"), authorization);
    add_header(mem, &headers, STR("Accept"),
               str_from(request->accept ? request->accept : "application/json"));
    if (value_is_set(request->body)) {
        add_header(mem, &headers, STR("Content-Type"),
                   str_format(mem, "application/%s", verbs[request->verb].content_type));
    }
    value user = client->config.user;
    kube_user configured = {value_field_str(user, "as"), value_field_str(user, "as-uid"),
                            value_field(user, "as-groups"), value_field(user, "as-user-extra")};
    add_impersonation(mem, &headers, request->as ? request->as : &configured);
    return headers;
}

/* The text of `299 - "text"`. */
static str warning_text(arena *mem, str header)
{
    buffer text = buffer_make(mem);
    size_t start = str_find_byte(header, '"');
    for (size_t at = start + 1; start != STR_NOT_FOUND && at + 1 < header.len; at++) {
        if (header.data[at] == '"') {
            break;
        }
        at += header.data[at] == '\\';
        buffer_add_byte(&text, header.data[at]);
    }
    return buffer_str(&text);
}

static api_reply read_reply(arena *mem, const http_response *response)
{
    if (response->outcome != HTTP_ANSWERED) {
        return (api_reply){.failure = response->failure};
    }
    admit_error err;
    api_reply reply = {.code = response->status,
                       .body = json_parse(mem, response->body, &err),
                       .warnings = http_header_values(mem, response, "Warning")};
    for (size_t i = 0; i < reply.warnings.count; i++) {
        reply.warnings.items[i] = warning_text(mem, reply.warnings.items[i]);
    }
    if (reply.code / 100 != 2) {
        str message = value_field_str(reply.body, "message");
        reply.failure =
            message.len ? message : str_format(mem, "the server answered with HTTP %d", reply.code);
    } else if (reply.body.kind != VALUE_MAP) {
        reply.failure = STR("the server's answer is not a JSON object");
    }
    return arena_failed(mem) ? (api_reply){.failure = STR("out of memory")} : reply;
}

/* Negative if the server does not ask for another try. */
static int64_t retry_delay_ms(arena *mem, const http_response *response)
{
    str_list asked = http_header_values(mem, response, "Retry-After");
    uint64_t seconds = 0;
    if ((response->status == TOO_MANY_REQUESTS || response->status >= 500) && asked.count &&
        uint_parse(asked.items[0], 10, &seconds) && seconds <= INT32_MAX) {
        return (int64_t)seconds * 1000;
    }
    return -1;
}

static api_reply exchange(api_client *client, arena *mem, const api_request *request,
                          http_receiver *receive, void *context)
{
    buffer address = buffer_make(mem);
    if (!add_url(&address, client, request)) {
        return (api_reply){API_NOT_FOUND, .failure = STR("no object can have that name")};
    }
    http_request call = {
        .method = verbs[request->verb].method,
        .url = buffer_str(&address),
        .body = value_is_set(request->body) ? json_text(mem, request->body) : STR(""),
        .route = client->config.route,
        .timeout_ms = request->timeout_ms ? request->timeout_ms : DEFAULT_TIMEOUT_MS,
        .cancel = request->cancel,
        .receive = receive,
        .context = context};
    credentials held = {0};
    bool refused = false;
    bool needs_credentials = true;
    for (int attempt = 1;; attempt++) {
        admit_error err;
        if (needs_credentials &&
            !credentials_get(&client->credentials, mem, request->cancel, &held, &err)) {
            return (api_reply){.failure = str_copy(mem, str_from(err.message))};
        }
        call.headers = request_headers(client, mem, request, held.authorization);
        call.route.client_certificate = held.certificate;
        call.route.client_key = held.key;
        int64_t deadline = monotonic_ms() + call.timeout_ms;
        http_response response = http_call(client->http, mem, &call);

        needs_credentials = response.status == UNAUTHORIZED && !refused;
        refused |= needs_credentials;
        int64_t delay = needs_credentials ? 0 : retry_delay_ms(mem, &response);
        call.timeout_ms = deadline - monotonic_ms() - delay;
        if (delay < 0 || call.timeout_ms <= 0 || attempt == MAX_ATTEMPTS ||
            !sleep_ms(delay, request->cancel)) {
            bool streamed = receive && response.status == 200;
            return streamed ? (api_reply){.code = 200} : read_reply(mem, &response);
        }
    }
}

api_reply api_call(api_client *client, arena *mem, const api_request *request)
{
    return exchange(client, mem, request, NULL, NULL);
}

typedef struct line_splitter {
    api_line_receiver *receive;
    void *context;
    buffer line;
} line_splitter;

static bool split_lines(void *context, str bytes)
{
    line_splitter *splitter = context;
    buffer *line = &splitter->line;
    if (!bytes.len) {
        return splitter->receive(splitter->context, bytes);
    }
    str piece;
    while (str_cut(bytes, '\n', &piece, &bytes)) {
        buffer_add(line, piece);
        if (arena_failed(line->mem) || !splitter->receive(splitter->context, buffer_str(line))) {
            return false;
        }
        line->len = 0;
    }
    buffer_add(line, piece);
    return !arena_failed(line->mem);
}

api_reply api_stream(api_client *client, arena *mem, const api_request *request,
                     api_line_receiver *receive, void *context)
{
    arena line_memory = arena_make(LIMIT_DOCUMENT_BYTES);
    line_splitter splitter = {receive, context, buffer_make(&line_memory)};
    api_reply reply = exchange(client, mem, request, split_lines, &splitter);
    arena_free(&line_memory);
    return reply;
}
