#include "server/server.h"

#include "base/integer.h"
#include "base/limits.h"
#include "server/actions.h"
#include "server/log.h"
#include "server/reload.h"
#include "server/review.h"
#include "server/watches.h"

#include <stdlib.h>

const https_limits server_default_limits = {
    .connections = 1024,
    .body_bytes = MEBIBYTES(8), /* the API server takes 3 MiB an object, and an update has two */
    .buffered_bytes = MEBIBYTES(64),
    .request_ms = 10000,
    .idle_ms = 120000, /* longer than the API server's 90 s, so that it is the one to close */
};

static https_reply readiness(webhook_server *server)
{
    const rulebook *book = rulebook_acquire(&server->shelf);
    bool synced = !server->options.cluster || (book->windows_listed && server->namespaces.listed);
    rulebook_release(book);
    if (server->draining) {
        return https_text(503, STR("draining\n"));
    }
    return synced ? https_text(200, STR("ok\n"))
                  : https_text(503, STR("the cluster has not been read yet\n"));
}

static https_reply route(void *context, arena *mem, const https_request *request)
{
    webhook_server *server = context;
    bool mutating = str_is(request->path, "/mutate");
    if (mutating || str_is(request->path, "/validate")) {
        if (server->options.tls.client_ca && !request->client_is_known) {
            return https_text(403, STR("a client certificate is required\n"));
        }
        return str_is(request->method, "POST") ? review_answer(server, mem, request, mutating)
                                               : https_text(405, STR("use POST\n"));
    }
    if (!STR_IS_ANY(request->path, "/healthz", "/readyz", "/metrics")) {
        return https_text(404, STR("try /validate, /mutate, /healthz, /readyz or /metrics\n"));
    }
    if (!STR_IS_ANY(request->method, "GET", "HEAD")) {
        return https_text(405, STR("use GET\n"));
    }
    if (str_is(request->path, "/metrics")) {
        buffer text = buffer_make(mem);
        metrics_write(&server->metrics, &text);
        return (https_reply){200, "text/plain; version=0.0.4; charset=utf-8", buffer_str(&text)};
    }
    return str_is(request->path, "/readyz") ? readiness(server) : https_text(200, STR("ok\n"));
}

static bool start_background(webhook_server *server, admit_error *err)
{
    static void *(*const with_cluster[])(void *server) = {watch_windows, watch_namespaces,
                                                          run_actions};
    _Static_assert(COUNT_OF(with_cluster) <= MOST_BACKGROUND_THREADS, "each needs a place");
    for (size_t i = 0; server->options.cluster && i < COUNT_OF(with_cluster); i++) {
        if (pthread_create(&server->background[i], NULL, with_cluster[i], server)) {
            return error_set(err, "cannot start the server's threads");
        }
        server->background_count++;
    }
    return true;
}

static bool start_listening(webhook_server *server, admit_error *err)
{
    const server_options *options = &server->options;
    server->https = https_start(&(https_options){options->address, options->loops, options->limits,
                                                 server->tls, &server->metrics, route, server},
                                err);
    return server->https;
}

webhook_server *server_start(const server_options *options, buffer *report)
{
    admit_error err = {.message = "out of memory"};
    webhook_server *server = malloc(sizeof *server);
    if (server) {
        *server = (webhook_server){.options = *options,
                                   .shelf = shelf_make(options->engine.own_namespace),
                                   .namespaces = namespaces_make(),
                                   .tls = tls_server_new(&err)};
    }
    bool made = server && server->tls;
    bool loaded = made && server_load(server, report);
    if (loaded && start_listening(server, &err) && start_background(server, &err)) {
        LOG(INFO, "serving", {"address", options->address},
            {"port", int_text(report->mem, https_port(server->https))},
            {"version", STR(ADMIT_VERSION)});
        return server;
    }
    if (loaded || !made) {
        buffer_add_format(report, "admit: %s\n", err.message);
    }
    if (server) {
        server_stop(server);
    }
    return NULL;
}

void server_drain(webhook_server *server)
{
    server->draining = true;
    https_drain(server->https);
}

void server_stop(webhook_server *server)
{
    https_stop(server->https);
    server->stopping = true;
    while (server->background_count) {
        pthread_join(server->background[--server->background_count], NULL);
    }
    tls_server_free(server->tls);
    namespaces_clear(&server->namespaces);
    shelf_clear(&server->shelf);
    free(server);
}
