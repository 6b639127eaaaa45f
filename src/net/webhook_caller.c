#include "net/webhook_caller.h"

#include "base/quote.h"
#include "base/table.h"
#include "base/url.h"
#include "base/utf8.h"
#include "net/http.h"

typedef struct webhook_caller {
    http_client *client;
    table routes; /* NAMESPACE/NAME to a url */
} webhook_caller;

static str host_and_port(arena *mem, const url *address)
{
    return url_port(address).len ? address->host : STR_CONCAT(mem, address->host, STR(":443"));
}

/* A Service keeps its name, which its certificate has, and only the connection goes elsewhere. */
static bool address_request(const webhook_caller *caller, arena *mem, webhook_call *call,
                            http_request *request)
{
    const webhook_address *address = call->address;
    str target = address->url;
    if (!target.len) {
        str service = STR_CONCAT(mem, address->service_namespace, STR("/"), address->service_name);
        const url *route = table_get(&caller->routes, service);
        if (!route) {
            call->unreached = str_format(
                mem,
                "it is behind a Service; say where with --webhook-service %.*s=https://HOST:PORT",
                STR_ARG(service));
            return false;
        }
        request->route.connect_to = host_and_port(mem, route);
        target = str_format(mem, "https://%.*s.%.*s.svc:%d%.*s", STR_ARG(address->service_name),
                            STR_ARG(address->service_namespace), (int)address->service_port,
                            STR_ARG(address->service_path));
    }
    bool has_path =
        str_contains(str_skip(target, MIN_OF(target.len, strlen("https://"))), STR("/"));
    request->url = str_format(mem, "%.*s%s?timeout=%ds", STR_ARG(target), has_path ? "" : "/",
                              (int)address->timeout_seconds);
    return true;
}

/* What the server's HTTP client makes of an answer that is no success. */
static str status_failure(arena *mem, const http_response *response)
{
    static const struct {
        int status;
        const char *words;
    } known[] = {
        {400, "the server rejected our request for an unknown reason"},
        {401, "the server has asked for the client to provide credentials"},
        {404, "the server could not find the requested resource"},
        {405, "the server does not allow this method on the requested resource"},
        {409, "the server reported a conflict"},
        {422, "the server rejected our request due to an error in our request"},
        {429, "the server has received too many requests and has asked us to try again later"},
        {503, "the server is currently unable to handle the request"},
        {504, "the server was unable to return a response in the time allotted, but may still be "
              "processing the request"},
    };
    enum { LONGEST_BODY = 2048 };
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        if (known[i].status == response->status) {
            return str_from(known[i].words);
        }
    }
    str_list types = http_header_values(mem, response, "Content-Type");
    bool is_text = !types.count || str_has_prefix(types.items[0], STR("text/"));
    str body = is_text ? utf8_trim(utf8_truncate(response->body, LONGEST_BODY)) : STR("unknown");
    if (response->status >= 500) {
        return STR_CONCAT(mem, STR("an error on the server ("), str_quote(mem, body),
                          STR(") has prevented the request from succeeding"));
    }
    return response->status == 403 && body.len
               ? body
               : str_format(mem,
                            "the server responded with the status code %d but did not return more "
                            "information",
                            response->status);
}

static str transport_failure(arena *mem, const http_request *request, const http_response *response)
{
    str cause =
        response->outcome == HTTP_TIMED_OUT ? STR("context deadline exceeded") : response->failure;
    return STR_CONCAT(mem, STR("Post "), str_quote(mem, request->url), STR(": "), cause);
}

static void send_calls(void *context, arena *mem, webhook_call *calls, size_t count)
{
    const webhook_caller *caller = context;
    str headers[] = {STR("Content-Type: application/json"), STR("Accept: application/json, */*")};
    http_request *requests = ARENA_ARRAY(mem, http_request, count);
    http_response *responses = ARENA_ARRAY(mem, http_response, count);
    if (!requests || !responses) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        requests[i] = (http_request){.method = "POST",
                                     .headers = {headers, COUNT_OF(headers), COUNT_OF(headers)},
                                     .body = calls[i].review,
                                     .route.ca_bundle = calls[i].address->ca_bundle,
                                     .timeout_ms = calls[i].address->timeout_seconds * 1000};
        if (!address_request(caller, mem, &calls[i], &requests[i])) {
            for (size_t j = 0; j < count; j++) {
                calls[j].failure = STR("not called");
            }
            return;
        }
    }
    http_call_all(caller->client, mem, requests, responses, count);
    for (size_t i = 0; i < count; i++) {
        if (responses[i].outcome != HTTP_ANSWERED) {
            calls[i].failure = transport_failure(mem, &requests[i], &responses[i]);
        } else if (responses[i].status < 200 || responses[i].status > 206) {
            calls[i].failure = status_failure(mem, &responses[i]);
        } else {
            calls[i].reply = responses[i].body;
        }
    }
}

static void free_client(void *client)
{
    http_client_free(client);
}

bool webhook_caller_new(arena *mem, const str_list *service_routes, webhook_transport *transport,
                        admit_error *err)
{
    webhook_caller *caller = ARENA_NEW(mem, webhook_caller);
    url *routes = ARENA_ARRAY(mem, url, service_routes->count);
    if (!caller || !routes) {
        return error_set(err, "out of memory");
    }
    for (size_t i = 0; i < service_routes->count; i++) {
        str service;
        str target;
        str problem;
        if (!str_cut(service_routes->items[i], '=', &service, &target) ||
            !str_contains(service, STR("/")) || !url_parse(mem, target, &routes[i], &problem) ||
            !str_is(routes[i].scheme, "https") || !routes[i].host.len || routes[i].path.len > 1) {
            return error_set(
                err, "--webhook-service takes NAMESPACE/NAME=https://HOST:PORT, not \"%.*s\"",
                STR_ARG(service_routes->items[i]));
        }
        table_put(mem, &caller->routes, service, &routes[i]);
    }
    caller->client = http_client_new(err);
    *transport = (webhook_transport){send_calls, caller};
    return caller->client &&
           (arena_on_release(mem, free_client, caller->client) || error_set(err, "out of memory"));
}
