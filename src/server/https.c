#include "server/https.h"

#include "base/clock.h"
#include "base/integer.h"
#include "server/connection.h"

#include <errno.h>
#include <event2/event.h>
#include <event2/thread.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <sched.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { SWEEP_MS = 250, LAST_CALL_MS = 100 };

typedef struct event_loop {
    https_server *server;
    connection_set connections;
    struct event *sweep;
    pthread_t thread;
    bool running;
} event_loop;

struct https_server {
    https_options options;
    int listener;
    pthread_t acceptor;
    bool accepting;
    worker_pool workers;
    atomic_bool draining;
    atomic_bool stopping;
    event_loop loops[];
};

/* A socket on its way from the acceptor to a loop. */
typedef struct arrival {
    connection_set *connections;
    int socket;
} arrival;

static void on_arrival(evutil_socket_t unused, short what, void *context)
{
    (void)unused;
    (void)what;
    arrival *came = context;
    connection_open(came->connections, came->socket);
    free(came);
}

static void hand_to_loop(event_loop *loop, int socket)
{
    arrival *coming = malloc(sizeof *coming);
    if (coming) {
        *coming = (arrival){&loop->connections, socket};
    }
    if (!coming ||
        event_base_once(loop->connections.events, -1, EV_TIMEOUT, on_arrival, coming, NULL)) {
        free(coming);
        close(socket);
    }
}

/* The API server keeps a few connections for a long time, so they are dealt out evenly. It ends
 * when the listener is shut down. */
static void *accept_connections(void *context)
{
    https_server *server = context;
    for (size_t turn = 0;; turn++) {
        int socket = accept4(server->listener, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);
        if (socket >= 0) {
            hand_to_loop(&server->loops[turn % server->options.loops], socket);
        } else if (errno == EINVAL) {
            return NULL;
        } else if (errno != ECONNABORTED) {
            sleep_ms(CANCEL_POLL_MS, NULL); /* out of descriptors or memory, for now */
        }
    }
}

static void on_sweep(evutil_socket_t unused, short what, void *context)
{
    (void)unused;
    (void)what;
    event_loop *loop = context;
    bool stopping = loop->server->stopping;
    connections_expire(&loop->connections, stopping);
    if (stopping && !loop->connections.count) {
        event_del(loop->sweep);
        event_base_loopbreak(loop->connections.events);
    }
}

/* On a busy core, a thread with a short time slice is run as soon as it wakes, not after the
 * running thread's turn. Its share of the core stays the same. False before Linux 6.12. */
static bool ask_for_short_slices(void)
{
    enum { SLICE_NANOS = 100000 };
    struct {
        uint32_t size, policy;
        uint64_t flags;
        int32_t nice;
        uint32_t priority;
        uint64_t runtime, deadline, period;
    } attributes = {0};
    if (syscall(SYS_sched_getattr, 0, &attributes, sizeof attributes, 0)) {
        return false;
    }
    attributes.runtime = SLICE_NANOS;
    return !syscall(SYS_sched_setattr, 0, &attributes, 0) &&
           !syscall(SYS_sched_getattr, 0, &attributes, sizeof attributes, 0) &&
           attributes.runtime == SLICE_NANOS;
}

static void *run_loop(void *context)
{
    event_loop *loop = context;
    struct event_base *events = loop->connections.events;
    bool yields_cheaply = ask_for_short_slices();
    while (!event_base_loop(events, EVLOOP_ONCE) && !event_base_got_break(events)) {
        /* Else a loop that shares this core can wait for the next clock tick, milliseconds away. */
        if (yields_cheaply) {
            sched_yield();
        }
    }
    return NULL;
}

static bool start_loop(https_server *server, event_loop *loop)
{
    struct event_base *events = event_base_new();
    *loop =
        (event_loop){server,
                     {&server->options, events, &server->workers, .draining = &server->draining},
                     .sweep = events ? event_new(events, -1, EV_PERSIST, on_sweep, loop) : NULL};
    TAILQ_INIT(&loop->connections.open);
    loop->running = loop->sweep &&
                    !event_add(loop->sweep, &(struct timeval){.tv_usec = SWEEP_MS * 1000L}) &&
                    !pthread_create(&loop->thread, NULL, run_loop, loop);
    return loop->running;
}

static void end_loop(event_loop *loop)
{
    if (loop->sweep) {
        event_free(loop->sweep);
    }
    if (loop->connections.events) {
        event_base_free(loop->connections.events);
    }
    arena_free(&loop->connections.scratch);
}

/* Accepted sockets inherit TCP_NODELAY. -1, with errno set, on failure. */
static int listen_at(const struct addrinfo *address)
{
    int listener = socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (listener < 0) {
        return -1;
    }
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    setsockopt(listener, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    setsockopt(listener, IPPROTO_IPV6, IPV6_V6ONLY, &(int){0}, sizeof(int));
    if (bind(listener, address->ai_addr, address->ai_addrlen) || listen(listener, SOMAXCONN)) {
        int cause = errno;
        close(listener);
        errno = cause;
        return -1;
    }
    return listener;
}

static int listen_on_host(const char *host, const char *port, const char **cause)
{
    struct addrinfo *found = NULL;
    int error = getaddrinfo(host, port, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found);
    if (error) {
        *cause = gai_strerror(error);
        return -1;
    }
    int listener = listen_at(found);
    *cause = strerror(errno);
    freeaddrinfo(found);
    return listener;
}

static int open_listener(str address, admit_error *err)
{
    size_t colon = str_find_last_byte(address, ':');
    uint64_t number = 0;
    if (colon == STR_NOT_FOUND || !uint_parse(str_skip(address, colon + 1), 10, &number) ||
        number > UINT16_MAX) {
        error_set(err, "cannot listen on \"%.*s\": expected HOST:PORT", STR_ARG(address));
        return -1;
    }
    str host = str_slice(address, 0, colon);
    if (str_has_suffix(host, STR("]")) && str_take_prefix(&host, STR("["))) {
        host.len--;
    }
    arena mem = arena_make(0);
    const char *port = str_to_c(&mem, str_skip(address, colon + 1));
    const char *cause = "";
    int listener = listen_on_host(host.len ? str_to_c(&mem, host) : "::", port, &cause);
    if (listener < 0 && !host.len) {
        listener = listen_on_host("0.0.0.0", port, &cause); /* a host without IPv6 */
    }
    if (listener < 0) {
        error_set(err, "cannot listen on %.*s: %s", STR_ARG(address), cause);
    }
    arena_free(&mem);
    return listener;
}

static bool start_threads(https_server *server)
{
    bool started = worker_pool_start(&server->workers) && !evthread_use_pthreads();
    for (size_t i = 0; started && i < server->options.loops; i++) {
        started = start_loop(server, &server->loops[i]);
    }
    server->accepting =
        started && !pthread_create(&server->acceptor, NULL, accept_connections, server);
    return server->accepting;
}

https_server *https_start(const https_options *options, admit_error *err)
{
    https_server *server = calloc(1, sizeof *server + options->loops * sizeof(event_loop));
    if (!server) {
        error_set(err, "out of memory");
        return NULL;
    }
    server->options = *options;
    server->listener = open_listener(options->address, err);
    if (server->listener < 0) {
        free(server);
        return NULL;
    }
    if (!start_threads(server)) {
        error_set(err, "cannot start the server's threads");
        https_stop(server);
        return NULL;
    }
    return server;
}

unsigned https_port(const https_server *server)
{
    /* The port has the same place in both families. */
    struct sockaddr_in6 address = {0};
    getsockname(server->listener, (struct sockaddr *)&address, &(socklen_t){sizeof address});
    return ntohs(address.sin6_port);
}

void https_drain(https_server *server)
{
    server->draining = true;
}

void https_stop(https_server *server)
{
    if (!server) {
        return;
    }
    https_drain(server);
    shutdown(server->listener, SHUT_RDWR);
    if (server->accepting) {
        pthread_join(server->acceptor, NULL);
    }
    close(server->listener);
    /* For a request that is on its way over a connection that looks idle. */
    sleep_ms(LAST_CALL_MS, NULL);
    server->stopping = true;
    for (size_t i = 0; i < server->options.loops && server->loops[i].running; i++) {
        pthread_join(server->loops[i].thread, NULL);
    }
    worker_pool_stop(&server->workers);
    for (size_t i = 0; i < server->options.loops; i++) {
        end_loop(&server->loops[i]);
    }
    free(server);
}
