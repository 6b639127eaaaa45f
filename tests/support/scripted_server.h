/* An HTTP server on loopback that gives fixed answers, one to each request, in order. */
#ifndef ADMIT_TESTS_SUPPORT_SCRIPTED_SERVER_H
#define ADMIT_TESTS_SUPPORT_SCRIPTED_SERVER_H

#include "net/api.h"
#include "support/test.h"

#include <pthread.h>

enum { SCRIPT_STEPS = 8 };

typedef struct scripted_answer {
    const char *head; /* "429 Busy\r\nRetry-After: 0"; NULL ends the script */
    const char *body; /* NULL for one that never comes */
} scripted_answer;

typedef struct scripted_server {
    scripted_answer script[SCRIPT_STEPS + 1];

    str url;
    char requests[SCRIPT_STEPS][2048]; /* as they came; read them after scripted_stop() */
    size_t connections;
    int listener;
    pthread_t thread;
} scripted_server;

void scripted_start(scripted_server *server);

/* Waits for the end of the script, or for the client to hang up on a body that never comes. */
void scripted_stop(scripted_server *server);

/* Starts the server, and opens a client of it. */
api_client *scripted_api(scripted_server *server);

#endif
