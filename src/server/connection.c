#include "server/connection.h"

#include "base/clock.h"
#include "base/limits.h"

#include <errno.h>
#include <event2/event.h>
#include <event2/event_struct.h>
#include <http_parser.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

enum { INPUT_BYTES = 8 << 10, SMALL_BODY_BYTES = 64 << 10, KEPT_BYTES = 32 << 10 };

#define LARGE_BODY_BYTES MEBIBYTES(1)
#define LOOP_REQUEST_MEMORY MEBIBYTES(2)
#define WORKER_REQUEST_MEMORY MEBIBYTES(128)

typedef enum connection_stage {
    STAGE_IDLE,
    STAGE_READING,
    STAGE_ON_WORKER, /* the loop leaves it alone */
    STAGE_WRITING,
    STAGE_LINGERING, /* closing with bytes unread would reset it, and lose the answer */
} connection_stage;

typedef struct connection {
    connection_set *set;
    TAILQ_ENTRY(connection) link;
    int socket;
    tls_session tls;
    struct event ready;
    short awaited; /* EV_READ, EV_WRITE or neither */
    connection_stage stage;
    int64_t deadline_ms;
    http_parser parser;
    bool is_last; /* the present request is */

    arena mem; /* for the present request */
    buffer target;
    buffer body;
    buffer answer;
    https_reply refusal; /* of a request that is not read to its end */
    https_request request;
    worker_job job;

    str unparsed; /* of `input` */
    char input[];
} connection;

static void on_ready(evutil_socket_t socket, short what, void *context);

static _Atomic int64_t *series(const connection *client, metric which)
{
    return &client->set->options->metrics->series[which];
}

static void await(connection *client, short what)
{
    if (client->awaited == what) {
        return;
    }
    client->awaited = what;
    event_del(&client->ready);
    event_assign(&client->ready, client->set->events, client->socket, (short)(what | EV_PERSIST),
                 on_ready, client);
    if (what) {
        event_add(&client->ready, NULL);
    }
}

static void enter(connection *client, connection_stage stage)
{
    const https_limits *limits = &client->set->options->limits;
    client->stage = stage;
    client->deadline_ms =
        monotonic_ms() + (stage == STAGE_IDLE ? limits->idle_ms : limits->request_ms);
}

static void forget_request(connection *client)
{
    *series(client, METRIC_BUFFERED_BYTES) -= (int64_t)client->body.len;
    (client->mem.reserved > KEPT_BYTES ? arena_free : arena_reset)(&client->mem);
    client->target = client->body = client->answer = buffer_make(&client->mem);
}

static void close_connection(connection *client)
{
    TAILQ_REMOVE(&client->set->open, client, link);
    client->set->count--;
    --*series(client, METRIC_CONNECTIONS);
    event_del(&client->ready);
    tls_session_end(&client->tls);
    close(client->socket);
    forget_request(client);
    arena_free(&client->mem);
    free(client);
}

/* After a read or a write that was not done. */
static void wait_or_close(connection *client, tls_outcome outcome)
{
    if (outcome == TLS_WANTS_READ || outcome == TLS_WANTS_WRITE) {
        await(client, outcome == TLS_WANTS_READ ? EV_READ : EV_WRITE);
    } else {
        *series(client, METRIC_DROPPED_FOR_TLS) += outcome == TLS_FAILED;
        close_connection(client);
    }
}

/* With input at hand, waiting to write comes straight back, but after the others have had a turn.
 */
static void await_input(connection *client)
{
    await(client, client->unparsed.len || tls_has_pending(&client->tls) ? EV_WRITE : EV_READ);
}

static void linger(connection *client)
{
    ssize_t count = read(client->socket, client->input, INPUT_BYTES);
    if (count == 0 || (count < 0 && errno != EAGAIN)) {
        close_connection(client);
    }
}

static void write_answer(connection *client)
{
    tls_outcome outcome = arena_failed(&client->mem)
                              ? TLS_CLOSED
                              : tls_write(&client->tls, buffer_str(&client->answer));
    if (outcome != TLS_DONE) {
        wait_or_close(client, outcome);
        return;
    }
    forget_request(client);
    if (client->is_last) {
        tls_say_goodbye(&client->tls);
        shutdown(client->socket, SHUT_WR);
        enter(client, STAGE_LINGERING);
        await(client, EV_READ);
        return;
    }
    TAILQ_REMOVE(&client->set->open, client, link);
    TAILQ_INSERT_TAIL(&client->set->open, client, link);
    enter(client, client->unparsed.len ? STAGE_READING : STAGE_IDLE);
    await_input(client);
}

static void start_writing(connection *client)
{
    enter(client, STAGE_WRITING);
    write_answer(client);
}

static void set_answer(connection *client, https_reply reply)
{
    buffer *out = &client->answer;
    client->is_last |= *client->set->draining;
    if (reply.status / 100 == 4) {
        ++*series(client, METRIC_BAD_REQUESTS);
    }
    buffer_add(out, STR("HTTP/1.1 "));
    buffer_add_int(out, reply.status);
    buffer_add_byte(out, ' ');
    buffer_add_c(out, http_status_str((enum http_status)reply.status));
    if (reply.status == HTTP_STATUS_TOO_MANY_REQUESTS) {
        buffer_add(out, STR("\r\nRetry-After: 1"));
    }
    buffer_add(out, STR("\r\nContent-Type: "));
    buffer_add_c(out, reply.content_type);
    buffer_add(out, STR("\r\nContent-Length: "));
    buffer_add_uint(out, reply.body.len);
    buffer_add(out, client->is_last ? STR("\r\nConnection: close\r\n\r\n") : STR("\r\n\r\n"));
    buffer_add(out, client->parser.method == HTTP_HEAD ? STR("") : reply.body);
}

/* False if the request is for a worker. */
static bool call_handler(connection *client, arena *mem)
{
    const https_options *options = client->set->options;
    https_reply reply = options->handle(options->context, mem, &client->request);
    if (reply.status) {
        set_answer(client, reply);
    }
    return reply.status;
}

static void run_on_worker(void *context)
{
    connection *client = context;
    arena mem = arena_make(WORKER_REQUEST_MEMORY);
    client->request.may_wait = true;
    call_handler(client, &mem);
    arena_free(&mem);
    event_active(&client->ready, EV_WRITE, 0);
}

static void dispatch(connection *client)
{
    connection_set *set = client->set;
    https_request *request = &client->request;
    *request = (https_request){.method = str_from(http_method_str(client->parser.method)),
                               .body = buffer_str(&client->body),
                               .client_is_known = tls_client_is_known(&client->tls),
                               .arrived_us = monotonic_us()};
    str_cut(buffer_str(&client->target), '?', &request->path, &request->query);
    set->scratch.limit = LOOP_REQUEST_MEMORY;
    bool answered = request->body.len <= SMALL_BODY_BYTES && call_handler(client, &set->scratch);
    arena_reset(&set->scratch);
    if (answered) {
        start_writing(client);
        return;
    }
    ++*series(client, METRIC_HANDED_OVER);
    await(client, 0);
    client->stage = STAGE_ON_WORKER;
    client->job =
        (worker_job){run_on_worker, client, .is_large = request->body.len > LARGE_BODY_BYTES};
    worker_pool_add(set->workers, &client->job);
}

/* The parser's callbacks return -1 to stop it. */
static int refuse(connection *client, int status, const char *cause)
{
    client->refusal = https_text(status, str_from(cause));
    return -1;
}

static int check_length(connection *client, uint64_t length)
{
    return length > client->set->options->limits.body_bytes
               ? refuse(client, HTTP_STATUS_PAYLOAD_TOO_LARGE, "the body is too large\n")
               : 0;
}

static int on_target(http_parser *parser, const char *bytes, size_t count)
{
    connection *client = parser->data;
    buffer_add(&client->target, (str){bytes, count});
    return 0;
}

static int on_headers_end(http_parser *parser)
{
    connection *client = parser->data;
    uint64_t length = parser->flags & F_CONTENTLENGTH ? parser->content_length : 0;
    if (check_length(client, length)) {
        return -1;
    }
    /* Growing would leave copies behind, whereas room costs nothing until it is filled. */
    buffer_reserve(&client->body, length);
    return 0;
}

/* Small bodies are always taken, so that large ones cannot crowd them out. */
static int on_body(http_parser *parser, const char *bytes, size_t count)
{
    connection *client = parser->data;
    size_t before = client->body.len;
    size_t buffered = (size_t)*series(client, METRIC_BUFFERED_BYTES);
    if (before + count > SMALL_BODY_BYTES &&
        buffered > client->set->options->limits.buffered_bytes) {
        return refuse(client, HTTP_STATUS_TOO_MANY_REQUESTS, "too many large bodies at once\n");
    }
    buffer_add(&client->body, (str){bytes, count});
    *series(client, METRIC_BUFFERED_BYTES) += (int64_t)(client->body.len - before);
    return check_length(client, client->body.len);
}

static int on_request_end(http_parser *parser)
{
    connection *client = parser->data;
    client->is_last = !http_should_keep_alive(parser) || parser->upgrade;
    http_parser_pause(parser, 1);
    return 0;
}

static void parse_input(connection *client)
{
    static const http_parser_settings callbacks = {.on_url = on_target,
                                                   .on_headers_complete = on_headers_end,
                                                   .on_body = on_body,
                                                   .on_message_complete = on_request_end};
    str *input = &client->unparsed;
    *input =
        str_skip(*input, http_parser_execute(&client->parser, &callbacks, input->data, input->len));
    enum http_errno error = client->parser.http_errno;
    if (error == HPE_OK) {
        await_input(client);
    } else if (error == HPE_PAUSED) {
        http_parser_pause(&client->parser, 0);
        dispatch(client);
    } else {
        int status = error == HPE_HEADER_OVERFLOW ? HTTP_STATUS_REQUEST_HEADER_FIELDS_TOO_LARGE
                                                  : HTTP_STATUS_BAD_REQUEST;
        client->is_last = true;
        set_answer(client, client->refusal.status
                               ? client->refusal
                               : https_text(status, str_from(http_errno_description(error))));
        start_writing(client);
    }
}

static void read_request(connection *client)
{
    if (!client->unparsed.len) {
        size_t count = 0;
        tls_outcome outcome = tls_read(&client->tls, client->input, INPUT_BYTES, &count);
        if (outcome != TLS_DONE) {
            wait_or_close(client, outcome);
            return;
        }
        client->unparsed = (str){client->input, count};
    }
    if (client->stage == STAGE_IDLE) {
        enter(client, STAGE_READING);
    }
    parse_input(client);
}

static void on_ready(evutil_socket_t socket, short what, void *context)
{
    static void (*const steps[])(connection * client) = {[STAGE_IDLE] = read_request,
                                                         [STAGE_READING] = read_request,
                                                         [STAGE_ON_WORKER] = start_writing,
                                                         [STAGE_WRITING] = write_answer,
                                                         [STAGE_LINGERING] = linger};
    (void)socket;
    (void)what;
    connection *client = context;
    steps[client->stage](client);
}

static bool make_room(connection_set *set)
{
    const https_options *options = set->options;
    if (set->count * options->loops < options->limits.connections) {
        return true;
    }
    options->metrics->series[METRIC_DROPPED_FOR_ROOM]++;
    connection *client = TAILQ_FIRST(&set->open);
    while (client && client->stage == STAGE_ON_WORKER) {
        client = TAILQ_NEXT(client, link);
    }
    if (!client) {
        return false;
    }
    close_connection(client);
    return true;
}

void connection_open(connection_set *set, int socket)
{
    connection *client = make_room(set) ? malloc(sizeof *client + INPUT_BYTES) : NULL;
    if (!client) {
        close(socket);
        return;
    }
    *client = (connection){.set = set, .socket = socket, .parser.data = client};
    TAILQ_INSERT_TAIL(&set->open, client, link);
    set->count++;
    ++*series(client, METRIC_CONNECTIONS);
    http_parser_init(&client->parser, HTTP_REQUEST);
    event_assign(&client->ready, set->events, socket, 0, on_ready, client);
    forget_request(client);
    /* The handshake has a request's time, not an idle connection's. */
    enter(client, STAGE_READING);
    client->stage = STAGE_IDLE;
    wait_or_close(client, tls_session_start(set->options->tls, socket, &client->tls)
                              ? TLS_WANTS_READ
                              : TLS_FAILED);
}

void connections_expire(connection_set *set, bool idle_too)
{
    int64_t now = monotonic_ms();
    for (connection *next = TAILQ_FIRST(&set->open); next;) {
        connection *client = next;
        next = TAILQ_NEXT(client, link);
        bool idle = client->stage == STAGE_IDLE || client->stage == STAGE_LINGERING;
        if (client->stage != STAGE_ON_WORKER &&
            (now >= client->deadline_ms || (idle && idle_too))) {
            *series(client, METRIC_DROPPED_FOR_TIME) += !idle;
            close_connection(client);
        }
    }
}
