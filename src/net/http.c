#include "net/http.h"

#include "base/clock.h"
#include "base/ip.h"
#include "base/limits.h"
#include "base/url.h"
#include "base/utf8.h"

#include <curl/curl.h>
#include <dlfcn.h>
#include <pthread.h>
#include <stdlib.h>

/* The functions of libcurl that are used, without their prefix. */
#define CURL_FUNCTIONS(X)  \
    X(global_init)         \
    X(easy_init)           \
    X(easy_setopt)         \
    X(easy_getinfo)        \
    X(easy_strerror)       \
    X(easy_cleanup)        \
    X(multi_init)          \
    X(multi_add_handle)    \
    X(multi_perform)       \
    X(multi_poll)          \
    X(multi_info_read)     \
    X(multi_remove_handle) \
    X(multi_cleanup)

/* NOLINTBEGIN(bugprone-macro-parentheses): `name` is a member's name. */
#define DECLARE_FUNCTION(name) __typeof__(curl_##name) *name;
#define LOAD_FUNCTION(name) &&(*(void **)&curl->name = dlsym(library, "curl_" #name))
/* NOLINTEND(bugprone-macro-parentheses) */

typedef struct curl_functions {
    CURL_FUNCTIONS(DECLARE_FUNCTION)
} curl_functions;

enum { IDLE_SESSIONS = 16, CONNECT_TIMEOUT_MS = 30000, KEEPALIVE_SECONDS = 15 };

struct http_client {
    curl_functions curl;
    pthread_mutex_t lock;
    CURLM *idle[IDLE_SESSIONS]; /* each has its own connections, and serves one thread at a time */
    size_t idle_count;
};

/* One call in progress. */
typedef struct transfer {
    const curl_functions *curl;
    arena *mem;
    const http_request *request;
    http_response *response;
    CURL *handle; /* NULL once it has ended */
    buffer body;
    bool refused_option;
    char detail[CURL_ERROR_SIZE];
} transfer;

/* The library stays loaded: OpenSSL, which it brings, cannot be unloaded. */
static bool load_curl(curl_functions *curl, admit_error *err)
{
    void *library = dlopen("libcurl.so.4", RTLD_LAZY);
    if (!(library CURL_FUNCTIONS(LOAD_FUNCTION))) {
        return error_set(err, "going online needs libcurl: %s", dlerror());
    }
    return curl->global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK ||
           error_set(err, "libcurl could not start");
}

http_client *http_client_new(admit_error *err)
{
    http_client *client = calloc(1, sizeof *client);
    if (!client) {
        error_set(err, "out of memory");
        return NULL;
    }
    if (!load_curl(&client->curl, err)) {
        free(client);
        return NULL;
    }
    pthread_mutex_init(&client->lock, NULL);
    return client;
}

void http_client_free(http_client *client)
{
    if (client) {
        for (size_t i = 0; i < client->idle_count; i++) {
            client->curl.multi_cleanup(client->idle[i]);
        }
        pthread_mutex_destroy(&client->lock);
        free(client);
    }
}

static CURLM *take_session(http_client *client)
{
    pthread_mutex_lock(&client->lock);
    CURLM *session = client->idle_count ? client->idle[--client->idle_count] : NULL;
    pthread_mutex_unlock(&client->lock);
    return session ? session : client->curl.multi_init();
}

static void return_session(http_client *client, CURLM *session)
{
    pthread_mutex_lock(&client->lock);
    bool kept = client->idle_count < IDLE_SESSIONS;
    if (kept) {
        client->idle[client->idle_count++] = session;
    }
    pthread_mutex_unlock(&client->lock);
    if (!kept) {
        client->curl.multi_cleanup(session);
    }
}

static bool fail(transfer *call, http_outcome outcome, str failure)
{
    call->response->outcome = outcome;
    call->response->failure = failure;
    return false;
}

static bool take_body(transfer *call, str bytes)
{
    const http_request *request = call->request;
    if (request->receive && call->response->status == 200) {
        return request->receive(request->context, bytes) ||
               fail(call, HTTP_CANCELLED, STR("cancelled"));
    }
    size_t limit = request->max_body ? request->max_body : LIMIT_DOCUMENT_BYTES;
    if (bytes.len > limit - call->body.len) {
        return fail(call, HTTP_TOO_LARGE,
                    str_format(call->mem, "the answer is larger than %zu bytes", limit));
    }
    buffer_add(&call->body, bytes);
    return !arena_failed(call->mem) || fail(call, HTTP_TOO_LARGE, STR("out of memory"));
}

static size_t on_body(const char *data, size_t size, size_t count, void *call)
{
    return take_body(call, (str){data, size * count}) ? count : 0;
}

static size_t on_header(const char *data, size_t size, size_t count, void *context)
{
    transfer *call = context;
    str line = utf8_trim((str){data, size * count});
    if (line.len) {
        VECTOR_PUSH(call->mem, &call->response->headers, str_copy(call->mem, line));
        return count;
    }
    long status = 0;
    call->curl->easy_getinfo(call->handle, CURLINFO_RESPONSE_CODE, &status);
    call->response->status = (int)status;
    return take_body(call, STR("")) ? count : 0;
}

/* An option that is refused fails the call: it may be what makes the call safe. */
#define SET(call, option, setting) \
    ((call)->refused_option |=     \
     (call)->curl->easy_setopt((call)->handle, option, setting) != CURLE_OK)

static void set_pem(transfer *call, CURLoption option, str pem)
{
    if (pem.len) {
        struct curl_blob blob = {(void *)pem.data, pem.len, CURL_BLOB_COPY};
        SET(call, option, &blob);
    }
}

static struct curl_slist *prepend(arena *mem, str text, struct curl_slist *rest)
{
    return arena_copy(mem, &(struct curl_slist){(char *)str_to_c(mem, text), rest}, sizeof *rest);
}

static bool is_loopback(str host)
{
    ip_address address;
    return str_is(host, "localhost") ||
           (ip_parse(NULL, host, &address, NULL) && ip_is_loopback(address));
}

static str host_for_url(arena *mem, str host)
{
    return str_contains(host, STR(":")) ? STR_CONCAT(mem, STR("["), host, STR("]")) : host;
}

/* libcurl checks a certificate against the URL's host, so another server name goes into the URL,
 * and the real host into the address to dial. */
static void set_route(transfer *call, url address)
{
    arena *mem = call->mem;
    const http_route *route = &call->request->route;
    str dialled = route->connect_to;
    if (route->proxy.len) {
        SET(call, CURLOPT_PROXY, str_to_c(mem, route->proxy));
        SET(call, CURLOPT_NOPROXY, "");
    } else if (is_loopback(url_hostname(dialled.len ? &(url){.host = dialled} : &address))) {
        SET(call, CURLOPT_PROXY, "");
    }
    if (route->server_name.len) {
        str port = url_port(&address);
        if (!dialled.len) {
            dialled = STR_CONCAT(mem, host_for_url(mem, url_hostname(&address)), STR(":"), port);
        }
        address.host = STR_CONCAT(mem, host_for_url(mem, route->server_name),
                                  port.len ? STR(":") : STR(""), port);
    }
    SET(call, CURLOPT_URL, str_to_c(mem, url_text(mem, &address)));
    if (dialled.len) {
        SET(call, CURLOPT_CONNECT_TO, prepend(mem, STR_CONCAT(mem, STR("::"), dialled), NULL));
    }
    if (route->ca_bundle.len) {
        SET(call, CURLOPT_CAINFO, NULL);
        call->curl->easy_setopt(call->handle, CURLOPT_CAPATH, NULL); /* not every build has one */
    }
    set_pem(call, CURLOPT_CAINFO_BLOB, route->ca_bundle);
    set_pem(call, CURLOPT_SSLCERT_BLOB, route->client_certificate);
    set_pem(call, CURLOPT_SSLKEY_BLOB, route->client_key);
    SET(call, CURLOPT_SSL_VERIFYPEER, route->insecure ? 0L : 1L);
    SET(call, CURLOPT_SSL_VERIFYHOST, route->insecure ? 0L : 2L);
}

static bool set_headers(transfer *call, str host)
{
    arena *mem = call->mem;
    struct curl_slist *headers = prepend(mem, STR("Expect:"), NULL);
    if (call->request->route.server_name.len) {
        headers = prepend(mem, STR_CONCAT(mem, STR("Host: "), host), headers);
    }
    for (size_t i = call->request->headers.count; i-- > 0;) {
        str header = call->request->headers.items[i];
        for (size_t at = 0; at < header.len; at++) {
            if ((unsigned char)header.data[at] < ' ') {
                return fail(call, HTTP_FAILED, STR("a header holds a control character"));
            }
        }
        headers = prepend(mem, header, headers);
    }
    SET(call, CURLOPT_HTTPHEADER, headers);
    return true;
}

static bool prepare(transfer *call)
{
    const http_request *request = call->request;
    url address;
    str problem;
    if (!url_parse(call->mem, request->url, &address, &problem) || !address.host.len ||
        !STR_IS_ANY(address.scheme, "http", "https")) {
        return fail(call, HTTP_FAILED, STR("the address is not an http or https URL"));
    }
    SET(call, CURLOPT_CUSTOMREQUEST, request->method);
    if (request->body.len) {
        SET(call, CURLOPT_POSTFIELDSIZE_LARGE, (curl_off_t)request->body.len);
        SET(call, CURLOPT_POSTFIELDS, request->body.data);
    }
    SET(call, CURLOPT_HTTP_VERSION, (long)CURL_HTTP_VERSION_1_1);
    SET(call, CURLOPT_USERAGENT, "admit/" ADMIT_VERSION);
    SET(call, CURLOPT_ACCEPT_ENCODING, "gzip");
    SET(call, CURLOPT_PATH_AS_IS, 1L);
    SET(call, CURLOPT_NOSIGNAL, 1L);
    SET(call, CURLOPT_TIMEOUT_MS, (long)request->timeout_ms);
    SET(call, CURLOPT_CONNECTTIMEOUT_MS, (long)CONNECT_TIMEOUT_MS);
    SET(call, CURLOPT_TCP_KEEPALIVE, 1L);
    SET(call, CURLOPT_TCP_KEEPIDLE, (long)KEEPALIVE_SECONDS);
    SET(call, CURLOPT_TCP_KEEPINTVL, (long)KEEPALIVE_SECONDS);
    SET(call, CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);
    SET(call, CURLOPT_HEADERFUNCTION, on_header);
    SET(call, CURLOPT_HEADERDATA, call);
    SET(call, CURLOPT_WRITEFUNCTION, on_body);
    SET(call, CURLOPT_WRITEDATA, call);
    SET(call, CURLOPT_PRIVATE, call);
    SET(call, CURLOPT_ERRORBUFFER, call->detail);
    set_route(call, address);
    if (!set_headers(call, address.host)) {
        return false;
    }
    if (call->refused_option) {
        return fail(call, HTTP_FAILED, STR("this libcurl lacks a setting that admit needs"));
    }
    return !arena_failed(call->mem) || fail(call, HTTP_FAILED, STR("out of memory"));
}

static http_outcome outcome_of(CURLcode code)
{
    switch (code) {
    case CURLE_COULDNT_RESOLVE_HOST:
        return HTTP_UNKNOWN_HOST;
    case CURLE_COULDNT_CONNECT:
        return HTTP_UNREACHABLE;
    case CURLE_PEER_FAILED_VERIFICATION:
        return HTTP_UNTRUSTED;
    case CURLE_OPERATION_TIMEDOUT:
        return HTTP_TIMED_OUT;
    default:
        return HTTP_FAILED;
    }
}

static void finish(transfer *call, CURLM *session, CURLcode code)
{
    if (code != CURLE_OK && call->response->outcome == HTTP_ANSWERED) {
        /* libcurl quotes a proxy's URL in full, with any password before its @. */
        bool telling = call->detail[0] && !strchr(call->detail, '@');
        const char *text = telling ? call->detail : call->curl->easy_strerror(code);
        fail(call, outcome_of(code), str_copy(call->mem, str_from(text)));
    }
    call->response->body = buffer_str(&call->body);
    call->curl->multi_remove_handle(session, call->handle);
    call->curl->easy_cleanup(call->handle);
    call->handle = NULL;
}

/* Ends the calls that are over, and says whether any is left. */
static bool advance(const curl_functions *curl, CURLM *session, transfer *calls, size_t count)
{
    int pending = 0;
    bool broken = curl->multi_perform(session, &pending) != CURLM_OK;
    for (CURLMsg *ended; (ended = curl->multi_info_read(session, &pending));) {
        transfer *call = NULL;
        curl->easy_getinfo(ended->easy_handle, CURLINFO_PRIVATE, &call);
        finish(call, session, ended->data.result);
    }
    bool running = false;
    for (transfer *call = calls; call < calls + count; call++) {
        if (call->handle && is_cancelled(call->request->cancel)) {
            fail(call, HTTP_CANCELLED, STR("cancelled"));
        }
        if (call->handle && (broken || call->response->outcome != HTTP_ANSWERED)) {
            finish(call, session, CURLE_OUT_OF_MEMORY);
        }
        running |= call->handle != NULL;
    }
    return running;
}

void http_call_all(http_client *client, arena *mem, const http_request *requests,
                   http_response *responses, size_t count)
{
    const curl_functions *curl = &client->curl;
    transfer *calls = ARENA_ARRAY(mem, transfer, count);
    CURLM *session = calls ? take_session(client) : NULL;
    if (!session) {
        for (size_t i = 0; i < count; i++) {
            responses[i] = (http_response){HTTP_FAILED, .failure = STR("out of memory")};
        }
        return;
    }
    for (size_t i = 0; i < count; i++) {
        transfer *call = &calls[i];
        responses[i] = (http_response){0};
        *call = (transfer){
            curl, mem, &requests[i], &responses[i], curl->easy_init(), .body = buffer_make(mem)};
        if (!prepare(call) || curl->multi_add_handle(session, call->handle) != CURLM_OK) {
            finish(call, session, CURLE_OUT_OF_MEMORY);
        }
    }
    while (advance(curl, session, calls, count)) {
        curl->multi_poll(session, NULL, 0, CANCEL_POLL_MS, NULL);
    }
    return_session(client, session);
}

http_response http_call(http_client *client, arena *mem, const http_request *request)
{
    http_response response;
    http_call_all(client, mem, request, &response, 1);
    return response;
}

str_list http_header_values(arena *mem, const http_response *response, const char *name)
{
    str_list values = {0};
    for (size_t i = 0; i < response->headers.count; i++) {
        str found, text;
        if (str_cut(response->headers.items[i], ':', &found, &text) &&
            str_equal_ignoring_case(found, str_from(name))) {
            VECTOR_PUSH(mem, &values, utf8_trim(text));
        }
    }
    return values;
}
