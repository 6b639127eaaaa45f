#include "support/scripted_server.h"

#include "support/scratch_file.h"

#include <netinet/in.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static bool read_request(int connection, char *text, size_t size)
{
    for (size_t len = 0;;) {
        ssize_t count = read(connection, text + len, size - len - 1);
        if (count <= 0) {
            return false;
        }
        len += (size_t)count;
        const char *end = strstr(text, "\r\n\r\n");
        const char *length = strstr(text, "Content-Length:");
        if (end && strlen(end + 4) >= (length ? strtoul(strchr(length, ' '), NULL, 10) : 0)) {
            return true;
        }
    }
}

static void *serve(void *context)
{
    scripted_server *server = context;
    int connection = -1;
    for (size_t step = 0; server->script[step].head; step++) {
        while (!read_request(connection, server->requests[step], sizeof server->requests[step])) {
            close(connection);
            connection = accept(server->listener, NULL, NULL);
            if (connection < 0) {
                return NULL;
            }
            server->connections++;
        }
        const scripted_answer *answer = &server->script[step];
        dprintf(connection, "HTTP/1.1 %s\r\nContent-Length: %zu\r\n\r\n%s", answer->head,
                answer->body ? strlen(answer->body) : 1, answer->body ? answer->body : "");
        if (!answer->body) {
            recv(connection, &(char){0}, 1, 0);
        }
    }
    close(connection);
    return NULL;
}

void scripted_start(scripted_server *server)
{
    struct sockaddr_in address = {AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    server->listener = socket(AF_INET, SOCK_STREAM, 0);
    /* A client that asks too little fails its test, instead of hanging it. */
    setsockopt(server->listener, SOL_SOCKET, SO_RCVTIMEO, &(struct timeval){.tv_sec = 10},
               sizeof(struct timeval));
    assert_int_equal(bind(server->listener, (struct sockaddr *)&address, size), 0);
    assert_int_equal(listen(server->listener, SCRIPT_STEPS), 0);
    getsockname(server->listener, (struct sockaddr *)&address, &size);
    server->url = str_format(test_arena(), "http://127.0.0.1:%d", ntohs(address.sin_port));
    assert_int_equal(pthread_create(&server->thread, NULL, serve, server), 0);
}

void scripted_stop(scripted_server *server)
{
    pthread_join(server->thread, NULL);
    close(server->listener);
}

api_client *scripted_api(scripted_server *server)
{
    scripted_start(server);
    str kubeconfig = scratch_file("scripted",
                                  "contexts: [{name: c, context: {cluster: c, user: u}}]\n"
                                  "clusters: [{name: c, cluster: {server: '%.*s'}}]\n"
                                  "users: [{name: u, user: {token: only-for-https}}]\n",
                                  STR_ARG(server->url));
    admit_error err;
    api_client *client = api_open(kubeconfig, STR("c"), &err);
    assert_non_null(client);
    return client;
}
